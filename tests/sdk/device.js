// A device in a process of its own, which the model test drives and kills.

import { Ninefold } from "ninefold";
import { folderStorage } from "ninefold/node";

const [url, folder, token] = process.argv.slice(2);
const client = await Ninefold.open({ url, token, storage: folderStorage(folder) });

let game;
const commands = {
  newGame: async (request) => void (game = await client.newGame(request)),
  load: async () => void ([game] = await client.games()),
  move: (move) => game.move(move),
  check: () => game.check(),
  sync: () => client.sync(),
};

process.on("message", async ([name, argument]) => {
  await commands[name](argument);
  process.send({ state: game?.state });
});
process.on("disconnect", () => process.exit());
process.send({});
