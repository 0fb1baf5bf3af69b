//! Joins players' names to a list that has only their ids.

use futures_util::future::try_join_all;
use play::ids::PlayerId;
use shapes::Result;

use super::Accounts;
use super::record::ACCOUNT;
use super::record::account::Account;
use crate::store::{record, retry};

/// A player as a list shows them.
#[derive(Clone)]
pub struct NamedPlayer {
    pub id: PlayerId,
    pub display_name: Option<String>,
    /// For their app's key alone.
    pub external_id: Option<String>,
    pub is_gone: bool,
    pub is_hidden: bool,
}

impl NamedPlayer {
    pub fn of(id: PlayerId, account: &Account, is_gone: bool) -> Self {
        let (display_name, external_id) = (account.display_name.clone(), account.external_id().map(str::to_owned));
        Self { id, display_name, external_id, is_gone, is_hidden: account.is_hidden }
    }

    pub fn is_ranked(&self) -> bool {
        !self.is_gone && !self.is_hidden
    }
}

impl Accounts {
    /// A player whose account cannot be read stays in the list, without a name.
    pub async fn look_up(&self, players: impl IntoIterator<Item = PlayerId>) -> Result<Vec<NamedPlayer>> {
        let (players, now) = (players.into_iter().collect::<Vec<_>>(), self.records.now());
        let load_all =
            || try_join_all(players.iter().map(|&player| self.records.store.load(ACCOUNT.owner(player.0), &[ACCOUNT])));
        let name =
            |(mut loaded, &id): (Vec<Option<Vec<u8>>>, _)| match loaded.pop().flatten().map(record::read::<Account>) {
                Some(Ok(account)) => NamedPlayer::of(id, &account, account.is_gone(now)),
                other => NamedPlayer::of(id, &Account::default(), other.is_none()),
            };
        Ok(retry::until_answered(load_all).await?.into_iter().zip(&players).map(name).collect())
    }
}
