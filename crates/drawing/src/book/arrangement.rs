//! How large the grids of a section are, and where their rules and QR codes stand.

use std::rc::Rc;

use super::MM;
use super::area::PrintArea;
use super::font::{Fonts, Style};
use super::qr::Qr;
use crate::picture::printed::Printed;
use crate::picture::scene::CELL;

/// The distance between two puzzles on a page.
pub const GAP: f32 = 7.0 * MM;
/// The distance between a grid and its rules or QR code.
pub const SPACE: f32 = 2.5 * MM;
const NARROWEST_RULES: f32 = 35.0 * MM;
/// The smallest cell that a digit can be written in.
const SMALLEST_CELL: f32 = 4.8 * MM;

/// A puzzle or its solution, with what is printed around it.
#[derive(Clone)]
pub struct Item<'a> {
    pub grid: Printed<'a>,
    pub number: usize,
    pub caption: String,
    pub qr: Option<Rc<Qr>>,
    /// The paragraphs below or beside it: its title and setter, and its own rules.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Arrangement {
    pub columns: usize,
    pub rows: usize,
    /// The side of each grid, including clues in its margin.
    pub side: f32,
    pub qr_side: f32,
    /// Whether notes and QR codes stand to the right of their grids, and not below them.
    pub is_beside: bool,
    pub notes_width: f32,
    /// The width and the height of a grid with its notes and its QR code.
    pub extent: [f32; 2],
}

impl Item<'_> {
    /// The side below which its smallest text would crowd the cells, a digit could not be written, or a solution would
    /// not say where its puzzle is.
    pub fn least_side(&self, fonts: &mut Fonts, area: &PrintArea) -> f32 {
        let for_texts = self.grid.side() * area.smallest_text / self.grid.smallest_text();
        for_texts.max(match self.grid.solution {
            None => self.grid.side() * SMALLEST_CELL / CELL,
            Some(_) => fonts.width(&format!("{}   {}", self.number, self.caption), Style::bold(area.body.size)),
        })
    }

    pub fn lines_of_notes(&self, fonts: &mut Fonts, area: &PrintArea, width: f32) -> Vec<String> {
        self.notes.iter().flat_map(|note| fonts.wrap(note, area.small, width)).collect()
    }
}

impl Arrangement {
    /// The largest grids with which any of the items fit in these columns and rows, on so much of a page's `height`.
    pub fn of(
        fonts: &mut Fonts,
        area: &PrintArea,
        items: &[Item],
        (columns, rows): (usize, usize),
        height: f32,
    ) -> Self {
        let share = |room: f32, count: usize| (room - GAP * (count - 1) as f32) / count as f32;
        let (width, height) = (share(area.width, columns), share(height, rows) - area.caption_height());
        let qr_side = items.iter().filter_map(|item| Some(item.qr.as_ref()?.least_side())).fold(0.0, f32::max);
        let has_notes = items.iter().any(|item| !item.notes.is_empty());
        let mut height_of_notes = |width: f32| {
            let most = items.iter().map(|item| item.lines_of_notes(fonts, area, width).len()).max();
            most.unwrap_or(0) as f32 * area.small.line_height()
        };
        let spaced = |length: f32| if length > 0.0 { length + SPACE } else { 0.0 };

        let notes_width = width - spaced(qr_side);
        let footer = spaced(qr_side.max(height_of_notes(notes_width)));
        let side = width.min(height - footer);
        let extent = [if has_notes { width } else { side }, side + footer];
        let below = Self { columns, rows, side, qr_side, is_beside: false, notes_width, extent };

        let least = if has_notes { qr_side.max(NARROWEST_RULES) } else { qr_side };
        let side = height.min(width - spaced(least));
        let notes_width = if has_notes { width - side - SPACE } else { least };
        let fits = side > below.side && height_of_notes(notes_width) + spaced(qr_side) <= side;
        let extent = [side + spaced(notes_width), side];
        if fits { Self { side, is_beside: true, notes_width, extent, ..below } } else { below }
    }
}
