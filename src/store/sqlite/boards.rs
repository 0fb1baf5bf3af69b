//! Leaderboards. An index cannot count, so `board_counts` says how many entries begin with each run of
//! up to four bytes, which are the time. A rank is then a sum of at most 255 counts for each byte.

use rusqlite::{Connection, OptionalExtension, Result, params};

use crate::store::{BoardChange, BoardEntry, BoardPage, BoardQuery, Id};

const COUNTED_BYTES: usize = 4;

pub fn change(connection: &Connection, board: Id, change: BoardChange) -> Result<()> {
    let (statement, entry, difference) = match change {
        BoardChange::Post { entry, .. } => ("INSERT OR IGNORE INTO boards (board, entry) VALUES (?, ?)", entry, 1),
        BoardChange::Withdraw(entry) => ("DELETE FROM boards WHERE board = ? AND entry = ?", entry, -1),
    };
    let entry = entry.to_bytes();
    if connection.prepare_cached(statement)?.execute(params![board.0, entry])? == 0 {
        return Ok(());
    }
    let mut add = connection.prepare_cached(
        "INSERT INTO board_counts (board, length, prefix, count) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET count = count + excluded.count RETURNING count",
    )?;
    for length in 0..=COUNTED_BYTES {
        let (prefix, length) = (&entry[..length], length as u8);
        if add.query_row(params![board.0, length, prefix, difference], |row| row.get::<_, i64>(0))? == 0 {
            let forget = "DELETE FROM board_counts WHERE board = ? AND length = ? AND prefix = ?";
            connection.execute(forget, params![board.0, length, prefix])?;
        }
    }
    Ok(())
}

pub fn delete(connection: &Connection, board: &[u8]) -> Result<()> {
    connection.execute("DELETE FROM boards WHERE board = ?", [board])?;
    connection.execute("DELETE FROM board_counts WHERE board = ?", [board]).map(drop)
}

pub fn page(connection: &Connection, board: Id, BoardQuery { from, limit, own }: BoardQuery) -> Result<BoardPage> {
    let snapshot = connection.unchecked_transaction()?;
    let mut total = snapshot.prepare_cached("SELECT count FROM board_counts WHERE board = ? AND length = 0")?;
    let mut select =
        snapshot.prepare_cached("SELECT entry FROM boards WHERE board = ? AND entry >= ? ORDER BY entry")?;
    let rows = select
        .query_map(params![board.0, from.position], |row| Ok(BoardEntry::from_bytes(row.get_ref(0)?.as_blob()?)))?;
    let entries = rows.skip(from.skip.into()).take(limit).filter_map(Result::transpose).collect::<Result<_>>()?;
    let mut find = snapshot.prepare_cached("SELECT 1 FROM boards WHERE board = ? AND entry = ?")?;
    let before_own = match own.map(BoardEntry::to_bytes) {
        Some(own) if find.exists(params![board.0, own])? => Some(count_below(&snapshot, board, &own)?),
        _ => None,
    };
    Ok(BoardPage {
        total: total.query_row([board.0], |row| row.get::<_, i64>(0)).optional()?.unwrap_or(0) as u64,
        before: count_below(&snapshot, board, &from.position)? + u64::from(from.skip),
        entries,
        before_own,
    })
}

fn count_below(connection: &Connection, board: Id, bound: &[u8]) -> Result<u64> {
    let mut same_time =
        connection.prepare_cached("SELECT count(*) FROM boards WHERE board = ? AND entry >= ? AND entry < ?")?;
    let mut count: i64 = same_time.query_row(params![board.0, &bound[..COUNTED_BYTES], bound], |row| row.get(0))?;
    let mut lower_byte = connection.prepare_cached(
        "SELECT coalesce(sum(count), 0) FROM board_counts WHERE board = ? AND length = ? AND prefix >= ? AND prefix < ?",
    )?;
    for length in 1..=COUNTED_BYTES {
        let values = params![board.0, length as u8, &bound[..length - 1], &bound[..length]];
        count += lower_byte.query_row(values, |row| row.get::<_, i64>(0))?;
    }
    Ok(count as u64)
}
