//! The part that profiles, statistics and history have in exporting, merging and mending.

use std::sync::Arc;

use async_trait::async_trait;
use play::ids::PlayerId;
use play::{PastAttempt, Statistics};
use shapes::{DayRun, Result, StatisticsBody};

use super::Players;
use super::accounts::PlayerTransaction;
use super::attempts::history_of;
use super::credential::Credential;
use super::data::{Export, Merge, PlayerData};
use super::record::account::{Account, ClientData};
use super::record::merges::MergeStage;
use super::record::{ACCOUNT, CLIENT_DATA, OLDER_ATTEMPTS, RECENT_ATTEMPTS, STATISTICS};
use super::shapes::{AttemptBody, PlayerBody, TokenInfo};
use crate::store::Transaction;

#[async_trait(?Send)]
impl PlayerData for Players {
    async fn export(self: Arc<Self>, credential: &Credential) -> Result<Export> {
        let export = async |transaction: &mut PlayerTransaction<'_>| {
            transaction.load(&[STATISTICS, CLIENT_DATA, RECENT_ATTEMPTS, OLDER_ATTEMPTS]).await?;
            let (statistics, history) = (transaction.statistics().await?, history_of(transaction).await?);
            Ok(Export::default()
                .with("player", PlayerBody::from(transaction.as_player().await?))
                .with("hidden", transaction.account.is_hidden)
                .with("tokens", Vec::from_iter(transaction.tokens(credential).into_iter().map(TokenInfo::from)))
                .with("days_played", DayRun::all(&statistics.days))
                .with("statistics", StatisticsBody::from(&transaction.as_of_today(statistics)))
                .with("attempts", Vec::from_iter(history.into_iter().map(AttemptBody::from))))
        };
        self.accounts.read(credential, ACCOUNT, export).await
    }

    /// All that it keeps is in lasting records.
    async fn erase(&self, _: PlayerId) -> Result<()> {
        Ok(())
    }

    async fn merge(&self, merge: &Merge<'_>) -> Result<()> {
        let read = async |guest: &mut Transaction| {
            guest.load(&[STATISTICS, CLIENT_DATA, RECENT_ATTEMPTS, OLDER_ATTEMPTS]).await?;
            let (statistics, data) =
                (guest.get::<Statistics>(STATISTICS).await?, guest.get::<ClientData>(CLIENT_DATA).await?);
            Ok((
                guest.get::<Account>(ACCOUNT).await?,
                statistics.unwrap_or_default(),
                history_of(guest).await?,
                data.unwrap_or_default(),
            ))
        };
        // If the guest is gone, another request has finished.
        let (Some(guest), theirs, history, client_data) = merge.read_guest(read).await? else { return Ok(()) };
        let take_over = async |transaction: &mut PlayerTransaction<'_>| {
            let mut statistics = transaction.statistics().await?;
            let renumbered =
                |past: &PastAttempt| PastAttempt { number: past.number + statistics.games_played(), ..past.clone() };
            let history: Vec<PastAttempt> = history.iter().map(renumbered).collect();
            statistics.join(&theirs);
            if !history.is_empty() {
                transaction.keep_counted(&statistics, history).await?;
            }
            if transaction.client_data().await?.is_none() {
                transaction.keep(CLIENT_DATA, &client_data);
            }
            let account = &mut transaction.account;
            if account.display_name.is_none() && !account.is_name_locked {
                account.display_name.clone_from(&guest.display_name);
            }
            // Signing in must be no way around a moderator.
            account.is_hidden |= guest.is_hidden;
            account.is_name_locked |= guest.is_name_locked;
            transaction.put_account();
            Ok(())
        };
        merge.step(MergeStage::Joined, take_over).await
    }

    /// A player's own records are all from one moment.
    async fn mend(&self) -> Result<()> {
        Ok(())
    }
}
