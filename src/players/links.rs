//! Which player an external id is. A link and its player have two owners, so they are written one after the other,
//! and whoever finds the work half done finishes it.

use jiff::Timestamp;
use play::ids::PlayerId;
use shapes::Result;

use super::Accounts;
use super::credential::External;
use super::deletion::Farewell;
use super::record::account::{Account, Identity};
use super::record::link::ExternalIdLink;
use super::record::{ACCOUNT, LINK, link_owner};
use super::refusals::{ID_OF_A_PLAYER, PLAYER_BUSY};
use crate::apps::App;
use crate::outbox::{Event, Happening, Posts};
use crate::store::{Owner, Transaction};

/// Each further try follows a deletion.
const MOST_TRIES: usize = 5;

enum Found {
    Ready,
    /// The player is there, and is kept until then.
    Unsettled(Timestamp),
    BeingDeleted,
    Gone,
}

/// What tells an app of a new player.
pub(super) fn creation(app: &App, player: PlayerId, now: Timestamp) -> Posts {
    let event = app.has_feed().then(|| Event::new(now, Some(player), &[], Happening::PlayerCreated));
    Posts { events: Vec::from_iter(event), ..Posts::default() }
}

impl Accounts {
    /// The player for whom a key acts. A new external id that is the id of one of the app's players is a mistake.
    pub(super) async fn player_for(&self, external: &External) -> Result<PlayerId> {
        if let Ok(player) = external.id.parse()
            && self.linked_player(external).await?.is_none()
            && self.stored(player).await?.is_some_and(|account| account.app == external.app)
        {
            return Err(ID_OF_A_PLAYER);
        }
        Ok(self.find_or_create(external, None).await?.0)
    }

    /// A `guest` that the id has claimed becomes its player if it has none. Also says whether it had none.
    pub async fn find_or_create(&self, external: &External, mut guest: Option<PlayerId>) -> Result<(PlayerId, bool)> {
        for _ in 0..MOST_TRIES {
            let mut new = self.new_account(external.app);
            let kept_until = self.link_expiry(new.kept_until);
            new.identity = Some(external.identity(Some(kept_until)));
            let offer = ExternalIdLink {
                player: guest.unwrap_or_else(|| PlayerId(rand::random())),
                is_pending: guest.is_none(),
                kept_until,
            };
            let link = self.records.write_to(external.link, LINK, async |transaction| {
                let stored = transaction.get::<ExternalIdLink>(LINK).await?;
                if stored.is_none() {
                    transaction.put(LINK, &offer, kept_until);
                }
                Ok(stored.unwrap_or(offer))
            });
            let link = link.await?;
            let (player, is_offered) = (link.player, link.player == offer.player);
            let look = self.records.write_to(ACCOUNT.owner(player.0), ACCOUNT, async |transaction| {
                let found = look_for(transaction, external, link, &new).await?;
                let app = self.apps.known.with_id(external.app).filter(|_| transaction.has_changes());
                let posts = app.map(|app| creation(&app, player, transaction.now)).unwrap_or_default();
                Ok((found, posts.add_to(transaction).await?))
            });
            let (found, delivery) = look.await?;
            self.outbox.deliver(delivery).await;
            let is_ready = match found {
                Found::Ready => true,
                Found::Unsettled(kept_until) => self.settle_link(external, link, kept_until).await?,
                Found::BeingDeleted => self.erase(player, Farewell::Deleted, |_| true).await.map(|_| false)?,
                Found::Gone => self.unlink(external.link, player).await.map(|()| false)?,
            };
            if is_ready {
                self.links.insert(external.link, player);
                return Ok((player, is_offered));
            }
            guest.take_if(|_| is_offered);
        }
        Err(PLAYER_BUSY)
    }

    /// Makes the link and its player agree. False if either has gone.
    async fn settle_link(&self, external: &External, link: ExternalIdLink, kept_until: Timestamp) -> Result<bool> {
        let until = self.link_expiry(kept_until);
        if !self.renew_link(external.link, link.player, until).await? {
            // This request was so slow that it wrote a player again who had been deleted.
            return self.erase(link.player, Farewell::Deleted, |_| link.is_pending).await.map(|_| false);
        }
        if link.is_pending {
            return Ok(true);
        }
        self.records
            .write_to(ACCOUNT.owner(link.player.0), ACCOUNT, async |transaction| {
                let account: Option<Account> = transaction.get(ACCOUNT).await?;
                let Some(mut account) = account.filter(|it| external.has_claimed(it) && !it.is_being_deleted) else {
                    return Ok(false);
                };
                account.identity.iter_mut().for_each(|identity| identity.linked_until = Some(until));
                // The account that this guest was merging into has been deleted.
                account.is_being_merged = false;
                transaction.put(ACCOUNT, &account, account.kept_until);
                Ok(true)
            })
            .await
    }

    /// For an account whose expiry has just moved on.
    pub async fn keep_linked(&self, player: PlayerId, account: &mut Account) -> Result<()> {
        let ends_too_soon = |it: &&mut Identity| it.linked_until.is_some_and(|until| until < account.kept_until);
        if let Some(identity) = account.identity.as_mut().filter(ends_too_soon) {
            let until = self.link_expiry(account.kept_until);
            self.renew_link(link_owner(account.app, &identity.external_id), player, until).await?;
            identity.linked_until = Some(until);
        }
        Ok(())
    }

    /// A tenth later than its player's, so that few of the player's renewals have to touch it.
    fn link_expiry(&self, kept_until: Timestamp) -> Timestamp {
        kept_until.checked_add(kept_until.duration_since(self.records.now()) / 10).unwrap_or(kept_until)
    }

    /// False if it is not this player's.
    async fn renew_link(&self, owner: Owner, player: PlayerId, until: Timestamp) -> Result<bool> {
        self.change_link(owner, player, |transaction, link| {
            if link.is_pending || link.kept_until < until {
                let kept_until = link.kept_until.max(until);
                transaction.put(LINK, &ExternalIdLink { player, is_pending: false, kept_until }, kept_until);
            }
        })
        .await
    }

    pub async fn unlink(&self, owner: Owner, player: PlayerId) -> Result<()> {
        self.change_link(owner, player, |transaction, _| transaction.delete(LINK)).await.map(drop)
    }

    async fn change_link(
        &self,
        owner: Owner,
        player: PlayerId,
        change: impl Fn(&mut Transaction, ExternalIdLink),
    ) -> Result<bool> {
        self.records
            .write_to(owner, LINK, async |transaction| {
                let link = transaction.get::<ExternalIdLink>(LINK).await?.filter(|link| link.player == player);
                transaction.make_room();
                Ok(link.map(|link| change(transaction, link)).is_some())
            })
            .await
    }

    /// A backup has no links, because they only repeat what accounts say.
    pub async fn restore_link(&self, player: PlayerId) -> Result<()> {
        let Some(Account { app, identity: Some(identity), .. }) = self.stored(player).await? else { return Ok(()) };
        let Some(kept_until) = identity.linked_until else { return Ok(()) };
        let write = async |transaction: &mut Transaction| {
            transaction.load(&[LINK]).await?;
            transaction.put(LINK, &ExternalIdLink { player, is_pending: false, kept_until }, kept_until);
            Ok(())
        };
        self.records.write_to(link_owner(app, &identity.external_id), LINK, write).await
    }

    /// It creates nobody, and the player may be gone.
    pub async fn linked_player(&self, external: &External) -> Result<Option<PlayerId>> {
        Ok(self.records.record_of::<ExternalIdLink>(external.link, LINK).await?.map(|link| link.player))
    }
}

/// Writes the player of a pending link as `new`.
async fn look_for(
    transaction: &mut Transaction,
    external: &External,
    link: ExternalIdLink,
    new: &Account,
) -> Result<Found> {
    Ok(match transaction.get::<Account>(ACCOUNT).await? {
        None if link.is_pending => {
            transaction.put(ACCOUNT, new, new.kept_until);
            Found::Unsettled(new.kept_until)
        }
        Some(account) if account.is_being_deleted && external.has_claimed(&account) => Found::BeingDeleted,
        Some(account) if account.is_gone(transaction.now) || !external.has_claimed(&account) => Found::Gone,
        Some(account) if link.is_pending || account.external_id().is_none() => Found::Unsettled(account.kept_until),
        Some(_) => Found::Ready,
        None => Found::Gone,
    })
}
