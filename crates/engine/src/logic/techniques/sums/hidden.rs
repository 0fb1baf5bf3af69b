//! The rule of 45. Each group adds up to 45. Take away the cages that lie inside some groups, and
//! the sum of the cells left over is known; so is that of the cells by which their cages stick out.

use super::search;
use crate::logic::techniques::Keep;
use crate::logic::{Pattern, Position, Step, Technique};
use crate::sums::{self, HiddenSum};
use crate::{Budget, CellSet, DigitSet, Layout, Rating};

/// The rating of a hidden cage with two, three, four or five empty cells.
const RATINGS: [Rating; 4] = [Rating(34), Rating(40), Rating(46), Rating(50)];
const ACROSS_GROUPS: Rating = Rating(23);

pub fn single(position: &Position<'_>, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    with_empty_cells(position, 1, budget)?.find_map(|(hidden, cells, rest)| {
        let digit = DigitSet::from_to(rest, rest).only()?;
        let step = step(position.layout(), Technique::RuleOf45, hidden, cells, rest).placing(cells.only()?, digit);
        keep(if hidden.groups.len() == 1 { step } else { step.rated(ACROSS_GROUPS) })
    })
}

pub fn several(position: &Position<'_>, count: usize, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    with_empty_cells(position, count, budget)?.find_map(|(hidden, cells, rest)| {
        let useless = Some(search::useless(position, cells, rest, budget)).filter(|useless| !useless.is_empty())?;
        let step = step(position.layout(), Technique::HiddenCage, hidden, cells, rest).rated(RATINGS[count - 2]);
        keep(step.eliminating(useless).needs_own_cells(position))
    })
}

/// The hidden sums with `count` empty cells, each with those cells and what they add up to. `None` when the budget is
/// spent.
fn with_empty_cells<'a, 'b>(
    position: &'b Position<'a>,
    count: usize,
    budget: &mut Budget,
) -> Option<impl Iterator<Item = (&'a HiddenSum, CellSet, i32)> + use<'a, 'b>> {
    let all = position.layout().hidden_sums();
    budget.spend(all.len() as u64).ok()?;
    Some(all.iter().filter(move |hidden| (hidden.cells & position.empty_cells()).len() == count).map(|hidden| {
        let (cells, rest) = sums::remainder(hidden.cells, hidden.sum, position.values());
        (hidden, cells, rest)
    }))
}

fn step(layout: &Layout, technique: Technique, hidden: &HiddenSum, cells: CellSet, rest: i32) -> Step {
    let sum = layout.group_sum() as u16 * hidden.groups.len() as u16;
    let covering = (!hidden.is_inside).then_some(sum + hidden.sum);
    Step::new(technique, Pattern::HiddenSum { groups: hidden.groups.clone(), sum, covering, rest }).on_cells(cells)
}
