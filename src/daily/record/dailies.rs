//! The stored form of the daily puzzles that a player has begun.

use play::ids::GameId;
use play::{BegunDaily, Dailies, DailyKey, RankedResult, Score};
use serde::{Deserialize, Serialize};

use crate::store::{DateFields, LevelFields, Parts, Record, encode, instant, optional};

#[derive(Serialize, Deserialize)]
struct Fields {
    date: DateFields,
    level: LevelFields,
    game: [u8; 12],
    /// Elapsed time, finish and mistakes.
    score: Option<(u32, i64, u8)>,
}

/// Since version 3, for each result: its game, the time that the server saw, and whether it is void.
type ResultFields = (GameId, Option<u64>, bool);

impl Record for Dailies {
    const NEWEST_VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        let fields = |begun: &BegunDaily| Fields {
            date: DateFields::of(begun.key.date),
            level: LevelFields::of(begun.key.level),
            game: begun.game.0,
            score: begun.result.map(|RankedResult { score, .. }| {
                (score.elapsed_ms, score.finished_at.as_millisecond(), score.mistakes)
            }),
        };
        let results = self.0.iter().filter_map(|begun| begun.result).map(|it| (it.game, it.seen_ms, it.is_voided));
        encode(&(Vec::from_iter(self.0.iter().map(fields)), Vec::<ResultFields>::from_iter(results)))
    }

    fn read(version: u8, fields: &[u8]) -> Option<Self> {
        let mut parts = Parts::of(version, fields);
        let (all, results): (Vec<Fields>, Vec<ResultFields>) = (parts.first()?, parts.since(3)?);
        parts.end()?;
        let mut results = results.into_iter();
        let begun = |fields: Fields| {
            let (key, game) =
                (DailyKey { date: fields.date.read()?, level: fields.level.read()? }, GameId(fields.game));
            let result = |(elapsed_ms, at, mistakes)| {
                let (game, seen_ms, is_voided) = results.next().unwrap_or((game, None, false));
                let score = Score { elapsed_ms, finished_at: instant(at)?, mistakes };
                Some(RankedResult { score, game, seen_ms, is_voided })
            };
            Some(BegunDaily { key, game, result: optional(fields.score, result)? })
        };
        all.into_iter().map(begun).collect::<Option<_>>().map(Self)
    }
}
