//! The corners, areas and outlines of cells, in a scene's units.

use engine::{Cell, CellSet};

use super::scene::{CELL, Place, rectangle};

/// The top left corner of a cell.
pub fn corner(cell: Cell) -> Place {
    [cell.column(), cell.row()].map(|line| f32::from(line) * CELL)
}

pub fn squares(cells: CellSet) -> Vec<Vec<Place>> {
    cells.iter().map(|cell| rectangle(corner(cell), CELL, CELL)).collect()
}

/// The lines along the edge of the cells, `inset` inside it.
pub fn around(cells: CellSet, inset: f32) -> Vec<Vec<Place>> {
    let mut lines = Vec::new();
    for cell in cells {
        let has = |down: i8, right: i8| cell.moved(down, right, 16).is_some_and(|other| cells.contains(other));
        let [x, y] = corner(cell).map(|at| at + CELL / 2.0);
        for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().filter(|&(down, right)| !has(down, right)) {
            // An edge stops short at an outer corner, runs straight on, or reaches round an inner one.
            let end = |along_down: i8, along_right: i8| {
                let beyond = match (has(along_down, along_right), has(along_down + down, along_right + right)) {
                    (false, _) => -inset,
                    (true, false) => 0.0,
                    (true, true) => inset,
                };
                let from_centre = |out: i8, along: i8| {
                    f32::from(out) * (CELL / 2.0 - inset) + f32::from(along) * (CELL / 2.0 + beyond)
                };
                [x + from_centre(right, along_right), y + from_centre(down, along_down)]
            };
            lines.push(vec![end(right, down), end(-right, -down)]);
        }
    }
    lines
}
