//! Pictures of puzzles and games. They hold only digits and shapes, never a user's text.

mod board;
mod figures;
mod highlight;
mod outline;
#[cfg(feature = "print")]
mod png;
#[cfg(feature = "print")]
pub(crate) mod printed;
pub mod scene;
mod svg;
mod theme;

use engine::logic::Deduction;
use engine::{CellSet, Puzzle};
use formats::export::Frame;
use play::{Board, Game, Hint};

use self::highlight::Highlight;
pub use self::theme::{Colour, Theme};

/// A board to draw: a puzzle or a game, perhaps with the highlights of a hint or a step.
pub struct Picture {
    puzzle: Puzzle,
    board: Board,
    wrong: CellSet,
    conflicts: CellSet,
    highlight: Highlight,
}

/// How a picture is drawn.
#[derive(Clone, Copy, Default)]
pub struct Look {
    /// Whether the rows and columns are labelled.
    pub has_coordinates: bool,
    /// The width and height in pixels. By default an SVG has the size of its scene, and a PNG 900 pixels.
    pub width: Option<u32>,
    /// The colours.
    pub theme: Theme,
    /// The language of the line that names the rules without a drawing. `None` leaves that line out.
    pub language: Option<texts::Language>,
}

impl Picture {
    fn new(puzzle: Puzzle, board: Board) -> Self {
        Self { puzzle, board, wrong: CellSet::EMPTY, conflicts: CellSet::EMPTY, highlight: Highlight::default() }
    }

    /// A picture of a puzzle's givens, or of its solution if `is_solved` is set.
    pub fn of_puzzle(puzzle: Puzzle, is_solved: bool) -> Self {
        let board = Board::new(if is_solved { puzzle.solution() } else { puzzle.givens() }.clone());
        Self::new(puzzle, board)
    }

    /// A picture of the board before a logical step, with the step highlighted.
    pub fn of_step(puzzle: Puzzle, deduction: &Deduction) -> Self {
        let mut picture = Self::new(puzzle, Board::new(deduction.before.values().clone()));
        picture.highlight.add(deduction, picture.puzzle.layout());
        picture
    }

    /// A picture of a game as its player sees it, with a hint highlighted if one is given.
    pub fn of_game(game: Game, hint: Option<&Hint>) -> Self {
        let (layout, values) = (game.puzzle.layout(), game.attempt.board.values());
        let highlight = hint.map(|hint| Highlight::of_hint(hint, layout).without_notes_in(values.filled()));
        let (wrong, conflicts) = (game.shown_wrong(), layout.conflicts(values));
        let highlight = highlight.unwrap_or_default();
        Self { puzzle: game.puzzle, board: *game.attempt.board, wrong, conflicts, highlight }
    }

    /// The picture as an SVG document.
    pub fn to_svg(&self, look: Look) -> String {
        let scene = self.scene(look);
        svg::Svg { scene: &scene, width: look.width.map_or(scene.side, |width| width as f32) }.to_string()
    }

    /// The board's digits as text for a fixed-width font, without notes or highlights.
    pub fn to_text(&self, has_coordinates: bool) -> String {
        Frame { setup: &self.puzzle.to_setup(), values: self.board.values(), has_coordinates }.to_string()
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use engine::analysis::Analysis;
    use engine::{Budget, Variant};

    use super::scene::{CELL, Shape};
    use super::*;

    /// A classic puzzle with 30 givens, of which the first is a 5 in the top left cell.
    pub fn puzzle() -> Puzzle {
        let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let setup = formats::text::only_puzzle(line, Variant::Classic).unwrap();
        let Analysis::Unique(puzzle) = setup.analyse(&mut Budget::for_requests(1)) else { panic!("not unique") };
        *puzzle
    }

    #[test]
    fn a_solution_has_a_digit_in_each_cell_and_only_the_givens_are_bold() {
        let scene = Picture::of_puzzle(puzzle(), true).scene(Look::default());
        let digit = |shape: &Shape| match shape {
            Shape::Text { at, text, is_bold, .. } => Some((at.map(|at| (at / CELL) as u8), text.clone(), *is_bold)),
            _ => None,
        };
        let digits: Vec<_> = scene.shapes.iter().filter_map(digit).collect();
        assert_eq!(digits.len(), 81);
        assert_eq!(digits.iter().filter(|(.., is_bold)| *is_bold).count(), 30);
        assert_eq!(digits[0], ([0, 0], "5".into(), true));
        assert_eq!(digits[2], ([2, 0], "4".into(), false));
    }

    #[test]
    fn the_print_theme_has_only_greys() {
        let picture = Picture::of_puzzle(puzzle(), true);
        let is_grey = |theme| {
            let svg = picture.to_svg(Look { theme, ..Look::default() });
            svg.split('#').skip(1).all(|colour| colour[..2] == colour[2..4] && colour[..2] == colour[4..6])
        };
        assert!(is_grey(Theme::Print));
        assert!(!is_grey(Theme::Light));
    }
}
