//! Keeps the leaderboards' copies of a player's results true to the player's own records.

use futures_util::future::try_join_all;
use jiff::Timestamp;
use play::ids::{AppId, PlayerId};
use shapes::Result;

use super::Leaderboards;
use crate::players::{ACCOUNT, Account};
use crate::store::{Commit, Leaderboard, LeaderboardChange, LeaderboardEntry, Record, RecordKey};

const POSTS_AT_ONCE: usize = 50;

impl Leaderboards {
    /// Calls `update` for each of the `results` in the player's record `key`. Its last argument says whether to post the
    /// result, or to withdraw it because the player is hidden or being deleted.
    ///
    /// Deleting or hiding marks the account and then withdraws. This posts and then looks at the account again, even
    /// after a post that may have failed. So one of the two sees the other.
    pub async fn update<R: Record + Default, T>(
        &self,
        player: PlayerId,
        key: RecordKey,
        results: impl Fn(R) -> Vec<T>,
        update: impl AsyncFn(AppId, &T, bool) -> Result<()>,
    ) -> Result<()> {
        let (mut app, mut found, mut were_posted, mut outcome) = (AppId::default(), Vec::new(), None, Ok(()));
        loop {
            let stored = self.records.read_from(ACCOUNT.owner(player.0), key, async |transaction| {
                Ok((transaction.get::<Account>(ACCOUNT).await?, transaction.get::<R>(key).await?))
            });
            let (account, record) = stored.await?;
            if let Some(account) = &account {
                (app, found) = (account.app, results(record.unwrap_or_default()));
            }
            let is_shown = account.is_some_and(|account| !account.is_hidden && !account.is_gone(self.records.now()));
            if were_posted.replace(is_shown) == Some(is_shown) || found.is_empty() {
                return outcome;
            }
            for results in found.chunks(POSTS_AT_ONCE) {
                outcome = try_join_all(results.iter().map(|result| update(app, result, is_shown))).await.map(drop);
                if outcome.is_err() {
                    break;
                }
            }
        }
    }
}

pub fn posting(board: Leaderboard, entry: LeaderboardEntry, expires_at: Timestamp, now: Timestamp) -> Commit {
    Commit {
        leaderboard: vec![(board, LeaderboardChange::Post { entry, expires_at })],
        ..Commit::new(board.owner, now)
    }
}

pub fn withdrawing(board: Leaderboard, entries: &[LeaderboardEntry], now: Timestamp) -> Commit {
    let leaderboard = entries.iter().map(|&entry| (board, LeaderboardChange::Withdraw(entry))).collect();
    Commit { leaderboard, makes_room: true, ..Commit::new(board.owner, now) }
}
