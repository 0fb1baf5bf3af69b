// Draws the engine's figures. A colour's name is its class in constraints.css.

/** @import { Figure, Point } from "../../sdk/src/engine/index.js" */
/** @import { Layout } from "../layout.js" */
import { svgElement } from "../dom.js";
import { outline } from "../lines.js";

/** The SVG's units to a cell. Browsers set text badly that is under one unit high. */
export const SCALE = 100;
/** The room for clues beside the grid, in cells. */
const MARGIN = 0.72;
/** For the sums of cages that overlap. The top left corner is for the puzzle's `cages`. */
const CORNERS = [
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
];

/** @param {number} length */
const scaled = (length) => (length * SCALE).toFixed(1);

/** @param {Point} centre @param {number} radius @param {string} look */
const circle = ({ x, y }, radius, look) =>
  svgElement("circle", { class: look, cx: scaled(x), cy: scaled(y), r: scaled(radius) });

export class Drawing {
  margins = { top: 0, right: 0, bottom: 0, left: 0 };
  /** @type {Set<number>} The cells whose notes must keep clear of signs on their edges. */
  edged = new Set();
  /** @type {Set<number>} The cells whose digits must keep clear of what stands along their tops. */
  topped = new Set();
  #layout;
  #tints = 0;
  /** @type {number[][]} */
  #cages = [];

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
    for (const { cells } of layout.cages) for (const cell of cells) this.topped.add(cell);
    this.below = layout.scene?.below.flatMap((figure) => this.#draw(figure, false)) ?? [];
    this.above = layout.scene?.above.flatMap((figure) => this.#draw(figure, true)) ?? [];
  }

  /** @param {Figure} figure @param {boolean} isAbove @returns {Element[]} */
  #draw(figure, isAbove) {
    if (isAbove && "centre" in figure) this.#makeRoom(figure.centre, figure.type === "label");
    switch (figure.type) {
      case "line": {
        const d = `M${figure.points.map(({ x, y }) => `${scaled(x)} ${scaled(y)}`).join(" ")}`;
        if (isAbove) this.#makeRoom(figure.points[1], false);
        const look = `${isAbove ? "sign" : "line"} ${figure.colour.name}`;
        return [svgElement("path", { class: look, d, "stroke-width": scaled(figure.width) })];
      }
      case "disc": {
        const { centre, radius, fill, edge } = figure;
        const look = !fill ? `line ring ${edge?.name}` : isAbove ? `dot ${edge?.name ?? "bare"}` : `solid ${fill.name}`;
        return [circle(centre, radius, look)];
      }
      case "dot":
        return [circle(figure.centre, 0.115, `dot ${figure.black ? "black" : "white"}`)];
      case "square": {
        const [{ x, y }, side] = [figure.centre, scaled(figure.side)];
        const box = { x: scaled(x - figure.side / 2), y: scaled(y - figure.side / 2), width: side, height: side };
        return [svgElement("rect", { class: `solid ${figure.colour.name}`, ...box })];
      }
      case "label":
        return [this.#label(figure.centre, figure.text, figure.height, "")];
      case "cage":
        return this.#cage(figure.cells, figure.sum);
      case "tint":
        return [this.#tint(figure.cells)];
    }
  }

  /** @param {Point} point @param {boolean} isText */
  #makeRoom({ x, y }, isText) {
    for (const cell of this.#layout.cells) {
      const centre = this.#centreOf(cell);
      const away = Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y));
      if (isText && away < 0.38 && y < centre.y - 0.3) this.topped.add(cell);
      else if (away >= 0.35 && away <= 0.62) this.edged.add(cell);
    }
  }

  /** @param {number} cell @returns {Point} */
  #centreOf(cell) {
    const { row, column } = this.#layout.placeOf(cell);
    return { x: column + 0.5, y: row + 0.5 };
  }

  /** One that is outside the grid makes room for itself. @param {Point} centre @param {string} text @param {number} height @param {string} look */
  #label({ x, y }, text, height, look) {
    const { size } = this.#layout;
    const sides = { top: y < 0, right: x > size, bottom: y > size, left: x < 0 };
    const outside = Object.entries(sides).flatMap(([side, isOutside]) => (isOutside ? [[side, MARGIN]] : []));
    Object.assign(this.margins, Object.fromEntries(outside));
    const place = { x: scaled(x), y: scaled(y), "font-size": scaled(height) };
    return svgElement("text", { class: outside.length > 0 ? "clue" : look, ...place }, text);
  }

  /** It lies over another cage, so it is drawn further in, and in a colour that its sum shares. @param {number[]} cells @param {number} sum */
  #cage(cells, sum) {
    const layer = this.#cages.filter((other) => other.some((cell) => cells.includes(cell))).length % CORNERS.length;
    const [corner, look] = [CORNERS[layer], `layer-${layer}`];
    const centres = cells.map((cell) => this.#centreOf(cell));
    const [{ x, y }] = centres.sort((one, other) => (other.y - one.y) * corner.y || (other.x - one.x) * corner.x);
    this.#cages.push(cells);
    for (const cell of cells) this.topped.add(cell);
    const d = outline(this.#layout, cells, 0.15 + 0.04 * layer).join("");
    return [
      svgElement("path", { class: `dashes ${look}`, d, transform: `scale(${SCALE})` }),
      this.#label({ x: x + 0.31 * corner.x, y: y + 0.31 * corner.y }, `${sum}`, 0.25, look),
    ];
  }

  /** Colours cells, differently from the tints before it. @param {number[]} cells */
  #tint(cells) {
    const squares = cells.map(this.#layout.placeOf).map(({ row, column }) => `M${column} ${row}h1v1h-1z`);
    const paths = [squares, outline(this.#layout, cells, 0.05)].map((d) => svgElement("path", { d: d.join("") }));
    const node = svgElement("g", { class: "tint", transform: `scale(${SCALE})` }, ...paths);
    // The golden ratio keeps any number of hues apart. Yellow is left to the coach.
    node.style.setProperty("--hue", `${130 + 270 * ((0.65 + 0.618 * this.#tints++) % 1)}`);
    return node;
  }
}
