use engine::{Digit, DigitSet};
use play::CellChange;
use serde::Serialize;
use utoipa::ToSchema;

use crate::service::GameView;

#[derive(Serialize, ToSchema)]
pub struct UndoHistory {
    game_id: String,
    /// The game's version when its steps were read.
    version: u64,
    /// The oldest comes first.
    steps: Vec<UndoStep>,
}

#[derive(Serialize, ToSchema)]
struct UndoStep {
    /// Whether it has been taken back, and can be redone.
    undone: bool,
    changes: Vec<ChangeBody>,
}

/// What one step did to one cell. A value of 0 is no digit.
#[derive(Serialize, ToSchema)]
#[schema(as = CellChange)]
struct ChangeBody {
    row: u8,
    column: u8,
    value_before: u8,
    value_after: u8,
    notes_before: Vec<u8>,
    notes_after: Vec<u8>,
}

impl UndoHistory {
    pub fn of(GameView { id, game, .. }: &GameView) -> Option<Self> {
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
