//! `limit` and `cursor`, as every list takes them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::input;
use super::problem::Problem;

pub fn limit(asked: Option<i64>) -> Result<usize, Problem> {
    input::within("limit", asked.unwrap_or(20), 1..=100)
}

/// A cursor holds only a position in the caller's own list, so a forged one shows nothing new.
pub fn cursor(position: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(position)
}

pub fn read_cursor<const LENGTH: usize>(cursor: Option<&str>) -> Result<Option<[u8; LENGTH]>, Problem> {
    let read = |cursor: &str| {
        let position = URL_SAFE_NO_PAD.decode(cursor).ok().and_then(|bytes| bytes.try_into().ok());
        position.ok_or_else(|| {
            Problem::invalid("cursor", "This is no cursor of this list. Send a next_cursor as it was given.")
        })
    };
    cursor.map(read).transpose()
}
