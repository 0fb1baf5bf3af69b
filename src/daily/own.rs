//! An app's own daily puzzles, in place of the common ones.

use engine::{LEVELS, LevelKey, Puzzle, code};
use futures_util::future::try_join_all;
use jiff::ToSpan;
use jiff::civil::Date;
use play::DailyKey;
use play::ids::AppId;
use shapes::{DailyDate, LevelRequest, Result};

use super::record::puzzle::DailyPuzzle;
use super::record::{DAILY_PUZZLE, daily_owner};
use super::refusals::{CUSTOM_DAILY, DAILY_IN_USE, DAILY_OUT_OF_REACH};
use super::{Daily, DailyView};
use crate::games::check_playable;
use crate::store::{record, retry, unreadable};

const MOST_DAYS_AHEAD: i64 = 366;
/// Each date is a look at every level, so a page ends after this many dates, or with the date that fills it.
const DATES_PER_PAGE: usize = 100;
const FULL_PAGE: usize = 100;

/// One of the daily puzzles that an app has chosen.
pub struct OwnDaily {
    pub key: DailyKey,
    pub puzzle: Puzzle,
    pub is_started: bool,
}

impl Daily {
    /// The puzzle has its own level, which `level` must not contradict.
    pub async fn set_own_daily(
        &self,
        app: AppId,
        date: DailyDate,
        level: LevelRequest,
        code: &str,
    ) -> Result<DailyView> {
        let puzzle = self.puzzles.puzzle_by_code(code).await?;
        check_playable(&puzzle, level)?;
        puzzle.level().level().map_err(|_| CUSTOM_DAILY)?;
        let key = self.key_to_plan(date, puzzle.level())?;
        self.change_own(app, key, Some(&puzzle)).await?;
        Ok(DailyView { key, puzzle, may_change: true, now: self.records.now() })
    }

    pub async fn remove_own_daily(&self, app: AppId, date: DailyDate, level: LevelRequest) -> Result<()> {
        self.change_own(app, self.key_to_plan(date, level.settle(None)?)?, None).await
    }

    /// The app's own puzzles of these dates, and the date at which the next page starts.
    pub async fn own_dailies(&self, app: AppId, from: Date, to: Date) -> Result<(Vec<OwnDaily>, Option<Date>)> {
        let mut found = Vec::new();
        for (count, date) in from.series(1.day()).take_while(|&date| date <= to).enumerate() {
            if count >= DATES_PER_PAGE || found.len() >= FULL_PAGE {
                return Ok((found, Some(date)));
            }
            let keys = LEVELS.iter().map(|level| DailyKey { date, level: level.key });
            let load = |key| self.records.store.load(daily_owner(app, key), &[DAILY_PUZZLE]);
            for (key, mut stored) in
                keys.clone().zip(retry::until_answered(|| try_join_all(keys.clone().map(load))).await?)
            {
                let daily = stored.pop().flatten().map(record::read::<DailyPuzzle>).transpose();
                let DailyPuzzle { own, is_started, .. } =
                    daily.map_err(|cause| unreadable(DAILY_PUZZLE, cause))?.unwrap_or_default();
                found.extend(own.map(|puzzle| OwnDaily { key, puzzle, is_started }));
            }
        }
        Ok((found, None))
    }

    async fn change_own(&self, app: AppId, key: DailyKey, own: Option<&Puzzle>) -> Result<()> {
        self.change_daily(app, key, |daily| {
            if daily.is_started && daily.own.as_ref().map(code::bare) != own.map(code::bare) {
                return Err(DAILY_IN_USE);
            }
            daily.own = own.cloned();
            Ok(())
        })
        .await
    }

    fn key_to_plan(&self, date: DailyDate, level: LevelKey) -> Result<DailyKey> {
        let now = self.records.now();
        let key = DailyKey { date: date.on(now), level };
        let last = DailyDate::Today.on(now).saturating_add(MOST_DAYS_AHEAD.days());
        if key.date <= last && key.closes_at() > now { Ok(key) } else { Err(DAILY_OUT_OF_REACH) }
    }
}
