use rusqlite::{CachedStatement, Connection, OptionalExtension, Result, params};
use smallvec::SmallVec;

use super::{boards, upkeep};
use crate::store::{Commit, Listing, ListingRange, PlayerId, RecordKey, Verdict};

pub type Load = (PlayerId, SmallVec<[RecordKey; 2]>);

/// Runs inside a transaction.
pub fn load_all(connection: &Connection, loads: &mut dyn Iterator<Item = &Load>) -> Result<Vec<Vec<Option<Vec<u8>>>>> {
    let mut select =
        connection.prepare_cached("SELECT CAST(value AS BLOB) FROM records WHERE player = ? AND key = ?")?;
    let mut read = |player: &PlayerId, key: &RecordKey| {
        select.query_row(params![player.0, key.name()], |row| row.get(0)).optional()
    };
    loads.map(|(player, keys)| keys.iter().map(|key| read(player, key)).collect()).collect()
}

/// What nearly every commit needs.
struct Statements<'a> {
    last_commit: CachedStatement<'a>,
    put: CachedStatement<'a>,
    list: CachedStatement<'a>,
    unlist: CachedStatement<'a>,
}

/// Runs inside a transaction.
pub fn commit_all(connection: &Connection, commits: &mut dyn Iterator<Item = &Commit>) -> Result<Vec<Verdict>> {
    let mut statements = Statements {
        last_commit: connection
            .prepare_cached("SELECT substr(value, 2, 8) FROM records WHERE player = ? AND key = ?")?,
        put: connection.prepare_cached(
            "INSERT INTO records (player, key, expires_at, value) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET expires_at = excluded.expires_at, value = excluded.value",
        )?,
        list: connection.prepare_cached("INSERT OR IGNORE INTO listings (player, entry) VALUES (?, ?)")?,
        unlist: connection.prepare_cached("DELETE FROM listings WHERE player = ? AND entry = ?")?,
    };
    commits.map(|one| commit(connection, &mut statements, one)).collect()
}

/// Checks first, so a conflict leaves nothing to roll back.
fn commit(connection: &Connection, statements: &mut Statements<'_>, commit: &Commit) -> Result<Verdict> {
    let player = commit.owner.0;
    for (key, expected) in &commit.expected {
        let found: Option<Vec<u8>> =
            statements.last_commit.query_row(params![player, key.name()], |row| row.get(0)).optional()?;
        if found.as_deref() != expected.as_ref().map(|id| &id.0[..]) {
            return Ok(Verdict::Conflict);
        }
    }
    let execute = |sql: &str, values: &[&dyn rusqlite::ToSql]| connection.prepare_cached(sql)?.execute(values);
    for put in &commit.puts {
        statements.put.execute(params![player, put.key.name(), put.expires_at.as_millisecond(), put.bytes])?;
    }
    for key in &commit.deletes {
        execute("DELETE FROM records WHERE player = ? AND key = ?", params![player, key.name()])?;
    }
    for listing in &commit.listed {
        statements.list.execute(params![player, listing.to_bytes()])?;
    }
    for listing in &commit.unlisted {
        statements.unlist.execute(params![player, listing.to_bytes()])?;
    }
    if let Some(until) = commit.renewal() {
        for key in RecordKey::OF_THE_PLAYER {
            execute(
                "UPDATE records SET expires_at = ?1 WHERE player = ?2 AND key = ?3 AND expires_at <> ?1",
                params![until.as_millisecond(), player, key.name()],
            )?;
        }
    }
    if commit.deletes.contains(&RecordKey::Account) {
        // Games that have expired are off the list, but may not have been swept yet.
        upkeep::delete_player(connection, &player)?;
    }
    commit.board.iter().try_for_each(|&change| boards::change(connection, commit.owner, change))?;
    Ok(Verdict::Applied)
}

pub fn list(connection: &Connection, player: PlayerId, ranges: &[ListingRange], limit: usize) -> Result<Vec<Listing>> {
    let mut listings = Vec::new();
    for range in ranges {
        let mut select = connection.prepare_cached(if range.descending {
            "SELECT entry FROM listings WHERE player = ? AND entry >= ? AND entry < ? ORDER BY entry DESC"
        } else {
            "SELECT entry FROM listings WHERE player = ? AND entry >= ? AND entry < ? ORDER BY entry"
        })?;
        let entries = select.query_map(params![player.0, range.from, range.below], |row| row.get::<_, Vec<u8>>(0))?;
        for entry in entries.take(limit) {
            listings.extend(Listing::from_bytes(&entry?));
        }
    }
    Ok(listings)
}

pub fn count(connection: &Connection, player: PlayerId, range: &ListingRange) -> Result<usize> {
    let mut select =
        connection.prepare_cached("SELECT count(*) FROM listings WHERE player = ? AND entry >= ? AND entry < ?")?;
    select.query_row(params![player.0, range.from, range.below], |row| Ok(row.get::<_, i64>(0)? as usize))
}
