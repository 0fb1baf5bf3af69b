//! The givens and constraints that could each go, and leave the same solutions.

use std::collections::HashSet;
use std::sync::Arc;

use crate::constraint::{Constraint, Kind, kinds};
use crate::relation::{Candidates, Reason, Relation};
use crate::{Budget, Cell, CellSet, DigitSet, Grid, Layout, OutOfBudget, Setup, search};

/// What could go. That holds for each by itself, and not for two together.
#[derive(Debug, Default)]
pub struct Redundant {
    /// The cells of the givens.
    pub givens: CellSet,
    /// Indexes among the [numbered](Setup::numbered_constraints) constraints.
    pub constraints: Vec<usize>,
}

impl Setup {
    /// Each question gets a share of the budget, so that a hard one leaves the others their answers.
    pub(super) fn find_redundant(&self, found: &mut Redundant, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let (all, mut outcome) = (self.numbered_constraints(), Ok(()));
        let mut ask = |question: &dyn Fn(&mut Budget) -> Result<bool, OutOfBudget>| {
            let answer = budget.spend(1).and_then(|()| budget.part(budget.remaining() / 4, question));
            outcome = outcome.and(answer.map(drop));
            answer == Ok(true)
        };
        for (cell, digit) in self.givens.entries() {
            let mut others = self.givens.clone();
            others[cell] = None;
            if ask(&|budget| search::has_solution_without(self.layout(), &others, (cell, digit), budget).map(|it| !it))
            {
                found.givens.insert(cell);
            }
        }
        found.constraints = (0..all.len()).filter(|&index| ask(&|budget| self.can_go(&all, index, budget))).collect();
        outcome
    }

    fn can_go(&self, all: &[Constraint], index: usize, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let without = Arc::new(self.layout_with([&all[..index], &all[index + 1..]].concat(), budget)?);
        // A mark may exempt its cells from another constraint, as a dot does, so its loss can forbid solutions too.
        let (lost, gained) = (only_in(&self.layout, &without), only_in(&without, &self.layout));
        let own = self.layout.relations().iter().filter(|it| self.layout.constraints()[it.constraint] == all[index]);
        let cells = own.fold(lost | all[index].cell_set(), |cells, stated| cells | stated.cells);
        let cells = if all[index].cells.is_empty() { self.layout.cells() } else { cells };
        let mut has_one_breaking = |layout: &Layout, rules: &Arc<Layout>, cells: CellSet| {
            let breach = Breach { rules: Arc::clone(rules), cells: cells.iter().collect() };
            search::has_solution(&layout.requiring(breach), self.givens(), budget)
        };
        Ok(!has_one_breaking(&without, &self.layout, cells)?
            && (gained.is_empty() || !has_one_breaking(&self.layout, &without, gained)?))
    }
}

/// The cells of those relations of `one` that `other` lacks.
fn only_in(one: &Layout, other: &Layout) -> CellSet {
    let cells_of = |layout: &Layout, kind: &Kind| -> HashSet<CellSet> {
        let of_kind = layout.relations().iter().filter(|it| layout.constraints()[it.constraint].kind == kind);
        of_kind.map(|it| it.cells).collect()
    };
    let mut lacking = CellSet::EMPTY;
    for kind in kinds::ALL {
        cells_of(one, kind).difference(&cells_of(other, kind)).for_each(|&cells| lacking |= cells);
    }
    lacking
}

/// The digits in some cells break one of the `rules`.
#[derive(Debug)]
struct Breach {
    rules: Arc<Layout>,
    cells: Vec<Cell>,
}

impl Relation for Breach {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        if self.cells.iter().any(|&cell| candidates.of(cell).has_several()) {
            return Some(DigitSet::EMPTY);
        }
        let mut grid = Grid::empty(self.rules.size());
        self.cells.iter().for_each(|&cell| grid[cell] = candidates.of(cell).first());
        candidates.spend(50 + 3 * (self.rules.relations().len() + self.rules.cages().len()));
        (!self.rules.conflicts(&grid).is_empty()).then_some(DigitSet::EMPTY)
    }

    /// Only the search sees this relation, so there is nothing to show to a player.
    fn broken(&self, _: &Grid) -> CellSet {
        CellSet::EMPTY
    }

    fn why(&self, _: &Candidates, _: Cell, _: DigitSet) -> Vec<Reason> {
        Vec::new()
    }
}
