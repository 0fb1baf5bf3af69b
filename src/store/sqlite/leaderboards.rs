//! Leaderboards. An index cannot count, so `board_counts` says how many entries begin with each run of bytes, up to the
//! board's telling ones. A rank is then a sum of at most 255 counts for each of those bytes.

use play::ids::PlayerId;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::store::leaderboard::{Leaderboard, LeaderboardChange, LeaderboardEntry, LeaderboardPage, LeaderboardQuery};

pub fn change(connection: &Connection, board: Leaderboard, change: LeaderboardChange) -> Result<()> {
    let (player, posted) = match change {
        LeaderboardChange::Post { entry, .. } => (entry.player, Some(entry)),
        LeaderboardChange::Withdraw(entry) => (entry.player, None),
        LeaderboardChange::Clear => return delete(connection, &id_of(board)),
    };
    let old = entry_of(connection, board, player)?;
    if old.zip(posted).is_some_and(|(old, new)| old <= new) {
        return Ok(());
    }
    old.map_or(Ok(()), |old| write(connection, board, "DELETE FROM boards WHERE board = ? AND entry = ?", old, -1))?;
    posted.map_or(Ok(()), |new| write(connection, board, "INSERT INTO boards (board, entry) VALUES (?, ?)", new, 1))
}

fn write(
    connection: &Connection,
    board: Leaderboard,
    sql: &str,
    entry: LeaderboardEntry,
    difference: i64,
) -> Result<()> {
    let (id, entry) = (id_of(board), entry.to_bytes());
    connection.prepare_cached(sql)?.execute(params![id, entry])?;
    let mut add = connection.prepare_cached(
        "INSERT INTO board_counts (board, length, prefix, count) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET count = count + excluded.count RETURNING count",
    )?;
    for length in 0..=board.telling_bytes {
        let (prefix, length) = (&entry[..length], length as u8);
        if add.query_row(params![id, length, prefix, difference], |row| row.get::<_, i64>(0))? == 0 {
            let forget = "DELETE FROM board_counts WHERE board = ? AND length = ? AND prefix = ?";
            connection.prepare_cached(forget)?.execute(params![id, length, prefix])?;
        }
    }
    Ok(())
}

/// The id of an owner is also that of its first board.
pub fn delete(connection: &Connection, id: &[u8]) -> Result<()> {
    connection.execute("DELETE FROM boards WHERE board = ?", [id])?;
    connection.execute("DELETE FROM board_counts WHERE board = ?", [id]).map(drop)
}

pub fn page(connection: &Connection, board: Leaderboard, query: LeaderboardQuery) -> Result<LeaderboardPage> {
    let (snapshot, id, LeaderboardQuery { from, preceding, limit, own }) =
        (connection.unchecked_transaction()?, id_of(board), query);
    let select = |sql: &str, skip: u16, limit: usize| -> Result<Vec<LeaderboardEntry>> {
        let mut select = snapshot.prepare_cached(sql)?;
        let rows = select.query_map(params![id, from.position], read_entry)?;
        rows.skip(skip.into()).take(limit).filter_map(Result::transpose).collect()
    };
    let mut entries =
        select("SELECT entry FROM boards WHERE board = ? AND entry < ? ORDER BY entry DESC", 0, preceding)?;
    let before = count_below(&snapshot, board, &from.position)? + u64::from(from.skip) - entries.len() as u64;
    entries.reverse();
    entries.extend(select("SELECT entry FROM boards WHERE board = ? AND entry >= ? ORDER BY entry", from.skip, limit)?);
    let mut find = snapshot.prepare_cached("SELECT 1 FROM boards WHERE board = ? AND entry = ?")?;
    let before_own = match own.map(LeaderboardEntry::to_bytes) {
        Some(own) if find.exists(params![id, own])? => Some(count_below(&snapshot, board, &own)?),
        _ => None,
    };
    let mut total = snapshot.prepare_cached("SELECT count FROM board_counts WHERE board = ? AND length = 0")?;
    let total = total.query_row([&id], |row| row.get::<_, i64>(0)).optional()?.unwrap_or(0) as u64;
    Ok(LeaderboardPage { total, before, entries, before_own })
}

pub fn entry_of(connection: &Connection, board: Leaderboard, player: PlayerId) -> Result<Option<LeaderboardEntry>> {
    let mut select = connection.prepare_cached(
        "SELECT entry FROM boards INDEXED BY boards_by_player WHERE board = ? AND substr(entry, 13, 12) = ?",
    )?;
    select.query_row(params![id_of(board), player.0], read_entry).optional().map(Option::flatten)
}

fn count_below(connection: &Connection, board: Leaderboard, bound: &[u8]) -> Result<u64> {
    let (id, start) = (id_of(board), &bound[..board.telling_bytes]);
    let mut same_start =
        connection.prepare_cached("SELECT count(*) FROM boards WHERE board = ? AND entry >= ? AND entry < ?")?;
    let mut count: i64 = same_start.query_row(params![id, start, bound], |row| row.get(0))?;
    let mut lower_byte = connection.prepare_cached(
        "SELECT coalesce(sum(count), 0) FROM board_counts WHERE board = ? AND length = ? AND prefix >= ? AND prefix < ?",
    )?;
    for length in 1..=board.telling_bytes {
        let values = params![id, length as u8, &bound[..length - 1], &bound[..length]];
        count += lower_byte.query_row(values, |row| row.get::<_, i64>(0))?;
    }
    Ok(count as u64)
}

fn read_entry(row: &Row<'_>) -> Result<Option<LeaderboardEntry>> {
    Ok(LeaderboardEntry::from_bytes(row.get_ref(0)?.as_blob()?))
}

fn id_of(Leaderboard { owner, number, .. }: Leaderboard) -> Vec<u8> {
    if number == 0 { owner.id().into() } else { [&owner.id()[..], &number.to_be_bytes()].concat() }
}
