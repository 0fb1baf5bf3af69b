//! The arithmetic of cages.

use std::sync::OnceLock;

use super::{Cage, CellSet, DigitSet, Grid, Group, GroupId, Layout, MAX_SIZE};

/// Runs of more lines than this leave nothing that the rest of the grid would not.
const LONGEST_RUN: usize = 4;

/// The sets of `count` different digits up to `highest` that add up to `sum`.
pub fn combinations(highest: u8, count: usize, sum: i32) -> &'static [DigitSet] {
    /// For each highest digit, by count and then by sum.
    static TABLES: [OnceLock<Vec<Vec<Vec<DigitSet>>>>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
    let table = TABLES[usize::from(highest)].get_or_init(|| {
        let sum_of = |digits: DigitSet| digits.iter().map(|digit| usize::from(digit.value())).sum::<usize>();
        let all = DigitSet::up_to(highest);
        let mut table = vec![vec![Vec::new(); sum_of(all) + 1]; all.len() + 1];
        (0..=all.bits()).map(DigitSet::from_bits).for_each(|digits| table[digits.len()][sum_of(digits)].push(digits));
        table
    });
    table.get(count).and_then(|by_sum| by_sum.get(usize::try_from(sum).ok()?)).map_or(&[], Vec::as_slice)
}

/// The combinations for `sum` in which each digit is a candidate of some cell, and each cell has a candidate.
pub fn fitting(candidates: &[DigitSet], sum: i32) -> impl Iterator<Item = DigitSet> {
    let available = candidates.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let fits = move |digits: &DigitSet| {
        digits.is_subset(available) && candidates.iter().all(|&own| !(own & *digits).is_empty())
    };
    combinations(available.highest() as u8, candidates.len(), sum).iter().copied().filter(fits)
}

/// The digits of those combinations for the cage's sum that include every digit entered in it.
pub fn digits_allowed(cage: &Cage, grid: &Grid) -> DigitSet {
    let entered: DigitSet = cage.group.cells.iter().filter_map(|cell| grid[cell]).collect();
    let all = combinations(grid.size(), cage.group.cells.len(), cage.sum.into());
    let possible = all.iter().filter(|&&digits| entered.is_subset(digits));
    possible.fold(DigitSet::EMPTY, |allowed, &digits| allowed | digits)
}

/// Of `cells` that add up to `sum`: those that are still empty, and what is left for them.
pub fn remainder(cells: CellSet, sum: u16, grid: &Grid) -> (CellSet, i32) {
    cells.iter().fold((cells, sum.into()), |(open, rest), cell| match grid[cell] {
        Some(digit) => (open.without(cell), rest - i32::from(digit.value())),
        None => (open, rest),
    })
}

/// Cells whose sum is known because whole groups add up to 45 each, on a grid of nine. Their digits may repeat.
#[derive(Clone, Debug)]
pub struct HiddenSum {
    /// The groups whose total gives the sum.
    pub groups: Vec<GroupId>,
    pub cells: CellSet,
    pub sum: u16,
    /// True if the cells are those of the groups that no cage inside the groups covers. False if they are the cells by
    /// which the groups' cages stick out.
    pub is_inside: bool,
}

/// The hidden sums of each group, and then those of each run of rows or columns.
pub fn hidden_in(layout: &Layout) -> Vec<HiddenSum> {
    if layout.cages().is_empty() {
        return Vec::new();
    }
    let runs =
        (2..=LONGEST_RUN).flat_map(|length| layout.rows().windows(length).chain(layout.columns().windows(length)));
    layout.groups().chunks(1).chain(runs).flat_map(|groups| around(layout, groups)).flatten().collect()
}

fn around(layout: &Layout, groups: &[Group]) -> [Option<HiddenSum>; 2] {
    let area = groups.iter().fold(CellSet::EMPTY, |cells, group| cells | group.cells);
    let cages_that = |count: &dyn Fn(CellSet) -> bool| {
        let counted = layout.cages().iter().filter(|cage| count(cage.group.cells));
        counted.fold((CellSet::EMPTY, 0), |(cells, sum), cage| (cells | cage.group.cells, sum + cage.sum))
    };
    let (within, within_sum) = cages_that(&|cells| cells.is_subset(area));
    let (touching, touching_sum) = cages_that(&|cells| cells.intersects(area));
    let total = layout.group_sum() as u16 * groups.len() as u16;
    // A sum below zero becomes zero, which no cell can have either.
    let hidden = |cells: CellSet, sum, is_inside| {
        let ids = groups.iter().map(|group| group.id);
        (!cells.is_empty()).then(|| HiddenSum { groups: ids.collect(), cells, sum, is_inside })
    };
    [
        hidden(area - within, total.saturating_sub(within_sum), true).filter(|_| !within.is_empty()),
        hidden(touching - area, touching_sum.saturating_sub(total), false).filter(|_| area.is_subset(touching)),
    ]
}
