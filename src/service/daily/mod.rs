//! One puzzle for each level and date, made when first asked for. The first writer wins.

mod calendar;
mod leaderboard;
mod own;
mod results;
mod week;

use engine::{LevelKey, Puzzle, code};
use futures_util::future::try_join_all;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use play::DailyKey;
use play::ids::AppId;

use super::{Error, LevelRequest, Service};
use crate::store::record::{DailyPuzzle, Record};
use crate::store::{Owner, RecordKey};

pub use self::calendar::{CalendarEntry, CalendarView};
pub use self::leaderboard::{Leaderboard, LeaderboardRequest, Standing};
pub use self::week::{Week, WeekStanding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyDate {
    /// In UTC.
    Today,
    On(Date),
}

impl DailyDate {
    pub fn on(self, now: Timestamp) -> Date {
        match self {
            Self::Today => Offset::UTC.to_datetime(now).date(),
            Self::On(date) => date,
        }
    }

    pub(in crate::service) fn open_key(self, level: LevelKey, now: Timestamp) -> Result<DailyKey, Error> {
        let key = DailyKey { date: self.on(now), level };
        if key.is_open(now) { Ok(key) } else { Err(Error::DailyNotOpen(key)) }
    }
}

pub struct DailyView {
    pub key: DailyKey,
    pub puzzle: Puzzle,
    pub now: Timestamp,
}

impl Service {
    pub async fn daily(&self, app: AppId, date: DailyDate, level: LevelRequest) -> Result<DailyView, Error> {
        let now = self.shared.clock.now();
        let key = date.open_key(level.settle(None)?, now)?;
        Ok(DailyView { key, puzzle: self.daily_puzzle(app, key).await?, now })
    }

    /// From here on it counts as served.
    pub(in crate::service) async fn daily_puzzle(&self, app: AppId, key: DailyKey) -> Result<Puzzle, Error> {
        let mut offer: Option<Puzzle> = None;
        loop {
            let served = self.change_daily(app, key, |daily| {
                if daily.puzzle().is_none() {
                    daily.common.clone_from(&offer);
                }
                daily.is_served = daily.puzzle().is_some();
                Ok(daily.puzzle().cloned())
            });
            offer = Some(match served.await? {
                Some(puzzle) => return Ok(puzzle),
                None if app == AppId::default() => self.puzzle_for_everybody(key.level).await?,
                None => self.common_puzzle(key).await?,
            });
        }
    }

    async fn common_puzzle(&self, key: DailyKey) -> Result<Puzzle, Error> {
        let mut offer: Option<Puzzle> = None;
        loop {
            let stored = self.change_daily(AppId::default(), key, |daily| {
                daily.common = daily.common.take().or_else(|| offer.clone());
                Ok(daily.common.clone())
            });
            match stored.await? {
                Some(puzzle) => return Ok(puzzle),
                None => offer = Some(self.puzzle_for_everybody(key.level).await?),
            }
        }
    }

    /// A write even where it only reads, because nobody may see a puzzle that a failover could still replace.
    async fn change_daily<T>(
        &self,
        app: AppId,
        key: DailyKey,
        change: impl Fn(&mut DailyPuzzle) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.write_to(Owner::daily(app, key), RecordKey::DailyPuzzle, async |transaction| {
            let mut daily: DailyPuzzle = transaction.get(RecordKey::DailyPuzzle).await?.unwrap_or_default();
            let before = daily.write();
            let outcome = change(&mut daily)?;
            if daily.write() != before {
                transaction.put(RecordKey::DailyPuzzle, &daily, key.closes_at());
            }
            Ok(outcome)
        })
        .await
    }

    /// Of the daily puzzles of these dates that are `wanted`, those that are this very puzzle. It serves none.
    pub(in crate::service) async fn dailies_with(
        &self,
        app: AppId,
        puzzle: &Puzzle,
        dates: impl IntoIterator<Item = Date>,
        wanted: impl Fn(&DailyKey) -> bool,
    ) -> Result<Vec<DailyKey>, Error> {
        let stored = async |app, key| match self
            .record_of::<DailyPuzzle>(Owner::daily(app, key), RecordKey::DailyPuzzle)
            .await
        {
            // Nobody can have been given one that cannot be read.
            Err(Error::UnreadableRecord { .. }) => Ok(DailyPuzzle::default()),
            read => read.map(Option::unwrap_or_default),
        };
        let if_same = async |key: DailyKey| {
            let mut daily = stored(app, key).await?;
            if daily.puzzle().is_none() && app != AppId::default() {
                daily.common = stored(AppId::default(), key).await?.common;
            }
            Ok::<_, Error>(daily.puzzle().filter(|it| code::encode(it) == code::encode(puzzle)).map(|_| key))
        };
        let keys = dates.into_iter().map(|date| DailyKey { date, level: puzzle.level() }).filter(wanted);
        Ok(try_join_all(keys.map(if_same)).await?.into_iter().flatten().collect())
    }
}
