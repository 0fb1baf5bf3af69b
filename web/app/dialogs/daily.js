import { attempt } from "../actions.js";
import { dateName, isLate, today } from "../dates.js";
import { panel, showDialog, unlessSlow } from "../dialog.js";
import { element, labelled, paragraph } from "../dom.js";
import { playDaily, variantName } from "../games.js";
import { t } from "../texts.js";
import { showCalendar } from "./calendar.js";
import { levelChoice, standings } from "./leaderboard.js";
import { missingNameField } from "./name.js";

/** @param {string} [date] @param {{variant: string, difficulty: string}} [like] The level to offer first. */
export async function showDaily(date = today(), like) {
  const { difficulty, level } = levelChoice(like);
  const board = panel(async () => [await standings(`daily/${date}/leaderboard`, { ...level(), limit: "10" })]);
  difficulty.onchange = board.load;
  const fields = element("div", { className: "stack" }, labelled(t("difficulty"), difficulty));
  /** @type {Awaited<ReturnType<typeof missingNameField>>} */
  let name;
  const saveName = async () => name?.save();
  const askForName = async () => {
    name = await missingNameField();
    if (!name) return;
    name.node.addEventListener("change", () => saveName().then(board.load, () => undefined));
    fields.append(name.node);
  };
  await unlessSlow(Promise.all([isLate(date) || askForName(), board.load()]));

  const content = [
    paragraph(`${variantName(level())} · ${dateName(date)}`),
    fields,
    element("h3", {}, t("leaderboard")),
    board.node,
    paragraph(t(isLate(date) ? "dailyLate" : "dailyRules")),
  ];
  /** @param {AbortSignal} cancelled */
  const run = async (cancelled) => {
    await saveName();
    await playDaily(date, level(), cancelled);
  };
  const calendar = { text: t("calendar"), run: saveName };
  if ((await showDialog(t("daily"), content, [{ text: t("play"), run }, calendar, { text: t("close") }])) === calendar)
    await showCalendar(date, (day, item) => attempt(() => showDaily(day, item ?? level())));
}
