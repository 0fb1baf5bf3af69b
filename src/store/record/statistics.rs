use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Record, append, instant, numbered};
use crate::play::{Days, LevelTally, Statistics, Streak, VariantTally};
use crate::sudoku::{Difficulty, LevelKey, Variant};

type DateFields = (i16, i8, i8);

#[derive(Serialize, Deserialize)]
struct Fields {
    total_time_ms: u64,
    runs_of_days: Vec<(DateFields, DateFields)>,
    current_wins: u32,
    longest_wins: u32,
    levels: Vec<LevelFields>,
    last_ended_at_by_variant: Vec<(u8, i64)>,
}

#[derive(Serialize, Deserialize)]
struct LevelFields {
    variant: u8,
    size: u8,
    difficulty: u8,
    played: u64,
    completed: u64,
    completed_time_ms: u64,
    best_time_ms: Option<u64>,
}

impl Record for Statistics {
    fn write(&self, bytes: Vec<u8>) -> Vec<u8> {
        let date = |date: Date| (date.year(), date.month(), date.day());
        let level = |tally: &LevelTally| LevelFields {
            variant: tally.level.variant as u8,
            size: tally.level.size,
            difficulty: tally.level.difficulty as u8,
            played: tally.played,
            completed: tally.completed,
            completed_time_ms: tally.completed_time_ms,
            best_time_ms: tally.best_time_ms,
        };
        let variant = |tally: &VariantTally| (tally.variant as u8, tally.last_ended_at.as_millisecond());
        let fields = Fields {
            total_time_ms: self.total_time_ms,
            runs_of_days: self.days.runs.iter().map(|&(first, last)| (date(first), date(last))).collect(),
            current_wins: self.win_streak.current,
            longest_wins: self.win_streak.longest,
            levels: self.levels.iter().map(level).collect(),
            last_ended_at_by_variant: self.variants.iter().map(variant).collect(),
        };
        append(&fields, bytes)
    }

    fn read(fields: &[u8]) -> Option<Self> {
        let fields: Fields = postcard::from_bytes(fields).ok()?;
        let date = |(year, month, day): DateFields| Date::new(year, month, day).ok();
        let run = |(first, last)| Some((date(first)?, date(last)?)).filter(|(first, last)| first <= last);
        let level = |fields: LevelFields| {
            let difficulty = numbered(Difficulty::ALL, |it| it as u8, fields.difficulty)?;
            Some(LevelTally {
                level: LevelKey { variant: Variant::from_number(fields.variant)?, size: fields.size, difficulty },
                played: fields.played,
                completed: fields.completed,
                completed_time_ms: fields.completed_time_ms,
                best_time_ms: fields.best_time_ms,
            })
        };
        let variant =
            |(number, at)| Some(VariantTally { variant: Variant::from_number(number)?, last_ended_at: instant(at)? });
        Some(Self {
            total_time_ms: fields.total_time_ms,
            days: Days { runs: fields.runs_of_days.into_iter().map(run).collect::<Option<_>>()? },
            win_streak: Streak { current: fields.current_wins, longest: fields.longest_wins },
            levels: fields.levels.into_iter().map(level).collect::<Option<_>>()?,
            variants: fields.last_ended_at_by_variant.into_iter().map(variant).collect::<Option<_>>()?,
        })
    }
}
