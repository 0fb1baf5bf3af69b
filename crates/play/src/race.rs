//! What is different in a racer's game.

use jiff::Timestamp;

use super::{Action, Batch, Board, Ending, Game, GameClock, History, Move, Refusal, Refused, Status};
use crate::ids::RoomId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub room: RoomId,
    pub starts_at: Timestamp,
    pub ends_at: Option<Timestamp>,
}

impl Game {
    /// A racer's copy, whose clock begins with the race.
    pub fn entered_in(mut self, race: Race) -> Self {
        (self.race, self.attempt.clock) = (Some(race), GameClock::starting(race.starts_at));
        self
    }

    /// Why its puzzle and its board may not be seen, if so.
    pub fn check_shown(&self, now: Timestamp) -> Result<(), Refusal> {
        match self.race {
            Some(race) if now < race.starts_at => Err(Refusal::RaceNotStarted),
            _ if self.attempt.status == Status::Paused => Err(Refusal::Paused),
            _ => Ok(()),
        }
    }

    pub fn check_not_racing(&self) -> Result<(), Refusal> {
        self.race.map_or(Ok(()), |_| Err(Refusal::NotInARace))
    }

    /// Its race's time limit, if that has passed and the attempt has yet to be ended for it.
    pub fn overdue_since(&self, now: Timestamp) -> Option<Timestamp> {
        self.race?.ends_at.filter(|&end| end <= now && !self.attempt.status.has_ended())
    }

    /// Ends a racer's game as its room remembers, where a backup has the game from before its end.
    pub fn end_as_raced(&mut self, completed: bool, mistakes: u32, elapsed_ms: u64) -> Ending {
        let start = self.race.map_or(self.created_at, |race| race.starts_at);
        let at = start.checked_add(std::time::Duration::from_millis(elapsed_ms)).unwrap_or(start);
        if completed {
            (*self.attempt.board, self.attempt.history) =
                (Board::new(self.puzzle.solution().clone()), History::default());
        }
        // Nothing tells any longer how the missing digits were entered.
        (self.attempt.mistakes, self.attempt.timed_by_server) = (mistakes, false);
        self.attempt.clock.set(elapsed_ms, at);
        self.touch(at);
        self.end(completed, at)
    }

    /// The action as a race takes it, which is without the client's times.
    pub(super) fn in_race(&self, action: &Action, now: Timestamp) -> Result<Action, Refused> {
        let is_barred = |next: &Move| {
            matches!(next, Move::Pause | Move::Restart | Move::Rewind | Move::Reveal(_) | Move::Advise | Move::Check)
        };
        let (barred, action) = match action {
            Action::Move(next) => (is_barred(next).then_some(None), action.clone()),
            Action::Batch(Batch { moves, .. }) => (
                moves.iter().position(is_barred).map(Some),
                Action::Batch(Batch { moves: moves.clone(), elapsed_ms: None, played_at: None }),
            ),
        };
        if let Some(index) = barred {
            return Err(Refused { refusal: Refusal::NotInARace, index });
        }
        self.check_shown(now)?;
        self.overdue_since(now).map_or(Ok(action), |_| Err(Refusal::Ended.into()))
    }
}
