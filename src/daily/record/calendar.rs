//! The stored form of a player's calendar of daily puzzles.

use play::ids::GameId;
use play::{Calendar, DailyKey, DailyResult};
use serde::{Deserialize, Serialize};

use crate::store::{DateFields, DaysFields, LevelFields, Record, decode, encode};

#[derive(Serialize, Deserialize)]
struct ResultFields {
    date: DateFields,
    level: LevelFields,
    game: Option<GameId>,
    completed: bool,
    elapsed_ms: u64,
}

impl Record for Calendar {
    const NEWEST_VERSION: u8 = 2;

    fn write(&self) -> Vec<u8> {
        let fields = |&DailyResult { key, game, completed, elapsed_ms }| ResultFields {
            date: DateFields::of(key.date),
            level: LevelFields::of(key.level),
            game,
            completed,
            elapsed_ms,
        };
        encode(&(self.results.iter().map(fields).collect::<Vec<_>>(), DaysFields::of(&self.on_time)))
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        let (results, on_time): (Vec<ResultFields>, DaysFields) = decode(fields)?;
        let result = |ResultFields { date, level, game, completed, elapsed_ms }| {
            Some(DailyResult {
                key: DailyKey { date: date.read()?, level: level.read()? },
                game,
                completed,
                elapsed_ms,
            })
        };
        Some(Self { results: results.into_iter().map(result).collect::<Option<_>>()?, on_time: on_time.read()? })
    }
}
