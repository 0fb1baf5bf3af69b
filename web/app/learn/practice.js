// A fresh position, in which the player marks what a technique removes or places.

/** @import { Exercise, Lesson, Schemas } from "../types.js" */
/** @import { LearnScreen, Page } from "./screen.js" */
import { range } from "../../sdk/src/attempts.js";
import { askEither } from "../api.js";
import { roleName } from "../coach/legend.js";
import { element } from "../dom.js";
import { t } from "../texts.js";
import { Stage } from "./stage.js";
import { isSame, judge } from "./verdict.js";

/** @param {LearnScreen} screen @param {Lesson} lesson @returns {Promise<Page>} */
export async function practicePage(screen, lesson) {
  const exercise = askEither(`techniques/${lesson.id}/practice`, (engine) => engine.practice({ technique: lesson.id }));
  const practice = new Practice(screen, lesson, await exercise);
  return {
    title: lesson.name,
    node: practice.node,
    back: () => screen.showLesson(lesson.id),
    onShown: () => practice.stage.render(),
    onKey: (key) => practice.onKey(key),
  };
}

/** @param {string} text @param {() => unknown} onclick */
const button = (text, onclick) => element("button", { type: "button", onclick }, text);

class Practice {
  #message = element("p", { className: "message", role: "status" });
  #spoken = element("p", { className: "unseen", role: "status" });
  #show = button(t("showStep"), () => this.#showStep());
  /** @type {Schemas["StepList"] | undefined} */
  #steps;

  /** @param {LearnScreen} screen @param {Lesson} lesson @param {Exercise} exercise */
  constructor(screen, lesson, exercise) {
    this.screen = screen;
    this.technique = lesson.id;
    this.exercise = exercise;
    this.step = exercise.step;
    this.isPlacing = exercise.step.placements.length > 0;
    this.stage = new Stage(exercise, () => this.#hideStep());
    const tools = element(
      "div",
      { className: "tools" },
      button(t("check"), () => screen.attempt(() => this.#check())),
      this.#show,
      button(t("another"), () => screen.show(() => practicePage(screen, lesson))),
    );
    const { size } = exercise.puzzle;
    const digits = range(size).map((index) => button(`${index + 1}`, () => this.#mark(index + 1)));
    const pad = element("div", { className: "pad", role: "group", ariaLabel: t("pad") }, ...digits);
    pad.style.setProperty("--narrow", `${size}`);
    pad.style.setProperty("--wide", `${Math.ceil(Math.sqrt(size))}`);
    const controls = element(
      "div",
      { className: "controls" },
      tools,
      this.stage.coach.node,
      pad,
      this.#message,
      ...this.stage.rules,
    );
    this.node = element("div", { className: "practice" }, this.stage.table, controls, this.#spoken);
    this.#tell();
  }

  /** @param {string} key */
  onKey(key) {
    if (/^[1-9]$/.test(key)) this.#mark(Number(key));
    else if (key === "c") void this.screen.attempt(() => this.#check());
    else if (key === "h") this.#showStep();
    else if (key === "escape" && this.stage.step) this.#hideStep();
    else return this.stage.onKey(key);
    return true;
  }

  /** @param {string} [verdict] Without one, the task. */
  #tell(verdict, isRight = false) {
    this.#message.textContent = verdict ?? t(this.isPlacing ? "taskPlace" : "taskRemove");
    this.#message.classList.toggle("loud", verdict !== undefined);
    this.#message.classList.toggle("right", isRight);
  }

  /** @param {number} value */
  #mark(value) {
    const { position, selected, marks } = this.stage;
    const place = position.layout.placeOf(selected);
    const where = { digit: value, row: place.row + 1, column: place.column + 1 };
    if (!((position.notes[selected] >> value) & 1)) return this.#tell(t("noSuchCandidate", where));
    const mark = { ...place, value, role: this.isPlacing ? "placed" : "eliminated" };
    const others = marks.filter((other) => !isSame(other, mark));
    const isNew = others.length === marks.length;
    this.stage.marks = isNew ? [...(this.isPlacing ? [] : others), mark] : others;
    this.stage.explain(undefined);
    this.#spoken.textContent = `${value} ${isNew ? roleName(mark.role) : t("unmarked")}, ${t("place", where)}`;
    if (this.#message.classList.contains("loud")) this.#tell();
  }

  async #check() {
    const { puzzle, values, notes, step } = this.exercise;
    const { marks, position } = this.stage;
    this.stage.explain(undefined);
    if (marks.length === 0) return this.#tell(t("markFirst"));
    const asked = /** @type {Schemas["StepsRequest"]} */ ({
      puzzle_code: puzzle.code,
      values,
      notes,
      technique: this.technique,
    });
    /** @type {Schemas["StepList"]} */
    const steps = this.#steps ?? (await askEither("puzzles/steps", (engine) => engine.steps(asked), asked));
    this.#steps = steps;
    if (marks !== this.stage.marks) return;
    const verdict = judge(position.layout, marks, { ...steps, items: [step, ...steps.items] });
    this.step = verdict.step ?? step;
    this.#tell(verdict.text, verdict.isRight);
  }

  #showStep() {
    this.stage.explain(this.step);
    // On a small screen the explanation covers the button that had the focus.
    this.stage.coach.focus();
  }

  #hideStep() {
    this.stage.explain(undefined);
    this.#show.focus({ preventScroll: true });
  }
}
