// The Learn screen. It lies over the game, whose clock waits. Each page has an entry in the browser's history,
// except in an embed, which shares its history with the framing page. A review is shown on this screen too.

import { newKey } from "../../sdk/src/connection.js";
import { isProblem } from "../api.js";
import { explain } from "../dialog.js";
import { element, iconButton, paragraph } from "../dom.js";
import { isEmbedded } from "../embed/link.js";
import { t } from "../texts.js";
import { lessonPage } from "./lesson.js";
import { listPage } from "./list.js";

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {HTMLElement} node
 * @property {() => void} [back]
 * @property {() => void} [onShown] Called once the page is in the document.
 * @property {(key: string) => boolean} [onKey] Gets the key in lower case, and says whether it had a use for it.
 */

/** @typedef {(screen: LearnScreen) => Promise<Page>} Load */

/** @type {LearnScreen | undefined} */
let open;

export class LearnScreen {
  #back = iconButton("back", { ariaLabel: t("goBack"), hidden: true });
  #title = element("h2", { tabIndex: -1 });
  #alert = element("p", { role: "alert" });
  #content = element("div", {}, paragraph(t("loadingPage")));
  #dialog = element("dialog", { className: "learn stops-clock" });
  /** @type {Page | undefined} */
  #page;
  #latest = 0;
  /** Tells this screen's entries in the history from those of an earlier one. */
  #id = newKey();
  /** @type {Load[]} The page of each entry. */
  #trail = [];

  /** @param {string} title @param {boolean} [retraces] Back leads to the page before, and not up to the list of techniques. */
  constructor(title, retraces = false) {
    this.#title.textContent = this.#dialog.ariaLabel = title;
    const close = iconButton("close", { ariaLabel: t("close"), onclick: () => this.close() });
    const head = element("div", { className: "learn-head" }, this.#back, this.#title, close);
    this.#dialog.append(head, this.#alert, this.#content);
    this.#back.onclick = () => (retraces ? this.#retrace() : this.#page?.back?.());
    const opener = document.activeElement;
    const onTravel = () => (this.#depth() > 0 ? this.show(this.#trail[this.#depth() - 1]) : this.close());
    addEventListener("popstate", onTravel);
    this.#dialog.onclose = () => {
      removeEventListener("popstate", onTravel);
      this.#dialog.remove();
      // The browser could not give the focus back to something that the pause was hiding.
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      if (!isEmbedded && this.#depth() > 0) history.go(-this.#depth());
    };
    this.#dialog.onkeydown = (event) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isPlain && this.#page?.onKey?.(event.key.toLowerCase())) event.preventDefault();
    };
    document.body.append(this.#dialog);
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** Says on the screen why `work` failed. @param {() => unknown} work */
  async attempt(work) {
    this.#alert.replaceChildren();
    try {
      await work();
    } catch (error) {
      this.#alert.textContent = explain(error);
      if (!this.#page) this.#content.replaceChildren();
    }
  }

  /** @param {string} last The technique that the player comes back from. */
  showList(last) {
    this.go(() => listPage(this, last));
  }

  /** @param {string} technique */
  showLesson(technique) {
    this.go(() => lessonPage(this, technique));
  }

  /** How many steps back in the history the game is. @returns {number} */
  #depth = () => (isEmbedded ? this.#trail.length : history.state?.learn === this.#id ? history.state.depth : 0);

  #retrace() {
    if (!isEmbedded) return history.back();
    if (this.#trail.length > 1) this.#trail.pop();
    this.show(this.#trail[this.#trail.length - 1]);
  }

  /** @param {Load} load */
  go(load) {
    this.#trail = [...this.#trail.slice(0, this.#depth()), load];
    if (!isEmbedded) history.pushState({ learn: this.#id, depth: this.#trail.length }, "");
    this.show(load);
  }

  /** Adds no entry to the history. The page before stays until this one has loaded. @param {Load} load */
  show(load) {
    const turn = ++this.#latest;
    void this.attempt(async () => {
      const page = await load(this);
      if (turn !== this.#latest) return;
      [this.#page, this.#title.textContent, this.#back.hidden] = [page, page.title, !page.back];
      this.#content.replaceChildren(page.node);
      this.#dialog.scrollTop = 0;
      this.#title.focus();
      page.onShown?.();
    });
  }
}

export const closeLearn = () => open?.close();

/** Opens the screen on a page from which lessons are a detour. @param {string} title @param {Load} load */
export function showWithLessons(title, load) {
  closeLearn();
  open = new LearnScreen(title, true);
  open.go(load);
}

/** @param {string} [technique] Without one, or with one that the server does not know, the list. */
export function showLearn(technique) {
  closeLearn();
  open = new LearnScreen(t("learn"));
  open.go(async (screen) => {
    if (!technique) return listPage(screen);
    return lessonPage(screen, technique).catch((error) => {
      if (isProblem(error, "not_found")) return listPage(screen);
      throw error;
    });
  });
}
