//! What one constraint rules out: first from the digits on the board alone, then from the candidates too.

mod support;
pub mod supposition;
mod trial;

use crate::logic::techniques::Keep;
use crate::logic::{Candidate, Pattern, Position, Step, Technique};
use crate::relation::{Candidates, Stated};
use crate::{Budget, Cell, CellSet, DigitSet, SortByNumber};

/// The most cells that one step takes candidates from, since each needs its own explanation.
const MAX_CELLS: usize = 3;
/// Arithmetic on more empty cells than this counts as `Effort::Heavy`.
const LIGHT_ARITHMETIC: usize = 3;

/// Which constraints to look at. The number is the tenths that it adds to a rating.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Light = 0,
    Heavy = 8,
}

/// Cells that a constraint and the digits on the board leave one candidate.
pub fn single(position: &Position<'_>, effort: Effort, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    each_loss(position, Technique::ConstraintSingle, effort, budget, |step, losses| {
        losses.iter().find_map(|&(cell, lost)| {
            let digit = (position.candidates(cell) - lost).only()?;
            keep(step().on_cells([cell]).needs_unchanged(position, [cell]).placing(cell, digit))
        })
    })
}

/// Candidates that a constraint and the digits on the board rule out.
pub fn limit(position: &Position<'_>, effort: Effort, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    each_loss(position, Technique::ConstraintLimit, effort, budget, |step, losses| keep(eliminating(step(), losses)))
}

/// Candidates that a constraint rules out, given what its other cells have left.
pub fn combination(position: &Position<'_>, effort: Effort, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    each_loss(position, Technique::ConstraintCombination, effort, budget, |step, losses| {
        keep(eliminating(step(), losses))
    })
}

/// A digit that a constraint cannot do without in some cells leaves the cells that see them all.
pub fn intersection(position: &Position<'_>, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    position.layout().relations().first()?;
    let (layout, start) = (position.layout(), position.to_candidates());
    let mut candidates = start.clone();
    open_relations(position).find_map(|(relation, stated, open)| {
        position.digits_in(open).iter().find_map(|digit| {
            let places = Some(position.places(digit) & open).filter(|places| places.has_several())?;
            // A cell that has nothing else left holds the digit whatever the constraint says.
            places.iter().all(|cell| position.candidates(cell).has_several()).then_some(())?;
            let mut fails_without = |cells: CellSet| {
                let removed = cells.iter().try_for_each(|cell| candidates.remove(cell, digit.into()));
                let fails = removed.and_then(|()| stated.relation.narrow(&mut candidates)).is_none();
                candidates.restore(&start);
                budget.spend(candidates.take_work() + 2 * stated.cells.len() as u64).is_ok() && fails
            };
            fails_without(places).then_some(())?;
            let outside = (position.places(digit) - stated.cells).iter();
            let mut choices: Vec<CellSet> = outside.map(|cell| places & layout.peers(cell)).collect();
            choices.retain(|cells| !cells.is_empty());
            choices.sort_by_number(|cells| cells.len());
            choices.dedup();
            let needed = choices.into_iter().find(|&cells| fails_without(cells))?;
            let eliminations = position.present(digit, layout.common_peers(needed))?;
            let pattern = Pattern::Needed { relation, digit, places: needed };
            let step = Step::new(Technique::ConstraintIntersection, pattern).on_cells(needed);
            keep(step.needs_unchanged(position, open).eliminating(eliminations))
        })
    })
}

/// The relations that have an empty cell, each with its index in the layout and its empty cells.
fn open_relations<'a>(position: &Position<'a>) -> impl Iterator<Item = (usize, &'a Stated, CellSet)> {
    let (relations, empty) = (position.layout().relations().iter().enumerate(), position.empty_cells());
    relations.map(move |(index, stated)| (index, stated, stated.cells & empty)).filter(|(.., open)| !open.is_empty())
}

/// For each relation that rules out candidates, calls `offer` with a function that starts its step, and with what each
/// cell loses.
fn each_loss(
    position: &Position<'_>,
    technique: Technique,
    effort: Effort,
    budget: &mut Budget,
    mut offer: impl FnMut(&dyn Fn() -> Step, &[(Cell, DigitSet)]) -> Option<Step>,
) -> Option<Step> {
    position.layout().relations().first()?;
    let by_candidates = technique == Technique::ConstraintCombination;
    let start = position.as_seen_by_rule(by_candidates);
    let (mut candidates, mut losses) = (start.clone(), Vec::new());
    open_relations(position).find_map(|(relation, stated, open)| {
        let is_heavy = stated.relation.is_arithmetic() && open.len() > LIGHT_ARITHMETIC;
        let rating = (is_heavy == (effort == Effort::Heavy)).then(|| technique.min_rating().plus(effort as u8))?;
        let holds = stated.relation.narrow(&mut candidates).is_some();
        let loss = |cell| (cell, position.candidates(cell) - candidates.of(cell));
        losses.clear();
        losses.extend(candidates.changed().iter().map(loss).filter(|(_, lost)| holds && !lost.is_empty()));
        losses.sort_by_number(|&(cell, _)| stated.relation.cells().iter().take_while(|&&own| own != cell).count());
        candidates.restore(&start);
        budget.spend(candidates.take_work() + 2 * stated.cells.len() as u64).ok()?;
        let step = || {
            let step = Step::new(technique, Pattern::Constraint { relation }).rated(rating);
            step.needs_unchanged(position, open.iter().filter(|_| by_candidates))
        };
        losses.first().and_then(|_| offer(&step, &losses))
    })
}

fn eliminating(step: Step, losses: &[(Cell, DigitSet)]) -> Step {
    losses.iter().take(MAX_CELLS).fold(step, |step, &(cell, lost)| {
        step.on_cells([cell]).eliminating(lost.iter().map(|digit| Candidate { cell, digit }))
    })
}

impl Position<'_> {
    fn to_candidates(&self) -> Candidates {
        self.as_seen_by_rule(true)
    }

    /// The candidates to give to a relation. An empty cell has its current ones if `by_candidates`, and otherwise every
    /// digit.
    pub fn as_seen_by_rule(&self, by_candidates: bool) -> Candidates {
        let of_empty = |cell| if by_candidates { self.candidates(cell) } else { self.layout().digits() };
        let digits_of = |cell: Cell| self.values()[cell].map_or_else(|| of_empty(cell), DigitSet::from);
        let mut candidates = Candidates::new(self.layout().cells(), digits_of);
        candidates.take_changed();
        candidates
    }
}
