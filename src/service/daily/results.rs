//! A leaderboard cannot join its players' commits. A result is committed with its player, and published
//! after that by a write that is safe to repeat.

use futures_util::future::try_join_all;
use play::ids::{AppId, PlayerId};
use play::{Dailies, DailyKey, Score, Summary};

use crate::service::auth::PlayerTransaction;
use crate::service::commit::{Transaction, retry};
use crate::service::{Credential, Error, Service};
use crate::store::record::Account;
use crate::store::{Commit, LeaderboardEntry, RecordKey};

const POSTS_AT_ONCE: usize = 50;

impl Service {
    /// Puts the caller's result on the leaderboard, if they have one.
    pub(in crate::service) async fn publish_own(&self, credential: &Credential, key: DailyKey) -> Result<(), Error> {
        let own = self.read(credential, RecordKey::Dailies, async |player| {
            Ok((player.app.id, player.entry(key).await?.filter(|_| !player.account.is_hidden)))
        });
        match own.await {
            Ok((app, Some(entry))) if key.is_open(self.shared.clock.now()) => self.publish(app, key, entry).await,
            Ok(_) | Err(Error::Unauthorized) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Deleting or hiding marks the account and then withdraws; this posts and then looks at the account. So
    /// one of the two sees the other. It goes on if the caller leaves, or the look could be skipped.
    pub(super) async fn publish(&self, app: AppId, key: DailyKey, entry: LeaderboardEntry) -> Result<(), Error> {
        let service = self.clone();
        let work = tokio::task::spawn_local(async move {
            let post = Commit::posting(app, key, entry, service.shared.clock.now());
            let posted = retry::until_answered(|| service.store.commit(post.clone())).await;
            if !service.look_up([entry.player]).await?[0].is_ranked() {
                service.withdraw(app, key, &[entry]).await?;
            }
            posted.map(drop)
        });
        work.await.map_err(|cause| Error::Internal(format!("posting a result failed: {cause}")))?
    }

    pub(super) async fn withdraw(&self, app: AppId, key: DailyKey, entries: &[LeaderboardEntry]) -> Result<(), Error> {
        let commit = Commit::withdrawing(app, key, entries.iter().copied(), self.shared.clock.now());
        retry::until_answered(|| self.store.commit(commit.clone())).await.map(drop)
    }

    /// Posts all of a player's results, or withdraws them if the player is hidden or being deleted.
    pub(in crate::service) async fn update_leaderboards(&self, player: PlayerId) -> Result<(), Error> {
        let mut were_posted = None;
        loop {
            let stored = self.read_from(player, RecordKey::Dailies, async |transaction| {
                Ok((transaction.get::<Account>(RecordKey::Account).await?, transaction.dailies().await?))
            });
            let ((Some(account), dailies), now) = (stored.await?, self.shared.clock.now()) else { return Ok(()) };
            let is_shown = !account.is_hidden && !account.is_gone(now);
            let commit = |(key, score): (DailyKey, Score)| match (LeaderboardEntry { player, score }) {
                entry if is_shown && key.is_open(now) => Commit::posting(account.app, key, entry, now),
                entry => Commit::withdrawing(account.app, key, [entry], now),
            };
            // Another request may have changed the account meanwhile, and its writes may have come first.
            if were_posted.replace(is_shown) == Some(is_shown) {
                return Ok(());
            }
            for commits in dailies.scores().map(commit).collect::<Vec<_>>().chunks(POSTS_AT_ONCE) {
                try_join_all(commits.iter().map(|commit| retry::until_answered(|| self.store.commit(commit.clone()))))
                    .await?;
            }
        }
    }
}

impl Transaction {
    pub(in crate::service) async fn dailies(&mut self) -> Result<Dailies, Error> {
        Ok(self.get(RecordKey::Dailies).await?.unwrap_or_default())
    }
}

impl PlayerTransaction<'_> {
    /// The player's ranked result. The leaderboard should have it, unless they are hidden.
    pub(super) async fn entry(&mut self, key: DailyKey) -> Result<Option<LeaderboardEntry>, Error> {
        let score = self.dailies().await?.find(key).and_then(|begun| begun.score);
        Ok(score.map(|score| LeaderboardEntry { player: self.player, score }))
    }

    pub(in crate::service) async fn keep_score(&mut self, key: DailyKey, summary: &Summary) -> Result<(), Error> {
        let mut dailies = self.dailies().await?;
        if let Some(begun) = dailies.find(key) {
            begun.score.get_or_insert(Score {
                elapsed_ms: summary.elapsed_ms.try_into().unwrap_or(u32::MAX),
                finished_at: summary.ended_at,
                mistakes: summary.mistakes.try_into().unwrap_or(u8::MAX),
            });
        }
        self.keep(RecordKey::Dailies, &dailies);
        Ok(())
    }
}
