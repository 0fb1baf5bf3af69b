//! Lines with few and gentle turns, in pairs that a half turn of the grid swaps. No two share a cell or cross.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::constraint::{Constraint, Kind, kinds};
use crate::{Cell, CellSet};

/// Clockwise, so that neighbours in the list are 45° apart.
const DIRECTIONS: [(i8, i8); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const MAX_TURNS: usize = 2;
const MAX_TRIES: usize = 60;

/// The room that the lines laid so far take up.
pub struct Lines {
    size: u8,
    used: CellSet,
    /// The corners that a diagonal step runs through, each by the cell to its top left.
    corners: CellSet,
}

impl Lines {
    pub fn new(size: u8) -> Self {
        Self { size, used: CellSet::EMPTY, corners: CellSet::EMPTY }
    }

    /// Lays a symmetric pair of lines, or nothing if the kind is not a line. `None` if there is no room.
    pub fn lay_pair(&mut self, kind: &'static Kind, rng: &mut impl Rng) -> Option<Vec<Constraint>> {
        let lengths =
            [(&kinds::THERMOMETER, 3..=6), (&kinds::ARROW, 3..=4), (&kinds::WHISPER, 4..=6), (&kinds::RENBAN, 3..=5)];
        let Some((_, lengths)) = lengths.into_iter().find(|&(line, _)| line == kind) else { return Some(Vec::new()) };
        let length = rng.random_range(lengths);
        let paths = (0..MAX_TRIES).find_map(|_| self.reserve(self.path(length, rng)?))?;
        let head = usize::from(kind == &kinds::ARROW);
        Some(paths.map(|path| kind.on(path[head..].to_vec()).with_head(path[..head].to_vec())).into())
    }

    fn path(&self, length: usize, rng: &mut impl Rng) -> Option<Vec<Cell>> {
        let mut path = vec![Cell::new(rng.random_range(0..self.size), rng.random_range(0..self.size))];
        let (mut direction, mut turns) = (*[0, 2, 4, 6, rng.random_range(0..8)].choose(rng)?, 0);
        while path.len() < length {
            if path.len() > 1 && turns < MAX_TURNS && rng.random_bool(0.35) {
                // A right angle between two diagonals would look like a zigzag.
                let by = if direction % 2 == 0 { &[1, 7, 2, 6][..] } else { &[1, 7] };
                (direction, turns) = ((direction + by.choose(rng)?) % 8, turns + 1);
            }
            let (down, right) = DIRECTIONS[direction];
            path.push(path.last()?.moved(down, right, self.size)?);
        }
        Some(path)
    }

    /// Reserves the path and its copy under a half turn, if they are clear of each other and of all earlier lines.
    fn reserve(&mut self, path: Vec<Cell>) -> Option<[Vec<Cell>; 2]> {
        let twin =
            path.iter().map(|cell| Cell::new(self.size - 1 - cell.row(), self.size - 1 - cell.column())).collect();
        let (paths, mut used, mut corners) = ([path, twin], self.used, self.corners);
        let claim = |set: &mut CellSet, cell: Cell| (!set.contains(cell)).then(|| set.insert(cell));
        for path in &paths {
            path.iter().try_for_each(|&cell| claim(&mut used, cell))?;
            for [from, to] in
                path.array_windows().filter(|[from, to]| from.row() != to.row() && from.column() != to.column())
            {
                claim(&mut corners, Cell::new(from.row().min(to.row()), from.column().min(to.column())))?;
            }
        }
        (self.used, self.corners) = (used, corners);
        Some(paths)
    }
}
