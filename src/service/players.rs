use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::transaction::Transaction;
use super::{Error, Service, Token, retry};
use crate::play::Statistics;
use crate::store::record::{Account, CommitId, Sealed};
use crate::store::{Commit, PlayerId, Put, RecordKey, Unavailable, Verdict};

pub struct Player {
    pub id: PlayerId,
    pub account: Account,
}

/// What is `None` stays as it is.
pub struct ProfileChange {
    /// `Some(None)` removes the name.
    pub display_name: Option<Option<String>>,
    pub time_zone: Option<String>,
}

pub struct StatisticsView {
    pub statistics: Statistics,
    /// In the player's time zone.
    pub today: Date,
}

impl Service {
    pub async fn create_player(&self, profile: ProfileChange) -> Result<(Player, Token), Error> {
        let (id, now) = (PlayerId::random(), self.shared.clock.now());
        let (token, token_hash) = Token::issue(id, now);
        let mut account = Account {
            display_name: profile.display_name.flatten(),
            time_zone: profile.time_zone.unwrap_or_else(|| "UTC".into()),
            created_at: now,
            kept_until: now,
            has_ended_an_attempt: false,
            tokens: vec![token_hash],
            is_being_deleted: false,
        };
        account.kept_until = self.shared.retention.renewal(&account, now).unwrap_or(now);
        let commit_id = CommitId::random();
        let bytes = Sealed::seal(&account, commit_id, None);
        let commit = Commit {
            expected: vec![(RecordKey::Account, None)],
            puts: vec![Put { key: RecordKey::Account, bytes, expires_at: account.kept_until }],
            ..Commit::new(id, now)
        };
        let confirmation = Commit { expected: vec![(RecordKey::Account, Some(commit_id))], ..Commit::new(id, now) };
        retry::until_answered(|| async {
            // Nobody else knows the id, so a conflict can only be with an earlier try that did land.
            for commit in [&commit, &confirmation] {
                if self.store.commit(commit.clone()).await? == Verdict::Applied {
                    return Ok(());
                }
            }
            Err(Unavailable("a new player's record came and went".into()))
        })
        .await?;
        Ok((Player { id, account }, token))
    }

    pub async fn player(&self, token: &Token) -> Result<Player, Error> {
        self.read(token, RecordKey::Account, async |transaction| Ok(transaction.to_player())).await
    }

    pub async fn change_profile(&self, token: &Token, change: ProfileChange) -> Result<Player, Error> {
        self.write(token, RecordKey::Account, async |transaction| {
            if let Some(display_name) = &change.display_name {
                transaction.account.display_name.clone_from(display_name);
            }
            if let Some(time_zone) = &change.time_zone {
                transaction.account.time_zone.clone_from(time_zone);
            }
            transaction.put_account();
            Ok(transaction.to_player())
        })
        .await
    }

    pub async fn statistics(&self, token: &Token) -> Result<StatisticsView, Error> {
        self.read(token, RecordKey::Statistics, async |transaction| {
            let statistics = transaction.statistics().await?;
            Ok(transaction.as_of_today(statistics))
        })
        .await
    }
}

impl Transaction<'_> {
    pub(super) async fn statistics(&mut self) -> Result<Statistics, Error> {
        Ok(self.get(RecordKey::Statistics).await?.unwrap_or_default())
    }

    pub(super) fn as_of_today(&self, statistics: Statistics) -> StatisticsView {
        StatisticsView { statistics, today: self.time_zone().to_datetime(self.now).date() }
    }

    pub(super) fn time_zone(&self) -> TimeZone {
        TimeZone::get(&self.account.time_zone).unwrap_or(TimeZone::UTC)
    }

    pub(super) fn to_player(&self) -> Player {
        Player { id: self.player, account: self.account.clone() }
    }
}
