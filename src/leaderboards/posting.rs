//! Keeps the leaderboards' copies of a player's results true to the player's own records.

use futures_util::future::try_join_all;
use jiff::Timestamp;
use play::ids::{AppId, PlayerId};
use shapes::Result;

use super::Leaderboards;
use crate::outbox::{OUTBOX, Posts, Task};
use crate::players::{ACCOUNT, Account};
use crate::store::{Commit, Leaderboard, LeaderboardChange, LeaderboardEntry, Record, RecordKey, Transaction};

const POSTS_AT_ONCE: usize = 50;

impl Leaderboards {
    /// Calls `update` for each of the `results` in the player's record `key`. Its last argument says whether to post the
    /// result, or to withdraw it because the player is hidden or being deleted.
    ///
    /// Deleting, hiding and voiding mark the player's records and then withdraw. This posts and then looks again, even
    /// after a post that may have failed. So one of the two sees the other.
    pub async fn update<R: Record + Default, T: PartialEq>(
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
            let mut is_unchanged = true;
            if let Some(account) = &account {
                let current = results(record.unwrap_or_default());
                (app, is_unchanged, found) = (account.app, current == found, current);
            }
            let is_shown = account.is_some_and(|account| !account.is_hidden && !account.is_gone(self.records.now()));
            if were_posted.replace(is_shown) == Some(is_shown) && is_unchanged || found.is_empty() {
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

    /// Withdraws the entries of players whom a reader has found to be hidden or gone. One of them may have been shown
    /// again in the meantime, and their results are then posted once more.
    pub(super) async fn withdraw_unranked(&self, board: Leaderboard, entries: &[LeaderboardEntry]) -> Result<()> {
        self.records.commit(withdrawing(board, entries, self.records.now())).await?;
        for shown in self.accounts.look_up(entries.iter().map(|it| it.player)).await?.iter().filter(|it| it.is_ranked())
        {
            let post = async |transaction: &mut Transaction| {
                Posts { tasks: vec![Task::UpdateLeaderboards(None)], ..Posts::default() }.add_to(transaction).await
            };
            self.accounts.outbox.deliver(self.records.write_to(ACCOUNT.owner(shown.id.0), OUTBOX, post).await?).await;
        }
        Ok(())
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
