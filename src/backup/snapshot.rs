//! Reads one owner as of one moment, while a player may be playing.

use jiff::{SignedDuration, Timestamp};

use super::file::Stored;
use super::{Error, Retries};
use crate::features::CATALOGUE;
use crate::store::{Listing, ListingRange, Owner, RecordError, RecordKey, Store};

const MOST_TRIES: usize = 1000;
/// How long an owner is kept whose root record cannot be read.
const UNKNOWN_EXPIRY: SignedDuration = SignedDuration::from_hours(731 * 24);

pub enum Snapshot {
    Records(Vec<Stored>),
    BeingDeleted,
    Missing,
}

pub async fn of(store: &dyn Store, retries: &Retries, owner: Owner, now: Timestamp) -> Result<Snapshot, Error> {
    let kind = CATALOGUE.kind_of(owner);
    let (lasting, everything) = (kind.lasting(), [ListingRange::everything()]);
    let warn = |cause: &RecordError| log::warn!("a record of {owner} {cause}, and is copied as it is");
    for _ in 0..MOST_TRIES {
        // One load is of one moment. Whatever adds a listed record or deletes one rewrites a lasting record too. So if
        // those are unchanged, the list that was read in between names the records of that moment.
        let before = retries.of(|| store.load(owner, &lasting)).await?;
        let listings = retries.of(|| store.list(owner, &everything, usize::MAX)).await?;
        let keys: Vec<RecordKey> = lasting
            .iter()
            .copied()
            .chain(listings.iter().filter_map(|it| Some(kind.listed?.0.with_id(it.id))))
            .collect();
        let records = retries.of(|| store.load(owner, &keys)).await?;
        if !records.starts_with(&before) {
            continue;
        }
        let Some(Some(root)) = records.first() else { return Ok(Snapshot::Missing) };
        let facts = (kind.read_root)(owner, root.clone()).inspect_err(warn);
        let Some(kept_until) = facts.map_or(Some(now + UNKNOWN_EXPIRY), |facts| facts.kept_until) else {
            return Ok(Snapshot::BeingDeleted);
        };
        let listings = lasting.iter().map(|_| None).chain(listings.into_iter().map(Some));
        let stored = |((key, bytes), listed): ((RecordKey, Option<Vec<u8>>), Option<Listing>)| {
            let bytes = bytes?;
            // The list may be a move behind the game.
            let listing = listed
                .zip(kind.listed)
                .map(|(old, (_, read))| read(old.id, bytes.clone()).inspect_err(warn).unwrap_or(old));
            let expires_at = listing.map_or(kept_until, |listing| listing.expires_at).as_millisecond();
            Some(Stored { key: key.name().into(), expires_at, listing: listing.map(Listing::to_bytes), bytes })
        };
        return Ok(Snapshot::Records(keys.into_iter().zip(records).zip(listings).filter_map(stored).collect()));
    }
    Err(Error::KeepsChanging(owner))
}
