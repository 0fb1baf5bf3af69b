//! The stored form of a player's ended attempts.

use play::ids::GameId;
use play::{Mode, PastAttempt, Source, Summary};
use serde::{Deserialize, Serialize};

use crate::store::{DateFields, LevelFields, Record, decode, encode, instant, numbered, optional};

/// A part of a player's history, in no order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempts(pub Vec<PastAttempt>);

#[derive(Serialize, Deserialize)]
struct Fields<'a> {
    number: u64,
    source: SourceFields<'a>,
    puzzle_code: &'a str,
    level: LevelFields,
    completed: bool,
    elapsed_ms: u64,
    mistakes: u32,
    hints: u32,
    ended_at: i64,
}

/// Add kinds at the end; never change one.
#[derive(Serialize, Deserialize)]
enum SourceFields<'a> {
    Game { id: [u8; 12], attempt: u32, mode: u8, daily_date: Option<DateFields> },
    Report { id: &'a str },
}

impl Record for Attempts {
    const NEWEST_VERSION: u8 = 2;

    fn write(&self) -> Vec<u8> {
        encode(&self.0.iter().map(Fields::of).collect::<Vec<_>>())
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        decode::<Vec<Fields<'_>>>(fields)?.into_iter().map(Fields::read).collect::<Option<_>>().map(Self)
    }
}

impl<'a> Fields<'a> {
    fn of(PastAttempt { number, source, puzzle_code, summary }: &'a PastAttempt) -> Self {
        let source = match source {
            &Source::Game { id, attempt, mode, daily_date } => {
                SourceFields::Game { id: id.0, attempt, mode: mode as u8, daily_date: daily_date.map(DateFields::of) }
            }
            Source::Report { id } => SourceFields::Report { id },
        };
        let Summary { level, completed, elapsed_ms, mistakes, hints, ended_at } = *summary;
        let (level, ended_at) = (LevelFields::of(level), ended_at.as_millisecond());
        Self { number: *number, source, puzzle_code, level, completed, elapsed_ms, mistakes, hints, ended_at }
    }

    fn read(self) -> Option<PastAttempt> {
        let Self { number, source, puzzle_code, level, completed, elapsed_ms, mistakes, hints, ended_at } = self;
        let source = match source {
            SourceFields::Game { id, attempt, mode, daily_date } => Source::Game {
                id: GameId(id),
                attempt,
                mode: numbered(Mode::ALL, |it| it as u8, mode)?,
                daily_date: optional(daily_date, DateFields::read)?,
            },
            SourceFields::Report { id } => Source::Report { id: id.into() },
        };
        let summary =
            Summary { level: level.read()?, completed, elapsed_ms, mistakes, hints, ended_at: instant(ended_at)? };
        Some(PastAttempt { number, source, puzzle_code: puzzle_code.into(), summary })
    }
}
