//! Writes the JSON of a game's answer, which serde_json would spend most of its time searching for
//! characters to escape. Names are written as they are, and a row of a grid at once.

use actix_web::HttpResponseBuilder;
use actix_web::http::header::{CONTENT_TYPE, HeaderValue};
use serde::ser::{Error as _, Impossible, SerializeSeq, SerializeStruct};
use serde::{Serialize, Serializer};
use serde_json::{Error, Result};

use super::reply::Reply;
use crate::service;

/// Enough for a 9×9 game with a few notes.
const USUAL_LENGTH: usize = 2048;

/// The same bytes as `response.json(body)`, for a body of structs, lists, options and plain values.
pub fn with_game(response: &mut HttpResponseBuilder, body: &impl Serialize) -> Reply {
    let mut json = Json(Vec::with_capacity(USUAL_LENGTH));
    body.serialize(&mut json).map_err(|_| service::Error::Internal)?;
    Ok(response.insert_header((CONTENT_TYPE, HeaderValue::from_static("application/json"))).body(json.0))
}

struct Json(Vec<u8>);

impl Json {
    fn plain(&mut self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        serde_json::to_writer(&mut self.0, value)
    }

    fn member(&mut self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        value.serialize(&mut *self).map(|()| self.0.push(b','))
    }

    fn close(&mut self, bracket: u8) -> Result<()> {
        self.0.pop_if(|last| *last == b',');
        self.0.push(bracket);
        Ok(())
    }
}

macro_rules! plain {
    ($($method:ident($kind:ty))*) => {$(
        fn $method(self, value: $kind) -> Result<()> {
            self.plain(&value)
        }
    )*};
}

macro_rules! unsupported {
    ($($method:ident $(<$value:ident>)? ($($argument:ty),*) $(-> $output:ident)?)*) => {$(
        $(type $output = Impossible<(), Error>;)?

        #[allow(unused_parens)]
        fn $method $(<$value: Serialize + ?Sized>)? (self, $(_: $argument),*) -> Result<($(Self::$output)?)> {
            Err(Error::custom(stringify!($method)))
        }
    )*};
}

impl Serializer for &mut Json {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeStruct = Self;

    plain! {
        serialize_bool(bool) serialize_char(char) serialize_f32(f32) serialize_f64(f64)
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
    }

    unsupported! {
        serialize_unit()
        serialize_unit_struct(&'static str)
        serialize_unit_variant(&'static str, u32, &'static str)
        serialize_newtype_struct<T>(&'static str, &T)
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T)
        serialize_tuple(usize) -> SerializeTuple
        serialize_tuple_struct(&'static str, usize) -> SerializeTupleStruct
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> SerializeTupleVariant
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> SerializeStructVariant
        serialize_map(Option<usize>) -> SerializeMap
    }

    fn serialize_str(self, text: &str) -> Result<()> {
        // No early exit, so that the compiler checks many bytes at once.
        if text.bytes().fold(false, |found, byte| found | (byte < b' ') | (byte == b'"') | (byte == b'\\')) {
            return self.plain(text);
        }
        self.0.push(b'"');
        self.0.extend_from_slice(text.as_bytes());
        self.0.push(b'"');
        Ok(())
    }

    /// A row of the usual size has code of its own, without loops.
    #[inline]
    fn serialize_bytes(self, row: &[u8]) -> Result<()> {
        let Some(row) = <&[u8; 9]>::try_from(row).ok().filter(|row| row.iter().copied().max() <= Some(9)) else {
            return self.plain(row);
        };
        let mut text = *b"[0,0,0,0,0,0,0,0,0]";
        row.iter().enumerate().for_each(|(index, number)| text[2 * index + 1] += number);
        self.0.extend_from_slice(&text);
        Ok(())
    }

    fn serialize_none(self) -> Result<()> {
        self.plain(&())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        self.0.push(b'[');
        Ok(self)
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self> {
        self.0.push(b'{');
        Ok(self)
    }
}

impl SerializeSeq for &mut Json {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.member(value)
    }

    fn end(self) -> Result<()> {
        self.close(b']')
    }
}

impl SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Error;

    #[inline]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result<()> {
        self.0.push(b'"');
        self.0.extend_from_slice(name.as_bytes());
        self.0.extend_from_slice(b"\":");
        self.member(value)
    }

    fn end(self) -> Result<()> {
        self.close(b'}')
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::PuzzleBody;
    use crate::sudoku::{Difficulty, LEVELS, generate};

    fn assert_written_alike(body: &impl Serialize) {
        let mut json = Json(Vec::new());
        body.serialize(&mut json).unwrap();
        assert_eq!(String::from_utf8(json.0).unwrap(), serde_json::to_string(body).unwrap());
    }

    #[test]
    fn the_bytes_are_those_of_serde_json() {
        for level in LEVELS.iter().filter(|level| level.key.difficulty == Difficulty::Easy) {
            assert_written_alike(&PuzzleBody::with_solution(&generate::generate(level, &mut rand::rng())));
        }
        assert_written_alike(&vec![None, Some(""), Some("é,"), Some("a\"b"), Some("a\\"), Some("\n")]);
    }
}
