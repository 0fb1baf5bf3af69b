//! What a player can ask of a board, and what the answer is made of.

use engine::{CellSet, Puzzle};
use play::{Action, Hint, HintLevel, Move, MoveResult, Question};
use shapes::Result;

use super::hints::KnownAdvice;
use super::idempotency::{move_fields, unpack, unpack_board};
use crate::store::{IdempotencyKey, KEY_REUSED, KeyedRequest};

pub enum Command {
    Act(Action),
    Hint { level: HintLevel, uses_notes: bool },
    Check,
}

/// What a command gives besides the game.
#[derive(Default)]
pub struct Outcome {
    /// One for each move.
    pub results: Vec<MoveResult>,
    pub hint: Option<Hint>,
    /// What a check has found.
    pub wrong: CellSet,
    /// The request was a repeat, and changed nothing.
    pub replayed: bool,
}

impl Command {
    /// What the caller has seen is no part of a request's identity, because a retry may have learnt more. The hashes are
    /// stored, so what goes into them must never change.
    pub fn keyed(&self, key: IdempotencyKey) -> KeyedRequest {
        match self {
            Self::Act(Action::Move(next)) => key.on(&("move", move_fields(*next))),
            Self::Act(Action::Batch(batch)) => {
                let moves: Vec<_> = batch.moves.iter().map(|it| move_fields(it.next)).collect();
                let request = ("batch", moves, batch.elapsed_ms, batch.played_at.map(|at| at.as_millisecond()));
                let notes = batch.moves.iter().flat_map(|it| &it.notes);
                let notes = Vec::from_iter(notes.map(|&(cell, digits)| move_fields(Move::SetNotes(cell, digits))));
                if notes.is_empty() { key.on(&request) } else { key.on(&(request, notes)) }
            }
            Self::Check => key.on(&"check"),
            Self::Hint { level, uses_notes } => key.on(&(if *uses_notes { "coach" } else { "hint" }, level.id())),
        }
    }

    /// The first outcome again, from the `reply` in its receipt. For a hint or a check, that is the board that it was asked on.
    pub fn replay(&self, puzzle: &Puzzle, reply: &[u8], advice: &KnownAdvice) -> Result<Outcome> {
        let asked_on = || unpack_board(puzzle.layout().size(), reply).ok_or(KEY_REUSED);
        let mut outcome = Outcome { replayed: true, ..Outcome::default() };
        match *self {
            Self::Act(Action::Move(_)) => outcome.results = unpack(reply, 1),
            Self::Act(Action::Batch(ref batch)) => outcome.results = unpack(reply, batch.moves.len()),
            Self::Check => outcome.wrong = asked_on()?.wrong(puzzle.solution()),
            Self::Hint { level, uses_notes } => {
                outcome.hint = Some(advice.hint(level, puzzle, &Question { board: asked_on()?, uses_notes })?)
            }
        }
        Ok(outcome)
    }
}
