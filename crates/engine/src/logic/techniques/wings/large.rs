//! Larger wings. Some n − 1 cells of a group hold n digits between them, so they lack exactly one.
//! A further cell has just two of those digits, x and z, and sees every place for x in the set.
//! If it is x, the set lacks x and so holds z; otherwise it is z itself. A cell that sees every z of
//! the pattern is therefore not z.
//!
//! If the further cell sees every place for z as well, the set lacks whichever of the two it takes.
//! Then the n cells hold each of the n digits, and each digit leaves the cells that see all its places.

use std::cmp::Reverse;

use crate::logic::techniques::Keep;
use crate::logic::{Candidate, Pattern, Position, Step, Technique};
use crate::{Budget, Cell, CellSet, Digit, DigitSet, Group};

/// The easiest wing of `count` cells; among equals, the one that eliminates the most.
pub fn find(position: &Position<'_>, count: usize, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    let mut search = Search { position, count, two_way: position.cells_with(2), budget, keep, best: None };
    for group in position.layout().groups() {
        search.extend(group, position.empty_cells() & group.cells, CellSet::EMPTY, DigitSet::EMPTY, count - 1);
    }
    search.best
}

struct Search<'a, 'b> {
    position: &'b Position<'a>,
    count: usize,
    two_way: CellSet,
    budget: &'b mut Budget,
    keep: Keep<'b>,
    best: Option<Step>,
}

impl Search<'_, '_> {
    fn extend(&mut self, group: &Group, mut available: CellSet, set: CellSet, digits: DigitSet, missing: usize) {
        if missing == 0 {
            for wing in self.two_way - set {
                if digits.len() == self.count && self.position.candidates(wing).is_subset(digits) {
                    self.consider(group, set, digits, wing);
                }
            }
            return;
        }
        while let Some(cell) = available.first().filter(|_| self.budget.spend(3).is_ok()) {
            available.remove(cell);
            let wider = digits | self.position.candidates(cell);
            if wider.len() <= self.count {
                self.extend(group, available, set.with(cell), wider, missing - 1);
            }
        }
    }

    fn consider(&mut self, group: &Group, set: CellSet, digits: DigitSet, wing: Cell) {
        let (position, layout) = (self.position, self.position.layout());
        let pair = position.candidates(wing);
        let is_seen = |&digit: &Digit| (position.places(digit) & set).is_subset(layout.peers(wing));
        let seen: DigitSet = pair.iter().filter(is_seen).collect();
        let Some(x) = seen.first() else { return };
        let Some(z) = pair.without(x).first() else { return };
        let is_doubly_linked = seen == pair;
        let certain = if is_doubly_linked { digits } else { z.into() };
        let victims = |digit| position.present(digit, layout.common_peers(position.places(digit) & set.with(wing)));
        let eliminations: Vec<Candidate> = certain.iter().filter_map(victims).flatten().collect();
        if eliminations.is_empty() {
            return;
        }
        let widest = set.iter().map(|cell| position.candidates(cell).len()).max().unwrap_or_default();
        // A set whose widest cell has three candidates is the hardest to spot.
        let (technique, extra) = match self.count {
            4 => (Technique::WxyzWing, u8::from(widest == 3)),
            _ => (Technique::VwxyzWing, 2_u8.saturating_sub(widest.abs_diff(3) as u8)),
        };
        let rating = technique.min_rating().plus(extra);
        let rank = (rating, Reverse(eliminations.len()));
        if self.best.as_ref().is_none_or(|best| rank < (best.rating, Reverse(best.eliminations.len()))) {
            let pattern = Pattern::LargeWing { wing, x, z, group: group.id, set, digits, is_doubly_linked };
            let step =
                Step::new(technique, pattern).rated(rating).on_cells([wing]).on_cells(set).eliminating(eliminations);
            self.best = (self.keep)(step.needs_unchanged(position, set.with(wing)));
        }
    }
}
