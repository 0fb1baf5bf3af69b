use crate::sudoku::{Cell, CellSet};

pub const CELL: i32 = 60;

pub fn corner(cell: Cell) -> (i32, i32) {
    (i32::from(cell.column()) * CELL, i32::from(cell.row()) * CELL)
}

/// An SVG path along the edge of the cells, `inset` inside it.
pub fn around(cells: CellSet, inset: i32) -> String {
    let mut path = String::new();
    for cell in cells {
        let has = |down: i8, right: i8| cell.moved(down, right, 16).is_some_and(|other| cells.contains(other));
        let (x, y) = corner(cell);
        for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().filter(|&(down, right)| !has(down, right)) {
            // An edge stops short at an outer corner, runs straight on, or reaches round an inner one.
            let end = |along_down: i8, along_right: i8| {
                let beyond = match (has(along_down, along_right), has(along_down + down, along_right + right)) {
                    (false, _) => -inset,
                    (true, false) => 0,
                    (true, true) => inset,
                };
                let from_centre =
                    |out: i8, along: i8| i32::from(out) * (CELL / 2 - inset) + i32::from(along) * (CELL / 2 + beyond);
                format!(
                    "{} {}",
                    x + CELL / 2 + from_centre(right, along_right),
                    y + CELL / 2 + from_centre(down, along_down)
                )
            };
            path += &format!("M{}L{}", end(right, down), end(-right, -down));
        }
    }
    path
}
