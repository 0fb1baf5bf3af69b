//! Writes the JSON of a game's answer. Most of it is grids, so each row goes in at once.

use std::io::{self, Write};

use actix_web::HttpResponseBuilder;
use actix_web::http::header::{CONTENT_TYPE, HeaderValue};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::reply::Reply;
use crate::service::Error;
use crate::sudoku::MAX_SIZE;

/// Enough for a 9×9 game with a few notes.
const USUAL_LENGTH: usize = 2048;

/// The same bytes as `response.json(body)`.
pub fn with_game(response: &mut HttpResponseBuilder, body: &impl Serialize) -> Reply {
    let mut json = Vec::with_capacity(USUAL_LENGTH);
    body.serialize(&mut Serializer::with_formatter(&mut json, WholeRows)).map_err(|_| Error::Internal)?;
    Ok(response.insert_header((CONTENT_TYPE, HeaderValue::from_static("application/json"))).body(json))
}

struct WholeRows;

impl Formatter for WholeRows {
    fn write_byte_array<W: Write + ?Sized>(&mut self, writer: &mut W, row: &[u8]) -> io::Result<()> {
        if !(1..=MAX_SIZE).contains(&row.len()) || row.iter().any(|&number| number > 9) {
            return serde_json::ser::CompactFormatter.write_byte_array(writer, row);
        }
        let mut text = [b','; 2 * MAX_SIZE + 1];
        row.iter().enumerate().for_each(|(index, number)| text[2 * index + 1] = b'0' + number);
        (text[0], text[2 * row.len()]) = (b'[', b']');
        writer.write_all(&text[..=2 * row.len()])
    }
}
