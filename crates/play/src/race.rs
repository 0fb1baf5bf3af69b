//! What is different in a racer's game.

use jiff::Timestamp;

use super::{Action, Batch, Board, Ending, Game, GameClock, History, Log, Move, Refusal, Refused, Status};
use crate::ids::RoomId;

/// Ties a game to the race that it is a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    /// The room that holds the race.
    pub room: RoomId,
    /// When the countdown ends and play begins.
    pub starts_at: Timestamp,
    /// When the time limit runs out, if there is one.
    pub ends_at: Option<Timestamp>,
}

impl Game {
    /// This game as a racer's copy, whose clock starts with the race.
    pub fn entered_in(mut self, race: Race) -> Self {
        (self.race, self.attempt.clock) = (Some(race), GameClock::starting(race.starts_at));
        self.attempt.log = Some(Log::starting(race.starts_at));
        self
    }

    /// Refuses if the puzzle and the board must be hidden: before the start of a race, and during a pause.
    pub fn check_shown(&self, now: Timestamp) -> Result<(), Refusal> {
        match self.race {
            Some(race) if now < race.starts_at => Err(Refusal::RaceNotStarted),
            _ if self.attempt.status == Status::Paused => Err(Refusal::Paused),
            _ => Ok(()),
        }
    }

    /// Refuses if the game is in a race.
    pub fn check_not_racing(&self) -> Result<(), Refusal> {
        self.race.map_or(Ok(()), |_| Err(Refusal::NotInARace))
    }

    /// When the race's time limit ran out, if it has and the attempt has not been ended yet.
    pub fn overdue_since(&self, now: Timestamp) -> Option<Timestamp> {
        self.race?.ends_at.filter(|&end| end <= now && !self.attempt.status.has_ended())
    }

    /// Ends a racer's game with the result that its room has. This mends a restored backup that holds the game from
    /// before its end and the room from after it.
    pub fn end_as_raced(&mut self, completed: bool, mistakes: u32, elapsed_ms: u64) -> Ending {
        let start = self.race.map_or(self.created_at, |race| race.starts_at);
        let at = start.checked_add(std::time::Duration::from_millis(elapsed_ms)).unwrap_or(start);
        self.recall_history();
        self.attempt.log.iter_mut().for_each(Log::cut_short);
        if completed {
            (*self.attempt.board, self.attempt.history) =
                (Board::new(self.puzzle.solution().clone()), History::default());
        }
        // The last moves are lost, so it is unknown whether the server timed them.
        (self.attempt.mistakes, self.attempt.timed_by_server) = (mistakes, false);
        self.attempt.clock.set(elapsed_ms, at);
        self.touch(at);
        self.end(completed, at)
    }

    /// Checks that a race allows the action, and returns it without the client's times.
    pub(super) fn in_race(&self, action: &Action, now: Timestamp) -> Result<Action, Refused> {
        let is_barred = |next: Move| {
            let is_hint = matches!(next, Move::Rewind | Move::Reveal(_) | Move::Advise | Move::Apply | Move::Check);
            is_hint || matches!(next, Move::Pause | Move::Restart)
        };
        let (barred, action) = match action {
            Action::Move(next) => (is_barred(*next).then_some(None), action.clone()),
            Action::Batch(batch) => (
                batch.moves.iter().position(|it| is_barred(it.next)).map(Some),
                Action::Batch(Batch { elapsed_ms: None, played_at: None, ..batch.clone() }),
            ),
        };
        if let Some(index) = barred {
            return Err(Refused { refusal: Refusal::NotInARace, index });
        }
        self.check_shown(now)?;
        self.overdue_since(now).map_or(Ok(action), |_| Err(Refusal::Ended.into()))
    }
}
