//! Cages. A cage's digits differ and add up to its sum, so its empty cells hold one of the few sets
//! of digits that make up the rest. A candidate in none of those sets is false, and a digit in all
//! of them is somewhere in the cage.

use super::search;
use crate::logic::techniques::Keep;
use crate::logic::{Pattern, Position, Step, Technique};
use crate::{Budget, Cage, CellSet, Digit, DigitSet, SortByNumber, sums};

/// What is left to fill of a cage.
struct Rest<'a> {
    cage: &'a Cage,
    cells: CellSet,
    sum: i32,
}

impl Rest<'_> {
    fn combinations(&self, position: &Position<'_>) -> Vec<DigitSet> {
        let candidates: Vec<DigitSet> = self.cells.iter().map(|cell| position.candidates(cell)).collect();
        sums::fitting(&candidates, self.sum).collect()
    }

    fn step(&self, technique: Technique, combinations: Vec<DigitSet>, needed: Option<(Digit, CellSet)>) -> Step {
        let Cage { group, sum, .. } = self.cage;
        let pattern = Pattern::Cage { cage: group.id, sum: *sum, rest: self.sum, combinations, needed };
        Step::new(technique, pattern).on_cells(self.cells)
    }
}

fn rests<'a>(position: &Position<'a>) -> impl Iterator<Item = Rest<'a>> {
    position.layout().cages().iter().filter(|cage| cage.group.cells.intersects(position.empty_cells())).map(|cage| {
        let (cells, sum) = sums::remainder(cage.group.cells, cage.sum, position.values());
        Rest { cage, cells, sum }
    })
}

pub fn last_cell(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    rests(position).find_map(|rest| {
        let (cell, digit) = (rest.cells.only()?, DigitSet::from_to(rest.sum, rest.sum).only()?);
        keep(rest.step(Technique::CageRemainder, Vec::new(), None).placing(cell, digit))
    })
}

/// Takes the cage with the fewest combinations, which is the one that a player would try first.
pub fn combinations(position: &Position<'_>, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    budget.spend(10 * position.layout().cages().len() as u64).ok()?;
    let mut rests: Vec<_> = rests(position).map(|rest| (rest.combinations(position), rest)).collect();
    rests.sort_by_number(|(combinations, _)| combinations.len());
    let unused = |combinations: &[DigitSet], rest: &Rest<'_>| {
        let impossible = combinations.iter().fold(position.layout().digits(), |digits, &possible| digits - possible);
        position.present(impossible, rest.cells)
    };
    let mut offer = |rest: &Rest<'_>, combinations, eliminations| {
        let step = rest.step(Technique::CageCombination, combinations, None);
        keep(step.eliminating(eliminations).needs_own_cells(position))
    };
    let by_digits = rests.iter().find_map(|(combinations, rest)| {
        let eliminations = unused(combinations, rest)?;
        offer(rest, combinations.clone(), eliminations)
    });
    by_digits.or_else(|| {
        let is_left = |(combinations, rest): &&(Vec<DigitSet>, Rest<'_>)| {
            rest.cells.len() <= search::MAX_CELLS && unused(combinations, rest).is_none()
        };
        rests.iter().filter(is_left).find_map(|(_, rest)| {
            let useless = Some(search::useless(position, rest.cells, rest.sum, budget)).filter(|it| !it.is_empty())?;
            offer(rest, Vec::new(), useless)
        })
    })
}

pub fn intersection(position: &Position<'_>, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    budget.spend(10 * position.layout().cages().len() as u64).ok()?;
    rests(position).find_map(|rest| {
        let combinations = rest.combinations(position);
        combinations.iter().copied().reduce(|all, digits| all & digits)?.iter().find_map(|digit| {
            let places = position.places(digit) & rest.cells;
            let eliminations = position.present(digit, position.layout().common_peers(places))?;
            let step = rest.step(Technique::CageIntersection, combinations.clone(), Some((digit, places)));
            keep(step.eliminating(eliminations).needs_own_cells(position))
        })
    })
}
