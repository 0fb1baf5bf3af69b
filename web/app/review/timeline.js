// A bar for each entry, which is the higher the longer it took.

/** @import { ReviewEntry } from "../types.js" */
import { element } from "../dom.js";
import { t } from "../texts.js";
import { badge, verdictOf } from "./words.js";

export class Timeline {
  #bars;
  /** The bars are too narrow to be buttons, so keys and screen readers get a slider. */
  #slider;

  /** @param {ReviewEntry[]} entries @param {(index: number) => void} onChoose */
  constructor(entries, onChoose) {
    const longest = Math.max(1, ...entries.map(({ took_ms }) => took_ms));
    this.#bars = entries.map((entry) => {
      const verdict = verdictOf(entry);
      const bar = element(
        "span",
        { className: `think ${verdict}` },
        ...(verdict === "deduced" ? [] : [badge(verdict)]),
      );
      // By the root, or one long think would flatten all the others.
      bar.style.setProperty("--share", `${Math.sqrt(entry.took_ms / longest)}`);
      return bar;
    });
    this.#slider = element("input", { type: "range", min: 1, max: entries.length, ariaLabel: t("timeline") });
    this.#slider.oninput = () => onChoose(this.#slider.valueAsNumber - 1);
    const bars = element("div", { className: "thinks", ariaHidden: "true" }, ...this.#bars);
    /** @param {MouseEvent} event */
    const point = ({ clientX }) => {
      const { left, width } = bars.getBoundingClientRect();
      onChoose(Math.floor(((clientX - left) / width) * entries.length));
    };
    // Not on `pointerdown`, with which a finger also begins to scroll.
    bars.onclick = point;
    bars.onpointermove = (event) => event.buttons === 1 && point(event);
    this.node = element("div", { className: "timeline" }, bars, this.#slider);
  }

  focus() {
    this.#slider.focus({ preventScroll: true });
  }

  /** @param {number} index */
  show(index) {
    for (const [at, bar] of this.#bars.entries()) bar.classList.toggle("current", at === index);
    this.#slider.valueAsNumber = index + 1;
    this.#slider.ariaValueText = t("partOf", { number: index + 1, count: this.#bars.length });
  }
}
