//! Rectangles as players know them. Four cells that are not givens, in two rows, two columns and two boxes, cannot hold
//! only two digits in the solution, because swapping those would give a second one. That is true of the solution, so it
//! does not matter whether a corner has lost a candidate of the pair, or has been filled: an avoidable rectangle.

use smallvec::SmallVec;

use super::exits::Exits;
use crate::logic::techniques::Keep;
use crate::logic::{Pattern, Position, Step, Technique, WayOut};
use crate::{Cell, CellSet, Digit, DigitSet, GroupId};

/// The largest set that the exits of type 3 are tried in.
const LARGEST_SET: usize = 5;

/// Unique, hidden and avoidable rectangles.
pub fn find(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    let layout = position.layout();
    // Swapping two digits may break a rule that tells them apart.
    if !layout.allows_swaps() {
        return None;
    }
    let open = layout.cells() - position.givens();
    open.iter().find_map(|first| {
        open.iter().filter(|last| last.row() > first.row() && last.column() > first.column()).find_map(|last| {
            let corners = [first, Cell::new(first.row(), last.column()), last, Cell::new(last.row(), first.column())];
            let [a, b, c, d] = corners.map(|cell| layout.group_bits(cell));
            // Every group that it touches has two neighbouring corners.
            if a | c != b | d || a & c != 0 || b & d != 0 || !open.contains(corners[1]) || !open.contains(corners[3]) {
                return None;
            }
            let options = corners.map(|cell| position.values()[cell].map_or(position.candidates(cell), DigitSet::from));
            pairs(options).into_iter().find_map(|pair| {
                Rectangle { position, corners, options, pair }.steps()?.into_iter().find_map(&mut *keep)
            })
        })
    })
}

/// The pairs that a corner, or two neighbouring ones, are limited to, and that could still fill the rectangle.
fn pairs(options: [DigitSet; 4]) -> SmallVec<[DigitSet; 4]> {
    let mut pairs = SmallVec::new();
    for pair in (0..4).flat_map(|at| [options[at], options[at] | options[(at + 1) % 4]]) {
        let [one, other] = [options[0] & options[2] & pair, options[1] & options[3] & pair];
        if pair.len() == 2 && !one.is_empty() && !other.is_empty() && one | other == pair && !pairs.contains(&pair) {
            pairs.push(pair);
        }
    }
    pairs
}

struct Rectangle<'a, 'b> {
    position: &'b Position<'a>,
    /// The corners in order round the rectangle, so the first and the third are opposite.
    corners: [Cell; 4],
    /// The candidates of each corner, or its digit if it is filled.
    options: [DigitSet; 4],
    pair: DigitSet,
}

impl Rectangle<'_, '_> {
    fn steps(&self) -> Option<Vec<Step>> {
        let (position, layout, all) = (self.position, self.position.layout(), self.cells());
        let seen = all.iter().fold(CellSet::EMPTY, |seen, cell| seen | layout.peers(cell));
        // These cells see a corner without sharing a group with it, so the swap might clash with them.
        let bystanders =
            all.iter().flat_map(|cell| layout.groups_of(cell)).fold(seen, |rest, group| rest - group.cells);
        let is_filled_with_pair = |cell: Cell| position.values()[cell].is_some_and(|digit| self.pair.contains(digit));
        if bystanders.iter().any(is_filled_with_pair) || position.present(self.pair, bystanders).is_some() {
            return None;
        }
        let is_open = all.is_subset(position.empty_cells());
        let technique = if is_open { Technique::UniqueRectangle } else { Technique::AvoidableRectangle };
        let start = Step::new(technique, Pattern::Bare).on_cells(self.corners);
        let start = start.needs_unchanged(position, all & position.empty_cells());
        let start = start.needs_candidates(bystanders, layout.digits() - self.pair);
        let cells: CellSet = (0..4).filter(|&at| !self.is_floor(at)).map(|at| self.corners[at]).collect();
        let pair = self.pair.first().zip(self.pair.iter().last()).map(Into::into);
        let exits =
            Exits { position, start, pair, cells, extras: position.digits_in(cells) - self.pair, kept: self.pair };
        if !cells.has_several() {
            return Some(exits.single().into_iter().collect());
        }
        let mut steps: Vec<Step> = exits.same_digit().into_iter().collect();
        if is_open {
            steps.extend(exits.locked_digit());
            if cells.len() == 2 {
                steps.extend((2..=LARGEST_SET).filter_map(|count| exits.naked_set(count)).map(|it| self.widened(it)));
                steps.extend((2..=3).filter_map(|count| exits.hidden_set(count)));
            }
            for (floor, digit) in
                (0..4).filter(|&at| self.is_floor(at)).flat_map(|at| self.pair.iter().map(move |it| (at, it)))
            {
                steps.extend(self.diagonal(&exits, floor, digit).into_iter().chain(self.hidden(&exits, floor, digit)));
            }
        }
        Some(steps)
    }

    fn cells(&self) -> CellSet {
        self.corners.into_iter().collect()
    }

    /// Whether the corner is a floor: one that has only digits of the pair.
    fn is_floor(&self, at: usize) -> bool {
        self.options[at % 4].is_subset(self.pair)
    }

    /// Type 3's set may lie in a second group, and then uses its digits up there too.
    fn widened(&self, mut step: Step) -> Step {
        if let Pattern::Deadly { exits, way_out: WayOut::NakedSet { cells, digits, .. }, .. } = step.pattern {
            let seeing = self.position.layout().common_peers(exits | cells);
            step.eliminations = self.position.present(digits, seeing).unwrap_or_default();
        }
        step
    }

    /// Adds the premise that both `groups` have the digit only in the rectangle. `None` if that is not so.
    fn confined(&self, step: Step, groups: [GroupId; 2], digit: Digit) -> Option<Step> {
        groups.into_iter().try_fold(step, |step, id| {
            let group = &self.position.layout().groups()[id];
            let places = self.position.places_in(group, digit);
            places.is_subset(self.cells()).then(|| step.needs_places(digit, group, self.cells()))
        })
    }

    /// A corner's row and column.
    fn lines(&self, at: usize) -> [GroupId; 2] {
        let (layout, cell) = (self.position.layout(), self.corners[at % 4]);
        [layout.rows()[usize::from(cell.row())].id, layout.columns()[usize::from(cell.column())].id]
    }

    /// Type 6: if one exit took the digit, the other would too, and leave the other digit to both floors.
    fn diagonal(&self, exits: &Exits<'_, '_>, floor: usize, digit: Digit) -> Option<Step> {
        if floor >= 2 || !self.is_floor(floor + 2) {
            return None;
        }
        let eliminations = self.position.present(digit, exits.cells)?;
        let step = self.lines(floor).into_iter().zip(self.lines(floor + 2)).find_map(|groups| {
            self.confined(exits.step(WayOut::Diagonal { groups: groups.into(), digit }), groups.into(), digit)
        });
        Some(step?.eliminating(eliminations))
    }

    /// If the corner opposite a floor took the other digit, its neighbours would take this one, and the floor the other.
    fn hidden(&self, exits: &Exits<'_, '_>, floor: usize, digit: Digit) -> Option<Step> {
        let (cells, groups) = (self.corners[(floor + 2) % 4].into(), self.lines(floor + 2));
        let eliminations = self.position.present(self.pair.without(digit), cells)?;
        let exit = Exits { start: exits.start.clone().called(Technique::HiddenRectangle), cells, ..*exits };
        let step = exit.step(WayOut::Corner { groups, digit, opposite: self.corners[floor] });
        Some(self.confined(step, groups, digit)?.eliminating(eliminations))
    }
}
