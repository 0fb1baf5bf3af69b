//! A leaderboard cannot join its players' commits. A result is committed with its player, whose outbox then posts it.

use futures_util::future::try_join_all;
use jiff::Timestamp;
use play::ids::{AppId, PlayerId};
use play::{Dailies, DailyKey, Score, Summary};
use shapes::Result;

use super::Daily;
use super::record::{DAILIES, daily_owner};
use crate::outbox::Task;
use crate::players::{ACCOUNT, Account, PlayerTransaction};
use crate::store::{Commit, DateFields, LeaderboardChange, LeaderboardEntry, LevelFields, Transaction};

const POSTS_AT_ONCE: usize = 50;

impl Daily {
    pub(super) async fn withdraw(&self, app: AppId, key: DailyKey, entries: &[LeaderboardEntry]) -> Result<()> {
        self.records.commit(withdrawing(app, key, entries, self.records.now())).await
    }

    /// Posts a player's results, or `only` one, or withdraws them if the player is hidden or being deleted.
    ///
    /// Deleting or hiding marks the account and then withdraws. This posts and then looks at the account again, even
    /// after a post that may have failed. So one of the two sees the other.
    pub async fn update_leaderboards(&self, player: PlayerId, only: Option<DailyKey>) -> Result<()> {
        let (mut app, mut scores, mut were_posted, mut outcome) = (AppId::default(), Vec::new(), None, Ok(()));
        loop {
            let stored = self.records.read_from(ACCOUNT.owner(player.0), DAILIES, async |transaction| {
                Ok((transaction.get::<Account>(ACCOUNT).await?, dailies_of(transaction).await?))
            });
            let ((account, dailies), now) = (stored.await?, self.records.now());
            if let Some(account) = &account {
                (app, scores) =
                    (account.app, dailies.scores().filter(|&(key, _)| only.is_none_or(|it| it == key)).collect());
            }
            let is_shown = account.is_some_and(|account| !account.is_hidden && !account.is_gone(now));
            if were_posted.replace(is_shown) == Some(is_shown) || scores.is_empty() {
                return outcome;
            }
            let commit = |&(key, score): &(DailyKey, Score)| match (LeaderboardEntry { player, score }) {
                entry if is_shown && key.is_open(now) => self.records.commit(posting(app, key, entry, now)),
                entry => self.records.commit(withdrawing(app, key, &[entry], now)),
            };
            for scores in scores.chunks(POSTS_AT_ONCE) {
                outcome = try_join_all(scores.iter().map(commit)).await.map(drop);
                if outcome.is_err() {
                    break;
                }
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
    transaction
        .posts
        .tasks
        .push(Task::UpdateLeaderboards(Some((DateFields::of(key.date), LevelFields::of(key.level)))));
    Ok(())
}
