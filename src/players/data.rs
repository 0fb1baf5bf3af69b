//! What concerns all of a player's data, whichever feature keeps it.

use std::sync::Arc;

use async_trait::async_trait;
use futures_util::stream::{self, LocalBoxStream};
use futures_util::{Stream, StreamExt};
use play::ids::PlayerId;
use serde::Serialize;
use shapes::{Problem, Result};

use super::Accounts;
use super::accounts::PlayerTransaction;
use super::credential::Credential;
use super::record::merges::{MergeStage, Merges};
use super::record::{ACCOUNT, MERGES};
use crate::store::Transaction;

/// Every feature that keeps anything about players implements this. Each method must be safe to repeat.
#[async_trait(?Send)]
pub trait PlayerData: Send + Sync {
    /// Its fields of the player's export.
    async fn export(self: Arc<Self>, credential: &Credential) -> Result<Export>;

    /// Removes what it keeps of a player who is marked as being deleted. Their lasting records go afterwards by themselves.
    async fn erase(&self, player: PlayerId) -> Result<()>;

    /// Gives an account what a frozen guest has.
    async fn merge(&self, merge: &Merge<'_>) -> Result<()>;

    /// Makes a restored store agree with itself. A backup copies one owner after another while people play, so two
    /// records that name each other may be from different moments. No server is running.
    async fn mend(&self) -> Result<()>;
}

/// A guest on their way into an account. The two share no commit, so the account records how far it has come.
pub struct Merge<'a> {
    pub accounts: &'a Accounts,
    pub account: Credential,
    pub player: PlayerId,
    pub guest: PlayerId,
}

impl Merge<'_> {
    pub async fn read_guest<T: 'static>(&self, look: impl AsyncFnMut(&mut Transaction) -> Result<T>) -> Result<T> {
        self.accounts.records.read_from(ACCOUNT.owner(self.guest.0), ACCOUNT, look).await
    }

    /// Changes the account exactly once, in the commit that brings the merge to `stage`.
    pub async fn step(
        &self,
        stage: MergeStage,
        step: impl AsyncFnMut(&mut PlayerTransaction<'_>) -> Result<()>,
    ) -> Result<()> {
        self.change_before(stage, true, step).await
    }

    /// Changes the account unless the guest has joined it. A merge that is cut off does this again.
    pub async fn repeatable_step(&self, step: impl AsyncFnMut(&mut PlayerTransaction<'_>) -> Result<()>) -> Result<()> {
        self.change_before(MergeStage::Joined, false, step).await
    }

    async fn change_before(
        &self,
        stage: MergeStage,
        reaches_it: bool,
        mut step: impl AsyncFnMut(&mut PlayerTransaction<'_>) -> Result<()>,
    ) -> Result<()> {
        let change = async |transaction: &mut PlayerTransaction<'_>| {
            let mut merges: Merges = transaction.get(MERGES).await?.unwrap_or_default();
            if merges.stage_of(self.guest) < Some(stage) {
                step(transaction).await?;
                if reaches_it {
                    merges.set(self.guest, stage);
                }
                transaction.keep(MERGES, &merges);
            }
            Ok(())
        };
        self.accounts.write(&self.account, MERGES, change).await
    }
}

/// Fields of a JSON object, each after a comma. They come in pieces, so that a list of any length fits in memory.
#[derive(Default)]
pub struct Export(pub Vec<LocalBoxStream<'static, Result<Vec<u8>>>>);

impl Export {
    pub fn with(self, name: &str, value: impl Serialize) -> Self {
        self.piece(piece(&format!(",\"{name}\":"), &value))
    }

    pub fn with_list<T: Serialize>(mut self, name: &str, items: impl Stream<Item = Result<T>> + 'static) -> Self {
        self = self.piece(Ok(format!(",\"{name}\":[").into()));
        self.0.push(
            items.enumerate().map(|(index, item)| piece(if index == 0 { "" } else { "," }, &item?)).boxed_local(),
        );
        self.piece(Ok("]".into()))
    }

    fn piece(mut self, piece: Result<Vec<u8>>) -> Self {
        self.0.push(stream::iter([piece]).boxed_local());
        self
    }
}

fn piece(start: &str, value: &impl Serialize) -> Result<Vec<u8>> {
    let mut piece = start.into();
    serde_json::to_writer::<&mut Vec<u8>, _>(&mut piece, value).map_err(Problem::internal)?;
    Ok(piece)
}
