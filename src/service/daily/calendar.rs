//! A player's month of daily puzzles.

use std::collections::BTreeMap;

use jiff::civil::Date;
use play::ids::GameId;
use play::{Calendar, DailyKey, DailyResult, Source, Status, Streak, Summary};

use crate::service::auth::PlayerTransaction;
use crate::service::commit::Transaction;
use crate::service::{Credential, Error, Service};
use crate::store::RecordKey;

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

impl Service {
    /// `month` is any day of it. Without one, it is the player's present month.
    pub async fn calendar(&self, credential: &Credential, month: Option<Date>) -> Result<CalendarView, Error> {
        self.read(credential, RecordKey::Calendar, async |transaction| {
            let today = transaction.time_zone().to_datetime(transaction.now).date();
            let is_shown = |key: DailyKey| key.date.first_of_month() == month.unwrap_or(today).first_of_month();
            let (mut calendar, dailies) = (transaction.calendar().await?, transaction.dailies().await?);
            calendar.results.retain(|result| is_shown(result.key));
            let begun = dailies.0.iter().filter(|begun| is_shown(begun.key)).map(|begun| begun.game);
            let mut ids: Vec<GameId> = begun.chain(calendar.results.iter().filter_map(|result| result.game)).collect();
            ids.sort_unstable();
            ids.dedup();
            let (games, mut entries) = (transaction.listed_games(&ids).await?, BTreeMap::new());
            for result in calendar.results {
                let game = result.game.filter(|&id| games.iter().any(|view| view.id == id));
                entries.insert(result.key, CalendarEntry { game, ..result.into() });
            }
            // A game under way hides a loss, and never a completion.
            for view in games.iter().filter(|view| !view.game.attempt.status.has_ended()) {
                let is_open = |key: &DailyKey| entries.get(key).is_none_or(|entry| entry.status != Status::Completed);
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

impl Transaction {
    /// A player from before there were calendars gets theirs from their history and their ranked results.
    pub(in crate::service) async fn calendar(&mut self) -> Result<Calendar, Error> {
        if let Some(calendar) = self.get(RecordKey::Calendar).await? {
            return Ok(calendar);
        }
        let mut calendar = Calendar::default();
        for begun in self.dailies().await?.0 {
            let Some(score) = begun.score else { continue };
            let (level, elapsed_ms, mistakes) = (begun.key.level, score.elapsed_ms.into(), score.mistakes.into());
            let summary =
                Summary { level, completed: true, elapsed_ms, mistakes, hints: 0, ended_at: score.finished_at };
            calendar.mark(begun.key, Some(begun.game), &summary, true);
        }
        for past in self.history().await?.iter().rev() {
            if let Source::Game { id, daily_date: Some(date), .. } = past.source {
                calendar.mark(DailyKey { date, level: past.summary.level }, Some(id), &past.summary, true);
            }
        }
        Ok(calendar)
    }
}

impl PlayerTransaction<'_> {
    /// Each attempt comes with its puzzle, its game, and whether it earns its day.
    pub(in crate::service) async fn mark_calendar(
        &mut self,
        attempts: impl IntoIterator<Item = (DailyKey, Option<GameId>, Summary, bool)>,
    ) -> Result<(), Error> {
        let mut calendar = self.calendar().await?;
        attempts.into_iter().for_each(|(key, game, summary, earns_day)| calendar.mark(key, game, &summary, earns_day));
        self.keep(RecordKey::Calendar, &calendar);
        Ok(())
    }
}
