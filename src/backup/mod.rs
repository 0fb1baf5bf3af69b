//! Moves all data through a file, between any two stores.

mod file;
mod restore;
mod snapshot;
mod target;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;

use self::file::Writer;
pub use self::restore::{Restored, restore};
use self::snapshot::Snapshot;
pub use self::target::Target;
use crate::features::backed_up;
use crate::players::{ACCOUNT, MERGES, Merges};
use crate::store::{Owner, OwnerKind, Store, Unavailable, record};

/// Says in one line what failed and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the store failed ({0}); run the same command again")]
    Store(#[from] Unavailable),
    #[error("the backup file failed ({0}); check its path, its permissions and the free space")]
    File(#[from] io::Error),
    #[error("the restored records could not be made to agree ({0}); run the same command again")]
    Mending(String),
    #[error("the file is not a Ninefold backup")]
    NotABackup,
    #[error("the backup was written by a newer version of Ninefold; upgrade this one")]
    Newer,
    #[error("the backup is damaged or cut short; nothing was restored from it")]
    Damaged,
    #[error("the store is not empty; restore into a new SQLite file or an empty Redis")]
    NotEmpty,
    #[error("the store holds half of a restore; run `ninefold restore` again with the file that it began with")]
    HalfRestored,
    #[error("{0} never held still long enough to be copied; run the same command again")]
    KeepsChanging(Owner),
    #[error(
        "the store failed for a moment, and {0} was gone after it; check the store, and run the same command again"
    )]
    Vanished(Owner),
}

/// Says how many players it wrote. It holds every owner that existed throughout, or it fails.
pub async fn back_up(store: &dyn Store, path: &Path, now: Timestamp) -> Result<u64, Error> {
    check_whole(store).await?;
    let (mut target, retries) = (Target::create(path)?, Retries::default());
    let (mut writer, mut written) = (Writer::new(target.writer())?, BTreeSet::new());
    for &OwnerKind { root, .. } in backed_up() {
        let mut gone = BTreeSet::new();
        for owner in store.owners(root, usize::MAX).await?.into_iter().map(|id| root.owner(id)) {
            match snapshot::of(store, &retries, owner, now).await? {
                Snapshot::Records(records) => {
                    let root_bytes = records[0].bytes.clone();
                    writer.write(owner, records)?;
                    snapshot::of_appended(store, &retries, (owner, root_bytes), |more| writer.write(owner, more))
                        .await?;
                    written.extend((root == ACCOUNT).then_some(owner.id()));
                }
                // It may have been deleted, or the store may have come back without it.
                Snapshot::Missing if retries.were_needed.get() => return Err(Error::Vanished(owner)),
                Snapshot::BeingDeleted(last) if !last.is_empty() => {
                    writer.write(owner, last)?;
                    gone.insert(owner.id());
                }
                Snapshot::Missing | Snapshot::BeingDeleted(_) => drop(gone.insert(owner.id())),
            }
        }
        if root == ACCOUNT && !gone.is_empty() {
            for heir in heirs_of(&gone, store, &retries).await? {
                if let Snapshot::Records(records) = snapshot::of(store, &retries, heir, now).await? {
                    writer.write(heir, records)?;
                    written.insert(heir.id());
                }
            }
        }
    }
    writer.finish()?;
    target.finish()?;
    Ok(written.len() as u64)
}

/// A guest who went during the backup may have merged into an account that had been copied already, or was new.
async fn heirs_of(gone: &BTreeSet<[u8; 12]>, store: &dyn Store, retries: &Retries) -> Result<Vec<Owner>, Error> {
    let mut heirs = Vec::new();
    for player in store.owners(ACCOUNT, usize::MAX).await?.into_iter().map(|id| ACCOUNT.owner(id)) {
        let bytes = retries.of(|| store.load(player, &[MERGES])).await?.pop().flatten();
        let merges: Merges = bytes.and_then(|bytes| record::read(bytes).ok()).unwrap_or_default();
        heirs.extend(merges.joined().any(|guest| gone.contains(&guest.0)).then_some(player));
    }
    Ok(heirs)
}

/// Fails for a store that a restore has begun to fill and not finished.
pub async fn check_whole(store: &dyn Store) -> Result<(), Error> {
    store.restore_mark().await?.map_or(Ok(()), |_| Err(Error::HalfRestored))
}

/// A long job should outlast a short hiccup.
#[derive(Default)]
struct Retries {
    were_needed: Cell<bool>,
}

impl Retries {
    /// For a call that is safe to repeat.
    async fn of<T, Call>(&self, mut call: impl FnMut() -> Call) -> Result<T, Unavailable>
    where
        Call: Future<Output = Result<T, Unavailable>>,
    {
        for _ in 0..4 {
            if let Ok(answer) = call().await {
                return Ok(answer);
            }
            self.were_needed.set(true);
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
        call().await
    }
}
