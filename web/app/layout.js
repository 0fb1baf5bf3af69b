// A puzzle with its cells numbered in reading order. Whatever depends on its rules comes from the engine, and is empty
// until that has arrived.

/** @import { Scene } from "../sdk/src/engine/index.js" */
/** @import { Puzzle } from "./types.js" */
import { placeOf, range, toNotes } from "../sdk/src/attempts.js";
import { device } from "./device.js";
import { language } from "./texts.js";

export class Layout {
  /** @type {Layout | undefined} */
  static #last;
  /** @type {{language: string, scene: Scene} | undefined} */
  #known;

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
    /** Its regions only repeat its rows, or its columns. */
    this.isBoxless =
      puzzle.regions.every((row) => new Set(row).size === 1) ||
      puzzle.regions.every((row) => `${row}` === `${puzzle.regions[0]}`);
    this.extraGroups = puzzle.extra_groups.map((group) => ({ ...group, cells: group.cells.map(this.numberOf) }));
    this.cages = puzzle.cages.map(({ sum, cells }) => ({ sum, cells: cells.map(this.numberOf) }));
  }

  /** @returns {Scene | undefined} */
  get scene() {
    if (device.engine && this.#known?.language !== language())
      this.#known = { language: language(), scene: device.engine.scene({ puzzle_code: this.code }) };
    return this.#known?.scene;
  }

  /** @param {{row: number, column: number}} place */
  numberOf = ({ row, column }) => row * this.size + column;

  /** @param {number} cell */
  placeOf = (cell) => placeOf(cell, this.size);

  /** @param {{type: string, index: number}} group @returns {number[]} */
  cellsOf({ type, index }) {
    if (type === "row" || type === "column") return this.cells.filter((cell) => this.placeOf(cell)[type] === index);
    if (type === "box" || type === "region") return this.cells.filter((cell) => this.regions[cell] === index);
    if (type === "cage") return this.cages[index].cells;
    return this.extraGroups.find((group) => group.type === type && group.index === index)?.cells ?? [];
  }

  /** The sum that stands in the cell's corner. @param {number} cell */
  sumAt(cell) {
    return this.cages.find((cage) => Math.min(...cage.cells) === cell)?.sum;
  }

  /** @param {number} cell */
  peersOf(cell) {
    return this.scene?.peers[cell] ?? [];
  }

  /** The digits that none of the cell's peers holds, as notes. @param {number[]} values @param {number} cell */
  unseenDigits(values, cell) {
    return ((2 << this.size) - 2) & ~toNotes(this.peersOf(cell).map((peer) => values[peer]));
  }

  /** @param {number[]} values */
  wrongCells(values) {
    return this.cells.filter((cell) => values[cell] && values[cell] !== this.solution[cell]);
  }

  /** @param {number[]} values */
  conflicts(values) {
    return new Set(device.engine?.conflicts({ puzzle_code: this.code, values }));
  }
}
