//! Pictures of puzzles and games. They hold only digits and shapes, never a user's text.

mod board;
mod figures;
mod highlight;
mod outline;
#[cfg(feature = "print")]
mod png;
pub mod scene;
mod svg;
mod theme;

use engine::logic::Deduction;
use engine::{CellSet, Puzzle};
use formats::export::Frame;
use play::{Board, Game, Hint};

use self::highlight::Highlight;
pub use self::theme::{Colour, Theme};

pub struct Picture {
    puzzle: Puzzle,
    board: Board,
    wrong: CellSet,
    conflicts: CellSet,
    highlight: Highlight,
}

#[derive(Clone, Copy, Default)]
pub struct Look {
    pub has_coordinates: bool,
    /// In pixels.
    pub width: Option<u32>,
    pub theme: Theme,
}

impl Picture {
    fn new(puzzle: Puzzle, board: Board) -> Self {
        Self { puzzle, board, wrong: CellSet::EMPTY, conflicts: CellSet::EMPTY, highlight: Highlight::default() }
    }

    pub fn of_puzzle(puzzle: Puzzle, is_solved: bool) -> Self {
        let board = Board::new(if is_solved { puzzle.solution() } else { puzzle.givens() }.clone());
        Self::new(puzzle, board)
    }

    /// The board as it stands before the step.
    pub fn of_step(puzzle: Puzzle, deduction: &Deduction) -> Self {
        let mut picture = Self::new(puzzle, Board::new(deduction.before.values().clone()));
        picture.highlight.add(deduction, picture.puzzle.layout());
        picture
    }

    pub fn of_game(game: Game, hint: Option<&Hint>) -> Self {
        let (layout, values) = (game.puzzle.layout(), game.attempt.board.values());
        let highlight = hint.map(|hint| Highlight::of_hint(hint, layout).without_notes_in(values.filled()));
        let (wrong, conflicts) = (game.shown_wrong(), layout.conflicts(values));
        Self {
            wrong,
            conflicts,
            highlight: highlight.unwrap_or_default(),
            ..Self::new(game.puzzle, *game.attempt.board)
        }
    }

    pub fn to_svg(&self, look: Look) -> String {
        let scene = self.scene(look);
        svg::Svg { scene: &scene, width: look.width.map_or(scene.side, |width| width as f32) }.to_string()
    }

    pub fn to_text(&self, has_coordinates: bool) -> String {
        Frame { setup: &self.puzzle.to_setup(), values: self.board.values(), has_coordinates }.to_string()
    }
}
