// Which cells see each other. It is read from the puzzle's data, so it holds for any variant and size.

/** @import { Puzzle } from "./types.js" */

/** @param {number} count */
export const range = (count) => [...Array(count).keys()];

/** @param {number} notes @returns {number[]} */
export const digitsIn = (notes) => range(17).filter((digit) => (notes >> digit) & 1);

export class Layout {
  /** @type {Layout | undefined} */
  static #last;

  /** @param {Puzzle} puzzle */
  static of(puzzle) {
    if (Layout.#last?.code !== puzzle.code) Layout.#last = new Layout(puzzle);
    return Layout.#last;
  }

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.code = puzzle.code;
    this.size = puzzle.size;
    this.cells = range(puzzle.size ** 2);
    this.givens = puzzle.givens.flat();
    this.solution = puzzle.solution?.flat() ?? [];
    this.regions = puzzle.regions.flat();
    this.hasBoxes = puzzle.regions.every((row) =>
      row.every((region, column) => region - row[0] === puzzle.regions[0][column]),
    );
    this.extraGroups = puzzle.extra_groups.map((group) => ({ ...group, cells: group.cells.map(this.numberOf) }));
    this.cages = puzzle.cages.map(({ sum, cells }) => ({ sum, cells: cells.map(this.numberOf) }));
    this.peers = this.cells.map((cell) => {
      const groups = [...this.extraGroups, ...this.cages].filter(({ cells }) => cells.includes(cell));
      const here = this.placeOf(cell);
      return this.cells.filter((other) => {
        const there = this.placeOf(other);
        const [rows, columns] = [Math.abs(there.row - here.row), Math.abs(there.column - here.column)];
        const isInLineOrRegion = rows === 0 || columns === 0 || this.regions[other] === this.regions[cell];
        const isALeapAway = puzzle.leaps.some((leap) => leap.rows === rows && leap.columns === columns);
        return other !== cell && (isInLineOrRegion || isALeapAway || groups.some(({ cells }) => cells.includes(other)));
      });
    });
  }

  /** @param {{row: number, column: number}} place */
  numberOf = ({ row, column }) => row * this.size + column;

  /** @param {number} cell */
  placeOf = (cell) => ({ row: Math.floor(cell / this.size), column: cell % this.size });

  /** @param {{type: string, index: number}} group @returns {number[]} */
  cellsOf({ type, index }) {
    if (type === "row" || type === "column") return this.cells.filter((cell) => this.placeOf(cell)[type] === index);
    if (type === "box" || type === "region") return this.cells.filter((cell) => this.regions[cell] === index);
    if (type === "cage") return this.cages[index].cells;
    return this.extraGroups.find((group) => group.type === type && group.index === index)?.cells ?? [];
  }

  /** @param {number[]} values @returns {Set<number>} The repeats, and the digits of cages that miss their sums. */
  conflicts(values) {
    const repeats = this.cells.filter((cell) => this.peers[cell].some((peer) => values[peer] === values[cell]));
    const offSum = this.cages.filter(({ sum, cells }) => {
      const total = cells.reduce((soFar, cell) => soFar + values[cell], 0);
      return cells.every((cell) => values[cell]) ? total !== sum : total > sum;
    });
    return new Set([...repeats, ...offSum.flatMap(({ cells }) => cells)].filter((cell) => values[cell]));
  }
}
