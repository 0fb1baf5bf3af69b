//! Writes the JSON of a game's answer. Most of it is grids, so each row goes in at once.

use std::io::{self, Write};

use actix_web::HttpResponseBuilder;
use actix_web::http::header::{CONTENT_TYPE, HeaderValue};
use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

use super::reply::Reply;
use crate::service::Error;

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
        // A row of the usual size gets code of its own, without loops.
        match <&[u8; 9]>::try_from(row) {
            Ok(row) if row.iter().all(|&number| number <= 9) => {
                let mut text = *b"[0,0,0,0,0,0,0,0,0]";
                row.iter().enumerate().for_each(|(index, number)| text[2 * index + 1] += number);
                writer.write_all(&text)
            }
            _ => CompactFormatter.write_byte_array(writer, row),
        }
    }
}
