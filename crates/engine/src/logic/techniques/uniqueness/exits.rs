//! What follows from a pattern that would have two solutions unless one of its exits takes an
//! extra digit. Unique loops and the universal grave share these ways to use that.

use crate::logic::techniques::locked_sets;
use crate::logic::{Pattern, Position, Step, WayOut};
use crate::{CellSet, Digit, DigitSet, Group, MAX_SIZE};

pub struct Exits<'a, 'b> {
    pub position: &'b Position<'a>,
    /// The step so far: its technique, rating, cells and premises.
    pub start: Step,
    /// The digits of a loop.
    pub pair: Option<[Digit; 2]>,
    pub cells: CellSet,
    /// The candidates of the exits that are no part of the pattern.
    pub extras: DigitSet,
    /// The pattern's own digits that every exit has.
    pub kept: DigitSet,
}

impl Exits<'_, '_> {
    /// Type 1: the only exit takes an extra digit.
    pub fn single(&self) -> Option<Step> {
        self.cells.only()?;
        Some(self.step(WayOut::OneExit).eliminating(self.position.present(self.kept, self.cells)?))
    }

    /// Type 2: there is one extra digit, so it is in one of the exits.
    pub fn same_digit(&self) -> Option<Step> {
        let eliminations =
            self.position.present(self.extras.only()?, self.position.layout().common_peers(self.cells))?;
        Some(self.step(WayOut::SameDigit).eliminating(eliminations))
    }

    /// Type 4: a digit of the pattern must be in one of two exits, so the other takes an extra one.
    pub fn locked_digit(&self) -> Option<Step> {
        self.groups().filter(|_| self.cells.len() == 2).find_map(|group| {
            let locked = self.kept.iter().find(|&digit| self.position.places_in(group, digit) == self.cells)?;
            let others = self.position.layout().digits().without(locked) - self.extras;
            let step = self.step(WayOut::LockedDigit { group: group.id, digit: locked });
            Some(step.needs_places(locked, group, self.cells).eliminating(self.position.present(others, self.cells)?))
        })
    }

    /// Type 3: the exits act as one cell that holds the extra digits, in a naked set of `count`.
    pub fn naked_set(&self, count: usize) -> Option<Step> {
        self.groups().filter(|_| self.extras.len() >= 2).find_map(|group| {
            let (mut options, stand_in) = ([0; MAX_SIZE], self.first_slot(group)?);
            for (bits, &cell) in options.iter_mut().zip(&group.members).filter(|(_, cell)| !self.cells.contains(**cell))
            {
                *bits = self.position.candidates(cell).bits();
            }
            options[stand_in] = self.extras.bits();
            locked_sets::find(&options, count, |slots, digits| {
                let (others, digits) = (group.cells_at(slots) - self.cells, DigitSet::from_bits(digits));
                let eliminations = self.position.present(digits, group.cells - others - self.cells)?;
                let step = self.step(WayOut::NakedSet { group: group.id, cells: others, digits });
                let step = step.rated(self.start.rating.plus(count as u8 - 1)).needs_candidates(others, digits);
                (slots >> stand_in & 1 == 1).then(|| step.eliminating(eliminations))
            })
        })
    }

    /// Type 3 again: at most one of two exits holds a digit of the pair, so they act as one place
    /// for it, in a hidden set of `count`.
    pub fn hidden_set(&self, count: usize) -> Option<Step> {
        self.groups().filter(|_| self.cells.len() == 2).find_map(|group| {
            let stand_in = 1 << self.first_slot(group)?;
            let mut options = [0; MAX_SIZE];
            for digit in self.position.layout().digits() - self.extras {
                let places = self.position.places_in(group, digit);
                let slots = group.members.iter().enumerate().filter(|(_, cell)| (places - self.cells).contains(**cell));
                options[digit.index()] = slots
                    .fold(if self.kept.contains(digit) { stand_in } else { 0 }, |bits, (slot, _)| bits | 1 << slot);
            }
            locked_sets::find(&options, count, |digits, slots| {
                let (others, digits) = (group.cells_at(slots) - self.cells, DigitSet::from_bits(digits));
                let eliminations = self.position.present(self.position.layout().digits() - digits, others)?;
                let step = self.step(WayOut::HiddenSet { group: group.id, cells: others, digits });
                let step = step.rated(self.start.rating.plus(count as u8 - 2)).eliminating(eliminations);
                self.kept.is_subset(digits).then(|| step.needs_places(digits, group, others | self.cells))
            })
        })
    }

    /// The groups that hold all the exits, if there are several of those.
    fn groups(&self) -> impl Iterator<Item = &Group> {
        self.position.layout().groups_around(self.cells).filter(|_| self.cells.has_several())
    }

    fn first_slot(&self, group: &Group) -> Option<usize> {
        group.members.iter().position(|&cell| self.cells.contains(cell))
    }

    pub fn step(&self, way_out: WayOut) -> Step {
        let pattern = Pattern::Deadly { pair: self.pair, exits: self.cells, extras: self.extras, way_out };
        self.start.clone().with_pattern(pattern)
    }
}
