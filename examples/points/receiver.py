"""Grants points for completed games, from an app's webhook. See docs/events.md.

Usage: WEBHOOK_SECRET=whsec_... python3 receiver.py PORT DATABASE
"""

import os
import sqlite3
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from standardwebhooks.webhooks import Webhook, WebhookVerificationError

POINTS = {"easy": 10, "medium": 20, "hard": 40, "expert": 80, "master": 160}
LARGEST_BODY = 4 << 20

webhook = Webhook(os.environ["WEBHOOK_SECRET"])
database = sqlite3.connect(sys.argv[2])
database.executescript("""
    CREATE TABLE IF NOT EXISTS seen (event_id TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS grants (player_id TEXT, points INTEGER);
""")


def apply(event: dict[str, Any]) -> None:
    # A post comes again if its answer was lost.
    if not database.execute("INSERT OR IGNORE INTO seen VALUES (?)", [event["id"]]).rowcount:
        return
    player = event.get("player_id")
    if event["type"] == "attempt.ended":
        attempt = event["attempt"]
        # A report is only the client's word.
        if attempt["outcome"] == "completed" and event["source"] != "report":
            points = POINTS.get(attempt["difficulty"], 0)
            database.execute("INSERT INTO grants VALUES (?, ?)", [player, points])
    elif event["type"] == "player.merged":
        database.execute(
            "UPDATE grants SET player_id = ? WHERE player_id = ?",
            [event["into_player_id"], player],
        )
    elif event["type"] == "player.deleted":
        database.execute("DELETE FROM grants WHERE player_id = ?", [player])


class Receiver(BaseHTTPRequestHandler):
    timeout = 10

    def do_POST(self) -> None:
        length = min(abs(int(self.headers.get("Content-Length", 0))), LARGEST_BODY)
        try:
            message = webhook.verify(self.rfile.read(length), dict(self.headers))
        except WebhookVerificationError:
            self.send_error(401)
            return
        # The answer comes only after the commit, so a crash loses nothing.
        with database:
            for event in message["items"]:
                apply(event)
        self.send_response(204)
        self.end_headers()


server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Receiver)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
