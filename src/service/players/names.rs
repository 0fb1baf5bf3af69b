//! Joins players' names to a list that has only their ids.

use futures_util::future::try_join_all;
use play::ids::PlayerId;

use crate::service::commit::retry;
use crate::service::{Error, Service};
use crate::store::RecordKey;
use crate::store::record::{self, Account};

/// A player as a list shows them.
#[derive(Clone)]
pub struct Named {
    pub id: PlayerId,
    pub display_name: Option<String>,
    /// For their app's key alone.
    pub external_id: Option<String>,
    pub(in crate::service) is_gone: bool,
    pub(in crate::service) is_hidden: bool,
}

impl Named {
    pub(in crate::service) fn of(id: PlayerId, account: &Account, is_gone: bool) -> Self {
        let (display_name, external_id) = (account.display_name.clone(), account.external_id().map(str::to_owned));
        Self { id, display_name, external_id, is_gone, is_hidden: account.is_hidden }
    }

    pub(in crate::service) fn is_ranked(&self) -> bool {
        !self.is_gone && !self.is_hidden
    }
}

impl Service {
    /// A player whose account cannot be read stays in the list, without a name.
    pub(in crate::service) async fn look_up(
        &self,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Result<Vec<Named>, Error> {
        let (players, now) = (players.into_iter().collect::<Vec<_>>(), self.shared.clock.now());
        let load_all =
            || try_join_all(players.iter().map(|&player| self.store.load(player.into(), &[RecordKey::Account])));
        let name =
            |(mut loaded, &id): (Vec<Option<Vec<u8>>>, _)| match loaded.pop().flatten().map(record::read::<Account>) {
                Some(Ok(account)) => Named::of(id, &account, account.is_gone(now)),
                other => Named::of(id, &Account::default(), other.is_none()),
            };
        Ok(retry::until_answered(load_all).await?.into_iter().zip(&players).map(name).collect())
    }
}
