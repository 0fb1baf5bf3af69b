/** @import { Schemas } from "../types.js" */
import { request } from "../api.js";
import { explain, showDialog } from "../dialog.js";
import { choice, element, labelled, paragraph, table, tableRow } from "../dom.js";
import { playDaily, variantName, variantOf } from "../games.js";
import { readSave } from "../storage.js";
import { inTurn, sendAll } from "../sync.js";
import { difficultyName, duration, language, t } from "../texts.js";

export async function showDaily() {
  const [now, game] = [new Date(), readSave()?.game];
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const variant = game?.variant ?? "classic";
  const levels = variantOf(variant)?.levels.filter((level) => level.size === 9) ?? [];
  const difficulty = choice(
    levels.map((level) => [level.difficulty, difficultyName(level)]),
    game?.difficulty,
  );
  const board = element("div", { className: "stack" });
  const load = async () => {
    const asked = difficulty.value;
    const page = inTurn(sendAll).then(() =>
      request("GET", `daily/${date}/leaderboard?variant=${variant}&difficulty=${asked}&limit=10`),
    );
    const content = await page.then(standings, (error) => paragraph(explain(error)));
    if (asked === difficulty.value) board.replaceChildren(element("h3", {}, t("leaderboard")), content);
  };
  difficulty.onchange = load;
  await load();

  const heading = `${variantName({ variant })} · ${now.toLocaleDateString(language(), { dateStyle: "long" })}`;
  const play = { text: t("play"), run: () => playDaily({ daily_date: date, variant, difficulty: difficulty.value }) };
  await showDialog(
    t("daily"),
    [paragraph(heading), labelled(t("difficulty"), difficulty), board, paragraph(t("dailyRules"))],
    [play, { text: t("close") }],
  );
}

/** @param {Schemas["Leaderboard"]} board */
function standings({ items, me }) {
  if (items.length === 0) return paragraph(t("nobodyYet"));
  const rows = [...items, ...(me && me.rank > items.length ? [me] : [])].map((entry) => {
    const row = tableRow([
      entry.rank,
      element("bdi", {}, entry.display_name ?? t("anonymous")),
      duration(entry.elapsed_ms),
      entry.mistakes,
    ]);
    if (entry.rank === me?.rank) Object.assign(row, { className: "own", ariaCurrent: "true" });
    return row;
  });
  return table([t("rank"), t("name"), t("time"), t("mistakes")], rows);
}
