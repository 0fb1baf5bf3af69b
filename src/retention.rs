//! How long things are kept after their last action.

use jiff::{SignedDuration, Timestamp};
use play::Game;

#[derive(Clone, Copy, Debug)]
pub struct Retention {
    pub unfinished_games: SignedDuration,
    pub ended_games: SignedDuration,
    /// How long idle players are kept, and also clubs.
    pub players: SignedDuration,
    /// Players who never ended an attempt.
    pub new_players: SignedDuration,
}

impl Retention {
    /// The command line does not know the servers' periods. It renews no player and no club, and gives a game that it
    /// has to write the default ones.
    pub const FOR_OPERATOR: Self = Self {
        unfinished_games: SignedDuration::from_hours(90 * 24),
        ended_games: SignedDuration::from_hours(7 * 24),
        players: SignedDuration::ZERO,
        new_players: SignedDuration::ZERO,
    };

    pub fn shortest(&self) -> std::time::Duration {
        self.unfinished_games.min(self.ended_games).min(self.players).min(self.new_players).unsigned_abs()
    }

    pub fn game_expiry(&self, game: &Game) -> Timestamp {
        let period = if game.attempt.status.has_ended() { self.ended_games } else { self.unfinished_games };
        after(game.attempt.clock.last_action, period)
    }
}

/// The new expiry after an action, if the old one no longer covers the period. It is up to an hour later than is due,
/// so that few actions have to rewrite it.
pub fn renewal(kept_until: Timestamp, now: Timestamp, period: SignedDuration) -> Option<Timestamp> {
    let (due, slack) = (after(now, period), (period / 100).min(SignedDuration::from_hours(1)));
    (kept_until < due).then(|| after(due, slack))
}

pub fn after(start: Timestamp, period: SignedDuration) -> Timestamp {
    start.checked_add(period).unwrap_or(Timestamp::MAX)
}
