//! Unique rectangles and loops. Take an even loop of empty cells that can all hold a and b, where
//! every group that it touches has one odd and one even cell of it:
//!
//! ```text
//! ab . | ab       If the loop held only a and b, swapping the two would keep every group whole
//! ab . | abc      and give a second solution. So some cell of it holds another digit.
//! ```
//!
//! The cells with other candidates are the exits. A rectangle with one corner on a diagonal is no
//! such loop, because the swap would break the diagonal.

use super::exits::Exits;
use crate::logic::techniques::Keep;
use crate::logic::{Pattern, Position, Step, Technique};
use crate::{Budget, Cell, CellSet, DigitSet, Rating};

const LONGEST_LOOP: usize = 14;

/// The easiest of all loops.
pub fn find(position: &Position<'_>, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    // Swapping two digits may break a rule that tells them apart.
    if !position.layout().allows_swaps() {
        return None;
    }
    let mut best = None;
    let mut earlier = CellSet::EMPTY;
    for start in position.cells_with(2) {
        let pair = position.candidates(start);
        let open = pair.iter().fold(position.empty_cells(), |open, digit| open & position.places(digit)) - earlier;
        Search { position, pair, open, budget, keep, best: &mut best }.extend(&mut vec![start]);
        // Every loop through this cell has now been seen.
        earlier.insert(start);
    }
    best
}

struct Search<'a, 'b> {
    position: &'b Position<'a>,
    pair: DigitSet,
    open: CellSet,
    budget: &'b mut Budget,
    keep: Keep<'b>,
    best: &'b mut Option<Step>,
}

impl Search<'_, '_> {
    fn extend(&mut self, path: &mut Vec<Cell>) {
        let layout = self.position.layout();
        let [even, odd] = [0, 1]
            .map(|first| path.iter().skip(first).step_by(2).fold(0, |bits, &cell| bits | layout.group_bits(cell)));
        if even == odd {
            return self.consider(path);
        }
        if path.len() == LONGEST_LOOP || self.budget.spend(10).is_err() {
            return;
        }
        let alike = if path.len().is_multiple_of(2) { even } else { odd };
        for next in self.open & layout.peers(path[path.len() - 1]) {
            if layout.group_bits(next) & alike == 0 {
                path.push(next);
                if self.has_usable_exits(path) {
                    self.extend(path);
                }
                path.pop();
            }
        }
    }

    fn exits(&self, path: &[Cell]) -> (CellSet, DigitSet) {
        let extras = |cell: Cell| self.position.candidates(cell) - self.pair;
        let exits: CellSet = path.iter().copied().filter(|&cell| !extras(cell).is_empty()).collect();
        (exits, exits.iter().fold(DigitSet::EMPTY, |digits, cell| digits | extras(cell)))
    }

    fn has_usable_exits(&self, path: &[Cell]) -> bool {
        let (exits, extras) = self.exits(path);
        exits.len() <= 2 || extras.len() == 1
    }

    /// The cells that see a cell of the loop without sharing a group with it. `None` if swapping the pair could break a
    /// group, or clash with one of those cells.
    fn bystanders(&self, path: &[Cell]) -> Option<CellSet> {
        let (layout, cells) = (self.position.layout(), path.iter().copied().collect::<CellSet>());
        let mut bystanders = cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | layout.peers(cell));

        for group in layout.groups().iter().filter(|group| group.cells.intersects(cells)) {
            if (group.cells & cells).len() != 2 {
                return None;
            }
            bystanders -= group.cells;
        }
        self.position.present(self.pair, bystanders).is_none().then_some(bystanders)
    }

    fn consider(&mut self, path: &[Cell]) {
        let technique = if path.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let rating = Rating(match path.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        });
        let is_easier = |rating| self.best.as_ref().is_none_or(|best| rating < best.rating);
        let Some(bystanders) = self.bystanders(path).filter(|_| is_easier(rating)) else { return };
        let (cells, extras) = self.exits(path);
        let start = Step::new(technique, Pattern::Bare).rated(rating).on_cells(path.iter().copied());
        let start = start.needs_unchanged(self.position, path.iter().copied());
        let start = start.needs_candidates(bystanders, self.position.layout().digits() - self.pair);
        let pair = self.pair.first().zip(self.pair.iter().last()).map(Into::into);
        let exits = Exits { position: self.position, start, pair, cells, extras, kept: self.pair };
        let step = exits.single().or_else(|| exits.same_digit()).or_else(|| exits.locked_digit());
        let step =
            step.or_else(|| (2..=4).find_map(|count| exits.hidden_set(count).or_else(|| exits.naked_set(count))));
        if let Some(step) = step.filter(|step| is_easier(step.rating)) {
            *self.best = (self.keep)(step);
        }
    }
}
