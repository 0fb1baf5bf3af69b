//! Sue de Coq. Some cells where a line crosses a box have at least two digits too many. Further cells of the line take
//! some of those digits, and further cells of the box take others, until there are as many cells as digits. No digit can
//! be used twice on its side, so each is used, and leaves the cells that see all its places on that side.
//!
//! ```text
//! 1234 1234 . | 12 - -      1 and 2 leave the rest of the row,
//! 34   -    - |             3 and 4 the rest of the box.
//! ```

use super::each_choice;
use crate::logic::techniques::Keep;
use crate::logic::{Candidate, CellsInGroup, Pattern, Position, Step, Technique};
use crate::{Budget, CellSet, DigitSet, Group, SortByNumber};

const MAX_CELLS: usize = 4;

pub fn find(position: &Position<'_>, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    let layout = position.layout();
    layout.boxes().iter().find_map(|square| {
        layout.rows().iter().chain(layout.columns()).find_map(|line| {
            let crossing = Some(position.empty_cells() & square.cells & line.cells).filter(|it| it.has_several())?;
            let mut cores = Vec::new();
            each_choice(position, crossing, MAX_CELLS, layout.size().into(), &mut |cells, digits| {
                cores.extend((cells.has_several() && digits.len() >= cells.len() + 2).then_some((cells, digits)));
            });
            cores.into_iter().find_map(|(core, digits)| around(position, [line, square], core, digits, budget, keep))
        })
    })
}

fn around(
    position: &Position<'_>,
    groups: [&Group; 2],
    core: CellSet,
    digits: DigitSet,
    budget: &mut Budget,
    keep: Keep<'_>,
) -> Option<Step> {
    // The choices of further cells in the line and in the box, each with its gain: its cells less the new digits that
    // it brings.
    let [of_line, of_box] = groups.map(|group| {
        let mut helpers = Vec::new();
        let others = (position.empty_cells() & group.cells) - core;
        each_choice(position, others, MAX_CELLS, MAX_CELLS + 1, &mut |cells, own| {
            let gain = cells.len().saturating_sub((own - digits).len());
            helpers.extend((gain > 0).then_some((cells, own, gain)));
        });
        helpers
    });
    budget.spend(100 + (of_line.len() * of_box.len() / 2) as u64).ok()?;
    of_line.iter().find_map(|&(line_cells, line_digits, line_gain)| {
        of_box.iter().find_map(|&(box_cells, box_digits, box_gain)| {
            let is_full = core.len() + line_gain + box_gain == digits.len();
            if !is_full || line_cells.intersects(box_cells) || !(line_digits & box_digits & digits).is_empty() {
                return None;
            }
            let line_digits = line_digits | (digits - box_digits);
            let sides = [
                CellsInGroup { group: groups[0].id, cells: core | line_cells, digits: line_digits },
                CellsInGroup { group: groups[1].id, cells: core | box_cells, digits: box_digits },
            ];
            let victims = |CellsInGroup { cells, digits, .. }: CellsInGroup| {
                let seeing =
                    move |digit| position.end(digit, position.places_seeing(digit, position.places(digit) & cells));
                digits.iter().flat_map(move |digit| seeing(digit).candidates())
            };
            let mut eliminations: Vec<Candidate> = sides.into_iter().flat_map(victims).collect();
            eliminations.sort_by_number(|it| it.number());
            eliminations.dedup();
            let step =
                (!eliminations.is_empty()).then(|| Step::new(Technique::SueDeCoq, Pattern::SueDeCoq { sides }))?;
            let step = step.on_cells(core).on_cells(line_cells | box_cells);
            keep(step.needs_own_cells(position).eliminating(eliminations))
        })
    })
}
