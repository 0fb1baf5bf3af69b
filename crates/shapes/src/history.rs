//! A game's undo steps, as a player's export writes them.

use engine::{Digit, DigitSet};
use play::CellChange;
use serde::Serialize;
use utoipa::ToSchema;

use crate::game::GameView;

/// The steps of one game that can be undone or redone.
#[derive(Serialize, ToSchema)]
pub struct UndoHistory {
    /// The id of the game that the steps belong to.
    game_id: String,
    /// The game's version when its steps were read.
    version: u64,
    /// The steps, with the oldest first.
    steps: Vec<UndoStep>,
}

/// One action on the board, which is undone or redone as a whole.
#[derive(Serialize, ToSchema)]
struct UndoStep {
    /// Whether the step has been undone, and so can be redone.
    undone: bool,
    /// What the step did to each cell that it changed.
    changes: Vec<ChangeBody>,
}

/// What one step did to one cell.
#[derive(Serialize, ToSchema)]
#[schema(as = CellChange)]
struct ChangeBody {
    /// The cell's row, counting from 0 at the top.
    row: u8,
    /// The cell's column, counting from 0 at the left.
    column: u8,
    /// The cell's digit before the step, or 0 if it was empty.
    value_before: u8,
    /// The cell's digit after the step, or 0 if it is empty.
    value_after: u8,
    /// The digits that were noted in the cell before the step.
    notes_before: Vec<u8>,
    /// The digits that are noted in the cell after the step.
    notes_after: Vec<u8>,
}

impl UndoHistory {
    /// The steps of the game's current attempt. `None` if there are none.
    pub fn of(GameView { id, game, .. }: &GameView) -> Option<Self> {
        let mut game = game.clone();
        game.recall_history();
        let history = &game.attempt.history;
        let step = |(index, changes): (usize, Vec<CellChange>)| UndoStep {
            undone: index >= history.undo_steps(),
            changes: changes.into_iter().map(ChangeBody::from).collect(),
        };
        let steps: Vec<UndoStep> =
            history.steps(*game.attempt.board.clone()).into_iter().enumerate().map(step).collect();
        (!steps.is_empty()).then(|| Self { game_id: id.to_string(), version: game.version, steps })
    }
}

impl From<CellChange> for ChangeBody {
    fn from(CellChange { cell, before, after }: CellChange) -> Self {
        let notes = |digits: DigitSet| digits.iter().map(Digit::value).collect();
        Self {
            row: cell.row(),
            column: cell.column(),
            value_before: before.0.map_or(0, Digit::value),
            value_after: after.0.map_or(0, Digit::value),
            notes_before: notes(before.1),
            notes_after: notes(after.1),
        }
    }
}
