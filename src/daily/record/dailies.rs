//! The stored form of the daily puzzles that a player has begun.

use play::ids::GameId;
use play::{BegunDaily, Dailies, DailyKey, Score};
use serde::{Deserialize, Serialize};

use crate::store::{DateFields, LevelFields, Record, decode, encode, instant, optional};

#[derive(Serialize, Deserialize)]
struct Fields {
    date: DateFields,
    level: LevelFields,
    game: [u8; 12],
    /// Elapsed time, finish and mistakes.
    score: Option<(u32, i64, u8)>,
}

impl Record for Dailies {
    const NEWEST_VERSION: u8 = 2;

    fn write(&self) -> Vec<u8> {
        let fields = |begun: &BegunDaily| Fields {
            date: DateFields::of(begun.key.date),
            level: LevelFields::of(begun.key.level),
            game: begun.game.0,
            score: begun.score.map(|score| (score.elapsed_ms, score.finished_at.as_millisecond(), score.mistakes)),
        };
        encode(&self.0.iter().map(fields).collect::<Vec<_>>())
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        let score = |(elapsed_ms, at, mistakes)| Some(Score { elapsed_ms, finished_at: instant(at)?, mistakes });
        let begun = |fields: Fields| {
            let key = DailyKey { date: fields.date.read()?, level: fields.level.read()? };
            Some(BegunDaily { key, game: GameId(fields.game), score: optional(fields.score, score)? })
        };
        decode::<Vec<Fields>>(fields)?.into_iter().map(begun).collect::<Option<_>>().map(Self)
    }
}
