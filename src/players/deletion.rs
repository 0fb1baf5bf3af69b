//! Removes all that is stored about a player, in steps that are safe to repeat.

use async_trait::async_trait;
use play::ids::PlayerId;
use shapes::Result;

use super::Accounts;
use super::credential::Credential;
use super::record::account::Account;
use super::record::{ACCOUNT, link_owner};
use super::refusals::UNAUTHORIZED;
use crate::outbox::{Consumer, Event, Happening, Posts, Task};
use crate::store::{Owner, Transaction, is_unreadable};

/// What a player's app is told when they are erased.
#[derive(Clone, Copy)]
pub enum Farewell {
    Deleted,
    MergedInto(PlayerId),
    /// The app itself is going.
    Unsaid,
}

impl Accounts {
    pub async fn delete_player(&self, credential: &Credential) -> Result<()> {
        let now = self.records.now();
        // Another request may have begun, and may never get further.
        let may =
            |it: &Account| credential.opens(it) && (it.is_being_deleted || !(it.is_gone(now) || it.is_being_merged));
        self.with_player(credential, async |player| {
            self.erase(player, Farewell::Deleted, may).await?.then_some(()).ok_or(UNAUTHORIZED)
        })
        .await
    }

    /// False unless there is such a player and `may` agrees. A mark first fails every other commit. The account,
    /// with the tokens, goes last, so that a retry or the outbox can finish.
    pub async fn erase(&self, player: PlayerId, farewell: Farewell, may: impl Fn(&Account) -> bool) -> Result<bool> {
        let mark = async |transaction: &mut Transaction| {
            let account = transaction.get::<Account>(ACCOUNT).await?.filter(&may);
            if let Some(account) = account.clone().filter(|account| !account.is_being_deleted) {
                let marked = Account { is_being_deleted: true, display_name: None, ..account };
                transaction.put(ACCOUNT, &marked, marked.kept_until);
                transaction.make_room();
                let event = self.last_event(&marked, farewell).await?;
                let events = Vec::from_iter(event.map(|what| Event::new(transaction.now, Some(player), &[], what)));
                Posts { events, fallbacks: vec![Task::Erase], ..Posts::default() }.add_to(transaction).await?;
            }
            Ok(account)
        };
        let mut marked = self.records.write_to(ACCOUNT.owner(player.0), ACCOUNT, &mark).await;
        if marked.as_ref().is_err_and(is_unreadable) {
            self.outbox.drop_if_unreadable(ACCOUNT.owner(player.0)).await?;
            marked = self.records.write_to(ACCOUNT.owner(player.0), ACCOUNT, &mark).await;
        }
        let Some(account) = marked? else { return Ok(false) };
        // The outbox goes with the player. A feed that is down must not keep their other traces.
        let published = match farewell {
            Farewell::Unsaid => Ok(()),
            _ => self.outbox.publish_events_of(ACCOUNT.owner(player.0)).await,
        };
        // Backwards, so that a feature goes before those that it builds on.
        for feature in self.features.all().rev() {
            feature.erase(player).await?;
        }
        if let Some(identity) = &account.identity {
            self.unlink(link_owner(account.app, &identity.external_id), player).await?;
        }
        published?;
        self.records.delete_owner(ACCOUNT.owner(player.0)).await.map(|()| true)
    }

    async fn last_event(&self, account: &Account, farewell: Farewell) -> Result<Option<Happening>> {
        let what = match farewell {
            Farewell::Deleted => Happening::PlayerDeleted,
            Farewell::MergedInto(into) => Happening::PlayerMerged { into },
            Farewell::Unsaid => return Ok(None),
        };
        Ok(self.apps.app_with_id(account.app).await?.filter(|app| app.has_feed()).map(|_| what))
    }
}

#[async_trait(?Send)]
impl Consumer for Accounts {
    async fn perform(&self, owner: Owner, task: Task) -> Result<()> {
        if task == Task::Erase {
            self.erase(PlayerId(owner.id()), Farewell::Deleted, |account| account.is_being_deleted).await?;
        }
        Ok(())
    }
}
