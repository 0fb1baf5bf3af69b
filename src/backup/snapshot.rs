//! Reads one player as of one moment, while they may be playing.

use jiff::{SignedDuration, Timestamp};

use super::file::Stored;
use super::{Error, patiently};
use crate::store::record::{self, Account, Record, SavedGame};
use crate::store::{Listing, ListingRange, PlayerId, RecordKey, Store};

const MOST_TRIES: usize = 1000;
/// How long a player is kept whose account cannot be read.
const UNKNOWN_EXPIRY: SignedDuration = SignedDuration::from_hours(731 * 24);

/// `None` if the player has gone.
pub async fn of_player(store: &dyn Store, player: PlayerId, now: Timestamp) -> Result<Option<Vec<Stored>>, Error> {
    let everything = [ListingRange::everything()];
    for _ in 0..MOST_TRIES {
        // One load is of one moment. Every creation and deletion rewrites `Creations`, so if that
        // record is unchanged, the list that was read in between names the games of that moment.
        let creations = patiently(|| store.load(player, &[RecordKey::Creations])).await?.pop().flatten();
        let listings = patiently(|| store.list(player, &everything, usize::MAX)).await?;
        let games = listings.iter().map(|listing| RecordKey::Game(listing.game));
        let keys: Vec<RecordKey> = RecordKey::OF_THE_PLAYER.into_iter().chain(games).collect();
        let records = patiently(|| store.load(player, &keys)).await?;
        let find = |key| keys.iter().position(|&it| it == key).and_then(|index| records[index].as_ref());
        if find(RecordKey::Creations) != creations.as_ref() {
            continue;
        }
        let Some(account) = find(RecordKey::Account) else { return Ok(None) };
        let account = read::<Account>(player, account);
        if account.as_ref().is_some_and(|account| account.is_being_deleted) {
            return Ok(None);
        }
        let kept_until = account.map_or(now + UNKNOWN_EXPIRY, |account| account.kept_until);
        let listings = RecordKey::OF_THE_PLAYER.map(|_| None).into_iter().chain(listings.into_iter().map(Some));
        let stored = |((key, bytes), listed): ((RecordKey, Option<Vec<u8>>), Option<Listing>)| {
            let bytes = bytes?;
            // The list may be a move behind the game.
            let listing =
                listed.map(|old| read::<SavedGame>(player, &bytes).map_or(old, |saved| saved.listing(old.game)));
            let expires_at = listing.map_or(kept_until, |listing| listing.expires_at).as_millisecond();
            Some(Stored { key: key.name().into(), expires_at, listing: listing.map(Listing::to_bytes), bytes })
        };
        return Ok(Some(keys.into_iter().zip(records).zip(listings).filter_map(stored).collect()));
    }
    Err(Error::Restless(player))
}

fn read<R: Record>(player: PlayerId, bytes: &[u8]) -> Option<R> {
    let record = record::read(bytes.to_vec());
    record.inspect_err(|cause| log::warn!("a record of player {player} {cause}, and is copied as it is")).ok()
}
