//! How constraints look, in units of one cell from the grid's top left corner.

use std::ops::{Add, Mul, Sub};

use super::{Constraint, Kind};
use crate::{Cell, CellSet};

pub const INK: &str = "#1b2433";
pub const PAPER: &str = "#ffffff";
pub const GREY: &str = "#c3c9d3";
pub const DARK_GREY: &str = "#8a93a3";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Debug)]
pub enum Figure {
    /// Its ends and corners are round.
    Line {
        points: Vec<Point>,
        width: f32,
        colour: &'static str,
    },
    /// A line that is known by its colour or, without colours, by its texture.
    Band {
        points: Vec<Point>,
        width: f32,
        colour: &'static str,
        texture: Texture,
    },
    /// A Kropki dot, whose colour no theme may change.
    Dot {
        centre: Point,
        is_black: bool,
    },
    Disc {
        centre: Point,
        radius: f32,
        fill: &'static str,
        edge: Option<&'static str>,
    },
    Square {
        centre: Point,
        side: f32,
        fill: &'static str,
    },
    /// Digits and signs, never a user's text.
    Label {
        centre: Point,
        text: String,
        height: f32,
    },
    /// A dashed edge with a sum in its corner.
    Cage {
        cells: CellSet,
        sum: u16,
    },
    /// Colours cells, differently from the tints before it.
    Tint {
        cells: CellSet,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Texture {
    Dotted,
    Dashed,
    Hollow,
}

pub struct Drawing<'a> {
    pub(crate) constraints: &'a [Constraint],
    pub size: u8,
    /// Under the grid's lines.
    pub below: Vec<Figure>,
    /// Over the grid's lines, and under the digits.
    pub above: Vec<Figure>,
}

impl Drawing<'_> {
    /// Whether clues stand around the grid.
    pub fn has_margin(&self) -> bool {
        let is_inside = |at: f32| (0.0..self.size.into()).contains(&at);
        self.above
            .iter()
            .any(|it| matches!(it, Figure::Label { centre, .. } if !is_inside(centre.x) || !is_inside(centre.y)))
    }

    pub(super) fn cells_of(&self, kind: &Kind) -> CellSet {
        self.constraints.iter().filter(|it| it.kind == kind).flat_map(Constraint::cell_set).collect()
    }

    pub(crate) fn line(&mut self, cells: &[Cell], width: f32, colour: &'static str) {
        self.below.push(Figure::Line { points: cells.iter().copied().map(Point::from).collect(), width, colour });
    }

    pub(super) fn band(&mut self, cells: &[Cell], width: f32, colour: &'static str, texture: Texture) {
        let points = cells.iter().copied().map(Point::from).collect();
        self.below.push(Figure::Band { points, width, colour, texture });
    }

    pub(super) fn label(&mut self, centre: Point, text: impl ToString, height: f32) {
        self.above.push(Figure::Label { centre, text: text.to_string(), height });
    }

    /// A `>` whose tip is at `tip`, and which points the way of the unit vector `way`.
    pub(super) fn chevron(&mut self, tip: Point, way: Point, length: f32, colour: &'static str) {
        let (back, aside) = (tip - way * length, Point { x: way.y, y: -way.x } * length);
        self.above.push(Figure::Line { points: vec![back + aside, tip, back - aside], width: 0.04, colour });
    }

    /// Where a sign between two cells goes. Cells that are no neighbours are joined by a line.
    pub(super) fn between(&mut self, pair: &[Cell]) -> Point {
        if !pair[0].neighbours(self.size).any(|cell| cell == pair[1]) {
            self.line(pair, 0.03, DARK_GREY);
        }
        Point::amid(pair)
    }

    /// A Kropki dot, which shows its value unless that is the `usual` one.
    pub(super) fn dot(&mut self, pair: &[Cell], fill: &'static str, value: u16, usual: u16) {
        let centre = self.between(pair);
        if value == usual {
            return self.above.push(Figure::Dot { centre, is_black: fill != PAPER });
        }
        self.above.push(Figure::Disc { centre, radius: 0.17, fill: PAPER, edge: Some(INK) });
        self.label(centre, if fill == PAPER { value.to_string() } else { format!("×{value}") }, 0.2);
    }
}

impl Figure {
    pub(crate) fn breadth(&self) -> f32 {
        match *self {
            Self::Tint { .. } => 2.0,
            Self::Square { side, .. } => side,
            Self::Line { width, .. } | Self::Band { width, .. } => width,
            // One with an edge hides the end of its line.
            Self::Disc { radius, edge, .. } => radius * if edge.is_some() { 0.0 } else { 2.0 },
            Self::Label { .. } | Self::Cage { .. } | Self::Dot { .. } => 0.0,
        }
    }
}

impl Point {
    pub(super) fn amid(cells: &[Cell]) -> Self {
        cells.iter().fold(Self { x: 0.0, y: 0.0 }, |sum, &cell| sum + cell.into()) * (1.0 / cells.len() as f32)
    }

    /// The unit vector from one cell to another.
    pub(super) fn way(from: Cell, to: Cell) -> Self {
        let step = Self::from(to) - from.into();
        step * (1.0 / step.x.hypot(step.y).max(1.0))
    }
}

/// The middle of the cell.
impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: f32::from(cell.column()) + 0.5, y: f32::from(cell.row()) + 0.5 }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
