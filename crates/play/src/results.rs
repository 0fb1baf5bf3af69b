//! A player's results in daily puzzles, and their order on a leaderboard.

use jiff::Timestamp;

use super::{DailyKey, Ending, Summary};
use crate::ids::GameId;

/// The daily puzzles that a player has begun, for as long as their dates are open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(pub Vec<BegunDaily>);

/// A daily puzzle that a player has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BegunDaily {
    /// The daily puzzle.
    pub key: DailyKey,
    /// The game of this puzzle that was begun or reopened last. It may have been deleted since.
    pub game: GameId,
    /// The ranked result, if the player has one. This is the original, and a leaderboard holds only a copy.
    pub result: Option<RankedResult>,
}

impl BegunDaily {
    /// The score that belongs on the leaderboard.
    pub fn score(&self) -> Option<Score> {
        self.result?.standing()
    }
}

impl Dailies {
    /// The entry for a daily puzzle, if the player has begun it.
    pub fn find(&mut self, key: DailyKey) -> Option<&mut BegunDaily> {
        self.0.iter_mut().find(|begun| begun.key == key)
    }

    /// Each daily puzzle that has a ranked result, with that result.
    pub fn results(&self) -> impl Iterator<Item = (DailyKey, RankedResult)> {
        self.0.iter().filter_map(|begun| Some((begun.key, begun.result?)))
    }

    /// Each daily puzzle with a score that belongs on its leaderboard, with that score.
    pub fn scores(&self) -> impl Iterator<Item = (DailyKey, Score)> {
        self.0.iter().filter_map(|begun| Some((begun.key, begun.score()?)))
    }

    /// Merges another player's entries into these. Where both have a result, the one here is kept.
    pub fn join(&mut self, other: &Self) {
        for theirs in &other.0 {
            match self.find(theirs.key) {
                Some(own) => own.result = own.result.or(theirs.result),
                None => self.0.push(*theirs),
            }
        }
    }

    /// Records the game that is now being played, and returns whether it is the first of its puzzle. It also drops the
    /// entries of puzzles that have closed.
    pub fn begin(&mut self, key: DailyKey, game: GameId, now: Timestamp) -> bool {
        self.0.retain(|begun| begun.key.closes_at() > now);
        let is_first = self.find(key).map(|begun| begun.game = game).is_none();
        self.0.extend(is_first.then_some(BegunDaily { key, game, result: None }));
        is_first
    }
}

/// A player's ranked result in one puzzle, with what is needed to judge it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankedResult {
    /// What it is ranked by.
    pub score: Score,
    /// The game in which it was earned.
    pub game: GameId,
    /// The time that the server saw pass, in milliseconds. A result from before there were replays has none.
    pub seen_ms: Option<u64>,
    /// Whether the app has taken it off the leaderboards. It stays, so that no other result can take its place.
    pub is_voided: bool,
}

impl RankedResult {
    /// The result of a ranked attempt in this game.
    pub fn of(game: GameId, ending: &Ending) -> Self {
        Self { score: Score::of(&ending.summary), game, seen_ms: Some(ending.seen_ms), is_voided: false }
    }

    /// Its score, unless it has been voided.
    pub fn standing(self) -> Option<Score> {
        (!self.is_voided).then_some(self.score)
    }
}

/// What a leaderboard shows of a result in one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The time played, in milliseconds.
    pub elapsed_ms: u32,
    /// When the puzzle was completed.
    pub finished_at: Timestamp,
    /// How many mistakes were counted.
    pub mistakes: u8,
}

impl Score {
    /// The score of a completed attempt.
    fn of(summary: &Summary) -> Self {
        Self {
            elapsed_ms: summary.elapsed_ms.try_into().unwrap_or(u32::MAX),
            finished_at: summary.ended_at,
            mistakes: summary.mistakes.try_into().unwrap_or(u8::MAX),
        }
    }

    /// The key that sorts a leaderboard as bytes: the shorter time comes first, and then the earlier finish.
    pub fn position(&self) -> [u8; 12] {
        let mut bytes = [0; 12];
        bytes[..4].copy_from_slice(&self.elapsed_ms.to_be_bytes());
        bytes[4..].copy_from_slice(&self.finished_at.as_millisecond().to_be_bytes());
        bytes
    }

    /// The score that has this position.
    pub fn at([a, b, c, d, finished_at @ ..]: [u8; 12], mistakes: u8) -> Self {
        let finished_at = Timestamp::from_millisecond(i64::from_be_bytes(finished_at)).unwrap_or_default();
        Self { elapsed_ms: u32::from_be_bytes([a, b, c, d]), finished_at, mistakes }
    }
}

/// Where a page of a leaderboard starts. It names no player, and does not move when better results come in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeaderboardPlace {
    /// The sort key to start at, as [`Score::position`] gives it.
    pub position: [u8; 12],
    /// How many entries to skip, counting from that key.
    pub skip: u16,
}

impl LeaderboardPlace {
    /// The place just after every entry with this sort key.
    pub fn after(position: [u8; 12]) -> Self {
        let mut number = [0; 16];
        number[4..].copy_from_slice(&position);
        let next = (u128::from_be_bytes(number) + 1).to_be_bytes();
        Self { position: std::array::from_fn(|index| next[4 + index]), skip: 0 }
    }
}
