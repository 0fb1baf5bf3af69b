//! A candidate is false if singles and constraints lead from it to a dead end.

use super::trial::Trial;
use crate::logic::techniques::Keep;
use crate::logic::{Candidate, Consequence, DeadEnd, Pattern, Position, Step, Technique};
use crate::{Budget, Rating, SortByNumber};

/// The rating of a chain with up to so many consequences.
const RATINGS: [(usize, Rating); 7] = [
    (3, Rating(45)),
    (6, Rating(55)),
    (10, Rating(65)),
    (16, Rating(75)),
    (24, Rating(80)),
    (40, Rating(85)),
    (LONGEST, Rating(90)),
];
const LONGEST: usize = 80;

/// How far a supposition is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Up to six consequences.
    Short,
    /// Up to `LONGEST` consequences.
    Long,
    /// Also through intersections and pairs. Such a chain gets the highest rating, and is tried on any layout with
    /// constraints, even if they state no relation.
    Deep,
}

/// Finds a chain with the lowest rating that any has.
pub fn find(position: &Position<'_>, reach: Reach, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    let layout = position.layout();
    (!layout.relations().is_empty() || reach == Reach::Deep && !layout.constraints().is_empty()).then_some(())?;
    let (mut trial, mut best) = (Trial::new(position), None);
    let mut most = if reach == Reach::Short { RATINGS[1].0 } else { LONGEST };
    let mut candidates: Vec<Candidate> = position.all_candidates().collect();
    // Cells with few candidates go first, because an elimination helps most there.
    candidates.sort_by_number(|candidate| position.candidates(candidate.cell).len());
    for supposed in candidates {
        let proof = trial.refute(supposed, most, reach == Reach::Deep);
        budget.spend(trial.take_work()).ok()?;
        let Some((consequences, end)) = proof else { continue };
        let band = RATINGS.partition_point(|&(longest, _)| longest < consequences.len());
        let rating = if reach == Reach::Deep { Rating::HIGHEST } else { RATINGS[band].1 };
        if let Some(kept) = keep(step(position, supposed, consequences, end).rated(rating)) {
            best = Some(kept);
            let Some(easier) = band.checked_sub(1) else { break };
            most = RATINGS[easier].0;
        }
    }
    best
}

/// Why a candidate is false, if a chain of the lowest rating shows that.
pub fn refute(position: &Position<'_>, supposed: Candidate) -> Option<Step> {
    position.candidates(supposed.cell).contains(supposed.digit).then_some(())?;
    let (consequences, end) = Trial::new(position).refute(supposed, RATINGS[0].0, false)?;
    Some(step(position, supposed, consequences, end))
}

fn step(position: &Position<'_>, supposed: Candidate, consequences: Vec<Consequence>, end: DeadEnd) -> Step {
    let (layout, technique) = (position.layout(), Technique::ConstraintChain);
    let in_group =
        |step: Step, digit, id: usize| step.needs_places(digit, &layout.groups()[id], position.places(digit));
    let in_relation = |step: Step, index: usize| {
        step.needs_unchanged(position, layout.network().stated[index].cells & position.empty_cells())
    };
    let mut step = Step::new(technique, Pattern::Bare).on_cells([supposed.cell]);
    for consequence in &consequences {
        step = match *consequence {
            Consequence::LastDigit(it) => step.needs_unchanged(position, [it.cell]),
            Consequence::LastPlace(it, group) => in_group(step, it.digit, group),
            Consequence::Confined { digit, group, .. } => in_group(step, digit, group),
            Consequence::Ruled { relation, .. } | Consequence::Needed { relation, .. } => in_relation(step, relation),
            Consequence::Pair { cells, .. } => step.needs_unchanged(position, cells),
        };
        let changed = consequence.single().map_or(consequence.loss().1, |single| single.cell.into());
        let new = changed - step.cells.iter().copied().collect();
        step = step.on_cells(new);
    }
    step = match end {
        DeadEnd::NoDigit(cell) => step.needs_unchanged(position, [cell]),
        DeadEnd::NoPlace(digit, group) => in_group(step, digit, group),
        DeadEnd::Broken { relation } => in_relation(step, relation),
    };
    step.with_pattern(Pattern::Supposition { consequences, end }).eliminating([supposed])
}
