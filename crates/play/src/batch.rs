//! Several moves in one action, with the times that the client reports for them.

use jiff::{SignedDuration, Timestamp};

use super::{Effect, Game, Move, MoveResult, NoteChanges, Refusal, Refused, Status, is_humanly_paced};

/// Moves that are applied together or not at all, such as those a client queued while offline.
#[derive(Clone, Debug)]
pub struct Batch {
    /// The moves, in the order in which they were made.
    pub moves: Vec<BatchedMove>,
    /// The time played by the client's clock, for the attempt in which the batch finishes.
    pub elapsed_ms: Option<u64>,
    /// When the client says that the moves were made. An attempt that the batch ends gets this as its end.
    pub played_at: Option<Timestamp>,
}

/// One move of a [`Batch`].
#[derive(Clone, Debug)]
pub struct BatchedMove {
    /// The move.
    pub next: Move,
    /// The notes that a [`Move::Apply`] sets.
    pub notes: NoteChanges,
    /// The time played by the client's clock. A move that has it counts as if it had been sent alone.
    pub elapsed_ms: Option<u64>,
}

impl From<Move> for BatchedMove {
    fn from(next: Move) -> Self {
        Self { next, notes: Vec::new(), elapsed_ms: None }
    }
}

/// Whether a time that a client reports is at most 30 days ago and at most 5 minutes ahead.
pub fn is_recent(reported: Timestamp, now: Timestamp) -> bool {
    (SignedDuration::from_mins(-5)..=SignedDuration::from_hours(30 * 24)).contains(&now.duration_since(reported))
}

impl Batch {
    /// The same moves without any of the client's times.
    pub(super) fn untimed(&self) -> Self {
        let moves = self.moves.iter().map(|it| BatchedMove { elapsed_ms: None, ..it.clone() }).collect();
        Self { moves, elapsed_ms: None, played_at: None }
    }

    pub(super) fn play(&self, game: &mut Game, now: Timestamp, effect: &mut Effect) -> Result<(), Refused> {
        let at = |index| move |refusal| Refused { refusal, index: Some(index) };
        if self.played_at.is_some_and(|played_at| !is_recent(played_at, now)) {
            return Err(Refusal::PlayedAtOutOfBounds.into());
        }
        for (index, BatchedMove { next, notes, .. }) in self.moves.iter().enumerate() {
            next.check_range(notes, game.puzzle.layout().size()).map_err(at(index))?;
        }
        let last_restart = self.moves.iter().rposition(|it| it.next == Move::Restart);
        if last_restart.is_none() && game.attempt.status.has_ended() {
            return Err(Refused { refusal: Refusal::Ended, index: (!self.moves.is_empty()).then_some(0) });
        }

        let (mut digits_entered, mut was_paused) = (0, false);
        self.apply_client_times(game, last_restart.is_none(), now, effect);
        for (index, &BatchedMove { next, ref notes, elapsed_ms: time }) in self.moves.iter().enumerate() {
            if game.attempt.status.has_ended() && next != Move::Restart {
                effect.results.push(MoveResult::Skipped);
                continue;
            }
            let enters_digit = matches!(next, Move::Place(..) | Move::Reveal(_));
            digits_entered += usize::from(enters_digit);
            was_paused |= game.attempt.status == Status::Paused;
            // No time passes inside a batch, so the server has not timed a second digit, nor one after a pause.
            let is_timed = time.is_some() || !enters_digit || digits_entered == 1 && !was_paused;
            game.attempt.timed_by_server &= is_timed || game.is_on_wall_clock();
            game.correct_clock(time, now);
            game.play(next, notes, now, self.played_at.unwrap_or(now), effect).map_err(at(index))?;
            if next == Move::Restart {
                self.apply_client_times(game, last_restart == Some(index), now, effect);
            }
            // Again, for a clock that the move has only just started.
            game.correct_clock(time, now);
        }
        for ending in effect.endings.iter_mut().filter(|_| self.played_at.is_some()) {
            ending.earns_day = is_humanly_paced(ending.summary.elapsed_ms, game.open_cells(), game.min_ms_per_cell);
        }
        Ok(())
    }

    /// Applies the times of the whole batch to the current attempt.
    fn apply_client_times(&self, game: &mut Game, is_last_attempt: bool, now: Timestamp, effect: &mut Effect) {
        let attempt = &mut game.attempt;
        let has_all_times = !self.moves.is_empty() && self.moves.iter().all(|it| it.elapsed_ms.is_some());
        attempt.timed_by_server &= self.elapsed_ms.is_none() && (self.played_at.is_none() || has_all_times);
        if let Some(elapsed_ms) = self.elapsed_ms.filter(|_| is_last_attempt) {
            effect.changed |= elapsed_ms > attempt.clock.banked_ms;
            attempt.clock.set(elapsed_ms, now);
        }
    }
}
