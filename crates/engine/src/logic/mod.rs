//! Solves as a person would: finds the easiest next deduction and returns it as data.
//!
//! Ratings, hints and walkthroughs are all views of the same [`Step`]s. Ratings take them in the order of the `ladder`,
//! and hints in that of the [`coach`], who knows more techniques.

mod catalogue;
pub mod coach;
mod ladder;
mod pattern;
mod position;
mod step;
mod techniques;

pub use self::catalogue::{Family, Technique};
pub use self::ladder::step_of_family;
pub use self::pattern::{CellsInGroup, Consequence, DeadEnd, Ground, Inference, Pattern, StrongLink, Verdict, WayOut};
pub use self::position::{Position, Snapshot};
pub use self::step::{Candidate, Claim, Link, LinkEnd, Step};
use self::techniques::singles;
pub use self::techniques::sums::fillings::{Filling, Fillings};
use super::{Budget, Grid, Layout, Rating, Relabelling};

/// A step with the position that it starts from, which is what its explanation needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// The step.
    pub step: Step,
    /// The position before the step.
    pub before: Snapshot,
}

impl Deduction {
    /// Pairs the step with its position, and adds to a hidden single the digits that block its group's other cells.
    pub fn new(step: Step, position: &Position<'_>) -> Self {
        Self { step: singles::with_blockers(step, position.layout(), position.values()), before: position.snapshot() }
    }

    /// Applies the steps to the `position` in order, and pairs each with the position before it.
    fn in_turn(steps: impl IntoIterator<Item = Step>, mut position: Position<'_>) -> Vec<Self> {
        let take = |step: Step| {
            let deduction = Self::new(step, &position);
            position.apply(&deduction.step);
            deduction
        };
        steps.into_iter().map(take).collect()
    }

    /// The same deduction with its digits renamed.
    pub fn relabelled(&self, names: &Relabelling) -> Self {
        Self { step: self.step.clone().relabelled(names), before: self.before.relabelled(names) }
    }
}

/// The rating of the hardest step, or `None` if a step above `limit` or beyond the budget is needed.
pub fn rate(layout: &Layout, givens: &Grid, limit: Rating, budget: &mut Budget) -> Option<Rating> {
    let mut hardest = Rating::LOWEST;
    let solved = solve(layout, givens, limit, budget, |step, _| hardest = hardest.max(step.rating));
    solved.then_some(hardest)
}

/// A puzzle's solution, step by step.
pub struct Walkthrough {
    /// False if the techniques or the budget ran out before the grid was full.
    pub solved: bool,
    /// The steps in order.
    pub steps: Vec<Deduction>,
}

/// The steps that [`rate`] takes.
pub fn walkthrough(layout: &Layout, givens: &Grid, budget: &mut Budget) -> Walkthrough {
    let mut steps = Vec::new();
    let solved = solve(layout, givens, Rating::HIGHEST, budget, |step, names| steps.push(step.relabelled(names)));
    Walkthrough { solved, steps: Deduction::in_turn(steps, Position::new(layout, givens)) }
}

/// Takes the easiest step until the grid is full, and returns whether it got there. Interchangeable digits are first
/// renamed in order of appearance, so that the rating does not depend on their names. `visit` gets each step, with the
/// renaming that restores the original digits.
fn solve(
    layout: &Layout,
    givens: &Grid,
    limit: Rating,
    budget: &mut Budget,
    mut visit: impl FnMut(Step, &Relabelling),
) -> bool {
    let may_rename = layout.has_interchangeable_digits();
    let names = Relabelling::onto(givens.entries().map(|(_, digit)| digit).filter(|_| may_rename));
    let mut position = Position::new(layout, &givens.relabelled(&names.inverse()));
    while !position.empty_cells().is_empty() {
        let Some(step) = ladder::easiest_step(&position, limit, budget) else { return false };
        position.apply(&step);
        visit(step, &names);
    }
    true
}
