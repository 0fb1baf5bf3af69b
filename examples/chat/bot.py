"""A chat bot that stores nothing. It reads `user: command` lines and prints its answers. See docs/apps.md."""

import json
import os
import re
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, unquote
from urllib.request import Request, urlopen

SERVER = (sys.argv[1] if len(sys.argv) > 1 else "http://localhost:8080").rstrip("/")
KEY = os.environ.get("NINEFOLD_KEY") or sys.exit("Set NINEFOLD_KEY to the key from `ninefold apps create`.")
CHANNEL = os.environ.get("NINEFOLD_CHANNEL", "lobby")
HELP = (
    "Say daily, new, board, picture, r1c3 4, hint, name NAME, top or week. "
    "Say all, all r1c3 4, all hint or all undo to play the channel's board."
)


class Refused(Exception):
    """Its text is fit to show to the user."""


def call(user: str, method: str, path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
    return dict(json.loads(fetch(user, method, path, body)))


def fetch(user: str, method: str, path: str, body: dict[str, Any] | None = None) -> str:
    """Without a user, the bot speaks for its app."""
    # An external id is visible ASCII, and a chat's names may not be.
    headers = {"Authorization": f"Bearer {KEY}"} | ({"Ninefold-Player": quote(user)} if user else {})
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(f"{SERVER}/v1{path}", data, headers, method=method), timeout=30) as response:
            return str(response.read().decode())
    except HTTPError as error:
        problem = json.load(error)
        # The API's own words count rows from 0.
        raise Refused("That cell is a given." if problem["code"] == "cell_is_given" else problem["detail"]) from error


def join_channel(user: str) -> str:
    """Joining again changes nothing, so this is also how the bot finds the club."""
    return str(call(user, "POST", "/clubs/join", {"external_id": CHANNEL, "name": CHANNEL})["id"])


def current_game(user: str) -> str:
    games = call(user, "GET", "/games?status=playing&limit=1")["items"]
    if not games:
        raise Refused("You have no game under way. Say daily or new.")
    return f"/games/{games[0]['id']}"


def start(user: str, settings: dict[str, Any]) -> str:
    join_channel(user)
    game = call(user, "POST", "/games", settings)
    # Resuming also makes a daily game that was begun earlier the one played last.
    game = call(user, "POST", f"/games/{game['id']}/resume", {})["game"]
    return ("This game will not be ranked. " if game.get("ranked") is False else "") + draw(user, game)


def draw(user: str, game: dict[str, Any]) -> str:
    if game["status"] == "completed":
        return f"Solved in {seconds(game)}." + (" Say top to see your rank." if game.get("ranked") else "")
    if game["status"] == "game_over":
        return "That was one mistake too many."
    board = fetch(user, "GET", f"/games/{game['id']}/board.txt?coordinates=true")
    return f"{game['filled']} of {game['to_fill']} cells, {game['mistakes']} mistakes\n{board.rstrip()}"


def picture(user: str, game: str) -> str:
    """An address that a chat shows as a picture. Chats keep what they have fetched, so `v` makes each one new."""
    return f"{SERVER}{call(user, 'POST', f'{game}/share')['url']}?coordinates=true&hint=true&v={time.time_ns()}"


def read_move(words: list[str]) -> dict[str, Any] | None:
    said = re.fullmatch(r"r([1-9])c([1-9]) ([1-9])", " ".join(words))
    return {"row": int(said[1]) - 1, "column": int(said[2]) - 1, "value": int(said[3])} if said else None


def play_together(user: str, words: list[str]) -> str:
    """Joining again changes nothing, and leads to a new board once the channel's last one has ended."""
    room = call(user, "POST", "/rooms/join", {"external_id": CHANNEL, "type": "together", "mistake_limit": 0})
    path = f"/rooms/{room['id']}"
    if room["status"] == "waiting":
        return "Here is a new board. " + draw_room(call("", "POST", f"{path}/start"))
    if move := read_move(words):
        outcome = call(user, "POST", f"{path}/moves", move)
        return f"That is {outcome['result']}. {draw_room(outcome['room'])}"
    if words == ["hint"]:
        return str(call(user, "POST", f"{path}/hints", {"level": "explain"})["hint"]["text"])
    if words == ["undo"]:
        return draw_room(call(user, "POST", f"{path}/undo")["room"])
    return HELP if words else draw_room(room)


def draw_room(room: dict[str, Any]) -> str:
    shares = ", ".join(f"{name_of(member)} {member['filled']}" for member in room["members"])
    if room["status"] == "ended":
        return f"Solved together: {shares}."
    lines = [shares, "    1 2 3   4 5 6   7 8 9"]
    for number, row in enumerate(room["board"]["values"], 1):
        boxes = (" ".join(str(digit or ".") for digit in row[start : start + 3]) for start in (0, 3, 6))
        lines += ["  +-------+-------+-------+"] * (number % 3 == 1) + [f"{number} | {' | '.join(boxes)} |"]
    return "\n".join([*lines, lines[2]])


def name_of(player: dict[str, Any]) -> str:
    return str(player.get("display_name") or unquote(player.get("external_id", "somebody")))


def ranking(board: dict[str, Any]) -> str:
    def line(entry: dict[str, Any]) -> str:
        days = f" over {entry['days']} of 7 days" if "days" in entry else ""
        return f"{entry['rank']}. {name_of(entry)} {seconds(entry)}{days}"

    return "\n".join(["The ranking:", *map(line, board["items"])]) if board["items"] else "Nobody has a result yet."


def seconds(timed: dict[str, Any]) -> str:
    return f"{timed['elapsed_ms'] // 1000} s"


def answer(user: str, command: str) -> str:
    match command.split():
        case ["daily"]:
            return start(user, {"daily_date": "today"})
        case ["new"]:
            return start(user, {})
        case ["board"]:
            return draw(user, call(user, "GET", current_game(user)))
        case ["picture"]:
            return picture(user, current_game(user))
        case ["all", *words]:
            return play_together(user, words)
        case words if move := read_move(words):
            outcome = call(user, "POST", f"{current_game(user)}/moves", move)
            return f"That is {outcome['result']}. {draw(user, outcome['game'])}"
        case ["hint"]:
            game = current_game(user)
            return f"{call(user, 'POST', f'{game}/hints', {'level': 'explain'})['hint']['text']}\n{picture(user, game)}"
        case ["name", *words] if words:
            return "Hello, " + str(call(user, "PATCH", "/me", {"display_name": " ".join(words)})["display_name"])
        case ["top"]:
            return ranking(call(user, "GET", f"/daily/today/leaderboard?limit=10&club={join_channel(user)}"))
        case ["week"]:
            return ranking(call(user, "GET", f"/clubs/{join_channel(user)}/week/today?limit=10"))
    return HELP


for said in sys.stdin:
    speaker, _, wish = (part.strip() for part in said.partition(":"))
    if speaker and wish:
        try:
            reply = answer(speaker, wish)
        except Refused as refusal:
            reply = str(refusal)
        except OSError:
            reply = "The Sudoku server does not answer. Try again shortly."
        print(f"@{speaker} {reply}", flush=True)
