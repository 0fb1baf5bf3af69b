//! The queries of the sweep and of backups. Each walks the table in short steps, and needs no
//! index that every move would have to update.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::leaderboards;
use crate::store::catalogue::Catalogue;
use crate::store::key::{Lifetime, RecordKey};

const ROWS_PER_STEP: i64 = 500;

/// Deletes what has expired among the next rows, and says where to go on.
pub fn reclaim(connection: &Connection, catalogue: Catalogue, now: Timestamp, after: i64) -> Result<Option<i64>> {
    let now = now.as_millisecond();
    let mut select =
        connection.prepare_cached("SELECT rowid, player, key, expires_at FROM records WHERE rowid > ? LIMIT ?")?;
    let rows: Vec<(i64, Vec<u8>, String, i64)> =
        select.query_map([after, ROWS_PER_STEP], |row| row.try_into())?.collect::<Result<_>>()?;
    let expired: Vec<_> = rows.iter().filter(|row| row.3 <= now).collect();
    if !expired.is_empty() {
        let transaction = connection.unchecked_transaction()?;
        let mut last_owner = None;
        for (row, owner, key, _) in expired {
            // Another process may have renewed the record since it was read.
            if transaction.execute("DELETE FROM records WHERE rowid = ? AND expires_at <= ?", [row, &now])? == 0 {
                continue;
            }
            match catalogue.record_named(key).map(RecordKey::lifetime) {
                Some(Lifetime::Root) => delete_owner(&transaction, owner)?,
                Some(Lifetime::Listed) if last_owner.replace(owner) != Some(owner) => {
                    // An entry ends in its expiry, big-endian.
                    let unlist = "DELETE FROM listings WHERE player = ? AND substr(entry, -8) <= ?";
                    transaction.execute(unlist, params![owner, now.to_be_bytes()])?;
                }
                Some(Lifetime::Listed | Lifetime::WithOwner) | None => {}
            }
        }
        transaction.commit()?;
    }
    Ok(rows.last().map(|row| row.0))
}

pub fn delete_owner(connection: &Connection, owner: &[u8]) -> Result<()> {
    connection.execute("DELETE FROM records WHERE player = ?", [owner])?;
    connection.execute("DELETE FROM listings WHERE player = ?", [owner])?;
    leaderboards::delete(connection, owner)
}

/// The next few after the id `after`. Unlike a row id, that place survives another program's `VACUUM`.
pub fn owners(connection: &Connection, root: RecordKey, after: Option<[u8; 12]>) -> Result<Vec<[u8; 12]>> {
    let mut select =
        connection.prepare_cached("SELECT player FROM records WHERE player > ? AND key = ? ORDER BY player LIMIT ?")?;
    let values = params![after.map_or(Vec::new(), Vec::from), root.name(), ROWS_PER_STEP];
    select.query_map(values, |row| row.get(0))?.collect()
}

pub fn restore_mark(connection: &Connection) -> Result<Option<Vec<u8>>> {
    connection.query_row("SELECT mark FROM restoring", [], |row| row.get(0)).optional()
}

pub fn set_restore_mark(connection: &Connection, mark: Option<Vec<u8>>) -> Result<()> {
    match mark {
        Some(mark) => connection.execute("INSERT OR REPLACE INTO restoring (rowid, mark) VALUES (1, ?)", [mark])?,
        None => connection.execute("DELETE FROM restoring", [])?,
    };
    // The program ends soon after, and a power cut must not undo what it has reported as done.
    connection.execute_batch("PRAGMA wal_checkpoint(FULL)")
}
