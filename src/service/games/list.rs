//! A player's list of games: reading it, bounding it, and clearing it of what has expired.

use std::cmp::Reverse;

use engine::Variant;
use play::Status;
use play::ids::GameId;

use super::GameView;
use crate::service::auth::PlayerTransaction;
use crate::service::{Credential, Error, Service};
use crate::store::record::{self, SavedGame};
use crate::store::{Listing, ListingRange, RecordKey, Shelf};

const MOST_UNFINISHED: usize = 1000;
/// Beyond this the oldest go before their time, which bounds what one player can store.
const MOST_ENDED: usize = 1000;
/// More than the creations between two tidyings, so that tidying keeps up.
const TIDY_PER_SHELF: usize = 32;

pub struct GameFilter {
    pub variants: Vec<Variant>,
    pub statuses: Vec<Status>,
    pub limit: usize,
    /// The position of the last game on the page before.
    pub after: Option<(u64, GameId)>,
}

pub struct GamePage {
    pub games: Vec<GameView>,
    pub next: Option<(u64, GameId)>,
}

impl Service {
    pub async fn games(&self, credential: &Credential, filter: GameFilter) -> Result<GamePage, Error> {
        loop {
            let page = self.page_of_games(credential, &filter).await?;
            if !self.end_overdue(credential, &page.games).await? {
                return Ok(page);
            }
        }
    }

    async fn page_of_games(&self, credential: &Credential, filter: &GameFilter) -> Result<GamePage, Error> {
        let wanted = shelves(&filter.statuses, &filter.variants);
        let ranges: Vec<ListingRange> = wanted.map(|shelf| shelf.newest_first(filter.after)).collect();
        self.read(credential, RecordKey::Account, async |transaction| {
            let mut listings = transaction.store.list(transaction.owner, &ranges, filter.limit + 1).await?;
            listings.retain(|listing| listing.expires_at > transaction.now);
            listings.sort_unstable_by_key(|listing| Reverse(listing.position()));
            listings.dedup_by_key(|listing| listing.game);
            let has_more = listings.len() > filter.limit;
            listings.truncate(filter.limit);
            let ids: Vec<GameId> = listings.iter().map(|listing| listing.game).collect();
            let mut games = transaction.listed_games(&ids).await?;
            // A game may have left its shelf since the list was read.
            games.retain(|view| filter.statuses.contains(&view.game.attempt.status));
            Ok(GamePage { games, next: listings.last().filter(|_| has_more).map(Listing::position) })
        })
        .await
    }
}

impl PlayerTransaction<'_> {
    /// Leaves out a game that is gone, and one that cannot be read.
    pub(in crate::service) async fn listed_games(&self, ids: &[GameId]) -> Result<Vec<GameView>, Error> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let keys: Vec<RecordKey> = ids.iter().copied().map(RecordKey::Game).collect();
        let view = |(&id, bytes): (&GameId, Option<Vec<u8>>)| {
            let read = record::read::<SavedGame>(bytes?);
            let saved = read.inspect_err(|cause| log::error!("game {id} {cause}")).ok()?;
            (saved.expires_at > self.now).then(|| GameView::new(id, saved, self.now))
        };
        Ok(ids.iter().zip(self.store.load(self.owner, &keys).await?).filter_map(view).collect())
    }

    /// Fails if the player may not have one more unfinished game.
    pub(in crate::service) async fn check_room(&mut self) -> Result<(), Error> {
        let unfinished = ListingRange::unfinished();
        let listed = self.store.count(self.owner, &unfinished).await?;
        if listed >= MOST_UNFINISHED {
            let listings = self.store.list(self.owner, &[unfinished], listed).await?;
            if listed - self.unlist_expired(&listings) >= MOST_UNFINISHED {
                return Err(Error::TooManyGames { limit: MOST_UNFINISHED });
            }
        }
        Ok(())
    }

    pub(super) async fn tidy(&mut self) -> Result<(), Error> {
        let oldest: Vec<ListingRange> = shelves(Status::ALL, Variant::ALL).map(Shelf::oldest_first).collect();
        let mut oldest = self.store.list(self.owner, &oldest, TIDY_PER_SHELF).await?;
        self.unlist_expired(&oldest);
        oldest.retain(Listing::has_ended);
        oldest.sort_unstable_by_key(Listing::position);
        let surplus = self.store.count(self.owner, &ListingRange::ended()).await?.saturating_sub(MOST_ENDED);
        for listing in oldest.into_iter().take(surplus.min(TIDY_PER_SHELF)) {
            self.delete(listing.key());
            self.relist(Some(listing), None);
        }
        Ok(())
    }

    /// Says how many it found.
    fn unlist_expired(&mut self, listings: &[Listing]) -> usize {
        let expired: Vec<&Listing> = listings.iter().filter(|listing| listing.expires_at <= self.now).collect();
        expired.iter().for_each(|&&listing| self.relist(Some(listing), None));
        expired.len()
    }
}

fn shelves(statuses: &[Status], variants: &[Variant]) -> impl Iterator<Item = Shelf> {
    statuses.iter().flat_map(|&status| variants.iter().map(move |&variant| Shelf::new(status, variant)))
}
