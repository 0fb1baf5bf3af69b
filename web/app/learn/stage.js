// A position on a board of its own, with the coach's panel.

/** @import { Scene } from "../board.js" */
/** @import { Exercise, Mark, Step } from "../types.js" */
import { notesByCell } from "../../sdk/src/attempts.js";
import { cellAfter } from "../arrow-keys.js";
import { Board } from "../board.js";
import { highlightMarks, highlightPart } from "../coach/highlight.js";
import { CoachPanel, TURN_KEYS } from "../coach/panel.js";
import { element } from "../dom.js";
import { Layout } from "../layout.js";
import { t } from "../texts.js";

export class Stage {
  table = element("div", { className: "table" });
  #board = new Board(this.table, (cell) => this.select(cell));
  /** @type {Step | undefined} */
  step;
  #part = 0;
  /** @type {Mark[]} The player's, which show while no step does. */
  marks = [];
  /** @type {Partial<Scene>} What else the board shows while no step does. */
  overlay = {};

  /** @param {Pick<Exercise, "puzzle" | "values" | "notes">} exercise @param {() => void} [onClose] Without it, the panel cannot be closed. */
  constructor({ puzzle, values, notes }, onClose) {
    this.position = { layout: new Layout(puzzle), values: values.flat(), notes: notesByCell(notes, puzzle.size) };
    /** An example with constraints cannot be followed without its rules. */
    this.rules = puzzle.rules
      ? [element("p", { className: "stage-rules" }, element("b", {}, `${t("rules")}: `), puzzle.rules.join(" "))]
      : [];
    this.selected = this.position.values.indexOf(0);
    this.coach = new CoachPanel(element("div", { className: "coach" }), {
      onTurn: (part) => this.explain(this.step, part),
      onClose,
    });
  }

  /** @param {Step | undefined} step */
  explain(step, part = 0) {
    [this.step, this.#part] = [step, part];
    this.render();
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.render();
    this.#board.focus(cell);
  }

  render() {
    const { position, step, selected } = this;
    const highlight = step ? highlightPart(position, step, this.#part) : highlightMarks(position.layout, this.marks);
    this.#board.show({ ...position, selected, highlight, ...(!step && this.overlay) });
    this.coach.show(step, this.#part);
  }

  /** @param {string} key */
  onKey(key) {
    // Elsewhere the arrows scroll the lesson.
    const isOnBoard = !this.step || this.table.contains(document.activeElement);
    const cell = isOnBoard ? cellAfter(key, this.selected, this.position.layout.size) : undefined;
    const turn = TURN_KEYS[key];
    if (cell !== undefined) this.select(cell);
    if (turn) this.coach.turn(turn);
    return cell !== undefined || turn !== undefined;
  }
}
