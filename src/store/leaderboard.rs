//! A leaderboard. An entry is a short byte string whose order is the ranking, and a player has at most one.

use jiff::Timestamp;
use play::ids::PlayerId;
use play::{LeaderboardPlace, Score};

use super::key::Owner;

/// Names one of an owner's leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leaderboard {
    pub owner: Owner,
    /// Number 0 goes with its owner. Any other must be cleared.
    pub number: u16,
    /// How many bytes at the start of a position tell nearly all entries apart. It is stored, so it never changes.
    pub telling_bytes: usize,
}

impl Leaderboard {
    /// A board whose positions are those of [`Score`]s, which begin with the time.
    pub fn of_scores(owner: Owner, number: u16) -> Self {
        Self { owner, number, telling_bytes: size_of::<u32>() }
    }
}

/// The fields are in the order of the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LeaderboardEntry {
    pub position: [u8; 12],
    pub player: PlayerId,
    pub mistakes: u8,
}

impl LeaderboardEntry {
    pub(super) const LENGTH: usize = 25;

    pub fn of(player: PlayerId, score: Score) -> Self {
        Self { position: score.position(), player, mistakes: score.mistakes }
    }

    pub fn score(self) -> Score {
        Score::at(self.position, self.mistakes)
    }

    pub(super) fn to_bytes(self) -> Vec<u8> {
        [&self.position[..], &self.player.0, &[self.mistakes]].concat()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&[position, player], &[mistakes]) = bytes.as_chunks() else { return None };
        Some(Self { position, player: PlayerId(player), mistakes })
    }
}

/// Each is safe to repeat.
#[derive(Clone, Copy, Debug)]
pub enum LeaderboardChange {
    /// Of this entry and the one that its player has, the better stays. So a post that comes late does no harm.
    Post {
        entry: LeaderboardEntry,
        expires_at: Timestamp,
    },
    /// Removes this entry, or whichever its player has.
    Withdraw(LeaderboardEntry),
    Clear,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LeaderboardQuery {
    pub from: LeaderboardPlace,
    /// The page also has up to so many of the entries before the position of `from`, which then skips none.
    pub preceding: usize,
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
        entries.sort_unstable();
        let below = entries.partition_point(|entry| entry.position < self.from.position);
        let preceding = self.preceding.min(below);
        let before = below - preceding + usize::from(self.from.skip);
        LeaderboardPage {
            total: entries.len() as u64,
            before: before as u64,
            before_own: entries.iter().position(|&entry| Some(entry) == self.own).map(|place| place as u64),
            entries: entries.into_iter().skip(before).take(preceding + self.limit).collect(),
        }
    }
}
