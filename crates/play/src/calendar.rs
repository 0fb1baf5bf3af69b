//! What became of a player's daily puzzles, ranked or not.

use super::{DailyKey, Days, Summary};
use crate::ids::GameId;

/// The oldest results beyond this many are dropped: about ten years of one a day. Streaks are kept in full.
const KEPT_RESULTS: usize = 4000;

/// A player's results in daily puzzles, and the dates that count for the daily streak.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    /// One result for each daily puzzle, sorted by date and level.
    pub results: Vec<DailyResult>,
    /// The dates for which the player completed a puzzle before that date had ended in every time zone.
    pub on_time: Days,
}

/// A player's outcome in one daily puzzle: the first completion, or else the latest failed attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The daily puzzle.
    pub key: DailyKey,
    /// The game that was played, or `None` for an attempt that a client only reported.
    pub game: Option<GameId>,
    /// Whether the puzzle was solved.
    pub completed: bool,
    /// The time played, in milliseconds.
    pub elapsed_ms: u64,
}

impl Calendar {
    /// Records an ended attempt. A completion on time also counts for the streak, if `earns_day` is set.
    pub fn mark(&mut self, key: DailyKey, game: Option<GameId>, summary: &Summary, earns_day: bool) {
        if earns_day && summary.completed && summary.ended_at < key.ranked_until() {
            self.on_time.add(key.date);
        }
        self.add(DailyResult { key, game, completed: summary.completed, elapsed_ms: summary.elapsed_ms });
    }

    /// Merges another player's calendar into this one.
    pub fn join(&mut self, other: &Self) {
        self.on_time.join(&other.on_time);
        other.results.iter().for_each(|&result| self.add(result));
    }

    /// Inserts or replaces a puzzle's result, but never replaces a completion.
    fn add(&mut self, result: DailyResult) {
        match self.results.binary_search_by_key(&result.key, |known| known.key) {
            Ok(place) if self.results[place].completed => {}
            Ok(place) => self.results[place] = result,
            Err(place) => self.results.insert(place, result),
        }
        self.results.drain(..self.results.len().saturating_sub(KEPT_RESULTS));
    }
}
