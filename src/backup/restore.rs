//! Restoring a backup file into a store.

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use futures_util::future::try_join_all;
use jiff::Timestamp;
use shapes::Code;

use super::file::{Reader, Stored};
use super::{Error, Retries, target};
use crate::clock::Clock;
use crate::features::{CATALOGUE, Features, Mended, backed_up};
use crate::players::ACCOUNT;
use crate::store::{Commit, Listing, Owner, Put, Store, Unavailable, optional};

const RECORDS_PER_COMMIT: usize = 100;
/// They share a sync, or a wait for a replica.
const COMMITS_AT_ONCE: usize = 64;
/// Follows the backup's name in the store's mark, once all records have been written.
const ALL_WRITTEN: &[u8] = b" written";

/// What became of the file's players.
pub struct Restored {
    pub players: u64,
    /// Guests whose games are in the account that they joined while the backup ran.
    pub merged: u64,
    /// Players who, or whose app, were being deleted while the backup ran.
    pub deleted: u64,
    pub expired: u64,
}

/// Writes the file's records, and then makes them agree with each other. Each half is safe to repeat, so a restore that
/// was cut off is finished by running it again.
pub async fn restore(store: Arc<dyn Store>, path: &Path, now: Timestamp) -> Result<Restored, Error> {
    let file = target::open_source(path)?;
    let Contents { name, copies, players, expired } = check_file(&file, now)?;
    let all_written = [&name, ALL_WRITTEN].concat();
    let mark = store.restore_mark().await?;
    match &mark {
        Some(begun) if *begun != name && *begun != all_written => return Err(Error::HalfRestored),
        Some(_) => {}
        None => {
            check_empty(&*store).await?;
            store.set_restore_mark(Some(name)).await?;
        }
    }
    // Writing the records again would undo only a part of what has been mended.
    if mark.as_ref() != Some(&all_written) {
        write_records(&*store, &file, copies, now).await?;
        store.set_restore_mark(Some(all_written)).await?;
    }
    let features = Features::for_operator(Arc::clone(&store), Clock::new(move || now))?;
    let Mended { merged, deleted } = features.mend_store().await.map_err(|problem| match problem.code {
        Code::StoreUnavailable => Error::Store(Unavailable(problem.in_words())),
        _ => Error::Mending(problem.in_words()),
    })?;
    store.set_restore_mark(None).await?;
    Ok(Restored { players: players.saturating_sub(merged + deleted), merged, deleted, expired })
}

/// Only the last of an owner's `copies` counts.
async fn write_records(
    store: &dyn Store,
    file: &File,
    mut copies: HashMap<Owner, usize>,
    now: Timestamp,
) -> Result<(), Error> {
    let (mut reader, mut waiting, retries) = (Reader::open(file)?, Vec::new(), Retries::default());
    let write = async |commits: &[Commit]| {
        for commits in commits.chunks(COMMITS_AT_ONCE) {
            try_join_all(commits.iter().map(|commit| retries.of(|| store.commit(commit.clone())))).await?;
        }
        Ok::<_, Error>(())
    };
    while let Some((owner, records)) = reader.next()? {
        if let Some(copies) = copies.get_mut(&owner).filter(|copies| **copies > 1 && has_root(owner, &records)) {
            *copies -= 1;
            continue;
        }
        waiting.extend(commits(owner, records, now).ok_or(Error::Damaged)?);
        if waiting.len() >= COMMITS_AT_ONCE {
            write(&std::mem::take(&mut waiting)).await?;
        }
    }
    write(&waiting).await?;
    reader.finish().map(drop)
}

struct Contents {
    name: Vec<u8>,
    /// How many entries each owner has.
    copies: HashMap<Owner, usize>,
    /// Without those who have `expired`.
    players: u64,
    expired: u64,
}

fn check_file(file: &File, now: Timestamp) -> Result<Contents, Error> {
    let (mut reader, mut copies, mut has_expired) = (Reader::open(file)?, HashMap::new(), HashMap::new());
    while let Some((owner, records)) = reader.next()? {
        *copies.entry(owner).or_default() += usize::from(has_root(owner, &records));
        let commits = commits(owner, records, now).ok_or(Error::Damaged)?;
        has_expired.extend((owner.root() == ACCOUNT).then_some((owner, commits.is_empty())));
    }
    let expired = has_expired.values().filter(|&&has_expired| has_expired).count() as u64;
    Ok(Contents { name: reader.finish()?, copies, players: has_expired.len() as u64 - expired, expired })
}

fn has_root(owner: Owner, records: &[Stored]) -> bool {
    records.iter().any(|stored| stored.key == owner.root().name())
}

async fn check_empty(store: &dyn Store) -> Result<(), Error> {
    for kind in backed_up() {
        if !store.owners(kind.root, 1).await?.is_empty() {
            return Err(Error::NotEmpty);
        }
    }
    Ok(())
}

/// Leaves out what has expired since the backup. `None` if the entry makes no sense.
fn commits(owner: Owner, records: Vec<Stored>, now: Timestamp) -> Option<Vec<Commit>> {
    let read = |stored: Stored| {
        let expires_at = Timestamp::from_millisecond(stored.expires_at).ok()?;
        let listing = optional(stored.listing, |bytes| Listing::from_bytes(&bytes))?;
        Some((
            Put { key: CATALOGUE.kind_of(owner).record_named(&stored.key)?, bytes: stored.bytes.into(), expires_at },
            listing,
        ))
    };
    let mut records: Vec<(Put, Option<Listing>)> = records.into_iter().map(read).collect::<Option<_>>()?;
    // Appended records come without their root, and expire no later than it.
    let root = records.iter().find(|(put, _)| put.key == owner.root());
    let Some(kept_until) = root.or(records.first()).map(|(put, _)| put.expires_at) else { return Some(Vec::new()) };
    records.retain(|(put, _)| put.expires_at.min(kept_until) > now);
    let commit = |records: &[(Put, Option<Listing>)]| Commit {
        puts: records.iter().map(|(put, _)| put.clone()).collect(),
        listed: records.iter().filter_map(|&(_, listing)| listing).collect(),
        keep_owner_until: Some(kept_until),
        ..Commit::new(owner, now)
    };
    Some(records.chunks(RECORDS_PER_COMMIT).map(commit).collect())
}
