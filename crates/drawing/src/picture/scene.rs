//! A picture as plain shapes, which SVG, PNG and PDF all draw alike. A cell is [`CELL`] units wide, and the origin is the
//! grid's top left corner.

use super::Theme;
use super::theme::Colour;

pub const CELL: f32 = 60.0;

pub type Place = [f32; 2];

pub struct Scene {
    pub theme: Theme,
    /// The room around the grid, left of it and above it, and then on the other two sides.
    pub margins: [f32; 2],
    /// Margins included.
    pub side: f32,
    pub shapes: Vec<Shape>,
}

pub enum Shape {
    Lines {
        lines: Vec<Vec<Place>>,
        pen: Pen,
    },
    Polygons {
        polygons: Vec<Vec<Place>>,
        fill: Colour,
        opacity: f32,
    },
    Circle {
        centre: Place,
        radius: f32,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    /// Digits and signs, never a user's text. `at` is the middle of the baseline.
    Text {
        at: Place,
        text: String,
        size: f32,
        is_bold: bool,
        fill: Colour,
    },
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub cap: Cap,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f32; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cap {
    Butt,
    Round,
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

/// Colours are given as they are in the light theme.
impl Scene {
    pub(crate) fn pen(&self, colour: &str, width: f32) -> Pen {
        Pen { colour: self.theme.colour(colour), width, cap: Cap::Butt, dashes: None }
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
        // A digit's middle is this far above its baseline.
        let at = [x, y + 0.36 * size];
        self.shapes.push(Shape::Text { at, text: text.to_string(), size, is_bold, fill: self.theme.colour(colour) });
    }
}

pub(crate) fn rectangle([x, y]: Place, width: f32, height: f32) -> Vec<Place> {
    vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}
