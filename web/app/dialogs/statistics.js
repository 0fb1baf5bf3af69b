/** @import { Schemas } from "../types.js" */
import { request } from "../api.js";
import { showDialog, waitFor } from "../dialog.js";
import { figures, paragraph, table, tableRow } from "../dom.js";
import { variantName } from "../games.js";
import { inTurn, sendAll } from "../sync.js";
import { duration, levelName, t } from "../texts.js";

export async function showStatistics() {
  const loading = inTurn(sendAll).then(() => request("GET", "me/statistics"));
  /** @type {Schemas["Statistics"]} */
  const statistics = await waitFor(t("statistics"), loading);
  const { daily_streak: days, win_streak: wins, favorite_variant: favorite } = statistics;
  const totals = figures([
    [t("played"), statistics.games_played],
    [t("solved"), statistics.games_completed],
    [t("dayStreak"), `${days.current} / ${days.longest}`],
    [t("winStreak"), `${wins.current} / ${wins.longest}`],
    [t("totalTime"), duration(statistics.total_time_ms)],
    [t("favorite"), favorite ? variantName({ variant: favorite }) : "–"],
  ]);
  const rows = statistics.levels.map((level) => {
    const times = [level.best_time_ms, level.average_time_ms].map((time) =>
      time === undefined ? "–" : duration(time),
    );
    return tableRow([
      `${variantName(level)}, ${levelName(level)}`,
      `${level.games_completed}/${level.games_played}`,
      ...times,
    ]);
  });
  await showDialog(t("statistics"), [
    totals,
    ...(rows.length > 0 ? [table([t("level"), t("solved"), t("best"), t("average")], rows)] : []),
    ...(statistics.levels.some((level) => level.best_time_ms === undefined) ? [paragraph(t("bestRules"))] : []),
  ]);
}
