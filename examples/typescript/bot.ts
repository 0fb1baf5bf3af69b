// Plays a hard game by doing what the hints explain. See docs/clients.md for how to run it.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Ninefold, Problem } from "ninefold";
import { folderStorage } from "ninefold/node";

const storage = folderStorage(mkdtempSync(join(tmpdir(), "ninefold-bot-")));
const client = await Ninefold.open({ url: process.argv[2] ?? "http://localhost:8080", storage });
const game = await client.newGame({ difficulty: "hard" });

// A refusal is a problem with a code to act on.
await game.undo().catch((error) => {
  if (!(error instanceof Problem && error.code === "nothing_to_undo")) throw error;
  console.log(`Refused, as expected: ${error.detail}`);
});

while (game.state.status === "playing") {
  const { hint } = await game.hint({ level: "explain" });
  console.log(hint.text);
  await game.move({ ...hint.cell, value: hint.value });
}

// Any other route is called by its path, with the types of the spec.
await client.sync();
const { items } = await client.api("GET", "/v1/me/attempts", { query: { limit: 1 } });
console.log(`${items[0].outcome} with ${items[0].mistakes} mistakes`);
await client.close();
