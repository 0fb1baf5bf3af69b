//! Every step of one technique in a position.

use std::collections::{BTreeMap, BTreeSet};

use super::{length, next_step, order, visit};
use crate::Budget;
use crate::SortByNumber;
use crate::logic::{Candidate, Deduction, Position, Step, Technique};

/// The steps of one technique that apply in a position.
pub struct Listing {
    /// The steps, with the easiest and shortest first.
    pub steps: Vec<Deduction>,
    /// False if there are more than were asked for, or the budget ended first.
    pub is_complete: bool,
}

/// Lists up to `most` steps of the technique, one for each different conclusion. Without a `technique`, it uses that of
/// the coach's next step.
pub fn all_steps(position: &Position<'_>, technique: Option<Technique>, most: usize, budget: &mut Budget) -> Listing {
    let next = technique.map_or_else(|| next_step(position, budget), |_| None);
    let Some(technique) = technique.or(next.as_ref().map(|step| step.technique)) else {
        return Listing { steps: Vec::new(), is_complete: !budget.is_spent() };
    };
    let mut shortest = BTreeMap::new();
    let mut add = |mut step: Step| {
        step.eliminations.sort_by_number(Candidate::number);
        let known = shortest.entry((step.placement, step.eliminations.clone())).or_insert_with(|| step.clone());
        if rank(&step) < rank(known) {
            *known = step;
        }
    };
    next.into_iter().for_each(&mut add);
    let is_ours = |(techniques, _): &&order::Rung| techniques.contains(&technique);
    let rungs = if order::THOROUGH.iter().any(|rung| is_ours(&rung)) { order::THOROUGH } else { order::TAUGHT };
    for rung in rungs.iter().filter(is_ours) {
        visit(rung, position, budget, |step| {
            (step.technique == technique).then_some(step).into_iter().for_each(&mut add)
        });
    }
    let mut steps: Vec<Step> = shortest.into_values().collect();
    let is_complete = steps.len() <= most && !budget.is_spent();
    steps.sort_by_number(rank);
    Listing { steps: choose(steps, most).into_iter().map(|step| Deduction::new(step, position)).collect(), is_complete }
}

fn rank(step: &Step) -> usize {
    (usize::from(step.rating.0) << 16) + length(step)
}

/// Picks `most` of the steps. It prefers those that conclude something which no earlier one does, and then those whose
/// eliminations are not all part of another step.
fn choose(steps: Vec<Step>, most: usize) -> Vec<Step> {
    if steps.len() <= most {
        return steps;
    }
    let mut concluded = BTreeSet::new();
    let mut with_victim = BTreeMap::<Candidate, Vec<&[Candidate]>>::new();
    for step in &steps {
        step.eliminations.iter().for_each(|&victim| with_victim.entry(victim).or_default().push(&step.eliminations));
    }
    let mut priority = |step: &Step| {
        let (own, before) = (&step.eliminations, concluded.len());
        concluded.extend(own.iter().chain(&step.placement).copied());
        let includes =
            |other: &&[Candidate]| other.len() > own.len() && own.iter().all(|it| other.binary_search(it).is_ok());
        let is_included = own.first().is_none_or(|first| with_victim[first].iter().any(includes));
        if concluded.len() > before { 0 } else { 1 + usize::from(is_included) }
    };
    let mut chosen: Vec<usize> = (0..steps.len()).collect();
    chosen.sort_by_number(|&index| priority(&steps[index]));
    chosen.truncate(most);
    steps.into_iter().enumerate().filter(|(index, _)| chosen.contains(index)).map(|(_, step)| step).collect()
}
