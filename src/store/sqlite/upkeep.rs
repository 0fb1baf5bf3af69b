//! The queries of the sweep and of backups. Each walks the table in short steps, by row id, which
//! needs no index that every move would have to update.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::boards;
use crate::store::{Id, RecordKey, Scan};

const ROWS_PER_STEP: i64 = 500;

/// Deletes what has expired among the next rows, and says where to go on.
pub fn reclaim(connection: &Connection, now: Timestamp, after: i64) -> Result<Option<i64>> {
    let now = now.as_millisecond();
    let mut select =
        connection.prepare_cached("SELECT rowid, player, key, expires_at FROM records WHERE rowid > ? LIMIT ?")?;
    let rows: Vec<(i64, Vec<u8>, String, i64)> =
        select.query_map([after, ROWS_PER_STEP], |row| row.try_into())?.collect::<Result<_>>()?;
    let expired: Vec<_> = rows.iter().filter(|row| row.3 <= now).collect();
    if !expired.is_empty() {
        let transaction = connection.unchecked_transaction()?;
        let mut last_player = None;
        for (row, player, key, _) in expired {
            // Another process may have renewed the record since it was read.
            if transaction.execute("DELETE FROM records WHERE rowid = ? AND expires_at <= ?", [row, &now])? == 0 {
                continue;
            }
            if *key == RecordKey::Account.name() {
                delete_player(&transaction, player)?;
            } else if *key == RecordKey::DailyPuzzle.name() {
                boards::delete(&transaction, player)?;
            } else if last_player.replace(player) != Some(player) {
                // An entry ends in its expiry, big-endian.
                transaction.execute(
                    "DELETE FROM listings WHERE player = ? AND substr(entry, -8) <= ?",
                    params![player, now.to_be_bytes()],
                )?;
            }
        }
        transaction.commit()?;
    }
    Ok(rows.last().map(|row| row.0))
}

pub fn delete_player(connection: &Connection, player: &[u8]) -> Result<()> {
    connection.execute("DELETE FROM records WHERE player = ?", [player])?;
    connection.execute("DELETE FROM listings WHERE player = ?", [player]).map(drop)
}

pub fn owners(connection: &Connection, key: RecordKey, scan: Scan) -> Result<(Vec<Id>, Option<Scan>)> {
    let mut select = connection
        .prepare_cached("SELECT rowid, player FROM records NOT INDEXED WHERE rowid > ? AND key = ? LIMIT ?")?;
    let values = params![scan.place as i64, key.name(), ROWS_PER_STEP];
    let rows: Vec<(i64, [u8; 12])> = select.query_map(values, |row| row.try_into())?.collect::<Result<_>>()?;
    Ok((rows.iter().map(|row| Id(row.1)).collect(), rows.last().map(|row| Scan { part: 0, place: row.0 as u64 })))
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
