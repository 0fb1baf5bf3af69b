use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::fields::{DateFields, LevelFields, optional};
use super::{Record, append, instant};
use crate::play::DailyKey;
use crate::store::{GameId, Id, Score};

/// The daily puzzles that a player has begun, for as long as their dates are open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(pub Vec<BegunDaily>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BegunDaily {
    pub key: DailyKey,
    /// The game of it that was begun or reopened last, which may be gone.
    pub game: GameId,
    /// The ranked result. A leaderboard holds only a copy.
    pub score: Option<Score>,
}

impl Dailies {
    pub fn find(&mut self, key: DailyKey) -> Option<&mut BegunDaily> {
        self.0.iter_mut().find(|begun| begun.key == key)
    }

    pub fn scores(&self) -> impl Iterator<Item = (DailyKey, Score)> {
        self.0.iter().filter_map(|begun| Some((begun.key, begun.score?)))
    }

    /// Notes the game that is now being played, and says whether it is the first of its puzzle.
    pub fn begin(&mut self, key: DailyKey, game: GameId, now: Timestamp) -> bool {
        self.0.retain(|begun| begun.key.closes_at() > now);
        let is_first = self.find(key).map(|begun| begun.game = game).is_none();
        self.0.extend(is_first.then_some(BegunDaily { key, game, score: None }));
        is_first
    }
}

#[derive(Serialize, Deserialize)]
struct Fields {
    date: DateFields,
    level: LevelFields,
    game: [u8; 12],
    /// Elapsed time, finish and mistakes.
    score: Option<(u32, i64, u8)>,
}

impl Record for Dailies {
    fn write(&self, bytes: Vec<u8>) -> Vec<u8> {
        let fields = |begun: &BegunDaily| Fields {
            date: DateFields::of(begun.key.date),
            level: LevelFields::of(begun.key.level),
            game: begun.game.0,
            score: begun.score.map(|score| (score.elapsed_ms, score.finished_at.as_millisecond(), score.mistakes)),
        };
        append(&self.0.iter().map(fields).collect::<Vec<_>>(), bytes)
    }

    fn read(fields: &[u8]) -> Option<Self> {
        let score = |(elapsed_ms, at, mistakes)| Some(Score { elapsed_ms, finished_at: instant(at)?, mistakes });
        let begun = |fields: Fields| {
            let key = DailyKey { date: fields.date.read()?, level: fields.level.read()? };
            Some(BegunDaily { key, game: Id(fields.game), score: optional(fields.score, score)? })
        };
        postcard::from_bytes::<Vec<Fields>>(fields).ok()?.into_iter().map(begun).collect::<Option<_>>().map(Self)
    }
}
