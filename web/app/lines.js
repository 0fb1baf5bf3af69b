// The lines over the board, in units of one cell.

/** @import { Layout } from "./layout.js" */
import { range } from "../sdk/src/attempts.js";
import { svgElement } from "./dom.js";

const CAGE_INSET = 0.09;
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** @param {Layout} layout @param {number[][]} highlighted Groups, each as its cells. */
export function linesOf(layout, highlighted) {
  const { size } = layout;
  const regions = layout.isBoxless
    ? [layout.cells]
    : range(size).map((index) => layout.cellsOf({ type: "region", index }));
  const paths = {
    thin: range(size).map((at) => `M${at} 0V${size}M0 ${at}H${size}`),
    thick: regions.flatMap((cells) => outline(layout, cells, 0)),
    cages: layout.cages.flatMap(({ cells }) => outline(layout, cells, CAGE_INSET)),
    groups: highlighted.flatMap((cells) => outline(layout, cells, 0)),
  };
  return Object.entries(paths).map(([name, pieces]) => svgElement("path", { class: name, d: pieces.join("") }));
}

/** @param {Layout} layout @param {number[]} cells @param {number} inset @returns {string[]} */
export function outline(layout, cells, inset) {
  const places = cells.map(layout.placeOf);
  /** @param {number} x @param {number} y */
  const holds = (x, y) => places.some(({ row, column }) => column === x && row === y);
  return places.flatMap(({ row: y, column: x }) =>
    SIDES.filter(([outX, outY]) => !holds(x + outX, y + outY)).map(([outX, outY]) => {
      const ends = [1, -1].map((way) => {
        const [alongX, alongY] = [outY * way, outX * way];
        // An edge stops short at an outer corner, and runs on into an inner one.
        const atInnerCorner = holds(x + alongX + outX, y + alongY + outY);
        const reach = 0.5 + (holds(x + alongX, y + alongY) ? Number(atInnerCorner) * inset : -inset);
        return `${x + 0.5 + outX * (0.5 - inset) + alongX * reach} ${y + 0.5 + outY * (0.5 - inset) + alongY * reach}`;
      });
      return `M${ends.join("L")}`;
    }),
  );
}
