//! The stored forms of values that several records hold.

use engine::{Difficulty, LevelKey, Variant};
use jiff::civil::Date;
use play::Days;
use serde::{Deserialize, Serialize};

use super::record::numbered;

pub use jiff::fmt::serde::timestamp::millisecond::required as milliseconds;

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

#[derive(Serialize, Deserialize)]
pub struct DaysFields(Vec<(DateFields, DateFields)>);

impl DaysFields {
    pub fn of(days: &Days) -> Self {
        Self(days.runs.iter().map(|&(first, last)| (DateFields::of(first), DateFields::of(last))).collect())
    }

    pub fn read(self) -> Option<Days> {
        let run = |(first, last): (DateFields, DateFields)| {
            Some((first.read()?, last.read()?)).filter(|(first, last)| first <= last)
        };
        Some(Days { runs: self.0.into_iter().map(run).collect::<Option<_>>()? })
    }
}

/// Reads a field that may be absent. `None` if it is there and makes no sense.
pub fn optional<Stored, T>(field: Option<Stored>, read: impl FnOnce(Stored) -> Option<T>) -> Option<Option<T>> {
    field.map_or(Some(None), |stored| read(stored).map(Some))
}
