//! Daily puzzles. There is one for each level and date, made when it is first asked for; the first writer wins.
//!
//! A player's first attempt can be ranked. Its result is committed with the player and then posted to the puzzle's
//! leaderboard. A club's leaderboard and its week are parts of that one, and a calendar shows a player's own month.

mod calendar;
mod first_game;
mod listener;
mod own;
mod player_data;
mod record;
mod refusals;
mod results;
mod routes;
mod shapes;
mod week;

use std::sync::Arc;

use ::shapes::{Code, DailyDate, LevelRequest, Problem, Result};
use engine::{Puzzle, code};
use futures_util::future::try_join_all;
use jiff::Timestamp;
use jiff::civil::Date;
use play::DailyKey;
use play::ids::AppId;

pub use self::calendar::mark_calendar;
pub use self::first_game::forfeit_ranks;
pub use self::record::puzzle::DailyPuzzle;
pub use self::record::{CALENDAR, DAILIES, DAILY_PUZZLE, daily_board, daily_owner};
pub use self::results::void_result;
pub use self::shapes::{CalendarItem, DailyRecord};
use crate::clubs::Clubs;
use crate::http::Route;
use crate::leaderboards::Leaderboards;
use crate::players::{Accounts, Visitor};
use crate::puzzles::Puzzles;
use crate::store::Records;
use crate::store::record::Record;

pub const ROUTES: &[&[Route]] = &[
    routes::puzzle::ROUTES,
    routes::leaderboard::ROUTES,
    routes::calendar::ROUTES,
    routes::week::ROUTES,
    routes::own::ROUTES,
];

pub struct Daily {
    pub records: Arc<Records>,
    pub accounts: Arc<Accounts>,
    pub puzzles: Arc<Puzzles>,
    pub clubs: Arc<Clubs>,
    pub leaderboards: Arc<Leaderboards>,
}

pub struct DailyView {
    pub key: DailyKey,
    pub puzzle: Puzzle,
    /// Whether the app can still choose another.
    pub may_change: bool,
    pub now: Timestamp,
}

impl Daily {
    /// `app` is for a visitor without a key or a token.
    pub async fn daily(
        &self,
        visitor: &Visitor,
        app: Option<&str>,
        date: DailyDate,
        level: LevelRequest,
    ) -> Result<DailyView> {
        let (app, now) = (self.accounts.app_of(visitor, app).await?, self.records.now());
        let key = date.open_key(level.settle(None)?, now)?;
        let (puzzle, is_started) = self.find_or_make(app.id, key, false).await?;
        Ok(DailyView { key, puzzle, may_change: !is_started && !app.keys.is_empty(), now })
    }

    /// Gives the daily puzzle for a game or a room. From then on it can no longer change.
    pub async fn daily_puzzle(&self, app: AppId, key: DailyKey) -> Result<Puzzle> {
        Ok(self.find_or_make(app, key, true).await?.0)
    }

    /// Also says whether a game of it has started.
    async fn find_or_make(&self, app: AppId, key: DailyKey, starts: bool) -> Result<(Puzzle, bool)> {
        let mut offer: Option<Puzzle> = None;
        loop {
            let found = self.change_daily(app, key, |daily| {
                if daily.puzzle().is_none() {
                    daily.common.clone_from(&offer);
                }
                daily.is_started |= starts && daily.puzzle().is_some();
                Ok(daily.puzzle().cloned().map(|puzzle| (puzzle, daily.is_started)))
            });
            offer = Some(match found.await? {
                Some(found) => return Ok(found),
                None if app == AppId::default() => self.puzzles.puzzle_for_everybody(key.level).await?,
                None => self.common_puzzle(key).await?,
            });
        }
    }

    async fn common_puzzle(&self, key: DailyKey) -> Result<Puzzle> {
        let mut offer: Option<Puzzle> = None;
        loop {
            let stored = self.change_daily(AppId::default(), key, |daily| {
                daily.common = daily.common.take().or_else(|| offer.clone());
                Ok(daily.common.clone())
            });
            match stored.await? {
                Some(puzzle) => return Ok(puzzle),
                None => offer = Some(self.puzzles.puzzle_for_everybody(key.level).await?),
            }
        }
    }

    /// A write even where it only reads, because nobody may see a puzzle that a failover could still replace.
    async fn change_daily<T: 'static>(
        &self,
        app: AppId,
        key: DailyKey,
        change: impl Fn(&mut DailyPuzzle) -> Result<T>,
    ) -> Result<T> {
        self.records
            .write_to(daily_owner(app, key), DAILY_PUZZLE, async |transaction| {
                let mut daily: DailyPuzzle = transaction.get(DAILY_PUZZLE).await?.unwrap_or_default();
                let before = daily.write();
                let outcome = change(&mut daily)?;
                if daily.write() != before {
                    transaction.put(DAILY_PUZZLE, &daily, key.closes_at());
                }
                Ok(outcome)
            })
            .await
    }

    /// Of the daily puzzles of these dates that are `wanted`, those that are this very puzzle. It makes none.
    pub async fn dailies_with(
        &self,
        app: AppId,
        puzzle: &Puzzle,
        dates: impl IntoIterator<Item = Date>,
        wanted: impl Fn(&DailyKey) -> bool,
    ) -> Result<Vec<DailyKey>> {
        let stored =
            async |app, key| match self.records.record_of::<DailyPuzzle>(daily_owner(app, key), DAILY_PUZZLE).await {
                // Nobody can have been given one that cannot be read.
                Err(error) if error.code == Code::UnreadableRecord => Ok(DailyPuzzle::default()),
                read => read.map(Option::unwrap_or_default),
            };
        let if_same = async |key: DailyKey| {
            let mut daily = stored(app, key).await?;
            if daily.puzzle().is_none() && app != AppId::default() {
                daily.common = stored(AppId::default(), key).await?.common;
            }
            Ok::<_, Problem>(daily.puzzle().filter(|it| code::bare(it) == code::bare(puzzle)).map(|_| key))
        };
        let keys = dates.into_iter().map(|date| DailyKey { date, level: puzzle.level() }).filter(wanted);
        Ok(try_join_all(keys.map(if_same)).await?.into_iter().flatten().collect())
    }
}
