import { attempt, fillNotes } from "../actions.js";
import { showCollections } from "../collections/dialogs.js";
import { showDialog } from "../dialog.js";
import { element, paragraph } from "../dom.js";
import { currentRules, restart } from "../games.js";
import { showLearn } from "../learn/screen.js";
import { showNewRoom } from "../rooms/dialogs.js";
import { t } from "../texts.js";
import { showClubs } from "./clubs.js";
import { showDaily } from "./daily.js";
import { showPaste } from "./paste.js";
import { showPrint } from "./print.js";
import { showSettings } from "./settings.js";
import { showShare } from "./sharing.js";
import { showStatistics } from "./statistics.js";

/** @type {[text: import("../texts.js").TextKey, work: () => unknown, className?: string][]} A room hides some classes. */
const ENTRIES = [
  ["daily", showDaily],
  ["collections", showCollections, "needs-collections"],
  ["playWithOthers", showNewRoom],
  ["learn", () => showLearn()],
  ["clubs", showClubs],
  ["howToPlay", showHowToPlay],
  ["statistics", showStatistics],
  ["fillNotes", fillNotes, "needs-board"],
  ["restart", restart, "solo"],
  ["paste", showPaste],
  ["share", showShare, "needs-board no-race"],
  ["print", showPrint, "needs-board no-race"],
  ["settings", showSettings],
];

/** @param {number} [count] */
export function menuButtons(count) {
  return ENTRIES.slice(0, count).map(([text, work, className = ""]) => {
    const button = element("button", { type: "button", className }, t(text));
    button.dataset.text = text;
    button.onclick = () => {
      button.closest("dialog")?.close();
      void attempt(work);
    };
    return button;
  });
}

export const showMenu = () => showDialog(t("menu"), [element("div", { className: "entries" }, ...menuButtons())]);

function showHowToPlay() {
  const points = [
    t("howEnter"),
    t("howStrict"),
    t("howRelaxed"),
    t("howMarks"),
    t("howHints"),
    t("howCheck"),
    t("howCells"),
    t("howKeys"),
  ].map((point) => element("li", {}, point));
  return showDialog(t("howToPlay"), [paragraph(currentRules()), element("ul", { className: "stack" }, ...points)]);
}
