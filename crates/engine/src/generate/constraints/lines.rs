//! Lines with few and gentle turns. No two share a cell or cross.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use smallvec::SmallVec;

use crate::constraint::{Constraint, Kind, kinds};
use crate::{Cell, CellSet, DigitSet, Grid};

/// Clockwise, so that neighbours in the list are 45° apart.
const DIRECTIONS: [(i8, i8); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const MAX_TURNS: usize = 2;
const MAX_TRIES: usize = 60;

const KINDS: [&Kind; 4] = [&kinds::THERMOMETER, &kinds::ARROW, &kinds::WHISPER, &kinds::RENBAN];
/// For each of the `KINDS`, the cells in a line that is laid before the grid is filled.
const LENGTHS: [RangeInclusive<usize>; 4] = [3..=6, 3..=4, 4..=6, 3..=5];
/// The cells in a line that is read off a full grid.
const FOUND_LENGTHS: RangeInclusive<usize> = 3..=6;
const MAX_FOUND_TURNS: usize = 3;

/// The room that lines take up.
#[derive(Clone, Copy, Default)]
pub struct Room {
    cells: CellSet,
    /// The corners that a diagonal step runs through, each by the cell to its top left.
    corners: CellSet,
}

impl Room {
    /// The room of a line. Any other constraint takes none.
    pub fn of(line: &Constraint) -> Self {
        let path = [&line.head[..], &line.cells].concat();
        let steps = path.array_windows().filter_map(|&[from, to]| corner(from, to));
        if KINDS.contains(&line.kind) {
            Self { cells: line.cell_set(), corners: steps.collect() }
        } else {
            Self::default()
        }
    }

    /// Both rooms together, unless they meet.
    pub fn and(self, other: Self) -> Option<Self> {
        (!self.cells.intersects(other.cells) && !self.corners.intersects(other.corners))
            .then_some(Self { cells: self.cells | other.cells, corners: self.corners | other.corners })
    }

    /// Lays two lines that a half turn of the grid swaps, or nothing if the kind is not a line. `None` if there is no room.
    pub fn lay_pair(&mut self, kind: &'static Kind, size: u8, rng: &mut impl Rng) -> Option<Vec<Constraint>> {
        let Some(place) = KINDS.iter().position(|&line| line == kind) else { return Some(Vec::new()) };
        let length = rng.random_range(LENGTHS[place].clone());
        (0..MAX_TRIES).find_map(|_| {
            let path = random_path(length, size, rng)?;
            let twin: Vec<Cell> =
                path.iter().map(|cell| Cell::new(size - 1 - cell.row(), size - 1 - cell.column())).collect();
            let pair = vec![along(kind, &path), along(kind, &twin)];
            *self = self.and(Self::of(&pair[0]))?.and(Self::of(&pair[1]))?;
            Some(pair)
        })
    }
}

fn corner(from: Cell, to: Cell) -> Option<Cell> {
    (from.row() != to.row() && from.column() != to.column())
        .then(|| Cell::new(from.row().min(to.row()), from.column().min(to.column())))
}

fn along(kind: &'static Kind, path: &[Cell]) -> Constraint {
    let (head, cells) = path.split_at(usize::from(kind == &kinds::ARROW));
    kind.on(cells.to_vec()).with_head(head.to_vec())
}

/// By how many eighths of a circle a line may turn. A right angle between two diagonals would look like a zigzag.
fn turns_from(direction: usize) -> &'static [usize] {
    if direction.is_multiple_of(2) { &[1, 7, 2, 6] } else { &[1, 7] }
}

fn random_path(length: usize, size: u8, rng: &mut impl Rng) -> Option<Vec<Cell>> {
    let mut path = vec![Cell::new(rng.random_range(0..size), rng.random_range(0..size))];
    let (mut direction, mut turns) = (*[0, 2, 4, 6, rng.random_range(0..8)].choose(rng)?, 0);
    while path.len() < length {
        if path.len() > 1 && turns < MAX_TURNS && rng.random_bool(0.35) {
            (direction, turns) = ((direction + turns_from(direction).choose(rng)?) % 8, turns + 1);
        }
        let (down, right) = DIRECTIONS[direction];
        path.push(path.last()?.moved(down, right, size)?);
    }
    Some(path)
}

/// Every line of the kind that the solution obeys. Empty if the kind is not a line.
pub fn all(kind: &'static Kind, solution: &Grid) -> Vec<Constraint> {
    let mut walk = Walk { kind, solution, path: Vec::new(), found: Vec::new() };
    for start in Cell::all(solution.size()).filter(|_| KINDS.contains(&kind)) {
        walk.path = vec![start];
        (0..DIRECTIONS.len()).for_each(|direction| walk.step(direction, 0));
    }
    walk.found
}

struct Walk<'a> {
    kind: &'static Kind,
    solution: &'a Grid,
    path: Vec<Cell>,
    found: Vec<Constraint>,
}

impl Walk<'_> {
    fn step(&mut self, direction: usize, turns: usize) {
        let (down, right) = DIRECTIONS[direction];
        let next = self.path.last().and_then(|last| last.moved(down, right, self.solution.size()));
        let Some(next) = next.filter(|next| !self.path.contains(next)) else { return };
        self.path.push(next);
        if let Some(holds) = self.holds() {
            if holds && FOUND_LENGTHS.contains(&self.path.len()) {
                self.found.push(along(self.kind, &self.path));
            }
            if self.path.len() < *FOUND_LENGTHS.end() {
                self.step(direction, turns);
                for by in turns_from(direction).iter().filter(|_| turns < MAX_FOUND_TURNS) {
                    self.step((direction + by) % 8, turns + 1);
                }
            }
        }
        self.path.pop();
    }

    /// Whether the path is a line of the kind, or `None` if no longer one can be. Of a line that reads the same both
    /// ways, only one way counts.
    fn holds(&self) -> Option<bool> {
        let digits = self.path.iter().filter_map(|&cell| self.solution[cell]);
        let values: SmallVec<[u8; 8]> = digits.clone().map(|digit| digit.value()).collect();
        let (&[.., before, last], is_forwards) = (&values[..], self.path.first() < self.path.last()) else {
            return None;
        };
        match self.kind {
            kind if kind == &kinds::THERMOMETER => (before < last).then_some(true),
            kind if kind == &kinds::ARROW => values[0].checked_sub(values[1..].iter().sum()).map(|rest| rest == 0),
            kind if kind == &kinds::WHISPER => {
                (before.abs_diff(last) >= self.solution.size().div_ceil(2)).then_some(is_forwards)
            }
            _ => {
                let digits: DigitSet = digits.collect();
                let span = (digits.highest() - digits.lowest() + 1) as usize;
                (digits.len() == values.len() && FOUND_LENGTHS.end() >= &span)
                    .then_some(is_forwards && span == values.len())
            }
        }
    }
}
