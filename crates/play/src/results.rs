//! A player's results in daily puzzles, and their order on a leaderboard.

use jiff::Timestamp;

use super::DailyKey;
use crate::ids::GameId;

/// The daily puzzles that a player has begun, for as long as their dates are open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(pub Vec<BegunDaily>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BegunDaily {
    pub key: DailyKey,
    /// The game of it that was begun or reopened last, which may be gone.
    pub game: GameId,
    /// The ranked result. A leaderboard holds only a copy.
    pub score: Option<Score>,
}

impl Dailies {
    pub fn find(&mut self, key: DailyKey) -> Option<&mut BegunDaily> {
        self.0.iter_mut().find(|begun| begun.key == key)
    }

    pub fn scores(&self) -> impl Iterator<Item = (DailyKey, Score)> {
        self.0.iter().filter_map(|begun| Some((begun.key, begun.score?)))
    }

    /// Adds another player's. Where both have a result, this one's stands.
    pub fn join(&mut self, other: &Self) {
        for theirs in &other.0 {
            match self.find(theirs.key) {
                Some(own) => own.score = own.score.or(theirs.score),
                None => self.0.push(*theirs),
            }
        }
    }

    /// Notes the game that is now being played, and says whether it is the first of its puzzle.
    pub fn begin(&mut self, key: DailyKey, game: GameId, now: Timestamp) -> bool {
        self.0.retain(|begun| begun.key.closes_at() > now);
        let is_first = self.find(key).map(|begun| begun.game = game).is_none();
        self.0.extend(is_first.then_some(BegunDaily { key, game, score: None }));
        is_first
    }
}

/// A ranked result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub elapsed_ms: u32,
    pub finished_at: Timestamp,
    pub mistakes: u8,
}

impl Score {
    /// Lower time comes first, then the earlier finish.
    pub fn position(&self) -> [u8; 12] {
        let mut bytes = [0; 12];
        bytes[..4].copy_from_slice(&self.elapsed_ms.to_be_bytes());
        bytes[4..].copy_from_slice(&self.finished_at.as_millisecond().to_be_bytes());
        bytes
    }
}

/// Where a page starts. It names no player, and stays put when better results come in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeaderboardPlace {
    pub position: [u8; 12],
    /// How many entries from that position on are passed over.
    pub skip: u16,
}

impl LeaderboardPlace {
    /// Behind every entry at this position.
    pub fn after(position: [u8; 12]) -> Self {
        let mut number = [0; 16];
        number[4..].copy_from_slice(&position);
        let next = (u128::from_be_bytes(number) + 1).to_be_bytes();
        Self { position: std::array::from_fn(|index| next[4 + index]), skip: 0 }
    }
}
