//! Draws a board as text for a fixed-width font.

use std::fmt::{self, Formatter};

use engine::{Cell, Grid, Setup, Variant};

/// A board that displays as text for a fixed-width font, with walls around its boxes.
pub struct Frame<'a> {
    /// The puzzle, which gives the boxes and the rules.
    pub setup: &'a Setup,
    /// The digits to show: the givens, or a board in play.
    pub values: &'a Grid,
    /// Whether the rows and columns are numbered.
    pub has_coordinates: bool,
}

/// What cannot be drawn is listed: the variant above the board, and cages and constraints below it.
impl fmt::Display for Frame<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (variant, layout) = (self.setup.variant(), self.setup.layout());
        if variant != Variant::DEFAULT {
            writeln!(out, "Variant: {}", variant.id())?;
        }
        self.lines().iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;
        for constraint in layout.constraints().iter().filter(|_| variant.own_shape().is_some()) {
            let values = constraint.value.into_iter().chain(constraint.values.iter().map(|&value| value.into()));
            write!(out, "{}", constraint.kind.id)?;
            values.into_iter().try_for_each(|value| write!(out, " {value}"))?;
            for cells in [&constraint.head, &constraint.cells].into_iter().filter(|cells| !cells.is_empty()) {
                write!(out, ":")?;
                cells.iter().try_for_each(|cell| write!(out, " {cell}"))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

impl Frame<'_> {
    fn lines(&self) -> Vec<String> {
        let layout = self.setup.layout();
        let size = layout.size();
        let region = |row: Option<u8>, column: Option<u8>| {
            let (row, column) = row.zip(column).filter(|&(row, column)| row.max(column) < size)?;
            Some(layout.box_of(Cell::new(row, column)).id)
        };
        let has_left_wall =
            |row: Option<u8>, column: u8| region(row, column.checked_sub(1)) != region(row, Some(column));
        let has_top_wall =
            |row: u8, column: Option<u8>| region(row.checked_sub(1), column) != region(Some(row), column);
        // A boundary between two columns takes up room only if it has a wall in some row.
        let has_gap = |column: u8| (0..size).any(|row| has_left_wall(Some(row), column));
        let width = if size > 9 { 2 } else { 1 };
        let line =
            |label: String, gap: &dyn Fn(u8) -> char, space: &dyn Fn(u8) -> char, cell: &dyn Fn(u8) -> String| {
                let mut line = if self.has_coordinates { format!("{label:>width$} ") } else { String::new() };
                for column in 0..=size {
                    if has_gap(column) {
                        line.extend([gap(column), space(column)]);
                    }
                    if column < size {
                        line.extend([format!("{:>width$}", cell(column)), space(column).into()]);
                    }
                }
                line
            };
        let mut lines = Vec::new();
        if self.has_coordinates {
            lines.push(line(String::new(), &|_| ' ', &|_| ' ', &|column| (column + 1).to_string()));
        }
        for row in 0..=size {
            let wall = |column: u8| if has_top_wall(row, Some(column)) { '-' } else { ' ' };
            let corner = |column: u8| {
                let across = has_top_wall(row, column.checked_sub(1)) || has_top_wall(row, Some(column));
                match (across, has_left_wall(row.checked_sub(1), column) || has_left_wall(Some(row), column)) {
                    (true, true) => '+',
                    (true, false) => '-',
                    (false, true) => '|',
                    (false, false) => ' ',
                }
            };
            if (0..size).any(|column| wall(column) == '-') {
                lines.push(line(String::new(), &corner, &wall, &|column| wall(column).to_string().repeat(width)));
            }
            if row < size {
                let side = |column: u8| if has_left_wall(Some(row), column) { '|' } else { ' ' };
                let symbol =
                    |column| self.values[Cell::new(row, column)].map_or(".".into(), |it| it.value().to_string());
                lines.push(line((row + 1).to_string(), &side, &|_| ' ', &symbol));
            }
        }
        lines
    }
}
