// Opens the game that an embed's link names. It never takes up another of the player's games, which may be another embed's.

import { Problem, send, signUp } from "../api.js";
import { today } from "../dates.js";
import { Complaint, explain, rewording } from "../dialog.js";
import { DAILY, catchUp, choosePuzzle, fetchDaily, put, replaceGame, restart, resume, start } from "../games.js";
import { read, readSave, write } from "../storage.js";
import { inTurn } from "../sync.js";
import { view } from "../view.js";
import { openInCollection } from "./collection.js";
import { link, namesPuzzle } from "./link.js";

/** Fixed for as long as the page is open, so that midnight does not take a board away. */
const date = link.date ?? today();

/** Without storage, the pause that a closing page sends is known only to the server. */
let shouldResume = readSave()?.attempt.status === "playing";

const hasGame = () => (link.isDaily ? (readSave()?.game.daily_date ?? "") >= date : readSave() !== undefined);

export async function openEmbedded() {
  // Asking again would not mend the link.
  if (view.obstacle) return;
  await catchUp();
  try {
    if (link.collection === undefined)
      await inTurn(begin).catch(rewording({ invalid_request: "embedBadLink", not_found: "embedBadLink" }));
    else await inTurn(ensurePlayer).then(() => openInCollection(link.collection ?? ""));
  } catch (error) {
    if (!(error instanceof Problem || error instanceof Complaint)) throw error;
    view.obstacle = explain(error);
  }
  if (shouldResume && !document.hidden) await resume();
  shouldResume = false;
}

async function ensurePlayer() {
  if (!read("token")) await signUp().catch(rewording({ not_found: "embedNoApp", invalid_request: "embedNoApp" }));
}

async function begin() {
  if (hasGame()) return;
  await ensurePlayer();
  if (link.isDaily) {
    put(DAILY, await fetchDaily(date, link.level));
    shouldResume = true;
    return write("slot", DAILY);
  }
  /** @type {import("../types.js").Puzzle} */
  const puzzle = await (link.code === undefined
    ? choosePuzzle(link.level.variant, link.level)
    : send("GET", `puzzles/${encodeURIComponent(link.code)}`));
  start(puzzle);
  write("slot", puzzle.variant);
}

export const playAgain = () => (namesPuzzle ? restart() : replaceGame(link.level.variant, link.level));
