//! Forcing chains that branch. One of a cell's candidates is true, as is one of a digit's places in
//! a group, and a candidate is either true or false: what follows in every case holds. And what
//! makes some candidate both true and false is itself false.

use super::trace::{Numbering, Reach, Trace};
use super::{Choice, LENGTH_STEPS, chain_step, conclude, rating};
use crate::logic::techniques::Keep;
use crate::logic::{Candidate, Claim, Position, Step, Technique};
use crate::{Budget, Group, Rating, SortByNumber};

/// Finds a supposition that leads to a contradiction on its own digit alone.
pub fn nishio(position: &Position<'_>, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    let numbering = Numbering::new(position);
    let mut search = Search::new(&numbering, Technique::Nishio, budget, keep);
    for supposed in position.all_candidates().flat_map(|candidate| [Claim::on(candidate), Claim::off(candidate)]) {
        let trace = search.trace(supposed, Reach::OneDigit)?;
        search.try_contradiction(Technique::Nishio, supposed, &trace);
    }
    search.best
}

/// Cell and region chains along the links that the position has as it stands.
pub fn multiple(position: &Position<'_>, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    let numbering = Numbering::new(position);
    let mut search = Search::new(&numbering, Technique::CellForcingChain, budget, keep);
    let traces = search.traces_of_all(Reach::Static)?;
    search.try_choices(&traces, Technique::CellForcingChain, Technique::RegionForcingChain)?;
    search.best
}

/// Finds a forcing chain of any kind, which may also use links that arise from its own eliminations.
pub fn dynamic(position: &Position<'_>, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    let numbering = Numbering::new(position);
    let mut search = Search::new(&numbering, Technique::DynamicContradictionChain, budget, keep);
    let traces = search.traces_of_all(Reach::Dynamic)?;
    for (candidate, if_true) in position.all_candidates().zip(&traces) {
        let if_false = search.trace(Claim::off(candidate), Reach::Dynamic)?;
        search.try_contradiction(Technique::DynamicContradictionChain, Claim::on(candidate), if_true);
        search.try_contradiction(Technique::DynamicContradictionChain, Claim::off(candidate), &if_false);
        search.try_cases(Technique::DynamicDoubleChain, &[if_true, &if_false], None, |step| step)?;
    }
    search.try_choices(&traces, Technique::DynamicCellChain, Technique::DynamicRegionChain)?;
    search.best
}

struct Search<'a, 'b, 'c> {
    numbering: &'b Numbering<'a, 'b>,
    budget: &'c mut Budget,
    keep: Keep<'c>,
    best: Option<Step>,
    /// A chain with more claims than this is no better than `best`, or is beyond the ladder.
    most_claims: usize,
}

impl<'a, 'b, 'c> Search<'a, 'b, 'c> {
    fn new(numbering: &'b Numbering<'a, 'b>, easiest: Technique, budget: &'c mut Budget, keep: Keep<'c>) -> Self {
        let room = usize::from(Rating::HIGHEST.0 - easiest.min_rating().0).min(LENGTH_STEPS.len() - 1);
        Self { numbering, budget, keep, best: None, most_claims: LENGTH_STEPS[room] + 2 }
    }

    /// Follows a supposition. Like the other methods that return an `Option`, it gives `None` when the budget is spent.
    fn trace(&mut self, supposed: Claim, reach: Reach) -> Option<Trace<'a, 'b>> {
        let trace = Trace::new(self.numbering, supposed, reach);
        self.budget.spend(30 + 3 * trace.claims().len() as u64).ok()?;
        Some(trace)
    }

    /// For each candidate in order, what follows if it is true.
    fn traces_of_all(&mut self, reach: Reach) -> Option<Vec<Trace<'a, 'b>>> {
        self.numbering.position.all_candidates().map(|candidate| self.trace(Claim::on(candidate), reach)).collect()
    }

    fn try_contradiction(&mut self, technique: Technique, supposed: Claim, trace: &Trace<'_, '_>) {
        let supports =
            trace.contradiction.and_then(|both| self.supports([(trace, Claim::on(both)), (trace, Claim::off(both))]));
        if let Some(supports) = supports {
            let (step, claims) = explain(technique, vec![(trace, supports.concat())], None);
            self.offer(conclude(step, [Claim { holds: !supposed.holds, ..supposed }]), claims);
        }
    }

    fn try_choices(&mut self, traces: &[Trace<'_, '_>], of_cell: Technique, of_region: Technique) -> Option<()> {
        let (numbering, position) = (self.numbering, self.numbering.position);
        for candidate in position.all_candidates() {
            let in_groups = position.layout().groups_of(candidate.cell).map(Choice::OfPlace);
            // Each choice is tried once, at its first option.
            let is_first = |choice: &Choice<'_>| choice.options(position, candidate).next() == Some(candidate);
            for choice in std::iter::once(Choice::OfDigit).chain(in_groups).filter(is_first) {
                let trace_of = |option: Candidate| &traces[numbering.of(Claim::on(option)) / 2];
                let cases: Vec<_> = choice.options(position, candidate).map(trace_of).collect();
                let (technique, group) = match choice {
                    Choice::OfDigit => (of_cell, None),
                    Choice::OfPlace(group) => (of_region, Some(group)),
                };
                self.try_cases(technique, &cases, group, |step| choice.require(step, position, candidate))?;
            }
        }
        Some(())
    }

    /// One of the `cases` is true. `justify` adds to a step why that is so.
    fn try_cases(
        &mut self,
        technique: Technique,
        cases: &[&Trace<'_, '_>],
        group: Option<&Group>,
        justify: impl Fn(Step) -> Step,
    ) -> Option<()> {
        let shortest = cases.iter().min_by_key(|trace| trace.claims().len())?;
        self.budget.spend(10 + shortest.claims().len() as u64).ok()?;
        for claim in shortest.claims().filter(|&claim| cases.iter().all(|trace| trace.has(claim))) {
            self.budget.spend(3 * self.most_claims as u64).ok()?;
            if let Some(supports) = self.supports(cases.iter().map(|&trace| (trace, claim))) {
                let (step, claims) = explain(technique, cases.iter().copied().zip(supports).collect(), group);
                self.offer(conclude(justify(step), [claim]), claims);
            }
        }
        Some(())
    }

    /// What each claim rests on in its trace, if together they make a better chain than the best.
    fn supports<'t>(&self, claims: impl IntoIterator<Item = (&'t Trace<'t, 't>, Claim)>) -> Option<Vec<Vec<usize>>> {
        let mut room = self.most_claims;
        let support =
            |(trace, claim): (&Trace<'_, '_>, Claim)| trace.support(claim, room).inspect(|it| room -= it.len());
        claims.into_iter().map(support).collect()
    }

    fn offer(&mut self, step: Step, claims: usize) {
        if let Some(kept) = (self.keep)(step) {
            (self.best, self.most_claims) = (Some(kept), claims - 1);
        }
    }
}

/// The step of these cases, each a trace with the claims that it needs, and how many claims that makes.
fn explain(technique: Technique, mut cases: Vec<(&Trace<'_, '_>, Vec<usize>)>, group: Option<&Group>) -> (Step, usize) {
    let claims = cases.iter().map(|(_, places)| places.len()).sum();
    for (_, places) in &mut cases {
        places.sort_by_number(|&place| place);
        places.dedup();
    }
    let lines = cases.iter().map(|(trace, places)| trace.claims_at(places)).collect();
    let step = chain_step(technique, rating(technique.min_rating(), claims), lines, group);
    (cases.iter().fold(step, |step, (trace, places)| trace.justify(step, places)), claims)
}
