// Turns the server's explanation into what the panel shows, and into the move that applies it.

/** @import { Layout } from "../layout.js" */
/** @import { Attempt, Hint, Move, Step } from "../types.js" */
import { digitsIn, toNotes } from "../../sdk/src/attempts.js";

/** A hint about a wrong digit or note has no step, so it is shown as one of a single part. @param {Hint} hint @returns {Step} */
export function stepOf({ type, steps, text, cell, value, group }) {
  if (steps.length > 0) return steps[0];
  const [cells, groups] = [cell ? [cell] : [], group ? [group] : []];
  const role = type === "wrong_note" ? "missing" : "placed";
  const candidates = cell && value ? [{ ...cell, value, role }] : [];
  const parts = [{ text, cells, groups, candidates, links: [] }];
  const nothing = { placements: [], eliminations: [], links: [], notes: [] };
  return { technique: "", name: "", rating: 0, summary: text, text, cells, groups, parts, ...nothing };
}

/** @param {Hint} hint @param {Layout} layout @param {Attempt} attempt @returns {Move} */
export function moveOf({ type, cell, value = 0, steps }, layout, { values, notes }) {
  if (cell && type !== "wrong_note") return { type: "reveal", ...cell };
  if (cell)
    return { type: "apply", notes: [{ ...cell, values: digitsIn(notes[layout.numberOf(cell)] | (1 << value)) }] };
  const { eliminations } = steps[0];
  const changed = [...new Set(eliminations.map(layout.numberOf))].map((at) => {
    const gone = eliminations.filter((each) => layout.numberOf(each) === at).map((each) => each.value);
    // Notes without the true digit are a few reminders, and no list of the cell's candidates.
    const before = notes[at] & (1 << layout.solution[at]) ? notes[at] : layout.unseenDigits(values, at);
    return { ...layout.placeOf(at), values: digitsIn(before & ~toNotes(gone)) };
  });
  return { type: "apply", notes: changed };
}
