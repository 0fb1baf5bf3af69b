// Looks back on an attempt that has ended. The server has seen every device's moves, so it is asked before the engine.

/** @import { Device } from "./device.js" */
/** @import { Replay, Review, Save } from "./types.js" */
import { hasEnded } from "./attempts.js";
import { Problem, isProblem } from "./errors.js";
import { ifPrompt } from "./prompt.js";
import { engineGame, restartsIn } from "./sync/queue.js";
import { sendAll } from "./sync/send.js";

const noReplay = () => new Problem({ code: "no_replay", status: 404, detail: "This attempt has no replay." });

/** @param {Device} device @param {string} slot @param {Save} save @returns {Promise<Review>} */
export const reviewOf = (device, slot, save) =>
  lookBack(device, slot, save, "review", async (game) => (await device.ready).review(game));

/** @param {Device} device @param {string} slot @param {Save} save @returns {Promise<Replay>} */
export const replayOf = (device, slot, save) =>
  lookBack(device, slot, save, "replay", async (game) => ({
    ...(await device.ready).replay(game),
    game_id: save.game.id || (save.local?.key ?? ""),
    attempt: save.game.attempt + restartsIn(save.queue),
  }));

/**
 * @template T
 * @param {Device} device
 * @param {string} slot
 * @param {Save} save
 * @param {"review" | "replay"} route
 * @param {(game: import("./engine/index.js").EngineGame) => Promise<T>} askEngine
 * @returns {Promise<T>}
 */
async function lookBack(device, slot, save, route, askEngine) {
  if (!hasEnded(save.attempt))
    throw new Problem({ code: "game_not_ended", status: 409, detail: "The attempt has not ended yet." });
  const own = save.puzzle && save.attempt.replay !== undefined ? engineGame(save, save.puzzle) : undefined;
  if (save.local) return own ? askEngine(own) : Promise.reject(noReplay());

  /** @returns {Promise<T>} */
  const askServer = async () => {
    await device.inTurn(() => sendAll(device, [slot]));
    // In a conflict, the server's game is not the one that was played here.
    if (device.readSave(slot)?.inConflict) throw noReplay();
    return device.connection.request("GET", `games/${save.game.id}/${route}`);
  };
  if (!own) return askServer();
  // The server's game may have expired, or have been restarted on another device.
  const answer = await ifPrompt(device, askServer).catch((error) =>
    isProblem(error, "no_replay", "not_found", "game_not_ended") ? undefined : Promise.reject(error),
  );
  return (
    answer ?? askEngine(own).catch((error) => (isProblem(error, "no_replay") ? askServer() : Promise.reject(error)))
  );
}
