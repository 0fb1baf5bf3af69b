//! The search for layouts with relations or cages. It guesses in the cells where guesses have been failing.

use crate::relation::{Candidates, Network};
use crate::{Budget, Cell, CellSet, Digit, DigitSet, Grid, Layout, OutOfBudget};

const STEPS_PER_GUESS: u64 = 30;
const STEPS_PER_RELATION: usize = 3;

// These were tuned on setters' puzzles and hard killers. Twice or half as much changes little.
/// The blame that a relation's cells share at the start. A cell's blame measures its part in failed guesses.
const FIRST_BLAME: f32 = 4.0;
/// The blame for the cell of a failed guess. The cells of the rule that failed share a blame of 1.
const BLAME_FOR_GUESS: f32 = 0.5;
const GROWTH_OF_WEIGHT: f32 = 1.002;
/// How many guesses may fail before derived sums are added.
const FAILURES_BEFORE_SUMS: u64 = 8;
/// How many guesses may fail before the first restart with derived sums.
const FIRST_FAILURE_LIMIT: u64 = 1000;
const FAILURE_LIMIT_GROWTH: u64 = 3;

pub fn suits(layout: &Layout) -> bool {
    !layout.relations().is_empty() || !layout.cages().is_empty()
}

pub struct Search<'a, Pick> {
    layout: &'a Layout,
    network: &'a Network,
    wanted: usize,
    found: Vec<Grid>,
    budget: &'a mut Budget,
    /// Chooses which of so many options to try first.
    pick: Pick,
    /// A bit for each relation that has yet to see a change.
    pending: Vec<u64>,
    /// How much each cell has had to do with failures.
    blame: [f32; Cell::COUNT],
    /// What the next failure adds. It grows, so that recent failures count most.
    weight: f32,
    /// The failures left before the search starts again.
    failures_left: u64,
}

impl<'a, Pick: FnMut(usize) -> usize> Search<'a, Pick> {
    pub fn new(layout: &'a Layout, wanted: usize, budget: &'a mut Budget, pick: Pick) -> Self {
        let (network, pending, blame) = (layout.network(), Vec::new(), [1.0; Cell::COUNT]);
        Self { layout, network, wanted, found: Vec::new(), budget, pick, pending, blame, weight: 1.0, failures_left: 0 }
    }

    /// The first guesses matter most and are made when least is known, so the search starts again now and then.
    pub fn run(mut self, mut start: Candidates) -> Result<Vec<Grid>, OutOfBudget> {
        self.use_network(self.layout.network(), 0);
        let mut limit = FAILURES_BEFORE_SUMS;
        loop {
            self.failures_left = limit;
            if self.explore(&mut start, None)? || self.found.len() == self.wanted {
                return Ok(self.found);
            }
            if limit == FAILURES_BEFORE_SUMS {
                self.use_network(self.layout.derived_network(), self.network.all.len());
            }
            limit = (limit * FAILURE_LIMIT_GROWTH).max(FIRST_FAILURE_LIMIT);
        }
    }

    /// Switches to this network, and marks its relations from `first_new` on as pending.
    fn use_network(&mut self, network: &'a Network, first_new: usize) {
        (self.network, self.pending) = (network, vec![0; network.words()]);
        for (number, cells) in network.all.iter().map(|relation| relation.cells()).enumerate().skip(first_new) {
            self.pending[number / 64] |= 1 << (number % 64);
            cells.iter().for_each(|cell| self.blame[cell.index()] += FIRST_BLAME / cells.len() as f32);
        }
    }

    /// Searches from the `candidates`, and returns whether it finished. What it has ruled out is removed from them.
    fn explore(&mut self, candidates: &mut Candidates, mut guessed_in: Option<Cell>) -> Result<bool, OutOfBudget> {
        loop {
            let outcome = self.propagate(candidates);
            self.budget.spend(STEPS_PER_GUESS + candidates.take_work())?;
            if let Err(involved) = outcome {
                self.fail(involved, guessed_in);
                return Ok(true);
            }
            let Some((cell, digit)) = self.guess(candidates) else {
                self.record_solution(candidates);
                return Ok(true);
            };
            let mut guessed = candidates.clone();
            guessed_in = Some(cell);
            if self.failures_left == 0
                || guessed.keep(cell, digit.into()).is_none()
                || !self.explore(&mut guessed, guessed_in)?
            {
                return Ok(false);
            }
            if self.found.len() == self.wanted || candidates.remove(cell, digit.into()).is_none() {
                return Ok(false);
            }
        }
    }

    /// Applies singles and relations until nothing changes. The error holds the cells of the rule that failed.
    fn propagate(&mut self, candidates: &mut Candidates) -> Result<(), CellSet> {
        let mut groups = 0;
        loop {
            let changed = candidates.take_changed();
            if !changed.is_empty() {
                for cell in changed {
                    self.propagate_cell(cell, candidates)?;
                    groups |= self.layout.group_bits(cell);
                }
            } else if groups != 0 {
                self.place_hidden_singles(std::mem::take(&mut groups), candidates)?;
            } else if self.pending.iter().any(|&bits| bits != 0) {
                self.narrow(candidates)?;
            } else {
                return Ok(());
            }
        }
    }

    #[inline]
    fn propagate_cell(&mut self, cell: Cell, candidates: &mut Candidates) -> Result<(), CellSet> {
        let digits = candidates.of(cell);
        self.network.wake(cell, &mut self.pending);
        if !digits.has_several() {
            candidates.spend(4);
            for peer in self.layout.peers(cell) {
                candidates.remove(peer, digits).ok_or_else(|| CellSet::from(peer).with(cell))?;
            }
        }
        Ok(())
    }

    fn place_hidden_singles(&self, mut groups: u64, candidates: &mut Candidates) -> Result<(), CellSet> {
        candidates.spend(2 * groups.count_ones() as usize);
        while let Some(group) = self.layout.groups().get(groups.trailing_zeros() as usize) {
            groups &= groups - 1;
            let [mut once, mut twice] = [DigitSet::EMPTY; 2];
            for &cell in &group.members {
                let digits = candidates.of(cell);
                twice |= if digits.has_several() { once & digits } else { digits };
                once |= digits;
            }
            if once != self.layout.digits() {
                return Err(group.cells);
            }
            for digit in once - twice {
                let place = group.members.iter().find(|&&cell| candidates.of(cell).contains(digit));
                place.and_then(|&cell| candidates.keep(cell, digit.into())).ok_or(group.cells)?;
            }
        }
        Ok(())
    }

    fn narrow(&mut self, candidates: &mut Candidates) -> Result<(), CellSet> {
        for word in 0..self.pending.len() {
            while self.pending[word] != 0 {
                let relation = &self.network.all[word * 64 + self.pending[word].trailing_zeros() as usize];
                self.pending[word] &= self.pending[word] - 1;
                let cells = relation.cells();
                candidates.spend(STEPS_PER_RELATION + cells.len() / 2);
                let certain = relation.narrow(candidates);
                let pointed =
                    certain.and_then(|it| it.iter().try_for_each(|it| self.require_digit(it, cells, candidates)));
                pointed.ok_or_else(|| cells.iter().copied().collect::<CellSet>())?;
            }
        }
        Ok(())
    }

    /// Uses that the digit must be in one of the `cells`: places it, or removes it from the cells that see all its
    /// places.
    fn require_digit(&self, digit: Digit, cells: &[Cell], candidates: &mut Candidates) -> Option<()> {
        let places: CellSet = cells.iter().copied().filter(|&cell| candidates.of(cell).contains(digit)).collect();
        candidates.spend(3);
        match places.only() {
            Some(cell) => candidates.keep(cell, digit.into()),
            None => self.layout.common_peers(places).iter().try_for_each(|cell| candidates.remove(cell, digit.into())),
        }
    }

    fn fail(&mut self, involved: CellSet, guessed_in: Option<Cell>) {
        self.pending.fill(0);
        self.failures_left = self.failures_left.saturating_sub(1);
        let share = self.weight / involved.len() as f32;
        involved.iter().for_each(|cell| self.blame[cell.index()] += share);
        guessed_in.into_iter().for_each(|cell| self.blame[cell.index()] += BLAME_FOR_GUESS * self.weight);
        self.weight *= GROWTH_OF_WEIGHT;
        if self.weight > 1e20 {
            self.blame.iter_mut().for_each(|blame| *blame = *blame / self.weight + f32::EPSILON);
            self.weight = 1.0;
        }
    }

    /// A candidate to try, in the cell with the most blame for its number of candidates. `None` when the grid is full.
    fn guess(&mut self, candidates: &Candidates) -> Option<(Cell, Digit)> {
        let (mut best, mut highest) = (None, 0.0);
        for cell in self.layout.cells() {
            let (digits, blame) = (candidates.of(cell), self.blame[cell.index()]);
            if digits.has_several() && blame > highest && blame > highest * (digits.len() - 1) as f32 {
                (best, highest) = (Some(cell), blame / (digits.len() - 1) as f32);
            }
        }
        let digits = candidates.of(best?);
        best.zip(digits.iter().nth((self.pick)(digits.len())))
    }

    fn record_solution(&mut self, candidates: &Candidates) {
        let mut solution = Grid::empty(self.layout.size());
        self.layout.cells().iter().for_each(|cell| solution[cell] = candidates.of(cell).first());
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
    }
}
