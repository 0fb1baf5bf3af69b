//! The column `player` holds the id of an owner of any kind.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::{leaderboards, upkeep};
use crate::store::key::{Owner, RecordKey};
use crate::store::listing::{Listing, ListingRange};
use crate::store::{Catalogue, Commit, Due, ScheduleChange, Verdict, schedule};

pub type Load = (Owner, Vec<RecordKey>);

/// Runs inside a transaction.
pub fn load_all(connection: &Connection, loads: &mut dyn Iterator<Item = &Load>) -> Result<Vec<Vec<Option<Vec<u8>>>>> {
    let mut select =
        connection.prepare_cached("SELECT CAST(value AS BLOB) FROM records WHERE player = ? AND key = ?")?;
    let mut read =
        |owner: &Owner, key: &RecordKey| select.query_row(params![owner.id(), key.name()], |row| row.get(0)).optional();
    loads.map(|(owner, keys)| keys.iter().map(|key| read(owner, key)).collect()).collect()
}

/// Runs inside a transaction. It checks first, so a conflict leaves nothing to roll back.
pub fn commit(connection: &Connection, commit: &Commit) -> Result<Verdict> {
    let owner = commit.owner.id();
    let mut last_commit =
        connection.prepare_cached("SELECT substr(value, 2, 8) FROM records WHERE player = ? AND key = ?")?;
    for (key, expected) in &commit.expected {
        let found: Option<Vec<u8>> = last_commit.query_row(params![owner, key.name()], |row| row.get(0)).optional()?;
        if found.as_deref() != expected.as_ref().map(|id| &id.0[..]) {
            return Ok(Verdict::Conflict);
        }
    }
    let execute = |sql: &str, values: &[&dyn rusqlite::ToSql]| connection.prepare_cached(sql)?.execute(values);
    for put in &commit.puts {
        execute(
            "INSERT INTO records (player, key, expires_at, value) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET expires_at = excluded.expires_at, value = excluded.value",
            params![owner, put.key.name(), put.expires_at.as_millisecond(), &put.bytes[..]],
        )?;
    }
    for key in &commit.deletes {
        execute("DELETE FROM records WHERE player = ? AND key = ?", params![owner, key.name()])?;
    }
    for listing in &commit.listed {
        execute("INSERT OR IGNORE INTO listings (player, entry) VALUES (?, ?)", params![owner, listing.to_bytes()])?;
    }
    for listing in &commit.unlisted {
        execute("DELETE FROM listings WHERE player = ? AND entry = ?", params![owner, listing.to_bytes()])?;
    }
    if let Some(until) = commit.keep_owner_until {
        for key in &commit.renewed {
            execute(
                "UPDATE records SET expires_at = ?1 WHERE player = ?2 AND key = ?3 AND expires_at <> ?1",
                params![until.as_millisecond(), owner, key.name()],
            )?;
        }
    }
    let name = || schedule::name_of(commit.owner);
    match commit.schedule_change() {
        Some(ScheduleChange::Set(at)) => execute(
            "INSERT OR REPLACE INTO schedule (owner, due_at) VALUES (?, ?)",
            params![name(), at.as_millisecond()],
        )?,
        Some(ScheduleChange::Clear) => execute("DELETE FROM schedule WHERE owner = ?", params![name()])?,
        None => 0,
    };
    if commit.deletes_owner() {
        // Records that have expired are off the list, but may not have been swept yet.
        upkeep::delete_owner(connection, &owner)?;
    }
    commit.leaderboard.iter().try_for_each(|&(board, change)| leaderboards::change(connection, board, change))?;
    Ok(Verdict::Applied)
}

pub fn list(connection: &Connection, owner: Owner, ranges: &[ListingRange], limit: usize) -> Result<Vec<Listing>> {
    let mut listings = Vec::new();
    for range in ranges {
        let mut select = connection.prepare_cached(if range.descending {
            "SELECT entry FROM listings WHERE player = ? AND entry >= ? AND entry < ? ORDER BY entry DESC"
        } else {
            "SELECT entry FROM listings WHERE player = ? AND entry >= ? AND entry < ? ORDER BY entry"
        })?;
        let entries = select.query_map(params![owner.id(), range.from, range.below], |row| row.get::<_, Vec<u8>>(0))?;
        for entry in entries.take(limit) {
            listings.extend(Listing::from_bytes(&entry?));
        }
    }
    Ok(listings)
}

pub fn count(connection: &Connection, owner: Owner, range: &ListingRange) -> Result<usize> {
    let mut select =
        connection.prepare_cached("SELECT count(*) FROM listings WHERE player = ? AND entry >= ? AND entry < ?")?;
    select.query_row(params![owner.id(), range.from, range.below], |row| Ok(row.get::<_, i64>(0)? as usize))
}

pub fn due(connection: &Connection, catalogue: Catalogue, now: Timestamp, limit: usize) -> Result<Vec<Due>> {
    let mut select =
        connection.prepare_cached("SELECT owner, due_at FROM schedule WHERE due_at <= ? ORDER BY due_at")?;
    let rows = select
        .query_map([now.as_millisecond()], |row| Ok(Due::read(catalogue, row.get_ref(0)?.as_blob()?, row.get(1)?)))?;
    rows.filter_map(Result::transpose).take(limit).collect()
}
