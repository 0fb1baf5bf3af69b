use std::path::Path;

use jiff::Timestamp;

use super::file::{Entry, Reader, Stored};
use super::{Error, patiently};
use crate::store::record::{self, Dailies};
use crate::store::{BoardEntry, Commit, Id, Listing, Put, RecordKey, Scan, Store};

const RECORDS_PER_COMMIT: usize = 100;

/// Says how many players it restored. Every write is safe to repeat, so a restore that was cut off
/// is finished by running it again.
pub async fn restore(store: &dyn Store, path: &Path, now: Timestamp) -> Result<u64, Error> {
    let name = check_file(path, now)?;
    match store.restore_mark().await? {
        Some(begun) if begun != name => return Err(Error::HalfRestored),
        Some(_) => {}
        None => {
            check_empty(store).await?;
            store.set_restore_mark(Some(name)).await?;
        }
    }
    let (mut reader, mut restored) = (Reader::open(path)?, 0);
    while let Some(entry) = reader.next()? {
        let is_player = matches!(entry, Entry::Player { .. });
        let commits = commits(entry, now).ok_or(Error::Damaged)?;
        restored += u64::from(is_player && !commits.is_empty());
        for commit in commits {
            patiently(|| store.commit(commit.clone())).await?;
        }
    }
    reader.finish()?;
    store.set_restore_mark(None).await?;
    Ok(restored)
}

fn check_file(path: &Path, now: Timestamp) -> Result<Vec<u8>, Error> {
    let mut reader = Reader::open(path)?;
    while let Some(entry) = reader.next()? {
        commits(entry, now).ok_or(Error::Damaged)?;
    }
    reader.finish()
}

async fn check_empty(store: &dyn Store) -> Result<(), Error> {
    for key in [RecordKey::Account, RecordKey::DailyPuzzle] {
        let mut scan = Some(Scan::default());
        while let Some(from) = scan {
            let owners;
            (owners, scan) = patiently(|| store.owners(key, from)).await?;
            if !owners.is_empty() {
                return Err(Error::NotEmpty);
            }
        }
    }
    Ok(())
}

/// Leaves out what has expired since the backup. `None` if the entry makes no sense.
fn commits(entry: Entry, now: Timestamp) -> Option<Vec<Commit>> {
    match entry {
        Entry::Player { id, records } => of_player(Id(id), records, now),
        Entry::DailyPuzzle { id, expires_at, bytes } => {
            let expires_at = Timestamp::from_millisecond(expires_at).ok()?;
            let puts = vec![Put { key: RecordKey::DailyPuzzle, bytes, expires_at }];
            Some((expires_at > now).then(|| Commit { puts, ..Commit::new(Id(id), now) }).into_iter().collect())
        }
    }
}

fn of_player(player: Id, records: Vec<Stored>, now: Timestamp) -> Option<Vec<Commit>> {
    let read = |stored: Stored| {
        let expires_at = Timestamp::from_millisecond(stored.expires_at).ok()?;
        let listing = record::optional(stored.listing, |bytes| Listing::from_bytes(&bytes))?;
        Some((Put { key: RecordKey::from_name(&stored.key)?, bytes: stored.bytes, expires_at }, listing))
    };
    let mut records: Vec<(Put, Option<Listing>)> = records.into_iter().map(read).collect::<Option<_>>()?;
    let kept_until = records.iter().find(|(put, _)| put.key == RecordKey::Account)?.0.expires_at;
    records.retain(|(put, _)| put.expires_at.min(kept_until) > now);
    let commit = |records: &[(Put, Option<Listing>)]| Commit {
        puts: records.iter().map(|(put, _)| put.clone()).collect(),
        listed: records.iter().filter_map(|&(_, listing)| listing).collect(),
        keep_player_until: Some(kept_until),
        ..Commit::new(player, now)
    };
    let dailies = records.iter().find(|(put, _)| put.key == RecordKey::Dailies);
    let dailies: Dailies = dailies.and_then(|(put, _)| record::read(put.bytes.clone()).ok()).unwrap_or_default();
    let open = dailies.scores().filter(|(daily, _)| daily.closes_at() > now);
    let posts = open.map(|(daily, score)| Commit::posting(daily, BoardEntry { player, score }, now));
    Some(records.chunks(RECORDS_PER_COMMIT).map(commit).chain(posts).collect())
}
