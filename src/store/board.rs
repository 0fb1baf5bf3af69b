//! A leaderboard. An entry is a short byte string whose order is the board's order.

use jiff::Timestamp;

use super::{Commit, Id, PlayerId};
use crate::play::DailyKey;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardEntry {
    pub player: PlayerId,
    pub score: Score,
}

impl BoardEntry {
    pub(super) fn to_bytes(self) -> Vec<u8> {
        [&self.score.position()[..], &self.player.0, &[self.score.mistakes]].concat()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (elapsed_ms, rest) = bytes.split_first_chunk()?;
        let (finished_at, rest) = rest.split_first_chunk()?;
        let (player, &[mistakes]) = rest.split_first_chunk()? else { return None };
        let finished_at = Timestamp::from_millisecond(i64::from_be_bytes(*finished_at)).ok()?;
        Some(Self {
            player: Id(*player),
            score: Score { elapsed_ms: u32::from_be_bytes(*elapsed_ms), finished_at, mistakes },
        })
    }
}

/// Each is safe to repeat.
#[derive(Clone, Copy, Debug)]
pub enum BoardChange {
    Post { entry: BoardEntry, board_expires_at: Timestamp },
    Withdraw(BoardEntry),
}

impl Commit {
    pub fn posting(daily: DailyKey, entry: BoardEntry, now: Timestamp) -> Self {
        let post = BoardChange::Post { entry, board_expires_at: daily.closes_at() };
        Self { board: vec![post], ..Self::new(Id::of_daily(daily), now) }
    }

    pub fn withdrawing(daily: DailyKey, entries: impl IntoIterator<Item = BoardEntry>, now: Timestamp) -> Self {
        Self { board: entries.into_iter().map(BoardChange::Withdraw).collect(), ..Self::new(Id::of_daily(daily), now) }
    }
}

/// Where a page starts. It names no player, and stays put when better results come in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardPlace {
    pub position: [u8; 12],
    /// How many entries from that position on are passed over.
    pub skip: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct BoardQuery {
    pub from: BoardPlace,
    pub limit: usize,
    /// An entry to look for, wherever it stands.
    pub own: Option<BoardEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPage {
    pub total: u64,
    /// How many entries come before the page's.
    pub before: u64,
    pub entries: Vec<BoardEntry>,
    /// How many come before the own one, if it is on the board.
    pub before_own: Option<u64>,
}
