//! A player's month of daily puzzles.

use std::collections::BTreeMap;

use jiff::civil::Date;
use play::ids::GameId;
use play::{Calendar, DailyKey, DailyResult, Source, Status, Streak, Summary};
use shapes::Result;

use super::Daily;
use super::record::CALENDAR;
use super::results::dailies_of;
use crate::games::listed_games;
use crate::players::{Credential, PlayerTransaction, history_of};
use crate::store::Transaction;

pub struct CalendarView {
    pub entries: Vec<CalendarEntry>,
    pub streak: Streak,
}

pub struct CalendarEntry {
    pub key: DailyKey,
    pub status: Status,
    pub game: Option<GameId>,
    pub elapsed_ms: u64,
}

impl From<DailyResult> for CalendarEntry {
    fn from(DailyResult { key, game, completed, elapsed_ms }: DailyResult) -> Self {
        Self { key, status: if completed { Status::Completed } else { Status::GameOver }, game, elapsed_ms }
    }
}

impl Daily {
    /// `month` is any day of it. Without one, it is the player's present month.
    pub async fn calendar(&self, credential: &Credential, month: Option<Date>) -> Result<CalendarView> {
        self.accounts
            .read(credential, CALENDAR, async |transaction| {
                let today = transaction.time_zone().to_datetime(transaction.now).date();
                let is_shown = |key: DailyKey| key.date.first_of_month() == month.unwrap_or(today).first_of_month();
                let (mut calendar, dailies) = (calendar_of(transaction).await?, dailies_of(transaction).await?);
                calendar.results.retain(|result| is_shown(result.key));
                let begun = dailies.0.iter().filter(|begun| is_shown(begun.key)).map(|begun| begun.game);
                let mut ids: Vec<GameId> =
                    begun.chain(calendar.results.iter().filter_map(|result| result.game)).collect();
                ids.sort_unstable();
                ids.dedup();
                let (games, mut entries) = (listed_games(transaction, &ids).await?, BTreeMap::new());
                for result in calendar.results {
                    let game = result.game.filter(|&id| games.iter().any(|view| view.id == id));
                    entries.insert(result.key, CalendarEntry { game, ..result.into() });
                }
                // A game under way hides a loss, and never a completion.
                for view in games.iter().filter(|view| !view.game.attempt.status.has_ended()) {
                    let is_open =
                        |key: &DailyKey| entries.get(key).is_none_or(|entry| entry.status != Status::Completed);
                    if let Some(key) = view.game.daily_key().filter(is_open) {
                        let (status, elapsed_ms) = (view.game.attempt.status, view.game.elapsed_ms(view.now));
                        entries.insert(key, CalendarEntry { key, status, game: Some(view.id), elapsed_ms });
                    }
                }
                Ok(CalendarView { entries: entries.into_values().collect(), streak: calendar.on_time.streak(today) })
            })
            .await
    }
}

/// A player from before there were calendars gets theirs from their history and their ranked results.
pub async fn calendar_of(transaction: &mut Transaction) -> Result<Calendar> {
    if let Some(calendar) = transaction.get(CALENDAR).await? {
        return Ok(calendar);
    }
    let mut calendar = Calendar::default();
    for begun in dailies_of(transaction).await?.0 {
        let Some(score) = begun.result.map(|it| it.score) else { continue };
        let (level, elapsed_ms, mistakes) = (begun.key.level, score.elapsed_ms.into(), score.mistakes.into());
        let summary = Summary { level, completed: true, elapsed_ms, mistakes, hints: 0, ended_at: score.finished_at };
        calendar.mark(begun.key, Some(begun.game), &summary, true);
    }
    for past in history_of(transaction).await?.iter().rev() {
        if let Source::Game { id, daily_date: Some(date), .. } = past.source {
            calendar.mark(DailyKey { date, level: past.summary.level }, Some(id), &past.summary, true);
        }
    }
    Ok(calendar)
}

/// Each attempt comes with its puzzle, its game, and whether it earns its day.
pub async fn mark_calendar(
    transaction: &mut PlayerTransaction<'_>,
    attempts: impl IntoIterator<Item = (DailyKey, Option<GameId>, Summary, bool)>,
) -> Result<()> {
    let mut calendar = calendar_of(transaction).await?;
    attempts.into_iter().for_each(|(key, game, summary, earns_day)| calendar.mark(key, game, &summary, earns_day));
    transaction.keep(CALENDAR, &calendar);
    Ok(())
}
