// A game's review: its entries one at a time on the board, and what they add up to.

/** @import { Engine } from "../../sdk/src/engine/index.js" */
/** @import { LearnScreen, Page } from "../learn/screen.js" */
/** @import { Puzzle, Review, ReviewEntry, Schemas } from "../types.js" */
import { range } from "../../sdk/src/attempts.js";
import { TURN_KEYS } from "../coach/panel.js";
import { device } from "../device.js";
import { element, iconButton, paragraph } from "../dom.js";
import { Stage } from "../learn/stage.js";
import { isSame } from "../learn/verdict.js";
import { t } from "../texts.js";
import { headline, summary, tally } from "./summary.js";
import { Techniques } from "./techniques.js";
import { Timeline } from "./timeline.js";
import { badge, entryName, timeTaken, verdictOf } from "./words.js";

/** @type {Record<string, number | undefined>} By how many entries. */
const STEP_KEYS = { ...TURN_KEYS, arrowleft: -1, arrowright: 1, home: -Infinity, end: Infinity };

/** @param {LearnScreen} screen @param {Puzzle} puzzle @param {Review} review @returns {Promise<Page>} */
export async function reviewPage(screen, puzzle, review) {
  if (review.entries.length === 0)
    return { title: t("review"), node: paragraph(t(review.complete ? "reviewEmpty" : "reviewNone")) };
  const walk = new Walk(screen, await device.ready, puzzle, review);
  return { title: t("review"), node: walk.node, onShown: () => walk.onShown(), onKey: (key) => walk.onKey(key) };
}

class Walk {
  #index = 0;
  #previous = iconButton("back", { ariaLabel: t("previousEntry"), onclick: () => this.#go(this.#index - 1) });
  #next = iconButton("next", { ariaLabel: t("nextEntry"), onclick: () => this.#go(this.#index + 1) });
  #words = element("div", { className: "moment-words", role: "status" });
  #ask = element("button", { type: "button" }, t("askCoach"));
  #lessons = element("div", { className: "moment-lessons" });

  /** @param {LearnScreen} screen @param {Engine} engine @param {Puzzle} puzzle @param {Review} review */
  constructor(screen, engine, puzzle, review) {
    this.engine = engine;
    this.entries = review.entries;
    this.techniques = new Techniques(screen, engine);
    this.stage = new Stage({ puzzle, values: puzzle.givens, notes: [] }, () => this.#hideStep());
    this.stage.table.onclick = ({ target }) => target instanceof Element && target.closest(".cell") && this.#goToCell();
    this.timeline = new Timeline(this.entries, (index) => this.#go(index));
    this.#ask.onclick = () => screen.attempt(() => this.#showStep());
    const goToNext = (/** @type {ReviewEntry[]} */ among) => {
      this.#goToNext(among);
      this.node.closest("dialog")?.scrollTo(0, 0);
      this.node.querySelector(".review-side")?.scrollTo(0, 0);
    };
    const actions = element("div", { className: "moment-actions" }, this.#ask, this.#lessons);
    const moment = element("div", { className: "moment" }, this.#previous, this.#words, this.#next, actions);
    const side = element(
      "div",
      { className: "review-side" },
      this.timeline.node,
      moment,
      this.stage.coach.node,
      tally(this.entries, goToNext),
      ...summary(review, this.techniques, goToNext),
      ...this.stage.rules,
    );
    const lead = element("p", { className: "review-lead" }, headline(review));
    this.node = element("div", { className: "review" }, lead, this.stage.table, side);
    this.#show();
  }

  onShown() {
    this.stage.render();
    this.techniques.lastUsed?.focus();
  }

  /** On the board the arrows move from cell to cell, so that a screen reader can read it. @param {string} key */
  onKey(key) {
    const { step, table, coach } = this.stage;
    const [isOnBoard, by] = [table.contains(document.activeElement), STEP_KEYS[key]];
    if (step && key === "escape") this.#hideStep();
    else if (isOnBoard && key === "enter") this.#goToCell();
    else if (isOnBoard && !(key in TURN_KEYS)) return this.stage.onKey(key);
    else if (by === undefined) return false;
    else if (step) coach.turn(by);
    else this.#go(this.#index + by);
    return true;
  }

  /** @param {number} index */
  #go(index) {
    const within = Math.max(0, Math.min(this.entries.length - 1, index));
    if (within === this.#index && !this.stage.step) return;
    // The buttons of a technique are made anew, and the focus must not be lost with the old ones.
    if (this.#lessons.contains(document.activeElement)) this.timeline.focus();
    this.#index = within;
    this.#show();
  }

  /** After the last of them comes the first again. @param {ReviewEntry[]} among */
  #goToNext(among) {
    const indexes = among.map((entry) => this.entries.indexOf(entry));
    this.#go(indexes.find((index) => index > this.#index) ?? indexes[0]);
  }

  #goToCell() {
    const { position, selected } = this.stage;
    const among = this.entries.filter(({ cell }) => position.layout.numberOf(cell) === selected);
    if (among.length === 0) return;
    this.#goToNext(among);
    this.timeline.focus();
  }

  #show() {
    const [{ stage, entries }, index] = [this, this.#index];
    const [{ layout }, entry] = [stage.position, entries[index]];
    const [cell, verdict] = [layout.numberOf(entry.cell), verdictOf(entry)];
    const values = [...layout.givens];
    /** @type {import("../board.js").Badge[]} */
    const badges = [];
    for (const earlier of entries.slice(0, index).filter((earlier) => earlier.verdict !== "mistake")) {
      const [at, verdict] = [layout.numberOf(earlier.cell), verdictOf(earlier)];
      values[at] = earlier.value;
      if (verdict !== "deduced") badges[at] = { verdict, words: t(`entry_${verdict}`) };
    }
    // The coach explains the board as it was before the entry.
    stage.position.values = [...values];
    values[cell] = entry.value;
    if (verdict === "mistake") delete badges[cell];
    else if (verdict !== "deduced") badges[cell] = { verdict, words: t(`entry_${verdict}`) };
    stage.overlay = { values, badges, wrong: verdict === "mistake" ? [cell] : [], highlight: undefined };
    stage.selected = cell;
    const hadFocus = stage.table.contains(document.activeElement);
    stage.explain(undefined);
    if (hadFocus) stage.select(cell);
    this.timeline.show(index);
    this.#tell(entry, layout.solution[cell]);
  }

  /** @param {ReviewEntry} entry @param {number} solution */
  #tell(entry, solution) {
    const [verdict, technique] = [verdictOf(entry), this.techniques.get(entry.technique)];
    const count = t("partOf", { number: this.#index + 1, count: this.entries.length });
    const needed =
      technique && t(verdict === "deduced" ? "techniqueUsed" : "techniqueOnward", { name: technique.name });
    const about = t(`about_${verdict}`, { digit: solution });
    this.#words.replaceChildren(
      element("p", { className: "moment-title" }, badge(verdict), t(`entry_${verdict}`)),
      element("p", { className: "moment-facts" }, `${entryName(entry)} · ${timeTaken(entry)} · ${count}`),
      element("p", { className: "moment-about" }, about, " ", element("b", {}, needed ?? "")),
    );
    this.#lessons.replaceChildren(...(technique ? this.techniques.buttons(technique) : []));
    this.node.dataset.verdict = verdict;
    // Not `disabled`, which would throw the keyboard's focus off the button.
    this.#previous.ariaDisabled = `${this.#index === 0}`;
    this.#next.ariaDisabled = `${this.#index === this.entries.length - 1}`;
  }

  /** Explains the step that places this entry's digit if one does, and else the one that the coach would have taken. */
  async #showStep() {
    const [entry, { layout, values }] = [this.entries[this.#index], this.stage.position];
    const [{ size, code }, { technique }] = [layout, entry];
    const position = {
      puzzle_code: code,
      values: range(size).map((row) => values.slice(row * size, (row + 1) * size)),
    };
    const goal = { ...entry.cell, value: layout.solution[layout.numberOf(entry.cell)] };
    const request = /** @type {Schemas["StepsRequest"]} */ ({ ...position, technique });
    const direct = technique ? (await this.engine.steps(request)).items : [];
    const step =
      direct.find(({ placements }) => placements.some((placed) => isSame(placed, goal))) ??
      (await this.engine.hint({ ...position, level: "explain" })).steps[0];
    if (entry !== this.entries[this.#index]) return;
    this.stage.explain(step);
    this.stage.coach.focus();
  }

  #hideStep() {
    this.stage.explain(undefined);
    this.#ask.focus({ preventScroll: true });
  }
}
