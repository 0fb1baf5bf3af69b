//! What a setter wants to know of a puzzle that may have any number of solutions.

mod clash;
mod redundant;

pub use self::clash::Clash;
pub use self::redundant::Redundant;
use crate::constraint::Constraint;
use crate::logic::{Deduction, Position, coach};
use crate::named::enum_with_ids;
use crate::relation::Candidates;
use crate::{Budget, Cell, DigitSet, Layout, OutOfBudget, Setup, SortByNumber, search};

/// What building a layout costs, and what each of its relations adds with the sums that follow from it.
const STEPS_PER_LAYOUT: [u64; 2] = [2_000, 400];
/// More steps than this make too long an answer.
const MOST_STEPS: usize = 500;

enum_with_ids! {
    /// One thing that an examination can find out.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Part {
        /// How many solutions there are.
        Count => "count",
        /// The digits that each cell has in some solution.
        Candidates => "candidates",
        /// The givens and constraints that could each go.
        Redundant => "redundant",
        /// What cannot hold together, where there is no solution.
        Clash => "clash",
        /// How far logic gets.
        Steps => "steps",
    }
}

/// The parts that were asked for. One that is among the `unfinished` is missing, or has what was proved in time.
#[derive(Debug, Default)]
pub struct Examination {
    /// How many solutions were found, and whether there is no other.
    pub count: Option<(usize, bool)>,
    /// For each cell without a given, the digits that it has in some solution.
    pub candidates: Option<Vec<(Cell, DigitSet)>>,
    /// What could go.
    pub redundant: Option<Redundant>,
    /// What clashes, if there is no solution.
    pub clash: Option<Clash>,
    /// The steps that hold in every solution, in order. There are none if there is no solution.
    pub steps: Option<Vec<Deduction>>,
    /// The parts that the budget did not reach the end of.
    pub unfinished: Vec<Part>,
}

impl Examination {
    /// The first of the steps with the highest rating.
    pub fn hardest(&self) -> Option<&Deduction> {
        self.steps.iter().flatten().rev().max_by_key(|it| it.step.rating)
    }
}

impl Setup {
    /// Finds out the `parts`. Each gets an equal share of what the earlier ones left, the cheapest first.
    pub fn examine(&self, parts: &[Part], max_count: usize, budget: &mut Budget) -> Examination {
        let order = [Part::Clash, Part::Candidates, Part::Count, Part::Steps, Part::Redundant];
        let asked: Vec<Part> = order.into_iter().filter(|part| parts.contains(part)).collect();
        let (mut found, mut possible) = (Examination::default(), None);
        for (done, &part) in asked.iter().enumerate() {
            let share = budget.remaining() / (asked.len() - done) as u64;
            if budget.part(share, |budget| self.find_out(part, max_count, &mut found, &mut possible, budget)).is_err() {
                found.unfinished.push(part);
            }
        }
        found.unfinished.sort_by_number(|&part| part as usize);
        found
    }

    /// `possible` keeps the digits of all solutions from one part for the next.
    fn find_out(
        &self,
        part: Part,
        max_count: usize,
        found: &mut Examination,
        possible: &mut Option<Candidates>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let (layout, givens) = (self.layout(), self.givens());
        match part {
            Part::Clash => found.clash = self.clash(budget)?,
            Part::Candidates => {
                let all = possible.insert(search::possible_digits(layout, givens, budget)?);
                found.candidates = Some((layout.cells() - givens.filled()).iter().map(|it| (it, all.of(it))).collect());
            }
            Part::Count => {
                let (count, outcome) = search::count(layout, givens, max_count + 1, budget);
                found.count = Some((count.min(max_count), outcome.is_ok() && count <= max_count));
                outcome?;
            }
            Part::Steps => self.follow_logic(possible.as_ref(), found.steps.insert(Vec::new()), budget)?,
            Part::Redundant => self.find_redundant(found.redundant.insert(Redundant::default()), budget)?,
        }
        Ok(())
    }

    /// It stops early once only the `possible` digits are left, which spares the hardest techniques a search in vain.
    fn follow_logic(
        &self,
        possible: Option<&Candidates>,
        steps: &mut Vec<Deduction>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut position = Position::new(self.layout(), self.givens());
        let is_done = |position: &Position<'_>| {
            let is_settled =
                |all: &Candidates, cell| all.of(cell).has_several() && position.candidates(cell) == all.of(cell);
            possible.is_some_and(|all| position.empty_cells().iter().all(|cell| is_settled(all, cell)))
        };
        if !search::has_solution(self.layout(), self.givens(), budget)? {
            return Ok(());
        }
        while !is_done(&position)
            && let Some(step) = coach::next_step_in_draft(&position, budget)
        {
            (steps.len() < MOST_STEPS).then_some(()).ok_or(OutOfBudget)?;
            steps.push(Deduction::new(step.clone(), &position));
            position.apply(&step);
        }
        budget.spend(0)
    }

    fn layout_with(&self, constraints: Vec<Constraint>, budget: &mut Budget) -> Result<Layout, OutOfBudget> {
        let layout = self.layout.with_only(constraints);
        let relations = (layout.relations().len() + layout.cages().len()) as u64;
        budget.spend(STEPS_PER_LAYOUT[0] + STEPS_PER_LAYOUT[1] * relations).map(|()| layout)
    }
}
