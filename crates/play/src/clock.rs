//! The clock of an attempt.

use jiff::{SignedDuration, Timestamp};

/// The time between two actions counts for at most this long, because a phone that is switched off cannot pause.
const IDLE_LIMIT: SignedDuration = SignedDuration::from_mins(30);
/// Up to this much of the time since the last action counts whatever a client reports, so that understating the time
/// gains nothing over pausing the game.
const ALWAYS_COUNTED_MS: u64 = 1_000;

/// The time played in an attempt. It is advanced at each action, and needs no timer in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    /// The time played up to the last action, in milliseconds.
    pub banked_ms: u64,
    /// When the last action happened. It never moves back, so a server whose clock is behind counts no time twice.
    pub last_action: Timestamp,
}

impl GameClock {
    /// A clock that stands at zero at `now`.
    pub fn starting(now: Timestamp) -> Self {
        Self { banked_ms: 0, last_action: now }
    }

    /// The time played as of `now`, assuming that the game is not paused.
    pub fn running_ms(self, now: Timestamp) -> u64 {
        let idle = now.duration_since(self.last_action).clamp(SignedDuration::ZERO, IDLE_LIMIT);
        self.banked_ms.saturating_add(idle.as_millis() as u64)
    }

    /// The time as of `now` on a clock that neither a pause nor idleness stops.
    pub fn unstopped_ms(self, now: Timestamp) -> u64 {
        self.banked_ms.saturating_add(now.duration_since(self.last_action).as_millis().max(0) as u64)
    }

    /// When a running clock stops by itself if no action comes: 30 minutes after the last one.
    pub fn stops_at(self) -> Timestamp {
        self.last_action.checked_add(IDLE_LIMIT).unwrap_or(Timestamp::MAX)
    }

    /// Takes the time played from a client, whose action may have been delayed on its way. Up to a second of the time
    /// since the last action counts even if the client reports less.
    pub fn correct(&mut self, elapsed_ms: u64, now: Timestamp) {
        let least = self.running_ms(now).min(self.banked_ms.saturating_add(ALWAYS_COUNTED_MS));
        self.set(elapsed_ms.max(least), now);
    }

    /// Records an action at `now`, with `elapsed_ms` played so far. Neither value ever decreases.
    pub fn set(&mut self, elapsed_ms: u64, now: Timestamp) {
        self.banked_ms = self.banked_ms.max(elapsed_ms);
        self.last_action = self.last_action.max(now);
    }
}
