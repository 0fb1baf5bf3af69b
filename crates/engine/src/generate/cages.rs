//! Killer cages: connected cells with different digits, grown at random over a full grid.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::draft::Draft;
use super::{Order, fill};
use crate::{Budget, Cell, CellSet, Difficulty, DigitSet, Grid, Layout, SortByNumber};

/// The most cells that a generated cage has.
const LARGEST: usize = 5;

/// A new cage aims for one of these sizes, chosen at random.
const SIZES: [usize; 6] = [2, 2, 2, 2, 3, 3];

/// How many cages are joined before each of the two ratings of a killer without givens.
const JOINS: usize = 4;

/// Makes a killer without givens. It joins some small cages, and some more if the puzzle then stays within the ratings
/// ordered. From `expert` up, it drops the cages that do no work.
pub fn without_givens<'a>(order: &'a Order, rng: &mut impl Rng, budget: &mut Budget) -> Option<Draft<'a>> {
    let (plain, limit) = (order.plain()?, *order.ratings.end());
    let (solution, empty) = (fill(plain, rng)?, Grid::empty(plain.size()));
    let mut draft_of =
        |layout: Layout| Draft::new(order, layout.into(), (empty.clone(), solution.clone()), limit, budget);
    let joined = |layout: &Layout, rng: &mut _| {
        (0..JOINS).fold(layout.clone(), |layout, _| with_two_joined(plain, &layout, &solution, rng).unwrap_or(layout))
    };
    let first = draft_of(joined(&small(plain, &solution, rng)?, rng))?;
    let draft = draft_of(joined(&first.layout, rng)).unwrap_or(first);
    if order.level.key.difficulty >= Difficulty::Expert { draft.pared(true, rng, budget) } else { Some(draft) }
}

/// Covers the grid with cages. `None` if a cell would be left in a cage of its own, which would amount to a given.
pub fn small(plain: &Layout, solution: &Grid, rng: &mut impl Rng) -> Option<Layout> {
    let size = plain.size();
    let may_join = |cage: CellSet, cell: Cell| cage.iter().all(|member| solution[member] != solution[cell]);
    let (mut free, mut cages) = (plain.cells(), Vec::<CellSet>::new());
    let mut starts: Vec<Cell> = free.iter().collect();
    starts.shuffle(rng);
    // The most hemmed-in cell goes first, so that few are left alone.
    let room = |cell: Cell, free: CellSet| cell.neighbours(size).filter(|&next| free.contains(next)).count();
    while let Some(start) =
        starts.iter().copied().filter(|&cell| free.contains(cell)).min_by_key(|&cell| room(cell, free))
    {
        let mut cage = CellSet::from(start);
        for _ in 1..*SIZES.choose(rng)? {
            let border = cage.iter().flat_map(|cell| cell.neighbours(size));
            let next = border.filter(|&cell| free.contains(cell) && may_join(cage, cell)).choose(rng);
            cage = next.map_or(cage, |cell| cage.with(cell));
        }
        free -= cage;
        if cage.has_several() {
            cages.push(cage);
        } else {
            let touches = |other: CellSet| start.neighbours(size).any(|cell| other.contains(cell));
            let hosts =
                cages.iter_mut().filter(|other| other.len() < LARGEST && touches(**other) && may_join(**other, start));
            hosts.min_by_key(|other| other.len())?.insert(start);
        }
    }
    Some(caged(plain, cages, solution))
}

/// Joins a small cage with a neighbour, which makes the puzzle harder. `None` if the cage that it picks can join no other.
fn with_two_joined(plain: &Layout, layout: &Layout, solution: &Grid, rng: &mut impl Rng) -> Option<Layout> {
    let mut cages: Vec<CellSet> = layout.cages().iter().map(|cage| cage.group.cells).collect();
    let one = cages.swap_remove((0..cages.len()).filter(|&index| cages[index].len() == 2).choose(rng)?);
    let may_join = |other: CellSet| {
        let digits: DigitSet = (one | other).iter().filter_map(|cell| solution[cell]).collect();
        let touches = one.iter().flat_map(|cell| cell.neighbours(plain.size())).any(|cell| other.contains(cell));
        touches && digits.len() == (one | other).len() && digits.len() <= LARGEST
    };
    *cages.iter_mut().filter(|other| may_join(**other)).choose(rng)? |= one;
    Some(caged(plain, cages, solution))
}

fn caged(plain: &Layout, mut cages: Vec<CellSet>, solution: &Grid) -> Layout {
    cages.sort_by_number(|cells| cells.first().map_or(0, Cell::index));
    let sum =
        |cells: CellSet| cells.iter().filter_map(|cell| solution[cell]).map(|digit| u16::from(digit.value())).sum();
    plain.clone().with_cages(cages.into_iter().map(|cells| (cells, sum(cells))))
}
