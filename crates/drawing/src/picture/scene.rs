//! A picture as plain shapes, which SVG, PNG and PDF all draw alike. A cell is [`CELL`] units wide, and the origin is the
//! grid's top left corner.

use super::Theme;
use super::theme::Colour;

/// The side of a cell, in the units of a scene.
pub const CELL: f32 = 60.0;

/// A point as `[x, y]`, with x to the right and y downward.
pub type Place = [f32; 2];

/// A square picture as a list of shapes.
pub struct Scene {
    /// The theme, which is already applied to the colours of the shapes.
    pub theme: Theme,
    /// The margin left of and above the grid, and then the margin right of and below it.
    pub margins: [f32; 2],
    /// The width and height of the picture, margins included.
    pub side: f32,
    /// The shapes, from the back to the front.
    pub shapes: Vec<Shape>,
    pub(crate) least: Least,
}

/// The smallest text and the thinnest line that a scene may have, where it is to be printed small.
#[derive(Clone, Copy, Default)]
pub(crate) struct Least {
    pub text: f32,
    pub line: f32,
}

/// One element of a scene.
pub enum Shape {
    /// Open lines that share a pen.
    Lines {
        /// The points of each line.
        lines: Vec<Vec<Place>>,
        /// How the lines are drawn.
        pen: Pen,
    },
    /// Filled polygons that share a colour.
    Polygons {
        /// The corners of each polygon.
        polygons: Vec<Vec<Place>>,
        /// The colour that fills them.
        fill: Colour,
        /// From 0 for invisible to 1 for opaque.
        opacity: f32,
    },
    /// A circle, which may be filled, outlined or both.
    Circle {
        /// The circle's centre.
        centre: Place,
        /// The circle's radius.
        radius: f32,
        /// The colour that fills it, if any.
        fill: Option<Colour>,
        /// How its outline is drawn, if it has one.
        pen: Option<Pen>,
    },
    /// Digits and signs. It is never a user's text, so it needs no escaping.
    Text {
        /// The middle of the text's baseline.
        at: Place,
        /// The characters to draw.
        text: String,
        /// The size of the font.
        size: f32,
        /// Whether the font is bold.
        is_bold: bool,
        /// The colour of the text.
        fill: Colour,
    },
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    /// The line's colour.
    pub colour: Colour,
    /// The line's width.
    pub width: f32,
    /// The shape of the line's ends.
    pub cap: Cap,
    /// The lengths of a dash and of a gap, or `None` for a solid line.
    pub dashes: Option<[f32; 2]>,
}

/// The shape of a line's end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cap {
    /// Cut off at the end point.
    Butt,
    /// A half circle around the end point.
    Round,
    /// Cut off half the line's width beyond the end point.
    Square,
}

impl Pen {
    pub(crate) fn capped(self, cap: Cap) -> Self {
        Self { cap, ..self }
    }

    pub(crate) fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dashes: Some([dash, gap]), ..self }
    }
}

/// These methods take colours as `#rrggbb` in the light theme, and convert them to the scene's theme.
impl Scene {
    pub(crate) fn pen(&self, colour: &str, width: f32) -> Pen {
        Pen { colour: self.theme.colour(colour), width: width.max(self.least.line), cap: Cap::Butt, dashes: None }
    }

    pub(crate) fn lines(&mut self, lines: Vec<Vec<Place>>, pen: Pen) {
        self.shapes.push(Shape::Lines { lines, pen });
    }

    pub(crate) fn fill(&mut self, polygons: Vec<Vec<Place>>, colour: &str, opacity: f32) {
        if !polygons.is_empty() {
            self.shapes.push(Shape::Polygons { polygons, fill: self.theme.colour(colour), opacity });
        }
    }

    pub(crate) fn circle(&mut self, centre: Place, radius: f32, fill: Option<&str>, pen: Option<Pen>) {
        self.shapes.push(Shape::Circle { centre, radius, fill: fill.map(|fill| self.theme.colour(fill)), pen });
    }

    pub(crate) fn text(&mut self, [x, y]: Place, text: impl ToString, size: f32, is_bold: bool, colour: &str) {
        let size = size.max(self.least.text);
        // `y` is the middle of the text, and a digit's middle is this far above its baseline.
        let at = [x, y + 0.36 * size];
        self.shapes.push(Shape::Text { at, text: text.to_string(), size, is_bold, fill: self.theme.colour(colour) });
    }
}

pub(crate) fn rectangle([x, y]: Place, width: f32, height: f32) -> Vec<Place> {
    vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}
