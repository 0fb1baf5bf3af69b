/** @import { TextKey } from "./texts.js" */
import { Forgotten, Problem, Unreachable } from "./api.js";
import { element, paragraph } from "./dom.js";
import { isText, t } from "./texts.js";

/**
 * @typedef {{text: string, run?: (cancelled: AbortSignal) => unknown}} Choice
 * The dialog stays open, with the cause, if `run` fails. It can be closed while `run` is at work.
 */

/** A dialog does not wait longer than this for the server before it opens. */
const OPENING_TIMEOUT_MS = 1000;

const loadingNote = () => paragraph(t("loadingPage"));

/** Gives what `work` gives, or nothing if that takes too long. @template T @param {Promise<T>} work @returns {Promise<T | undefined>} */
export const unlessSlow = (work) =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, OPENING_TIMEOUT_MS))]);

/** The player has closed the dialog of `waitFor`, and no longer wants what was to follow. */
class Abandoned extends Error {}

/** @type {Map<string, {note: Element, closed: Promise<unknown>}>} By title, so that pressing a button again opens no second one. */
const waits = new Map();

/**
 * Gives what `work` gives. While that is slow, a dialog says so. If the player closes it, `work` goes on, but this throws,
 * so that no dialog opens long after it was asked for. A dialog that is of use without the answer has a `panel` instead.
 * @template T @param {string} title @param {Promise<T>} work @returns {Promise<T>}
 */
export async function waitFor(title, work) {
  const settled = Promise.allSettled([work]);
  if (await unlessSlow(settled)) return work;
  const note = waits.get(title)?.note ?? loadingNote();
  const closed = waits.get(title)?.closed ?? showDialog(title, [note]).finally(() => waits.delete(title));
  waits.set(title, { note, closed });
  const isWanted = await Promise.race([settled, closed.then(() => false)]);
  note.closest("dialog")?.close();
  // The focus must be back where it was before the next dialog remembers it.
  await closed;
  const result = await work;
  if (!isWanted) throw new Abandoned();
  return result;
}

/** What a player has typed cannot be used. */
export class Complaint extends Error {}

/** Words for a failure that is not a fault of this program. @param {unknown} error */
export function explain(error) {
  if (error instanceof Unreachable) return t(error instanceof Forgotten ? "forgottenTitle" : "needsConnection");
  if (error instanceof Abandoned) return "";
  if (error instanceof Complaint) return error.message;
  if (!(error instanceof Problem)) throw error;
  // The server's own words are for programmers, and in English.
  const key = `refused_${error.code}`;
  return t(isText(key) ? key : "refused");
}

/** For `catch`: puts the refusals that a player can expect into their language. @param {Record<string, TextKey>} texts By code. */
export const rewording = (texts) => (/** @type {unknown} */ error) => {
  throw error instanceof Problem && error.code in texts ? new Complaint(t(texts[error.code])) : error;
};

/**
 * @param {string} title
 * @param {Node[]} content
 * @param {Choice[]} choices The first is the main one.
 * @returns {Promise<Choice | undefined>} Nothing if it was closed another way.
 */
export function showDialog(title, content, choices = [{ text: t("close") }]) {
  const buttons = choices.map(({ text }, index) =>
    element("button", { className: index === 0 ? "primary" : "" }, text),
  );
  const alert = element("p", { role: "alert" });
  const progress = element("progress", { ariaLabel: t("working") });
  const form = element(
    "form",
    {},
    element("h2", {}, title),
    ...content,
    alert,
    element("div", { className: "choices" }, progress, ...buttons),
  );
  const dialog = element("dialog", { ariaLabel: title }, form);
  /** @type {Choice | undefined} */
  let chosen;
  const cancelled = closingOf(dialog);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const pressed = choices[buttons.findIndex((button) => button === event.submitter)];
    if (form.ariaBusy && pressed.run) return;
    try {
      form.ariaBusy = "true";
      alert.replaceChildren();
      await pressed.run?.(cancelled);
      chosen = pressed;
      dialog.close();
    } catch (error) {
      alert.textContent = explain(error);
      alert.scrollIntoView({ block: "nearest" });
    } finally {
      form.ariaBusy = null;
    }
  };
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(chosen);
    };
  });
}

/** @param {HTMLDialogElement | null} dialog */
function closingOf(dialog) {
  const closing = new AbortController();
  for (const type of ["cancel", "close"]) dialog?.addEventListener(type, () => closing.abort());
  return closing.signal;
}

/** @param {string} title @param {string} text @param {string} agreement */
export async function confirm(title, text, agreement) {
  const yes = { text: agreement };
  return (await showDialog(title, [paragraph(text)], [yes, cancel()])) === yes;
}

export const cancel = () => ({ text: t("cancel") });

/**
 * A button among the content of a dialog or a section, which says why `run` failed.
 * @param {Node | string} label
 * @param {(close: () => void, cancelled: AbortSignal) => unknown} run
 */
export function dialogButton(label, run) {
  const button = element("button", { type: "button" }, label);
  button.onclick = async () => {
    const dialog = button.closest("dialog");
    const alert = (dialog ?? button.closest("section"))?.querySelector("[role=alert]");
    if (button.ariaBusy) return;
    try {
      button.ariaBusy = "true";
      alert?.replaceChildren();
      await run(() => dialog?.close(), closingOf(dialog));
    } catch (error) {
      alert?.replaceChildren(explain(error));
      alert?.scrollIntoView({ block: "nearest" });
    } finally {
      button.ariaBusy = null;
    }
  };
  return button;
}

/** A part of a dialog that shows what its latest `load` fetched, or why that failed. @param {() => Promise<Node[]>} fetchContent */
export function panel(fetchContent) {
  const node = element("div", { className: "stack" }, loadingNote());
  let latest = 0;
  const load = async () => {
    const turn = ++latest;
    const content = await fetchContent().catch((error) => [paragraph(explain(error))]);
    if (turn === latest) node.replaceChildren(...content);
  };
  return { node, load };
}
