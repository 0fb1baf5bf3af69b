//! A leaderboard. An entry is a short byte string whose order is the ranking.

use jiff::Timestamp;
use play::ids::PlayerId;
use play::{LeaderboardPlace, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardEntry {
    pub player: PlayerId,
    pub score: Score,
}

impl LeaderboardEntry {
    pub(super) const LENGTH: usize = 25;

    pub(super) fn to_bytes(self) -> Vec<u8> {
        [&self.score.position()[..], &self.player.0, &[self.score.mistakes]].concat()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (elapsed_ms, rest) = bytes.split_first_chunk()?;
        let (finished_at, rest) = rest.split_first_chunk()?;
        let (player, &[mistakes]) = rest.split_first_chunk()? else { return None };
        let finished_at = Timestamp::from_millisecond(i64::from_be_bytes(*finished_at)).ok()?;
        Some(Self {
            player: PlayerId(*player),
            score: Score { elapsed_ms: u32::from_be_bytes(*elapsed_ms), finished_at, mistakes },
        })
    }
}

/// Each is safe to repeat.
#[derive(Clone, Copy, Debug)]
pub enum LeaderboardChange {
    Post { entry: LeaderboardEntry, expires_at: Timestamp },
    Withdraw(LeaderboardEntry),
}

#[derive(Clone, Copy, Debug)]
pub struct LeaderboardQuery {
    pub from: LeaderboardPlace,
    pub limit: usize,
    /// An entry to look for, wherever it stands.
    pub own: Option<LeaderboardEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardPage {
    pub total: u64,
    /// How many entries come before the page's.
    pub before: u64,
    pub entries: Vec<LeaderboardEntry>,
    /// How many come before the own one, if it is on the leaderboard.
    pub before_own: Option<u64>,
}

impl LeaderboardQuery {
    /// The page of a leaderboard that has only these entries.
    pub fn among(self, mut entries: Vec<LeaderboardEntry>) -> LeaderboardPage {
        entries.sort_unstable_by_key(|entry| (entry.score.elapsed_ms, entry.score.finished_at, entry.player));
        let before =
            entries.partition_point(|entry| entry.score.position() < self.from.position) + usize::from(self.from.skip);
        LeaderboardPage {
            total: entries.len() as u64,
            before: before as u64,
            before_own: entries.iter().position(|&entry| Some(entry) == self.own).map(|place| place as u64),
            entries: entries.into_iter().skip(before).take(self.limit).collect(),
        }
    }
}
