//! Copies of a puzzle that do not look like it.

use std::sync::Arc;

use rand::{Rng, RngExt};

use crate::shape::{self, Shape};
use crate::{Budget, Cell, Digit, Grid, Layout, Puzzle, Relabelling, SortByNumber, logic};

/// The puzzle with its digits renamed as `number` chooses, or `None` if its digits are not interchangeable. From size 9
/// up, any 9! consecutive numbers give different puzzles. It needs no search, and so is cheap.
pub fn relabelled(puzzle: &Puzzle, number: u64) -> Option<Puzzle> {
    renaming(puzzle.layout(), number).map(|names| puzzle.relabelled(&names))
}

/// The renaming that [`relabelled`] uses for `number`, or `None` if the layout's digits are not interchangeable.
pub fn renaming(layout: &Layout, number: u64) -> Option<Relabelling> {
    /// A prime above 16 shares no factor with the number of renamings, so its multiples reach each before any repeats.
    const PRIME: u128 = 1_000_000_000_039;
    let mut unused: Vec<Digit> = layout.digits().iter().collect();
    let mut rest = u128::from(number) * PRIME;
    let digits = (1..=unused.len() as u128).rev().map(|choices| {
        let place = rest % choices;
        rest /= choices;
        unused.swap_remove(place as usize)
    });
    layout.has_interchangeable_digits().then(|| Relabelling::onto(digits))
}

/// The puzzle with its cells moved at random in a way that keeps its rules, and rated again. `None` if no such move was
/// found, or if the new order of equally easy steps changes its difficulty.
pub fn rearranged(puzzle: &Puzzle, rng: &mut impl Rng) -> Option<Puzzle> {
    let old = puzzle.layout();
    let (mapping, layout) = match Shape::of(puzzle.variant(), old) {
        None => (Mapping::keeping(old, rng)?, Arc::clone(old)),
        Some(shape) => {
            let mapping = Mapping::turning(old.size(), rng);
            let layout = shape::layout(puzzle.variant(), old.size(), Some(mapping.move_shape(shape, old)?)).ok()?;
            (mapping, layout)
        }
    };
    let (givens, solution) = (mapping.move_grid(puzzle.givens()), mapping.move_grid(puzzle.solution()));
    let band = puzzle.level().difficulty.band();
    let rating = logic::rate(&layout, &givens, *band.end(), &mut Budget::for_generating())?;
    (band.contains(&rating) && solution != *puzzle.solution())
        .then(|| Puzzle::proven(puzzle.variant(), layout, givens, solution, Some(rating)))
}

/// A movement of cells: a new place for each row and column, and then perhaps a swap of rows with columns.
struct Mapping {
    rows: Vec<u8>,
    columns: Vec<u8>,
    transpose: bool,
}

impl Mapping {
    /// Tries a few random mappings, the most thorough first, and returns the first that keeps the layout.
    fn keeping(layout: &Layout, rng: &mut impl Rng) -> Option<Self> {
        let (height, width) = layout.box_shape()?;
        let rows = line_order(layout.size(), height, rng);
        let columns = line_order(layout.size(), width, rng);
        let mirrored = rows.iter().rev().copied().collect();
        let alike = if rng.random() { mirrored } else { rows.clone() };
        let transpose = height == width && rng.random();
        let shuffles = [columns, alike].into_iter().map(|columns| Self { rows: rows.clone(), columns, transpose });
        shuffles
            .chain([Self::turning(layout.size(), rng)])
            .find(|mapping| layout.is_kept_by(|cell| mapping.move_cell(cell)))
    }

    /// A rotation or a reflection, which keeps neighbours together.
    fn turning(size: u8, rng: &mut impl Rng) -> Self {
        let mut lines = || if rng.random() { (0..size).collect() } else { (0..size).rev().collect() };
        Self { rows: lines(), columns: lines(), transpose: rng.random() }
    }

    /// Moves a puzzle's regions, cages or constraints. `None` if that would change a constraint's meaning.
    fn move_shape(&self, shape: Shape, layout: &Layout) -> Option<Shape> {
        let move_regions = |regions: Vec<u8>| {
            let cells = layout.cells().iter().map(|cell| self.move_cell(cell));
            let mut moved: Vec<(Cell, u8)> = cells.zip(regions).collect();
            moved.sort_by_number(|(cell, _)| cell.index());
            moved.into_iter().map(|(_, region)| region).collect()
        };
        Some(match shape {
            Shape::Regions(regions) => Shape::Regions(move_regions(regions)),
            Shape::Constraints { constraints, .. } => {
                let has_boxes = layout.box_shape().is_some();
                let turned = constraints.iter().map(|it| it.turned(has_boxes, |cell| self.move_cell(cell)));
                let regions = (layout.box_shape() != Some((3, 3))).then(|| move_regions(layout.box_numbers().into()));
                Shape::Constraints { regions, constraints: turned.collect::<Option<_>>()? }
            }
            Shape::Cages(mut cages) => {
                cages.iter_mut().flat_map(|(cells, _)| cells).for_each(|cell| *cell = self.move_cell(*cell));
                cages.sort_by_number(|(cells, _)| cells.iter().min().map_or(0, |cell| cell.index()));
                Shape::Cages(cages)
            }
        })
    }

    fn move_cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[usize::from(cell.row())], self.columns[usize::from(cell.column())]);
        if self.transpose { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    fn move_grid(&self, grid: &Grid) -> Grid {
        let mut moved = Grid::empty(grid.size());
        for (cell, digit) in grid.entries() {
            moved[self.move_cell(cell)] = Some(digit);
        }
        moved
    }
}

/// A random order of lines that keeps each band together and opposite lines opposite, so that
/// symmetric clues stay symmetric.
fn line_order(size: u8, band: u8, rng: &mut impl Rng) -> Vec<u8> {
    let mut order: Vec<u8> = (0..size).collect();
    let opposite = |line: u8| size - 1 - line;
    for _ in 0..4 * size {
        let first = rng.random_range(0..size);
        let second = first / band * band + rng.random_range(0..band);
        if second == opposite(first) {
            order.swap(first.into(), second.into());
        } else if first != opposite(first) && second != opposite(second) {
            order.swap(first.into(), second.into());
            order.swap(opposite(first).into(), opposite(second).into());
        }
    }
    if rng.random() {
        order.reverse();
    }
    order
}
