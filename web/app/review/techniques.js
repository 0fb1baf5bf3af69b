// The way from a review to a technique's lesson and practice.

/** @import { Engine } from "../../sdk/src/engine/index.js" */
/** @import { LearnScreen, Load } from "../learn/screen.js" */
/** @import { Schemas } from "../types.js" */
import { element } from "../dom.js";
import { fetchLesson, lessonPage } from "../learn/lesson.js";
import { practicePage } from "../learn/practice.js";
import { t } from "../texts.js";

export class Techniques {
  #screen;
  #items;
  /** @type {HTMLElement | undefined} The button by which the player left, and which gets the focus back. */
  lastUsed;

  /** @param {LearnScreen} screen @param {Engine} engine */
  constructor(screen, engine) {
    this.#screen = screen;
    this.#items = engine.techniques().items;
  }

  /** @param {string | null | undefined} id */
  get(id) {
    return this.#items.find((technique) => technique.id === id);
  }

  /** @param {Schemas["Technique"]} technique */
  buttons({ id, name, practice }) {
    /** @param {"lesson" | "practise"} text @param {Load} load */
    const button = (text, load) => {
      const node = element("button", { type: "button", ariaLabel: t(`${text}Named`, { name }) }, t(text));
      node.onclick = () => {
        this.lastUsed = node;
        this.#screen.go(load);
      };
      return node;
    };
    const lesson = button("lesson", (screen) => lessonPage(screen, id));
    return practice
      ? [lesson, button("practise", async (screen) => practicePage(screen, await fetchLesson(id)))]
      : [lesson];
  }
}
