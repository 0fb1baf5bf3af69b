use jiff::{SignedDuration, Timestamp};

/// A phone that is switched off cannot pause, so a silence counts for no longer than this.
const LONGEST_SILENCE: SignedDuration = SignedDuration::from_mins(30);
/// So much of a silence counts whatever a client says, which is more than it would cost with a pause.
const UNDENIABLE_MS: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    /// The time played up to the last action.
    pub banked_ms: u64,
    /// Never moves back, so that a server whose clock is behind counts no time twice.
    pub last_action: Timestamp,
}

impl GameClock {
    pub fn starting(now: Timestamp) -> Self {
        Self { banked_ms: 0, last_action: now }
    }

    /// The time played as of `now`, if the clock is running.
    pub fn running_ms(self, now: Timestamp) -> u64 {
        let silence = now.duration_since(self.last_action).clamp(SignedDuration::ZERO, LONGEST_SILENCE);
        self.banked_ms.saturating_add(silence.as_millis() as u64)
    }

    pub fn stops_at(self) -> Timestamp {
        self.last_action.checked_add(LONGEST_SILENCE).unwrap_or(Timestamp::MAX)
    }

    /// Takes a client's word for the time played, for an action that may have been long on its way.
    pub fn correct(&mut self, elapsed_ms: u64, now: Timestamp) {
        let least = self.running_ms(now).min(self.banked_ms.saturating_add(UNDENIABLE_MS));
        self.set(elapsed_ms.max(least), now);
    }

    /// Notes an action at which the time played stood at `elapsed_ms`, or at what was banked.
    pub fn set(&mut self, elapsed_ms: u64, now: Timestamp) {
        self.banked_ms = self.banked_ms.max(elapsed_ms);
        self.last_action = self.last_action.max(now);
    }
}
