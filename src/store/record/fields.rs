//! The stored forms of values that several records hold.

use jiff::civil::Date;
use postcard::ser_flavors::Flavor;
use serde::{Deserialize, Serialize};

use super::numbered;
use crate::sudoku::{Difficulty, LevelKey, Variant};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DateFields(i16, i8, i8);

impl DateFields {
    pub fn of(date: Date) -> Self {
        Self(date.year(), date.month(), date.day())
    }

    pub fn read(self) -> Option<Date> {
        Date::new(self.0, self.1, self.2).ok()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct LevelFields {
    variant: u8,
    size: u8,
    difficulty: u8,
}

impl LevelFields {
    pub fn of(LevelKey { variant, size, difficulty }: LevelKey) -> Self {
        Self { variant: variant as u8, size, difficulty: difficulty as u8 }
    }

    pub fn read(self) -> Option<LevelKey> {
        let difficulty = numbered(Difficulty::ALL, |it| it as u8, self.difficulty)?;
        Some(LevelKey { variant: Variant::from_number(self.variant)?, size: self.size, difficulty })
    }
}

/// Reads a field that may be absent. `None` if it is there and makes no sense.
pub fn optional<Stored, T>(field: Option<Stored>, read: impl FnOnce(Stored) -> Option<T>) -> Option<Option<T>> {
    field.map_or(Some(None), |stored| read(stored).map(Some))
}

/// Where postcard writes. Most numbers are one byte, which its own vector would copy as a slice.
pub struct Appending(pub Vec<u8>);

impl Flavor for Appending {
    type Output = Vec<u8>;

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match bytes {
            &[byte] => self.0.push(byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn finalize(self) -> postcard::Result<Vec<u8>> {
        Ok(self.0)
    }
}

/// The same stored form as a list of bytes has by default, copied at once instead of byte by byte.
pub mod whole {
    use std::borrow::Cow;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytes)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Cow<'a, [u8]>, D::Error> {
        <&[u8]>::deserialize(deserializer).map(Cow::Borrowed)
    }
}
