//! The margins of a page and the sizes of its texts, within the limits of print on demand.

use super::font::Style;
use super::{Design, MM, Paper};
use crate::picture::scene::Least;

/// Each limit has a little to spare, so that no rounding in the file falls below it.
const THINNEST_LINE: f32 = 0.76;
const SMALLEST_TEXT: f32 = 7.05;
const LARGE_PRINT: f32 = 16.05;
const INCH: f32 = 72.0;
/// A book of more pages than this needs the wider margin at its binding.
pub const THICK_BOOK: usize = 700;

#[derive(Clone, Copy)]
pub struct PrintArea {
    /// The margin at the binding.
    pub inner: f32,
    pub outer: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
    pub heading: Style,
    pub body: Style,
    pub small: Style,
    /// The least size of any text, even of a cage's sum.
    pub smallest_text: f32,
}

impl PrintArea {
    pub fn of(design: &Design, is_thick: bool) -> Self {
        let is_small = matches!(design.paper, Paper::A5 | Paper::SixByNine);
        let inner = if is_small && !is_thick { 0.76 * INCH } else { 0.885 * INCH };
        let [outer, top, bottom] = if is_small { [10.0, 20.0, 18.0] } else { [14.0, 22.0, 20.0] }.map(|it| it * MM);
        let [heading, body, small, smallest_text] = match is_small {
            _ if design.is_large_print() => [22.0, LARGE_PRINT, LARGE_PRINT, LARGE_PRINT],
            true => [16.0, 9.0, 7.5, SMALLEST_TEXT],
            false => [16.0, 10.0, 8.0, SMALLEST_TEXT],
        };
        let (heading, body, small) = (Style::bold(heading), Style::regular(body), Style::regular(small));
        let [width, height] = design.paper.size();
        let (width, height) = (width - inner - outer, height - top - bottom);
        Self { inner, outer, top, width, height, heading, body, small, smallest_text }
    }

    pub fn caption_height(&self) -> f32 {
        1.6 * self.body.size
    }

    /// The limits in the units of a scene that is drawn at this scale.
    pub fn least(&self, scale: f32) -> Least {
        Least { text: self.smallest_text / scale, line: THINNEST_LINE / scale }
    }
}
