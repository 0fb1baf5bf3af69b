//! How constraints look, in units of one cell from the grid's top left corner.

use std::ops::{Add, Mul, Sub};

use super::Constraint;
use crate::{Cell, CellSet};

/// The colour of signs and of black dots.
pub const INK: &str = "#1b2433";
/// The colour of the background.
pub const PAPER: &str = "#ffffff";
/// The colour of broad shapes, such as thermometers.
pub const GREY: &str = "#c3c9d3";
/// The colour of thin lines, such as arrows.
pub const DARK_GREY: &str = "#8a93a3";

/// The colour of shapes behind a digit.
pub(super) const SHADE: &str = "#dde1e7";
pub(super) const PALE_GREY: &str = "#e6e9ee";
pub(super) const MID_GREY: &str = "#a3abb9";
pub(super) const GREEN: &str = "#9be0a0";
pub(super) const PINK: &str = "#eebdf2";
pub(super) const BLUE: &str = "#9fd4f7";
pub(super) const ORANGE: &str = "#d9a05b";
pub(super) const PURPLE: &str = "#c4b0f2";
pub(super) const PEACH: &str = "#fbc4ae";
pub(super) const TEAL: &str = "#86d6cf";
pub(super) const YELLOW: &str = "#ecd873";

/// The name by which a client's own theme knows one of the colours above.
pub fn colour_name(colour: &str) -> &'static str {
    match colour {
        PAPER => "paper",
        GREY | SHADE => "grey",
        PALE_GREY => "pale-grey",
        MID_GREY => "mid-grey",
        DARK_GREY => "dark-grey",
        GREEN => "green",
        PINK => "pink",
        BLUE => "blue",
        ORANGE => "orange",
        PURPLE => "purple",
        PEACH => "peach",
        TEAL => "teal",
        YELLOW => "yellow",
        _ => "ink",
    }
}

/// A position in a picture, measured in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The distance from the grid's left edge.
    pub x: f32,
    /// The distance from the grid's top edge.
    pub y: f32,
}

/// One shape in a picture of a puzzle. Lengths are measured in cells, and colours are written as in CSS.
#[derive(Clone, Debug)]
pub enum Figure {
    /// A line with round ends and corners.
    Line {
        /// The points that it runs through.
        points: Vec<Point>,
        /// Its thickness.
        width: f32,
        /// Its colour.
        colour: &'static str,
    },
    /// A broad line whose colour tells its rule. In a picture without colours, its texture does.
    Band {
        /// The points that it runs through.
        points: Vec<Point>,
        /// Its thickness.
        width: f32,
        /// Its colour.
        colour: &'static str,
        /// The pattern that stands in for its colour.
        texture: Texture,
    },
    /// A Kropki dot, whose colour no theme may change.
    Dot {
        /// Its middle.
        centre: Point,
        /// Whether it is black, for a ratio, or white, for a difference.
        is_black: bool,
    },
    /// A circle.
    Disc {
        /// Its middle.
        centre: Point,
        /// Its radius.
        radius: f32,
        /// The colour of its inside, or `none`.
        fill: &'static str,
        /// The colour of its outline, if it has one.
        edge: Option<&'static str>,
    },
    /// A filled square.
    Square {
        /// Its middle.
        centre: Point,
        /// The length of a side.
        side: f32,
        /// Its colour.
        fill: &'static str,
    },
    /// A short text of digits, letters and signs. It never holds a user's text.
    Label {
        /// The middle of the text.
        centre: Point,
        /// What it says.
        text: String,
        /// The size of the font.
        height: f32,
    },
    /// A dashed outline with a sum in its corner.
    Cage {
        /// The cells inside the outline.
        cells: CellSet,
        /// The number in the corner.
        sum: u16,
    },
    /// A background colour for some cells, different from that of the tints before it.
    Tint {
        /// The cells to colour.
        cells: CellSet,
    },
}

/// How a [`Figure::Band`] is told from other bands in a picture without colours.
#[derive(Clone, Copy, Debug)]
pub enum Texture {
    /// Marked with dots.
    Dotted,
    /// Marked with dashes.
    Dashed,
    /// Drawn as an outline.
    Hollow,
}

/// The figures that show a layout's rules, in two layers.
pub struct Drawing<'a> {
    pub(crate) constraints: &'a [Constraint],
    /// The number of rows of the grid.
    pub size: u8,
    /// The figures under the grid's lines, in the order in which to draw them.
    pub below: Vec<Figure>,
    /// The figures over the grid's lines and under the digits, in the order in which to draw them.
    pub above: Vec<Figure>,
}

impl Drawing<'_> {
    /// Whether clues stand around the grid.
    pub fn has_margin(&self) -> bool {
        self.constraints.iter().any(|it| it.kind.form.is_outside)
    }
}

impl Figure {
    /// How much the figure covers. Broader figures are drawn first, so that they hide no others.
    pub(crate) fn breadth(&self) -> f32 {
        match *self {
            Self::Tint { .. } => 2.0,
            Self::Square { side, .. } => side,
            Self::Line { width, .. } | Self::Band { width, .. } => width,
            // An outlined disc is drawn last, to hide the end of the line that leads to it.
            Self::Disc { radius, edge, .. } => radius * if edge.is_some() { 0.0 } else { 2.0 },
            Self::Label { .. } | Self::Cage { .. } | Self::Dot { .. } => 0.0,
        }
    }
}

impl Point {
    /// The point midway between the cells.
    pub(super) fn amid(cells: &[Cell]) -> Self {
        cells.iter().fold(Self { x: 0.0, y: 0.0 }, |sum, &cell| sum + cell.into()) * (1.0 / cells.len() as f32)
    }

    /// The vector after a quarter turn.
    pub(super) fn turned(self) -> Self {
        Self { x: self.y, y: -self.x }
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
