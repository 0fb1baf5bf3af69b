//! The last hint that was given, kept for as long as it applies.

use play::{Game, HintLevel, Question};
use serde::{Deserialize, Serialize};

use super::idempotency::{pack_board, unpack_board};
use crate::store::{Receipts, short_hash};

/// The last hint on a board, kept so that a picture can show it. The advice is long, so it is worked out again from the
/// question. It is stored as it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LastHint {
    /// Recognises the board that the hint has left behind.
    stamp: [u8; 4],
    level: u8,
    uses_notes: bool,
    #[serde(with = "serde_bytes")]
    asked_on: Vec<u8>,
}

impl LastHint {
    /// `game` is as the hint has left it.
    pub fn new(level: HintLevel, Question { board, uses_notes }: &Question, game: &Game) -> Self {
        Self {
            stamp: stamp(game, *uses_notes),
            level: level as u8,
            uses_notes: *uses_notes,
            asked_on: pack_board(board),
        }
    }

    /// Records up to version 2 keep it among their receipts, under a key of zeros.
    pub fn from_old(receipts: &mut Receipts) -> Option<Self> {
        let (stamp, reply) = receipts.take([0; 8])?;
        let (&[level, uses_notes], board) = reply.split_first_chunk()?;
        Some(Self { stamp, level, uses_notes: uses_notes == 1, asked_on: board.into() })
    }

    /// `None` once the board has changed in a way that matters to the hint.
    pub fn question_in(&self, game: &Game) -> Option<(HintLevel, Question)> {
        let question =
            Question { board: unpack_board(game.puzzle.layout().size(), &self.asked_on)?, uses_notes: self.uses_notes };
        (self.stamp == stamp(game, self.uses_notes))
            .then_some((*HintLevel::ALL.get(usize::from(self.level))?, question))
    }
}

fn stamp(game: &Game, uses_notes: bool) -> [u8; 4] {
    let board = pack_board(&Question::new(&game.attempt.board, uses_notes).board);
    short_hash(&[&game.attempt.number.to_le_bytes()[..], &board].concat())
}
