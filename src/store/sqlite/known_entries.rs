//! Who has which entry on a leaderboard, kept from earlier readings. A club's members all ask about the same thousand
//! players, and the index takes a microsecond for each.

use std::collections::HashMap;

use play::ids::PlayerId;
use rusqlite::{Connection, Result};

use super::leaderboards;
use crate::store::Commit;
use crate::store::leaderboard::{Leaderboard, LeaderboardChange, LeaderboardEntry};

/// About 4 MiB.
const MOST_KNOWN: usize = 50_000;

#[derive(Default)]
pub struct KnownEntries {
    /// SQLite changes it whenever another process commits.
    data_version: i64,
    leaderboards: HashMap<Leaderboard, HashMap<PlayerId, Option<LeaderboardEntry>>>,
    count: usize,
}

impl KnownEntries {
    pub fn of(
        &mut self,
        connection: &Connection,
        board: Leaderboard,
        players: Vec<PlayerId>,
    ) -> Result<Vec<LeaderboardEntry>> {
        let snapshot = connection.unchecked_transaction()?;
        let data_version = snapshot.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))?;
        if data_version != self.data_version || self.count > MOST_KNOWN {
            *self = Self { data_version, ..Self::default() };
        }
        let (known, mut entries) = (self.leaderboards.entry(board).or_default(), Vec::new());
        for player in players {
            if let Some(&entry) = known.get(&player) {
                entries.extend(entry);
                continue;
            }
            let entry = leaderboards::entry_of(&snapshot, board, player)?;
            known.insert(player, entry);
            self.count += 1;
            entries.extend(entry);
        }
        Ok(entries)
    }

    /// Forgets whatever the commit may change.
    pub fn forget(&mut self, commit: &Commit) {
        if commit.deletes_owner() {
            self.leaderboards.retain(|board, _| board.owner != commit.owner);
        }
        for (board, change) in &commit.leaderboard {
            match change {
                LeaderboardChange::Post { entry, .. } | LeaderboardChange::Withdraw(entry) => {
                    self.leaderboards.get_mut(board).map(|known| known.remove(&entry.player));
                }
                LeaderboardChange::Clear => drop(self.leaderboards.remove(board)),
            }
        }
    }
}
