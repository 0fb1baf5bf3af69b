//! A leaderboard cannot join its players' commits. A result is committed with its player, and published
//! after that by a write that is safe to repeat.

use futures_util::future::try_join_all;
use jiff::Timestamp;
use play::ids::{AppId, PlayerId};
use play::{Dailies, DailyKey, Score, Summary};
use shapes::{Problem, Result};

use super::Daily;
use super::record::{DAILIES, daily_owner};
use crate::players::{ACCOUNT, Account, Credential, PlayerTransaction, UNAUTHORIZED};
use crate::store::{Commit, LeaderboardChange, LeaderboardEntry, Transaction, unless};

const POSTS_AT_ONCE: usize = 50;

impl Daily {
    /// Puts the caller's result on the leaderboard, if they have one.
    pub async fn publish_own(&self, credential: &Credential, key: DailyKey) -> Result<()> {
        let own = self.accounts.read(credential, DAILIES, async |player| {
            Ok((player.app.id, own_entry(player, key).await?.filter(|_| !player.account.is_hidden)))
        });
        match own.await {
            Ok((app, Some(entry))) if key.is_open(self.records.now()) => self.publish(app, key, entry).await,
            other => unless(other, |problem| *problem == UNAUTHORIZED).map(drop),
        }
    }

    /// Deleting or hiding marks the account and then withdraws; this posts and then looks at the account. So
    /// one of the two sees the other. It goes on if the caller leaves, or the look could be skipped.
    pub(super) async fn publish(&self, app: AppId, key: DailyKey, entry: LeaderboardEntry) -> Result<()> {
        let daily = self.clone();
        let work = tokio::task::spawn_local(async move {
            let posted = daily.records.commit(posting(app, key, entry, daily.records.now())).await;
            if !daily.accounts.look_up([entry.player]).await?[0].is_ranked() {
                daily.withdraw(app, key, &[entry]).await?;
            }
            posted
        });
        work.await.map_err(|cause| Problem::internal(format!("posting a result failed: {cause}")))?
    }

    pub(super) async fn withdraw(&self, app: AppId, key: DailyKey, entries: &[LeaderboardEntry]) -> Result<()> {
        self.records.commit(withdrawing(app, key, entries, self.records.now())).await
    }

    /// Posts all of a player's results, or withdraws them if the player is hidden or being deleted.
    pub async fn update_leaderboards(&self, player: PlayerId) -> Result<()> {
        let mut were_posted = None;
        loop {
            let stored = self.records.read_from(ACCOUNT.owner(player.0), DAILIES, async |transaction| {
                Ok((transaction.get::<Account>(ACCOUNT).await?, dailies_of(transaction).await?))
            });
            let ((Some(account), dailies), now) = (stored.await?, self.records.now()) else { return Ok(()) };
            let is_shown = !account.is_hidden && !account.is_gone(now);
            let commit = |(key, score): (DailyKey, Score)| match (LeaderboardEntry { player, score }) {
                entry if is_shown && key.is_open(now) => posting(account.app, key, entry, now),
                entry => withdrawing(account.app, key, &[entry], now),
            };
            // Another request may have changed the account meanwhile, and its writes may have come first.
            if were_posted.replace(is_shown) == Some(is_shown) || dailies.scores().next().is_none() {
                return Ok(());
            }
            for commits in dailies.scores().map(commit).collect::<Vec<_>>().chunks(POSTS_AT_ONCE) {
                try_join_all(commits.iter().map(|commit| self.records.commit(commit.clone()))).await?;
            }
        }
    }
}

pub fn posting(app: AppId, key: DailyKey, entry: LeaderboardEntry, now: Timestamp) -> Commit {
    Commit {
        leaderboard: vec![LeaderboardChange::Post { entry, expires_at: key.closes_at() }],
        ..Commit::new(daily_owner(app, key), now)
    }
}

pub fn withdrawing(app: AppId, key: DailyKey, entries: &[LeaderboardEntry], now: Timestamp) -> Commit {
    let leaderboard = entries.iter().copied().map(LeaderboardChange::Withdraw).collect();
    Commit { leaderboard, makes_room: true, ..Commit::new(daily_owner(app, key), now) }
}

pub async fn dailies_of(transaction: &mut Transaction) -> Result<Dailies> {
    Ok(transaction.get(DAILIES).await?.unwrap_or_default())
}

/// The player's ranked result. The leaderboard should have it, unless they are hidden.
pub async fn own_entry(transaction: &mut PlayerTransaction<'_>, key: DailyKey) -> Result<Option<LeaderboardEntry>> {
    let score = dailies_of(transaction).await?.find(key).and_then(|begun| begun.score);
    Ok(score.map(|score| LeaderboardEntry { player: transaction.player, score }))
}

pub async fn keep_score(transaction: &mut PlayerTransaction<'_>, key: DailyKey, summary: &Summary) -> Result<()> {
    let mut dailies = dailies_of(transaction).await?;
    if let Some(begun) = dailies.find(key) {
        begun.score.get_or_insert(Score {
            elapsed_ms: summary.elapsed_ms.try_into().unwrap_or(u32::MAX),
            finished_at: summary.ended_at,
            mistakes: summary.mistakes.try_into().unwrap_or(u8::MAX),
        });
    }
    transaction.keep(DAILIES, &dailies);
    Ok(())
}
