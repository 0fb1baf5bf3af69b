//! Answers "none, one or several solutions?" by propagating singles and guessing.

mod bitboards;
mod found;
mod nine;
mod weighted;

use rand::{Rng, RngExt};

use self::bitboards::Bitboards;
use self::found::Found;
use super::relation::Candidates;
use super::{Budget, Cell, Digit, DigitSet, Grid, Layout, OutOfBudget, Relabelling};

/// What one guess costs for each group of the layout, with the propagation that follows it.
const STEPS_PER_GROUP: u64 = 5;
/// How many guesses may fail before the search restarts for the first time.
const FIRST_FAILURE_LIMIT: u32 = 400;

/// How many solutions some givens have.
#[derive(Debug, PartialEq, Eq)]
pub enum Solutions {
    /// There is no solution.
    None,
    /// This is the only solution.
    One(Box<Grid>),
    /// There are at least these two solutions.
    Several(Box<[Grid; 2]>),
}

impl Solutions {
    fn among(mut found: impl Iterator<Item = Grid>) -> Self {
        match (found.next(), found.next()) {
            (None, _) => Self::None,
            (Some(only), None) => Self::One(Box::new(only)),
            (Some(first), Some(second)) => Self::Several(Box::new([first, second])),
        }
    }
}

/// Finds out whether the givens have no solution, one or several.
pub fn solve(layout: &Layout, givens: &Grid, budget: &mut Budget) -> Result<Solutions, OutOfBudget> {
    if nine::suits(layout)
        && let Some(found) = nine::Task::new(layout, givens, 2, None).run(budget)?
    {
        return Ok(Solutions::among(found));
    }
    // Two digits that no given shows can trade places in any solution.
    let unseen = layout.digits() - givens.entries().map(|(_, digit)| digit).collect();
    let twins = unseen.iter().zip(unseen.iter().skip(1)).next().filter(|_| layout.has_interchangeable_digits());
    let mut found = find(layout, givens, None, 2 - usize::from(twins.is_some()), budget, |_| 0)?;
    if let (Some((one, other)), Some(first)) = (twins, found.first()) {
        let mut swapped: Vec<Digit> = layout.digits().iter().collect();
        swapped.swap(one.index(), other.index());
        found.push(first.relabelled(&Relabelling::onto(swapped)));
    }
    Ok(Solutions::among(found.into_iter()))
}

/// Whether the givens have any solution.
pub fn has_solution(layout: &Layout, givens: &Grid, budget: &mut Budget) -> Result<bool, OutOfBudget> {
    if nine::suits(layout)
        && let Some(found) = nine::Task::new(layout, givens, 1, None).run(budget)?
    {
        return Ok(found.len() > 0);
    }
    Ok(!find(layout, givens, None, 1, budget, |_| 0)?.is_empty())
}

/// Counts solutions up to `limit`. If the budget ends first, the count is of those that were found by then.
pub fn count(layout: &Layout, givens: &Grid, limit: usize, budget: &mut Budget) -> (usize, Result<(), OutOfBudget>) {
    let mut found = Found::up_to(limit);
    let outcome = collect(layout, givens, None, &mut found, budget, |_| 0);
    (found.grids.len(), outcome)
}

/// For each cell, the digits that it has in some solution.
pub fn possible_digits(layout: &Layout, givens: &Grid, budget: &mut Budget) -> Result<Candidates, OutOfBudget> {
    let (mut found, start) = (Found::up_to(1), Candidates::of_grid(layout, givens));
    let digits = weighted::Search::new(layout, &mut found, budget, |_| 0).possible_digits(start)?;
    Ok(Candidates::new(layout.cells(), |cell| digits.as_ref().map_or(DigitSet::EMPTY, |all| all.of(cell))))
}

/// What is left of the candidates after singles and relations, without a guess. `None` if they cannot hold.
pub(crate) fn narrowed(layout: &Layout, candidates: Candidates, budget: &mut Budget) -> Option<Candidates> {
    weighted::narrowed(layout, candidates, budget)
}

/// Whether the givens have a solution in which the empty `cell` is not `digit`.
pub fn has_solution_without(
    layout: &Layout,
    givens: &Grid,
    (cell, digit): (Cell, Digit),
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    if nine::suits(layout) {
        let mut task = nine::Task::new(layout, givens, 1, None);
        task.exclude(cell, digit);
        if let Some(found) = task.run(budget)? {
            return Ok(found.len() > 0);
        }
    }
    Ok(!find(layout, givens, Some((cell, digit)), 1, budget, |_| 0)?.is_empty())
}

/// A full grid chosen at random, or `None` if the layout cannot be filled.
pub fn random_solution(layout: &Layout, rng: &mut impl Rng, budget: &mut Budget) -> Result<Option<Grid>, OutOfBudget> {
    let (empty, mut pick) = (Grid::empty(layout.size()), |options| rng.random_range(0..options));
    if nine::suits(layout)
        && let Some(mut found) = nine::Task::new(layout, &empty, 1, Some(&mut pick)).run(budget)?
    {
        return Ok(found.next());
    }
    Ok(find(layout, &empty, None, 1, budget, pick)?.pop())
}

/// Up to `wanted` solutions without the `excluded` candidate, by the search that suits the layout.
fn find(
    layout: &Layout,
    givens: &Grid,
    excluded: Option<(Cell, Digit)>,
    wanted: usize,
    budget: &mut Budget,
    pick: impl FnMut(usize) -> usize,
) -> Result<Vec<Grid>, OutOfBudget> {
    let mut found = Found::up_to(wanted);
    collect(layout, givens, excluded, &mut found, budget, pick).map(|()| found.grids)
}

fn collect(
    layout: &Layout,
    givens: &Grid,
    excluded: Option<(Cell, Digit)>,
    found: &mut Found,
    budget: &mut Budget,
    mut pick: impl FnMut(usize) -> usize,
) -> Result<(), OutOfBudget> {
    if !weighted::suits(layout) {
        let mut start = Bitboards::new(layout, givens);
        if let Some((start, (cell, digit))) = start.as_mut().zip(excluded) {
            start.exclude(cell, digit);
        }
        if Search::new(layout, found, budget, &mut pick).run(start)? {
            return Ok(());
        }
    }
    let mut start = Candidates::of_grid(layout, givens);
    if excluded.is_some_and(|(cell, digit)| start.remove(cell, digit.into()).is_none()) {
        return Ok(());
    }
    weighted::Search::new(layout, found, budget, pick).run(start)
}

struct Search<'a, Pick> {
    layout: &'a Layout,
    found: &'a mut Found,
    budget: &'a mut Budget,
    /// Chooses which of so many options to try first.
    pick: Pick,
    /// How often a guess in each cell has failed.
    blame: [u32; Cell::COUNT],
    /// The failures left before the search starts again.
    failures_left: u32,
    has_restarted: bool,
}

impl<'a, Pick: FnMut(usize) -> usize> Search<'a, Pick> {
    fn new(layout: &'a Layout, found: &'a mut Found, budget: &'a mut Budget, pick: Pick) -> Self {
        Self { layout, found, budget, pick, blame: [0; Cell::COUNT], failures_left: 0, has_restarted: false }
    }

    /// Searches with restarts. After many failures it starts again from the cells where guesses failed, because an
    /// early bad guess can otherwise hide behind countless unrelated later ones. Returns whether it finished. Where
    /// cells see each other outside groups, the weighted search does better than a restart, so it stops there.
    fn run(mut self, start: Option<Bitboards>) -> Result<bool, OutOfBudget> {
        let (Some(start), mut limit) = (start, FIRST_FAILURE_LIMIT) else { return Ok(true) };
        loop {
            self.failures_left = limit;
            self.explore(start.clone(), None)?;
            let is_finished = self.failures_left > 0 || self.found.is_enough();
            if is_finished || !self.layout.has_only_groups() {
                return Ok(is_finished);
            }
            self.blame.iter_mut().for_each(|blame| *blame /= 2);
            (limit, self.has_restarted) = (limit + limit / 4, true);
        }
    }

    fn explore(&mut self, mut boards: Bitboards, mut guessed_in: Option<Cell>) -> Result<(), OutOfBudget> {
        while !self.found.is_enough() && self.failures_left > 0 {
            let holds = boards.propagate(self.layout).is_some();
            self.budget.spend(STEPS_PER_GROUP * self.layout.groups().len() as u64)?;
            if !holds {
                guessed_in.into_iter().for_each(|cell| self.blame[cell.index()] += 1);
                self.failures_left -= 1;
                break;
            }
            let blame = self.has_restarted.then_some(&self.blame);
            let Some((cell, digit)) = boards.guess(self.layout, blame, &mut self.pick) else {
                self.found.add(boards.into_grid());
                break;
            };
            let mut guessed = boards.clone();
            guessed.place(self.layout, cell, digit);
            guessed_in = Some(cell);
            self.explore(guessed, guessed_in)?;
            boards.exclude(cell, digit);
        }
        Ok(())
    }
}
