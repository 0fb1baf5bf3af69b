// Starts a puzzle of a collection: on the server, or from a download when the server is slow or out of reach.

/** @import { Device } from "../device.js" */
/** @import { GameRules } from "../engine/index.js" */
/** @import { Save, Schemas } from "../types.js" */
import { hasEnded } from "../attempts.js";
import { newKey } from "../connection.js";
import { Problem, Unreachable } from "../errors.js";
import { ifPrompt } from "../prompt.js";
import { localSave, saveOf } from "../sync/saves.js";
import { sendAll } from "../sync/send.js";
import { readDownload } from "./downloads.js";

/** The slot with the unfinished game of a puzzle. @param {Device} device @param {Schemas["NewGameRequest"]} request */
export const slotPlaying = (device, { collection, index }) =>
  device.slots().find((slot) => {
    const save = device.readSave(slot);
    if (!save || save.isToDelete || hasEnded(save.attempt) || save.local?.state === "counted") return false;
    return save.game.collection === collection && save.game.index === index;
  });

/** @param {Device} device @param {Schemas["NewGameRequest"]} request @returns {Promise<Save>} */
export async function startInCollection(device, request) {
  const puzzle = readDownload(device, request.collection ?? "")?.puzzles[request.index ?? -1];
  const onServer = () =>
    device.inTurn(async () => {
      // The moves that unlock this puzzle may still be here.
      await sendAll(device);
      return saveOf(device, await device.connection.request("POST", "games", request, newKey()));
    });
  if (puzzle?.puzzle_code && puzzle.status !== "locked")
    // If the server has made a game after all, it gives that one back when this is uploaded.
    return (await ifPrompt(device, onServer)) ?? startHere(device, puzzle.puzzle_code, request);
  return onServer().catch((error) => {
    if (!puzzle || !(error instanceof Unreachable)) throw error;
    throw new Problem({ code: "puzzle_locked", status: 409, detail: "This puzzle is locked on this device." });
  });
}

/** @param {Device} device @param {string} puzzle_code @param {Schemas["NewGameRequest"]} request */
async function startHere(device, puzzle_code, request) {
  const { collection, index, mode, mistake_limit, auto_clean_notes, revives, hint_limit } = request;
  const engine = await device.ready;
  const puzzle = await engine.puzzle({ puzzle_code });
  /** @type {GameRules} */
  const asked = { mode, mistake_limit, auto_clean_notes, revives, hint_limit };
  // The engine checks the rules, and fills in their defaults.
  const rules = engine.state(engine.newGame(puzzle, asked));
  return localSave(device, puzzle, { ...rules, collection: collection ?? undefined, index: index ?? undefined });
}
