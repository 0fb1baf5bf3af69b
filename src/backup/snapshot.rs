//! Reads one owner as of one moment, while a player may be playing.

use jiff::{SignedDuration, Timestamp};

use super::file::Stored;
use super::{Error, Retries};
use crate::features::CATALOGUE;
use crate::outbox::{OUTBOX, has_events};
use crate::store::{Listed, Listing, ListingRange, Owner, RecordError, RecordKey, Store};

const APPENDED_PER_ENTRY: usize = 1000;
const MOST_TRIES: usize = 1000;
/// How long an owner is kept whose root record cannot be read.
const UNKNOWN_EXPIRY: SignedDuration = SignedDuration::from_hours(731 * 24);

pub enum Snapshot {
    Records(Vec<Stored>),
    /// With the root and the outbox if the deletion has an event to publish, and otherwise with nothing.
    BeingDeleted(Vec<Stored>),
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
        let listings = match kind.listed {
            Some((_, Listed::Rewritten(_))) => retries.of(|| store.list(owner, &everything, usize::MAX)).await?,
            _ => Vec::new(),
        };
        let keys: Vec<RecordKey> = lasting
            .iter()
            .copied()
            .chain(listings.iter().filter_map(|it| Some(kind.listed?.0.with_id(it.id))))
            .collect();
        let is_whole = !matches!(kind.listed, Some((_, Listed::Rewritten(_))));
        let records = if is_whole { before.clone() } else { retries.of(|| store.load(owner, &keys)).await? };
        if !records.starts_with(&before) {
            continue;
        }
        let Some(Some(root)) = records.first() else { return Ok(Snapshot::Missing) };
        let facts = (kind.read_root)(owner, root.clone()).inspect_err(warn);
        let Some(kept_until) = facts.map_or(Some(now + UNKNOWN_EXPIRY), |facts| facts.kept_until) else {
            let expires_at = (now + UNKNOWN_EXPIRY).as_millisecond();
            let stored = |key: RecordKey, bytes| Stored { key: key.name().into(), expires_at, listing: None, bytes };
            let outbox =
                keys.iter().zip(&records).find(|&(&key, _)| key == OUTBOX).and_then(|(_, bytes)| bytes.clone());
            let last = outbox
                .filter(|bytes| has_events(bytes))
                .map(|it| vec![stored(owner.root(), root.clone()), stored(OUTBOX, it)]);
            return Ok(Snapshot::BeingDeleted(last.unwrap_or_default()));
        };
        let listings = lasting.iter().map(|_| None).chain(listings.into_iter().map(Some));
        let stored = |((key, bytes), listed): ((RecordKey, Option<Vec<u8>>), Option<Listing>)| {
            let bytes = bytes?;
            // The list may be a move behind the game.
            let listing = listed.map(|old| match kind.listed {
                Some((_, Listed::Rewritten(read))) => read(old.id, bytes.clone()).inspect_err(warn).unwrap_or(old),
                _ => old,
            });
            let expires_at = listing.map_or(kept_until, |listing| listing.expires_at).as_millisecond();
            Some(Stored { key: key.name().into(), expires_at, listing: listing.map(Listing::to_bytes), bytes })
        };
        return Ok(Snapshot::Records(keys.into_iter().zip(records).zip(listings).filter_map(stored).collect()));
    }
    Err(Error::KeepsChanging(owner))
}

/// Copies the appended records that an owner had when its root record was `root`, a few at a time. The newest go first,
/// so that those which are dropped meanwhile leave no gap.
pub async fn of_appended(
    store: &dyn Store,
    retries: &Retries,
    (owner, root): (Owner, Vec<u8>),
    mut write: impl FnMut(Vec<Stored>) -> std::io::Result<()>,
) -> Result<(), Error> {
    let Some((kind, Listed::Appended(ends))) = CATALOGUE.kind_of(owner).listed else { return Ok(()) };
    for (shelf, last) in ends(root).unwrap_or_default() {
        let mut range = [shelf.newest_first(Some((last + 1, [0; 12])))];
        loop {
            let listings = retries.of(|| store.list(owner, &range, APPENDED_PER_ENTRY)).await?;
            let Some(oldest) = listings.last() else { break };
            range = [shelf.newest_first(Some(oldest.position()))];
            let keys = Vec::from_iter(listings.iter().map(|listing| kind.with_id(listing.id)));
            let stored = |(listing, bytes): (&Listing, Option<Vec<u8>>)| {
                let (key, expires_at) = (kind.with_id(listing.id).name().into(), listing.expires_at.as_millisecond());
                Some(Stored { key, expires_at, listing: Some(listing.to_bytes()), bytes: bytes? })
            };
            write(listings.iter().zip(retries.of(|| store.load(owner, &keys)).await?).filter_map(stored).collect())?;
        }
    }
    Ok(())
}
