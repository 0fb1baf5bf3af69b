//! Leaderboards. An index cannot count, so `board_counts` says how many entries begin with each run of
//! up to four bytes, which are the time. A rank is then a sum of at most 255 counts for each byte.

use play::ids::PlayerId;
use rusqlite::{Connection, OptionalExtension, Result, params};

use crate::store::key::Owner;
use crate::store::leaderboard::{LeaderboardChange, LeaderboardEntry, LeaderboardPage, LeaderboardQuery};

const COUNTED_BYTES: usize = 4;

pub fn change(connection: &Connection, owner: Owner, change: LeaderboardChange) -> Result<()> {
    let (statement, entry, difference) = match change {
        LeaderboardChange::Post { entry, .. } => {
            ("INSERT OR IGNORE INTO boards (board, entry) VALUES (?, ?)", entry, 1)
        }
        LeaderboardChange::Withdraw(entry) => ("DELETE FROM boards WHERE board = ? AND entry = ?", entry, -1),
    };
    let entry = entry.to_bytes();
    if connection.prepare_cached(statement)?.execute(params![owner.id(), entry])? == 0 {
        return Ok(());
    }
    let mut add = connection.prepare_cached(
        "INSERT INTO board_counts (board, length, prefix, count) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET count = count + excluded.count RETURNING count",
    )?;
    for length in 0..=COUNTED_BYTES {
        let (prefix, length) = (&entry[..length], length as u8);
        if add.query_row(params![owner.id(), length, prefix, difference], |row| row.get::<_, i64>(0))? == 0 {
            let forget = "DELETE FROM board_counts WHERE board = ? AND length = ? AND prefix = ?";
            connection.execute(forget, params![owner.id(), length, prefix])?;
        }
    }
    Ok(())
}

pub fn delete(connection: &Connection, owner: &[u8]) -> Result<()> {
    connection.execute("DELETE FROM boards WHERE board = ?", [owner])?;
    connection.execute("DELETE FROM board_counts WHERE board = ?", [owner]).map(drop)
}

pub fn page(
    connection: &Connection,
    owner: Owner,
    LeaderboardQuery { from, limit, own }: LeaderboardQuery,
) -> Result<LeaderboardPage> {
    let snapshot = connection.unchecked_transaction()?;
    let mut total = snapshot.prepare_cached("SELECT count FROM board_counts WHERE board = ? AND length = 0")?;
    let mut select =
        snapshot.prepare_cached("SELECT entry FROM boards WHERE board = ? AND entry >= ? ORDER BY entry")?;
    let rows = select.query_map(params![owner.id(), from.position], |row| {
        Ok(LeaderboardEntry::from_bytes(row.get_ref(0)?.as_blob()?))
    })?;
    let entries = rows.skip(from.skip.into()).take(limit).filter_map(Result::transpose).collect::<Result<_>>()?;
    let mut find = snapshot.prepare_cached("SELECT 1 FROM boards WHERE board = ? AND entry = ?")?;
    let before_own = match own.map(LeaderboardEntry::to_bytes) {
        Some(own) if find.exists(params![owner.id(), own])? => Some(count_below(&snapshot, owner, &own)?),
        _ => None,
    };
    Ok(LeaderboardPage {
        total: total.query_row([owner.id()], |row| row.get::<_, i64>(0)).optional()?.unwrap_or(0) as u64,
        before: count_below(&snapshot, owner, &from.position)? + u64::from(from.skip),
        entries,
        before_own,
    })
}

pub fn entry_of(connection: &Connection, owner: Owner, player: PlayerId) -> Result<Option<LeaderboardEntry>> {
    let mut select = connection.prepare_cached(
        "SELECT entry FROM boards INDEXED BY boards_by_player WHERE board = ? AND substr(entry, 13, 12) = ?",
    )?;
    let read = |row: &rusqlite::Row<'_>| Ok(LeaderboardEntry::from_bytes(row.get_ref(0)?.as_blob()?));
    select.query_row(params![owner.id(), player.0], read).optional().map(Option::flatten)
}

fn count_below(connection: &Connection, owner: Owner, bound: &[u8]) -> Result<u64> {
    let mut same_time =
        connection.prepare_cached("SELECT count(*) FROM boards WHERE board = ? AND entry >= ? AND entry < ?")?;
    let mut count: i64 = same_time.query_row(params![owner.id(), &bound[..COUNTED_BYTES], bound], |row| row.get(0))?;
    let mut lower_byte = connection.prepare_cached(
        "SELECT coalesce(sum(count), 0) FROM board_counts WHERE board = ? AND length = ? AND prefix >= ? AND prefix < ?",
    )?;
    for length in 1..=COUNTED_BYTES {
        let values = params![owner.id(), length as u8, &bound[..length - 1], &bound[..length]];
        count += lower_byte.query_row(values, |row| row.get::<_, i64>(0))?;
    }
    Ok(count as u64)
}
