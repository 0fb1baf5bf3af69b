// Shows a board, to eyes and to screen readers.

/** @import { Highlight } from "./coach/highlight.js" */
/** @import { Layout } from "./layout.js" */
import { digitsIn, range } from "../sdk/src/attempts.js";
import { arrowsOf } from "./coach/arrows.js";
import { roleName } from "./coach/legend.js";
import { Drawing, SCALE } from "./constraints/drawing.js";
import { element, svgElement } from "./dom.js";
import { linesOf } from "./lines.js";
import { isText, t } from "./texts.js";

/** @typedef {{name: string, letter: string, colour: number}} Author Who entered a digit on a shared board. */

/** @typedef {{verdict: string, words: string}} Badge What a review says of a digit. */

/**
 * @typedef {object} Scene
 * @property {Layout} layout
 * @property {number[]} values
 * @property {number[]} notes
 * @property {number} selected
 * @property {number[]} [wrong]
 * @property {Highlight} [highlight]
 * @property {(Author | undefined)[]} [authors] By cell.
 * @property {(Badge | undefined)[]} [badges] By cell.
 * @property {number} [pending] The first digit of a number for the selected cell.
 */

/** The extra groups that share one colour. Others have a tint each, or cover the grid. */
const SHADED = ["diagonal", "window"];

export class Board {
  grid = element("div", { role: "grid", className: "grid", hidden: true });
  #lines = svgElement("svg", { class: "lines", "aria-hidden": "true" });
  #below = svgElement("svg", { class: "drawing below", "aria-hidden": "true" });
  #above = svgElement("svg", { class: "drawing above", "aria-hidden": "true" });
  /** @type {Drawing | undefined} */
  #drawing;
  #rulers = ["columns", "rows"].map((name) => element("div", { className: `ruler ${name}`, ariaHidden: "true" }));
  #table;
  /** @type {Layout["scene"]} It comes after the first board. */
  #drawnScene;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {string | undefined} */
  #builtFor;

  /** @param {HTMLElement} table Where to draw. @param {(cell: number) => void} onSelect */
  constructor(table, onSelect) {
    this.#table = table;
    const layers = [this.grid, this.#below, this.#lines, this.#above];
    table.prepend(element("div", { className: "field" }, ...this.#rulers, ...layers));
    for (const type of ["focusin", "click"]) {
      this.grid.addEventListener(type, ({ target }) => {
        const cell = this.#cells.findIndex((node) => target instanceof Node && node.contains(target));
        if (cell >= 0 && (type === "click" || this.#cells[cell].tabIndex < 0)) onSelect(cell);
      });
    }
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells[cell]?.focus({ preventScroll: true });
  }

  /** Leaves nothing of the puzzle in the page. */
  hide() {
    [this.#cells, this.#builtFor, this.grid.hidden] = [[], undefined, true];
    for (const node of [this.grid, this.#below, this.#lines, this.#above, ...this.#rulers]) node.replaceChildren();
  }

  /** Links are drawn to where their digits are measured to be, so the board must be in the page. @param {Scene} scene */
  show({ layout, values, notes, selected, wrong = [], highlight, authors = [], badges = [], pending = 0 }) {
    if (this.#builtFor !== layout.code) this.#build(layout);
    else if (this.#drawnScene !== layout.scene) this.#draw(layout);
    this.grid.ariaLabel = t("board");
    this.grid.classList.toggle("coached", highlight !== undefined);
    const conflicts = layout.conflicts(values);
    for (const [cell, node] of this.#cells.entries()) {
      const value = values[cell];
      const states = {
        given: layout.givens[cell] > 0,
        wrong: wrong.includes(cell),
        repeat: conflicts.has(cell),
        extra: layout.extraGroups.some(({ type, cells }) => SHADED.includes(type) && cells.includes(cell)),
        edged: this.#drawing?.edged.has(cell) ?? false,
        topped: this.#drawing?.topped.has(cell) ?? false,
        selected: cell === selected,
        seen: !highlight && layout.peersOf(selected).includes(cell),
        same: !highlight && value > 0 && value === values[selected],
        "hint-area": highlight?.groups.some((group) => group.includes(cell)) ?? false,
        "hint-cell": highlight?.cells.includes(cell) ?? false,
        "hint-target": highlight?.targets.includes(cell) ?? false,
      };
      const names = Object.entries(states).flatMap(([name, applies]) => (applies ? name : []));
      node.className = ["cell", ...names].join(" ");
      if (states.selected && pending) node.dataset.pending = `${pending}`;
      else delete node.dataset.pending;
      node.tabIndex = states.selected ? 0 : -1;
      node.ariaSelected = `${states.selected}`;
      node.ariaReadOnly = `${states.given}`;
      const author = authors[cell];
      if (author) node.dataset.colour = `${author.colour}`;
      else delete node.dataset.colour;
      const roles = highlight?.roles[cell] ?? {};
      const content = { value, notes: (highlight?.notes ?? notes)[cell], roles, author, badge: badges[cell] };
      const words = describe(layout, cell, content, states);
      if (node.dataset.content === words) continue;
      node.dataset.content = words;
      node.replaceChildren(element("span", { className: "unseen" }, words), ...marksOf(layout, cell, content));
    }
    const arrows = arrowsOf(highlight?.links ?? [], (place, digit) => this.#centreOf(layout, place, digit));
    const lines = [...linesOf(layout, highlight?.groups ?? []), ...arrows];
    const shown = this.#lines.children;
    const isSame = lines.length === shown.length && lines.every((line, index) => line.isEqualNode(shown[index]));
    if (!isSame) this.#lines.replaceChildren(...lines);
  }

  /** @param {Layout} layout */
  #build(layout) {
    const { size } = layout;
    this.#cells = layout.cells.map(() => element("div", { role: "gridcell" }));
    this.grid.replaceChildren(
      ...range(size).map((row) => element("div", { role: "row" }, ...this.#cells.slice(row * size, (row + 1) * size))),
    );
    this.grid.classList.toggle("wide-digits", size > 9);
    this.grid.classList.toggle("caged", layout.cages.length > 0);
    for (const ruler of this.#rulers)
      ruler.replaceChildren(...range(size).map((index) => element("span", {}, `${index + 1}`)));
    this.#lines.setAttribute("viewBox", `0 0 ${size} ${size}`);
    const columns = Math.ceil(Math.sqrt(size));
    const measures = { size, "note-columns": columns, "note-rows": Math.ceil(size / columns) };
    for (const [name, value] of Object.entries(measures)) this.#table.style.setProperty(`--${name}`, `${value}`);
    this.#draw(layout);
    [this.#builtFor, this.grid.hidden] = [layout.code, false];
  }

  /** @param {Layout} layout */
  #draw(layout) {
    const { below, above, margins } = (this.#drawing = new Drawing(layout));
    this.#drawnScene = layout.scene;
    this.#below.replaceChildren(...below);
    this.#above.replaceChildren(...above);
    const side = layout.size * SCALE;
    for (const layer of [this.#below, this.#above]) layer.setAttribute("viewBox", `0 0 ${side} ${side}`);
    this.grid.classList.toggle("drawn", below.length + above.length > 0);
    for (const [name, cells] of Object.entries(margins)) this.#table.style.setProperty(`--${name}`, `${cells}`);
    // Next to clues, a ruler's numbers would be taken for more of them.
    this.#table.classList.toggle("ruler-below", margins.top > margins.bottom);
    this.#table.classList.toggle("ruler-right", margins.left > margins.right);
  }

  /** In units of one cell. @param {Layout} layout @param {{row: number, column: number}} place @param {number} digit */
  #centreOf(layout, place, digit) {
    const cell = this.#cells[layout.numberOf(place)];
    const note = (cell.querySelector(`[data-digit="${digit}"]`) ?? cell).getBoundingClientRect();
    const grid = this.grid.getBoundingClientRect();
    const scale = layout.size / (grid.width || 1);
    return { x: (note.x + note.width / 2 - grid.x) * scale, y: (note.y + note.height / 2 - grid.y) * scale };
  }
}

/** @typedef {{value: number, notes: number, roles: Record<number, string | undefined>, author?: Author, badge?: Badge}} Content */

/** @param {Layout} layout @param {number} cell @param {Content} content */
function marksOf(layout, cell, { value, notes, roles, author, badge }) {
  /** @param {number} digit */
  const note = (digit) => {
    if (!((notes >> digit) & 1)) return element("span");
    const node = element("span", {}, `${digit}`);
    Object.assign(node.dataset, { digit }, roles[digit] && { role: roles[digit] });
    return node;
  };
  const places = layout.size > 9 ? digitsIn(notes) : range(layout.size).map((index) => index + 1);
  const sum = layout.sumAt(cell);
  const marks = sum ? [element("span", { className: "sum" }, `${sum}`)] : [];
  if (value) marks.push(element("span", { className: "digit" }, `${value}`));
  else if (notes) marks.push(element("span", { className: "notes" }, ...places.map(note)));
  // The digit that belongs in the place of a wrong one.
  const right = value ? Object.keys(roles).find((digit) => roles[+digit] === "placed" && +digit !== value) : undefined;
  if (right) {
    const correction = element("span", { className: "correction" }, right);
    Object.assign(correction.dataset, { digit: right, role: "placed" });
    marks.push(correction);
  }
  if (author) marks.push(element("span", { className: "author" }, author.letter));
  if (badge) marks.push(element("span", { className: `badge ${badge.verdict}` }));
  for (const mark of marks) mark.ariaHidden = "true";
  return marks;
}

/** @param {Layout} layout @param {number} cell @param {Content} content @param {Record<string, boolean>} states */
function describe(layout, cell, { value, notes, roles, author, badge }, states) {
  const { row, column } = layout.placeOf(cell);
  const cage = layout.cages.findIndex((other) => other.cells.includes(cell));
  const groups = layout.extraGroups.filter((group) => group.cells.includes(cell));
  const parts = [
    value ? `${value}` : t("empty"),
    states.given && t("given"),
    author && t("enteredBy", author),
    badge?.words,
    states.wrong && t("wrong"),
    states.repeat && t("repeat"),
    notes > 0 && `${t("notes")} ${digitsIn(notes).join(" ")}`,
    ...Object.entries(roles).map(([digit, role = ""]) => `${digit} ${roleName(role)}`),
    (states["hint-cell"] || states["hint-target"]) && t("hint"),
    t("place", { row: row + 1, column: column + 1 }),
    !layout.isBoxless && `${t(layout.hasBoxes ? "box" : "region")} ${layout.regions[cell] + 1}`,
    ...groups.map(({ type, index }) => `${isText(type) ? t(type) : type} ${index + 1}`),
    cage >= 0 && t("cage", { number: cage + 1, count: layout.cages[cage].cells.length, sum: layout.cages[cage].sum }),
    ...(layout.scene?.descriptions[cell] ?? []),
  ];
  return parts.filter(Boolean).join(", ");
}
