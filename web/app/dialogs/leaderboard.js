// The parts that the leaderboards of daily puzzles, clubs and collections share.

/** @import { Schemas } from "../types.js" */
import { request } from "../api.js";
import { choice, element, paragraph, table, tableRow } from "../dom.js";
import { variantOf } from "../games.js";
import { readSave } from "../storage.js";
import { inTurn, sendAll } from "../sync.js";
import { difficultyName, duration, t } from "../texts.js";
import { CUSTOM } from "../variants.js";

/** A choice among the difficulties of a variant. @param {{variant: string, difficulty: string}} [like] */
export function levelChoice(like = readSave()?.game) {
  const variant = like && like.variant !== CUSTOM ? like.variant : "classic";
  const levels = variantOf(variant)?.levels.filter((level) => level.size === 9) ?? [];
  const difficulty = choice(
    levels.map((level) => [level.difficulty, difficultyName(level)]),
    like?.difficulty,
  );
  return { difficulty, level: () => ({ variant, difficulty: difficulty.value }) };
}

/** @param {{display_name?: string}} player */
export const nameOf = (player) => player.display_name ?? t("anonymous");

/** @typedef {Schemas["Leaderboard"] | Schemas["Week"] | Schemas["CollectionLeaderboard"]} Standings */

/** @param {string} path @param {Record<string, string>} query @returns {Promise<Standings>} */
async function fetchStandings(path, query) {
  await inTurn(sendAll);
  return request("GET", `${path}?${new URLSearchParams(query)}`);
}

/** A day's or a week's table. @param {string} path @param {Record<string, string>} query */
export const standings = async (path, query) => tableOf(await fetchStandings(path, query));

/** The player's rank, and the top ten. @param {string} path @param {Record<string, string>} [query] */
export async function standingsWithRank(path, query) {
  const board = await fetchStandings(path, { ...query, limit: "10" });
  const own = board.me && t("yourRank", { rank: board.me.rank, total: board.total });
  return [...(own ? [element("p", {}, element("b", {}, own))] : []), tableOf(board)];
}

/** @param {Standings["items"][number]} entry @returns {[heading: string, value: string | number][]} */
function resultOf(entry) {
  /** @type {[string, string]} */
  const time = [t("time"), duration(entry.elapsed_ms)];
  if ("days" in entry) return [[t("days"), entry.days], time];
  if ("solved" in entry && entry.mistakes === undefined) return [[t("solved"), entry.solved], time];
  return [time, [t("mistakes"), entry.mistakes ?? 0]];
}

/** @param {Standings} board */
function tableOf({ items, me }) {
  if (items.length === 0) return paragraph(t("nobodyYet"));
  /** @param {{player_id: string}} entry */
  const isOwn = (entry) => entry.player_id === me?.player_id;
  const rows = [...items, ...(me && !items.some(isOwn) ? [me] : [])].map((entry) => {
    const result = resultOf(entry).map(([, value]) => value);
    const row = tableRow([entry.rank, element("bdi", {}, nameOf(entry)), ...result]);
    return isOwn(entry) ? Object.assign(row, { className: "own", ariaCurrent: "true" }) : row;
  });
  return table([t("rank"), t("name"), ...resultOf(items[0]).map(([heading]) => heading)], rows);
}
