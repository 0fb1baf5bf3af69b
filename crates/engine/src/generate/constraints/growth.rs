//! Lets constraints carry a puzzle. Of those that a full grid obeys, it keeps adding the one that rules out the most
//! candidates. Givens start the deductions off, and settle what the constraints have no room for.

use rand::Rng;
use rand::seq::SliceRandom;

use super::lines::{self, Room};
use super::{hides, kinds_for, layout_of, marks};
use crate::constraint::Constraint;
use crate::generate::digging::removal_order;
use crate::generate::draft::Draft;
use crate::generate::{Order, fill};
use crate::relation::Candidates;
use crate::{Budget, Cell, CellSet, DigitSet, Grid, Layout, SortByNumber, Variant, search};

/// Without any given, a first whisper or renban would rule out nothing, and could not be chosen for its work.
const FIRST_GIVENS: usize = 5;
/// How many constraints are compared each time that one is added.
const SAMPLE: usize = 48;
const MOST_CONSTRAINTS: usize = 30;
/// A bit of doubt, in the units of `doubt`.
const BIT: usize = 8;

/// A draft in which no given, and no constraint that was chosen, can go.
pub fn grown<'a>(order: &'a Order, rng: &mut impl Rng, budget: &mut Budget) -> Option<Draft<'a>> {
    let (plain, kinds) = (order.plain()?, kinds_for(order, rng));
    let solution = fill(plain, rng)?;
    let mut offers: Vec<Vec<Constraint>> = kinds.iter().map(|kind| lines::all(kind, &solution)).collect();
    // Where one kind of mark makes the variant, its rules say that every mark is shown.
    let may_choose = order.level.key.variant == Variant::Mixed || offers.iter().any(|lines| !lines.is_empty());
    offers.iter_mut().zip(&kinds).for_each(|(offered, kind)| offered.extend(marks::all(kind, plain, &solution)));

    let orbits = removal_order(plain, order.symmetry, rng);
    let mut growth = Growth { plain, solution, constraints: Vec::new(), givens: Vec::new() };
    if may_choose {
        growth.givens.extend(&orbits[..FIRST_GIVENS]);
        growth.add_constraints(offers, rng, budget);
        // Files list constraints kind by kind, and a puzzle that is read back from one should keep its code.
        growth.constraints.sort_by_number(|it| kinds.iter().take_while(|&&kind| kind != it.kind).count());
    } else {
        growth.constraints = offers.concat();
    }
    let layout = layout_of(plain, growth.constraints.clone())?;
    growth.add_givens(&layout, &orbits, budget)?;
    let (grids, limit) = ((growth.grid(), growth.solution), *order.level.key.difficulty.band().end());
    Draft::new(order, layout.into(), grids, limit, budget)?.pared(may_choose, rng, budget)
}

struct Growth<'a> {
    plain: &'a Layout,
    solution: Grid,
    constraints: Vec<Constraint>,
    /// In the sets that the symmetry keeps together.
    givens: Vec<CellSet>,
}

impl Growth<'_> {
    /// Takes from each kind's `offers` in turn, until there is no room or no doubt left. A given goes whenever the
    /// constraints have made it needless.
    fn add_constraints(
        &mut self,
        mut offers: Vec<Vec<Constraint>>,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Option<()> {
        let (mut room, kinds) = (Room::default(), offers.len());
        for turn in 0..MOST_CONSTRAINTS {
            let layout = layout_of(self.plain, self.constraints.clone())?;
            let mut open = self.narrowed(&layout, budget)?;
            while self.doubt(&open) == 0 {
                self.givens.pop()?;
                open = self.narrowed(&layout, budget)?;
            }
            let (offered, doubt) = (&mut offers[turn % kinds], self.doubt(&open));
            offered.shuffle(rng);
            let is_clear = |it: &Constraint| !self.constraints.iter().any(|other| it == other || hides(it, other));
            let fitting = offered.iter().filter_map(|it| Some((it, room.and(Room::of(it)).filter(|_| is_clear(it))?)));
            // A line also does work that shows only later, and a long one does more.
            let worth = |&(it, _): &(&Constraint, Room)| {
                let layout = layout_of(self.plain, self.constraints.iter().chain([it]).cloned().collect())?;
                let left = search::narrowed(&layout, open.clone(), budget)?;
                Some(doubt - self.doubt(&left) + BIT * it.cell_set().len())
            };
            if let Some((best, taken)) = fitting.take(SAMPLE).max_by_key(worth) {
                self.constraints.push(best.clone());
                room = taken;
            }
        }
        Some(())
    }

    /// Adds the givens that settle most, until no doubt is left.
    fn add_givens(&mut self, layout: &Layout, orbits: &[CellSet], budget: &mut Budget) -> Option<()> {
        loop {
            let open = self.narrowed(layout, budget)?;
            let doubt_after = |cells: &&CellSet| {
                let digits =
                    |cell| self.solution[cell].filter(|_| cells.contains(cell)).map_or(open.of(cell), DigitSet::from);
                search::narrowed(layout, Candidates::new(layout.cells(), digits), budget).map(|left| self.doubt(&left))
            };
            let useful = orbits.iter().filter(|cells| cells.iter().any(|cell| open.of(cell).has_several()));
            let Some(&best) = useful.min_by_key(doubt_after) else { return Some(()) };
            self.givens.push(best);
        }
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.plain.size());
        self.givens.iter().flat_map(|cells| cells.iter()).for_each(|cell| grid[cell] = self.solution[cell]);
        grid
    }

    fn narrowed(&self, layout: &Layout, budget: &mut Budget) -> Option<Candidates> {
        search::narrowed(layout, Candidates::of_grid(layout, &self.grid()), budget)
    }

    /// The logarithm of the number of ways to choose a candidate in each cell.
    fn doubt(&self, candidates: &Candidates) -> usize {
        let of_cell = |cell: Cell| (candidates.of(cell).len() as u64).pow(BIT as u32).ilog2() as usize;
        self.plain.cells().iter().map(of_cell).sum()
    }
}
