// The Learn screen. It lies over the game, and keeps nothing: no save is read or written to show a page.

import { isProblem } from "../api.js";
import { explain } from "../dialog.js";
import { element, iconButton, paragraph } from "../dom.js";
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

export class LearnScreen {
  #back = iconButton("back", { ariaLabel: t("goBack"), hidden: true });
  #title = element("h2", { tabIndex: -1 }, t("learn"));
  #alert = element("p", { role: "alert" });
  #content = element("div", {}, paragraph(t("loadingLesson")));
  #dialog = element("dialog", { className: "learn", ariaLabel: t("learn") });
  /** @type {Page | undefined} */
  #page;
  #latest = 0;

  constructor() {
    const close = iconButton("close", { ariaLabel: t("close"), onclick: () => this.close() });
    const head = element("div", { className: "learn-head" }, this.#back, this.#title, close);
    this.#dialog.append(head, this.#alert, this.#content);
    this.#back.onclick = () => this.#page?.back?.();
    this.#dialog.onclose = () => this.#dialog.remove();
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

  /** The page before stays until this one has loaded. @param {(screen: LearnScreen) => Promise<Page>} load */
  go(load) {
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

/** @param {string} [technique] Without one, or with one that the server does not know, the list. */
export function showLearn(technique) {
  document.querySelector("dialog.learn")?.remove();
  new LearnScreen().go(async (screen) => {
    if (!technique) return listPage(screen);
    return lessonPage(screen, technique).catch((error) => {
      if (isProblem(error, "not_found")) return listPage(screen);
      throw error;
    });
  });
}
