// What the board shows for a nudge, or for one part of a step.

/** @import { Layout } from "../layout.js" */
/** @import { Hint, Link, Mark, Step, StepPart } from "../types.js" */
import { toNotes } from "../../sdk/src/attempts.js";

/**
 * @typedef {object} Highlight
 * @property {number[][]} groups Each as its cells.
 * @property {number[]} cells
 * @property {number[]} targets The cells that the step changes, once the part says so.
 * @property {Record<number, string>[]} roles By cell, then by digit.
 * @property {Link[]} links
 * @property {number[]} [notes] To draw in place of the player's.
 */

const CONCLUSIONS = ["placed", "eliminated", "missing"];

/** @param {Layout} layout @param {Mark[]} marks @returns {Highlight} */
export function highlightMarks(layout, marks) {
  /** @type {Highlight["roles"]} */
  const roles = layout.cells.map(() => ({}));
  for (const mark of marks) roles[layout.numberOf(mark)][mark.value] = mark.role;
  return { groups: [], cells: [], targets: [], roles, links: [] };
}

/** @param {Layout} layout @param {Hint} hint @returns {Highlight} */
export const highlightNudge = (layout, { group }) => ({
  ...highlightMarks(layout, []),
  groups: group ? [layout.cellsOf(group)] : [],
});

/**
 * @param {{layout: Layout, values: number[], notes: number[]}} position
 * @param {Step} step
 * @param {number} index
 * @returns {Highlight}
 */
export function highlightPart(position, step, index) {
  const [{ layout, values }, part] = [position, step.parts[index]];
  // A link's ends need a mark to point at. The part's own roles come later, so they win.
  const marks = [...linkEnds(part), ...part.candidates];
  const notes = candidatesFor(position, step);
  for (const mark of marks) if (!values[layout.numberOf(mark)]) notes[layout.numberOf(mark)] |= 1 << mark.value;
  return {
    ...highlightMarks(layout, marks),
    groups: part.groups.map((group) => layout.cellsOf(group)),
    cells: part.cells.map(layout.numberOf),
    targets: marks.filter(({ role }) => CONCLUSIONS.includes(role)).map(layout.numberOf),
    links: part.links,
    notes,
  };
}

/** @param {StepPart} part @returns {Mark[]} */
const linkEnds = ({ links }) =>
  links
    .flatMap(({ source, target }) => [source, target])
    .flatMap(({ cells, value }) => cells.map((cell) => ({ ...cell, value, role: "key" })));

/**
 * The candidates as the coach sees them, so that "no other place for 5" can be checked: notes that a digit rules out
 * are left out, and cells without notes get theirs where the step looks. A chain may look anywhere.
 * @param {{layout: Layout, values: number[], notes: number[]}} position
 * @param {Step} step
 */
function candidatesFor({ layout, values, notes }, step) {
  const looksAt = new Set(
    step.parts.flatMap(({ cells, groups, candidates, links }) => [
      ...[...cells, ...candidates].map(layout.numberOf),
      ...groups.flatMap((group) => layout.cellsOf(group)),
      ...(links.length > 0 ? layout.cells : []),
    ]),
  );
  const candidates = layout.cells.map((cell) => {
    const unseen = values[cell] ? 0 : layout.unseenDigits(values, cell);
    return notes[cell] ? notes[cell] & unseen : looksAt.has(cell) ? unseen : 0;
  });
  for (const noted of step.notes) candidates[layout.numberOf(noted)] = toNotes(noted.values);
  return candidates;
}
