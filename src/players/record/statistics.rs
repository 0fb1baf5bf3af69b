//! The stored form of a player's statistics.

use engine::Variant;
use jiff::Timestamp;
use play::{LevelTally, Statistics, Streak, VariantTally};
use serde::{Deserialize, Serialize};

use crate::store::{DaysFields, LevelFields, Parts, Record, encode, instant, optional};

#[derive(Serialize, Deserialize)]
struct Fields {
    total_time_ms: u64,
    runs_of_days: DaysFields,
    current_wins: u32,
    longest_wins: u32,
    levels: Vec<TallyFields>,
    last_ended_at_by_variant: Vec<(u8, i64)>,
}

#[derive(Serialize, Deserialize)]
struct TallyFields {
    level: LevelFields,
    played: u64,
    completed: u64,
    completed_time_ms: u64,
    best_time_ms: Option<u64>,
}

impl Record for Statistics {
    const NEWEST_VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        let level = |tally: &LevelTally| TallyFields {
            level: LevelFields::of(tally.level),
            played: tally.played,
            completed: tally.completed,
            completed_time_ms: tally.completed_time_ms,
            best_time_ms: tally.best_time_ms,
        };
        let variant = |tally: &VariantTally| (tally.variant as u8, tally.last_ended_at.as_millisecond());
        let fields = Fields {
            total_time_ms: self.total_time_ms,
            runs_of_days: DaysFields::of(&self.days),
            current_wins: self.win_streak.current,
            longest_wins: self.win_streak.longest,
            levels: self.levels.iter().map(level).collect(),
            last_ended_at_by_variant: self.variants.iter().map(variant).collect(),
        };
        encode(&(fields, self.streak_kept_until.map(Timestamp::as_millisecond)))
    }

    fn read(version: u8, fields: &[u8]) -> Option<Self> {
        let mut parts = Parts::of(version, fields);
        let (fields, streak_kept_until): (Fields, Option<i64>) = (parts.first()?, parts.since(3)?);
        parts.end()?;
        let level = |fields: TallyFields| {
            Some(LevelTally {
                level: fields.level.read()?,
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
            days: fields.runs_of_days.read()?,
            streak_kept_until: optional(streak_kept_until, instant)?,
            win_streak: Streak { current: fields.current_wins, longest: fields.longest_wins },
            levels: fields.levels.into_iter().map(level).collect::<Option<_>>()?,
            variants: fields.last_ended_at_by_variant.into_iter().map(variant).collect::<Option<_>>()?,
        })
    }
}
