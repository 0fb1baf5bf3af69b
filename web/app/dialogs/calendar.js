// A month of daily puzzles, and what became of each.

/** @import { Schemas } from "../types.js" */
import { hasEnded, range } from "../../sdk/src/attempts.js";
import { request } from "../api.js";
import { addDays, dateName, isOpen, mondayOf, today } from "../dates.js";
import { dialogButton, panel, showDialog, unlessSlow } from "../dialog.js";
import { element, paragraph, table, tableRow } from "../dom.js";
import { playDaily } from "../games.js";
import { inTurn, sendAll } from "../sync.js";
import { t } from "../texts.js";

/** @typedef {Schemas["CalendarItem"]} Item */
/** @typedef {(date: string, item?: Item) => unknown} OpenDay */

/** A date that was played at several levels shows the first of these that applies. */
const MARKS = /** @type {const} */ ([
  { sign: "✓", text: "solved", statuses: ["completed"] },
  { sign: "…", text: "unfinished", statuses: ["playing", "paused"] },
  { sign: "×", text: "gameOver", statuses: ["game_over"] },
]);

/** @param {string} date */
const firstOfMonth = (date) => `${date.slice(0, 7)}-01`;

/** @param {string} date In the month to begin with. @param {OpenDay} openDay For a date with no game to continue. */
export async function showCalendar(date, openDay) {
  let first = firstOfMonth(date);
  const [before, after] = [() => addDays(first, -1), () => firstOfMonth(addDays(first, 31))];
  const heading = element("h3", { ariaLive: "polite" });
  const month = panel(async () => {
    const shown = first;
    heading.textContent = dateName(shown, { month: "long", year: "numeric" });
    [previous.ariaDisabled, next.ariaDisabled] = [`${!isOpen(before())}`, `${!isOpen(after())}`];
    await inTurn(sendAll);
    /** @type {Schemas["DailyCalendar"]} */
    const { items, streak } = await request("GET", `me/dailies?month=${shown.slice(0, 7)}`);
    const legend = MARKS.map(({ sign, text }) => element("span", {}, `${sign} ${t(text)}`));
    return [
      monthTable(shown, (day) => dayButton(day, items, openDay)),
      element("p", { className: "legend", ariaHidden: "true" }, ...legend),
      paragraph(t("dailyStreak", streak)),
    ];
  });
  /** @param {string} sign @param {string} ariaLabel @param {() => string} target */
  const arrow = (sign, ariaLabel, target) => {
    const turn = () => {
      if (!isOpen(target())) return;
      first = firstOfMonth(target());
      void month.load();
    };
    return Object.assign(dialogButton(sign, turn), { ariaLabel });
  };
  const [previous, next] = [arrow("‹", t("previousMonth"), before), arrow("›", t("nextMonth"), after)];
  await unlessSlow(month.load());
  await showDialog(t("calendar"), [element("div", { className: "months" }, previous, heading, next), month.node]);
}

/** @param {string} first @param {(date: string) => Node} cellOf */
function monthTable(first, cellOf) {
  const monday = mondayOf(first);
  const weeks = range(6).map((week) => range(7).map((day) => addDays(monday, week * 7 + day)));
  /** @param {string} date */
  const isInMonth = (date) => firstOfMonth(date) === first;
  const rows = weeks
    .filter((week) => week.some(isInMonth))
    .map((week) => tableRow(week.map((date) => (isInMonth(date) ? cellOf(date) : ""))));
  const weekdays = weeks[0].map((date) => dateName(date, { weekday: "short" }));
  return Object.assign(table(weekdays, rows), { className: "calendar" });
}

/** @param {string} date @param {Item[]} items @param {OpenDay} openDay */
function dayButton(date, items, openDay) {
  const played = MARKS.flatMap((mark) =>
    items
      .filter((item) => item.date === date && mark.statuses.some((status) => status === item.status))
      .map((item) => ({ mark, item })),
  );
  const { mark, item } = played.at(0) ?? {};
  const button = dialogButton(`${Number(date.slice(8))}`, async (close, cancelled) => {
    if (item && !hasEnded(item)) await playDaily(date, item, cancelled);
    close();
    if (!item || hasEnded(item)) await openDay(date, item);
  });
  button.append(element("small", {}, mark?.sign ?? ""));
  return Object.assign(button, {
    className: mark?.text ?? "",
    disabled: !isOpen(date),
    ariaLabel: dateName(date) + (mark ? `, ${t(mark.text)}` : ""),
    ariaCurrent: date === today() ? "date" : null,
  });
}
