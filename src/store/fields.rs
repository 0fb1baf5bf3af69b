//! The stored forms of values that several records hold.

use engine::{Difficulty, LevelKey, Variant};
use jiff::civil::Date;
use play::ids::GameId;
use play::{CollectionKey, Days, Mode, PastAttempt, Source, Summary};
use serde::{Deserialize, Serialize};

use super::record::{instant, numbered};

pub use jiff::fmt::serde::timestamp::millisecond::{optional as optional_milliseconds, required as milliseconds};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DateFields(i16, i8, i8);

impl DateFields {
    pub fn of(date: Date) -> Self {
        Self(date.year(), date.month(), date.day())
    }

    pub fn read(self) -> Option<Date> {
        Date::new(self.0, self.1, self.2).ok()
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Serialize, Deserialize)]
pub struct AttemptFields {
    number: u64,
    source: SourceFields,
    puzzle_code: String,
    level: LevelFields,
    completed: bool,
    elapsed_ms: u64,
    mistakes: u32,
    hints: u32,
    ended_at: i64,
}

/// Add kinds at the end; never change one.
#[derive(Clone, Serialize, Deserialize)]
enum SourceFields {
    Game { id: [u8; 12], attempt: u32, mode: u8, daily_date: Option<DateFields> },
    Report { id: String },
    GameInCollection { id: [u8; 12], attempt: u32, mode: u8, key: CollectionKey },
    ReportInCollection { id: String, key: CollectionKey },
}

impl AttemptFields {
    pub fn of(PastAttempt { number, source, collection, puzzle_code, summary }: &PastAttempt) -> Self {
        let source = match (source.clone(), collection.clone()) {
            (Source::Game { id, attempt, mode, daily_date }, None) => {
                SourceFields::Game { id: id.0, attempt, mode: mode as u8, daily_date: daily_date.map(DateFields::of) }
            }
            (Source::Game { id, attempt, mode, .. }, Some(key)) => {
                SourceFields::GameInCollection { id: id.0, attempt, mode: mode as u8, key }
            }
            (Source::Report { id }, None) => SourceFields::Report { id },
            (Source::Report { id }, Some(key)) => SourceFields::ReportInCollection { id, key },
        };
        let Summary { level, completed, elapsed_ms, mistakes, hints, ended_at } = *summary;
        let (level, ended_at) = (LevelFields::of(level), ended_at.as_millisecond());
        Self {
            number: *number,
            source,
            puzzle_code: puzzle_code.clone(),
            level,
            completed,
            elapsed_ms,
            mistakes,
            hints,
            ended_at,
        }
    }

    /// `None` for a reported attempt.
    pub fn number_in_game(&self) -> Option<u32> {
        match self.source {
            SourceFields::Game { attempt, .. } | SourceFields::GameInCollection { attempt, .. } => Some(attempt),
            SourceFields::Report { .. } | SourceFields::ReportInCollection { .. } => None,
        }
    }

    pub fn read(self) -> Option<PastAttempt> {
        let Self { number, source, puzzle_code, level, completed, elapsed_ms, mistakes, hints, ended_at } = self;
        let game = |id, attempt, mode, daily_date| {
            let (mode, daily_date) =
                (numbered(Mode::ALL, |it| it as u8, mode)?, optional(daily_date, DateFields::read)?);
            Some(Source::Game { id: GameId(id), attempt, mode, daily_date })
        };
        let (source, collection) = match source {
            SourceFields::Game { id, attempt, mode, daily_date } => (game(id, attempt, mode, daily_date)?, None),
            SourceFields::GameInCollection { id, attempt, mode, key } => (game(id, attempt, mode, None)?, Some(key)),
            SourceFields::Report { id } => (Source::Report { id }, None),
            SourceFields::ReportInCollection { id, key } => (Source::Report { id }, Some(key)),
        };
        let summary =
            Summary { level: level.read()?, completed, elapsed_ms, mistakes, hints, ended_at: instant(ended_at)? };
        Some(PastAttempt { number, source, collection, puzzle_code, summary })
    }
}

/// Reads a field that may be absent. `None` if it is there and makes no sense.
pub fn optional<Stored, T>(field: Option<Stored>, read: impl FnOnce(Stored) -> Option<T>) -> Option<Option<T>> {
    field.map_or(Some(None), |stored| read(stored).map(Some))
}

/// Eight to a byte, the first in the lowest bit.
pub fn bits_of(flags: impl Iterator<Item = bool>) -> Vec<u8> {
    let byte = |eight: &[bool]| eight.iter().rev().fold(0, |bits, &flag| bits << 1 | u8::from(flag));
    Vec::from_iter(flags).chunks(8).map(byte).collect()
}

/// The values, with 0 wherever the `bits` have none. `None` if there are not as many of both.
pub fn only_where(bits: &[u8], mut values: Vec<u8>) -> Option<Vec<u8>> {
    for (eight, byte) in values.chunks_mut(8).zip(bits) {
        eight.iter_mut().enumerate().for_each(|(index, value)| *value *= byte >> index & 1);
    }
    (bits.len() == values.len().div_ceil(8)).then_some(values)
}
