//! A grid as a book prints it: in black and grey, with no text or line below the least that paper can show.

use engine::constraint::drawing::{Drawing, Figure, INK};
use engine::{Cell, Grid, Layout};

use super::Theme;
use super::board::{MARGIN_WITH_CLUES, digit_size};
use super::figures::SUM_SIZE;
use super::outline::corner;
use super::scene::{CELL, Least, Scene};

/// A text can be this much larger than usual before it crowds its cell.
const MOST_GROWTH: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct Printed<'a> {
    pub layout: &'a Layout,
    pub givens: &'a Grid,
    /// With a solution, it shows the digits and the regions alone.
    pub solution: Option<&'a Grid>,
}

impl Printed<'_> {
    /// The room on the left and above the grid, and as much on the other sides, for clues outside it.
    pub fn margin(self) -> f32 {
        if self.solution.is_none() && Drawing::of(self.layout).has_margin() { MARGIN_WITH_CLUES } else { 0.0 }
    }

    pub fn side(self) -> f32 {
        f32::from(self.layout.size()) * CELL + 2.0 * self.margin()
    }

    /// The largest that its smallest text can well be.
    pub fn smallest_text(self) -> f32 {
        let sizes = |figure: &Figure| match *figure {
            Figure::Label { height, .. } => Some(height * CELL),
            Figure::Cage { .. } => Some(SUM_SIZE),
            _ => None,
        };
        let figures = Drawing::of(self.layout).above;
        let marks = figures.iter().filter_map(sizes).chain(self.layout.cages().first().map(|_| SUM_SIZE));
        MOST_GROWTH * marks.filter(|_| self.solution.is_none()).fold(digit_size(self.layout), f32::min)
    }

    /// `asked` is a cell that gets a question mark.
    pub fn scene(self, least: Least, asked: Option<Cell>) -> Scene {
        let Self { layout, givens, solution } = self;
        let (drawing, margins) = (solution.is_none().then(|| Drawing::of(layout)), [self.margin(); 2]);
        let mut scene = Scene { theme: Theme::Print, margins, side: self.side(), shapes: Vec::new(), least };
        drawing.iter().for_each(|drawing| scene.below_grid(layout, drawing));
        scene.grid(layout);
        drawing.iter().for_each(|drawing| scene.above_grid(layout, drawing));
        // Digits make way for sums that had to grow.
        let has_sums = drawing.is_some() && !layout.cages().is_empty();
        let lower = if has_sums { (least.text - SUM_SIZE).clamp(0.0, 9.0) } else { 0.0 };
        let has_room_for_bold = layout.size() <= 9 || least.text <= MOST_GROWTH * digit_size(layout);
        let digits = solution.unwrap_or(givens).entries().map(|(cell, digit)| (cell, digit.value().to_string()));
        for (cell, text) in digits.chain(asked.map(|cell| (cell, "?".into()))) {
            let [x, y] = corner(cell).map(|at| at + CELL / 2.0);
            scene.text(
                [x, y + 0.5 + lower],
                text,
                digit_size(layout),
                givens[cell].is_some() && has_room_for_bold,
                INK,
            );
        }
        scene
    }
}
