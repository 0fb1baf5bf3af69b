//! An app's own daily puzzles, in place of the common ones.

use engine::{LevelKey, Puzzle, code};
use jiff::ToSpan;
use play::DailyKey;
use play::ids::AppId;
use shapes::{DailyDate, LevelRequest, Problem, Result};

use super::refusals::{DAILY_IN_USE, DAILY_OUT_OF_REACH};
use super::{Daily, DailyView};
use crate::games::check_playable;

const MOST_DAYS_AHEAD: i64 = 366;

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
        puzzle.level().level().map_err(Problem::from)?;
        let key = self.key_to_plan(date, puzzle.level())?;
        self.change_own(app, key, Some(&puzzle)).await?;
        Ok(DailyView { key, puzzle, now: self.records.now() })
    }

    pub async fn remove_own_daily(&self, app: AppId, date: DailyDate, level: LevelRequest) -> Result<()> {
        self.change_own(app, self.key_to_plan(date, level.settle(None)?)?, None).await
    }

    async fn change_own(&self, app: AppId, key: DailyKey, own: Option<&Puzzle>) -> Result<()> {
        self.change_daily(app, key, |daily| {
            if daily.is_served && daily.own.as_ref().map(code::encode) != own.map(code::encode) {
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
