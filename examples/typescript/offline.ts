// A whole game that needs no connection. Stop it at any moment, and it goes on where it was.
import { Ninefold } from "ninefold";
import { folderStorage } from "ninefold/node";

const [url = "http://localhost:8080", folder = "saves"] = process.argv.slice(2);
const client = await Ninefold.open({ url, storage: folderStorage(folder) });
const saved = (await client.games()).find(({ state }) => state.status === "playing");
const game = saved ?? (await client.newGame({ variant: "killer", difficulty: "medium" }));
game.subscribe(({ filled, to_fill, status }) => console.log(`${filled} of ${to_fill}, ${status}`));

while (game.state.status === "playing") {
  const { hint } = await game.hint({ level: "explain" });
  await game.move({ ...hint.cell, value: hint.value });
}
await client.sync();
console.log("The server has the game.");
await client.close();
