//! Chooses the steps that a player is taught.

mod listing;
mod order;
mod reach;

use self::order::Rung;
use super::techniques::singles;
use super::techniques::sums::cages;
use super::{Deduction, Family, Pattern, Position, Step};
use crate::{Budget, Relabelling, SortByNumber};

pub use self::listing::{Listing, all_steps};
pub use self::reach::{Observer, Reach};
pub use super::techniques::constraints::supposition::refute;

/// What running one finder costs for each group of the layout. A finder without a fixed bound also spends as it goes.
const FINDER_COST_PER_GROUP: u64 = 30;
/// What each step that a finder finds costs.
const COST_PER_STEP_FOUND: u64 = 100;

/// The easiest step that changes something. `None` if the techniques or the budget end first.
///
/// It works with the digits renamed in the order of the givens, so that a copy with other digits gets the same step.
pub fn next_step(position: &Position<'_>, budget: &mut Budget) -> Option<Step> {
    next_of(order::TAUGHT.iter(), position, budget)
}

/// Like [`next_step`], by the techniques that hold however many solutions there are.
pub fn next_step_in_draft(position: &Position<'_>, budget: &mut Budget) -> Option<Step> {
    let assumes_one = |(techniques, _): &Rung| techniques.iter().any(|it| it.family() == Family::Uniqueness);
    next_of(order::TAUGHT.iter().filter(|rung| !assumes_one(rung)), position, budget)
}

fn next_of(rungs: impl Iterator<Item = &'static Rung>, position: &Position<'_>, budget: &mut Budget) -> Option<Step> {
    position.empty_cells().first()?;
    let layout = position.layout();
    let givens = position.givens().iter().filter_map(|cell| position.values()[cell]);
    let names = Relabelling::onto(givens.filter(|_| layout.has_interchangeable_digits()));
    let position = position.snapshot().relabelled(&names.inverse()).on(layout);
    for rung in rungs {
        let mut steps = Vec::new();
        // A search that the budget cut short may have missed the best step.
        visit(rung, &position, budget, |step| steps.push(step))?;
        if let Some(step) = best(steps, &position) {
            return Some(step.relabelled(&names));
        }
    }
    None
}

/// The steps up to the next placement, less those that it does not rest on.
pub fn next_placement(start: Position<'_>, budget: &mut Budget) -> Option<Vec<Deduction>> {
    let (mut position, mut taken) = (start.clone(), Vec::new());
    let last = loop {
        let step = next_step(&position, budget)?;
        if step.placement.is_some() {
            break step;
        }
        position.apply(&step);
        taken.push(step);
    };
    let mut needed = vec![last];
    for step in taken.into_iter().rev() {
        if step.eliminations.iter().any(|&gone| needed.iter().any(|later| later.rests_on(gone))) {
            needed.push(step);
        }
    }
    Some(Deduction::in_turn(needed.into_iter().rev(), start))
}

/// Calls `see` with each step that the rung finds. `None` when the budget is spent.
fn visit(
    &(techniques, find): &Rung,
    position: &Position<'_>,
    budget: &mut Budget,
    mut see: impl FnMut(Step),
) -> Option<()> {
    let (mut count, affordable) = (0, budget.remaining() / COST_PER_STEP_FOUND);
    find(position, budget, &mut |step| {
        count += 1;
        if count > affordable {
            return Some(step);
        }
        if techniques.contains(&step.technique) {
            see(step);
        }
        None
    });
    budget.spend(FINDER_COST_PER_GROUP * position.layout().groups().len() as u64 + COST_PER_STEP_FOUND * count).ok()
}

/// Picks the easiest step. Among equals it prefers one that leads to a digit, and then the shortest to explain.
fn best(mut steps: Vec<Step>, position: &Position<'_>) -> Option<Step> {
    let easiest = steps.iter().map(|step| step.rating).min()?;
    steps.retain(|step| step.rating == easiest);
    steps.sort_by_number(|step| (length(step) << 16) - step.eliminations.len() + usize::from(u16::MAX));
    let leads_to_a_digit = |step: &Step| {
        step.placement.is_some() || {
            let mut after = position.clone();
            after.apply(step);
            let finders = [singles::hidden, singles::naked, cages::last_cell];
            finders.iter().any(|find| find(&after, &mut Some).is_some())
        }
    };
    let chosen = steps.iter().position(leads_to_a_digit).unwrap_or(0);
    Some(steps.swap_remove(chosen))
}

/// An estimate of how long the step's explanation is.
fn length(step: &Step) -> usize {
    let arithmetic = match &step.pattern {
        Pattern::Cage { combinations, .. } if !combinations.is_empty() => combinations.len(),
        Pattern::Cage { .. } => 10 + step.eliminations.len(),
        Pattern::HiddenSum { groups, .. } => 3 * groups.len() + step.eliminations.len(),
        _ => 0,
    };
    step.cells.len() + step.links.len() + arithmetic
}
