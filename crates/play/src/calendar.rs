//! What became of a player's daily puzzles, ranked or not.

use super::{DailyKey, Days, Summary};
use crate::ids::GameId;

/// Ten years of one a day. The streak forgets nothing.
const KEPT: usize = 4000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    /// In the order of their keys.
    pub results: Vec<DailyResult>,
    /// The dates of which a puzzle was completed before the date had ended everywhere.
    pub on_time: Days,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub key: DailyKey,
    /// `None` for an attempt that was reported.
    pub game: Option<GameId>,
    pub completed: bool,
    pub elapsed_ms: u64,
}

impl Calendar {
    pub fn mark(&mut self, key: DailyKey, game: Option<GameId>, summary: &Summary, earns_day: bool) {
        if earns_day && summary.completed && summary.ended_at < key.ranked_until() {
            self.on_time.add(key.date);
        }
        self.add(DailyResult { key, game, completed: summary.completed, elapsed_ms: summary.elapsed_ms });
    }

    pub fn join(&mut self, other: &Self) {
        self.on_time.join(&other.on_time);
        other.results.iter().for_each(|&result| self.add(result));
    }

    /// The first completion stays.
    fn add(&mut self, result: DailyResult) {
        match self.results.binary_search_by_key(&result.key, |known| known.key) {
            Ok(place) if self.results[place].completed => {}
            Ok(place) => self.results[place] = result,
            Err(place) => self.results.insert(place, result),
        }
        self.results.drain(..self.results.len().saturating_sub(KEPT));
    }
}
