//! A player's list of games: reading it, bounding it, and clearing it of what has expired.

use std::cmp::Reverse;

use engine::Variant;
use play::Status;
use play::ids::GameId;
use shapes::{GameView, Result};

use super::Games;
use super::record::{GAME, RANKED_COPIES, SavedGame, game_key, shelf_of};
use super::refusals::too_many_games;
use crate::players::{ACCOUNT, Credential, PlayerTransaction};
use crate::store::{Listing, ListingRange, RecordKey, Shelf, record};

/// The shelves of ended games come after all others.
const FIRST_ENDED: u8 = Status::Completed as u8;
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
    pub after: Option<(u64, [u8; 12])>,
}

pub struct GamePage {
    pub games: Vec<GameView>,
    pub next: Option<(u64, [u8; 12])>,
}

impl Games {
    pub async fn games(&self, credential: &Credential, filter: GameFilter) -> Result<GamePage> {
        loop {
            let page = self.page_of_games(credential, &filter).await?;
            if !self.end_overdue(credential, &page.games).await? {
                return Ok(page);
            }
        }
    }

    async fn page_of_games(&self, credential: &Credential, filter: &GameFilter) -> Result<GamePage> {
        let wanted = shelves(&filter.statuses, &filter.variants);
        let ranges: Vec<ListingRange> = wanted.map(|shelf| shelf.newest_first(filter.after)).collect();
        self.accounts
            .read(credential, ACCOUNT, async |transaction| {
                let mut listings = transaction.store.list(transaction.owner, &ranges, filter.limit + 1).await?;
                listings.retain(|listing| listing.expires_at > transaction.now);
                listings.sort_unstable_by_key(|listing| Reverse(listing.position()));
                listings.dedup_by_key(|listing| listing.id);
                let has_more = listings.len() > filter.limit;
                listings.truncate(filter.limit);
                let ids: Vec<GameId> = listings.iter().map(|listing| GameId(listing.id)).collect();
                let mut games = listed_games(transaction, &ids).await?;
                // A game may have left its shelf since the list was read.
                games.retain(|view| filter.statuses.contains(&view.game.attempt.status));
                Ok(GamePage { games, next: listings.last().filter(|_| has_more).map(Listing::position) })
            })
            .await
    }
}

/// Leaves out a game that is gone, and one that cannot be read. The copy of a ranked attempt gets its game's id.
pub async fn listed_games(transaction: &PlayerTransaction<'_>, ids: &[GameId]) -> Result<Vec<GameView>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let keys: Vec<RecordKey> = ids.iter().copied().map(game_key).collect();
    let view = |(&id, bytes): (&GameId, Option<Vec<u8>>)| {
        let read = record::read::<SavedGame>(bytes?);
        let saved = read.inspect_err(|cause| log::error!("game {id} {cause}")).ok()?;
        let id = saved.copy_of.unwrap_or(id);
        (saved.expires_at > transaction.now).then(|| saved.view(id, transaction.now))
    };
    Ok(ids.iter().zip(transaction.store.load(transaction.owner, &keys).await?).filter_map(view).collect())
}

/// Fails if the player may not have one more unfinished game.
pub async fn check_game_quota(transaction: &mut PlayerTransaction<'_>) -> Result<()> {
    let unfinished = ListingRange::of_shelves(0..FIRST_ENDED);
    let listed = transaction.store.count(transaction.owner, &unfinished).await?;
    if listed >= MOST_UNFINISHED {
        let listings = transaction.store.list(transaction.owner, &[unfinished], listed).await?;
        if listed - unlist_expired(transaction, &listings) >= MOST_UNFINISHED {
            return Err(too_many_games(MOST_UNFINISHED));
        }
    }
    Ok(())
}

pub async fn tidy(transaction: &mut PlayerTransaction<'_>) -> Result<()> {
    let oldest: Vec<ListingRange> =
        shelves(Status::ALL, Variant::ALL).chain([RANKED_COPIES]).map(Shelf::oldest_first).collect();
    let mut oldest = transaction.store.list(transaction.owner, &oldest, TIDY_PER_SHELF).await?;
    unlist_expired(transaction, &oldest);
    let ended = FIRST_ENDED..RANKED_COPIES.0[0];
    oldest.retain(|listing| ended.contains(&listing.shelf.0[0]));
    oldest.sort_unstable_by_key(Listing::position);
    let surplus =
        transaction.store.count(transaction.owner, &ListingRange::of_shelves(ended)).await?.saturating_sub(MOST_ENDED);
    for listing in oldest.into_iter().take(surplus.min(TIDY_PER_SHELF)) {
        transaction.delete(GAME.with_id(listing.id));
        transaction.relist(Some(listing), None);
    }
    Ok(())
}

/// Takes the expired games off the player's list, and says how many there were.
fn unlist_expired(transaction: &mut PlayerTransaction<'_>, listings: &[Listing]) -> usize {
    let expired: Vec<&Listing> = listings.iter().filter(|listing| listing.expires_at <= transaction.now).collect();
    expired.iter().for_each(|&&listing| transaction.relist(Some(listing), None));
    expired.len()
}

fn shelves(statuses: &[Status], variants: &[Variant]) -> impl Iterator<Item = Shelf> {
    statuses.iter().flat_map(|&status| variants.iter().map(move |&variant| shelf_of(status, variant)))
}
