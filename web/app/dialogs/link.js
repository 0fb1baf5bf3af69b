import { Complaint, showDialog } from "../dialog.js";
import { element, labelled, paragraph } from "../dom.js";
import { t } from "../texts.js";

/** A link to this page, and the ways to pass it on. */
export function linkField() {
  const link = element("input", { readOnly: true });
  link.onfocus = () => link.select();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link.value);
    } catch {
      link.focus();
      throw new Complaint(t("copyByHand"));
    }
  };
  const share = () =>
    navigator.share({ url: link.value }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return {
    node: labelled(t("link"), link),
    /** @param {string} [fragment] */
    set(fragment) {
      const address = fragment ? new URL(`#${fragment}`, location.href).href : "";
      if (link.value !== address) link.value = address;
    },
    choices: [
      { text: t("copy"), run: copy },
      ...("share" in navigator ? [{ text: t("shareLink"), run: share }] : []),
      { text: t("close") },
    ],
  };
}

/** @param {string} title @param {string} text @param {string} fragment */
export function showLink(title, text, fragment) {
  const link = linkField();
  link.set(fragment);
  return showDialog(title, [paragraph(text), link.node], link.choices);
}
