//! Counts ended attempts, and keeps their history.

use std::cmp::Reverse;

use engine::{Puzzle, code};
use jiff::Timestamp;
use play::ids::GameId;
use play::{Ending, Game, PastAttempt, Source, Statistics};

use crate::service::auth::PlayerTransaction;
use crate::service::commit::Transaction;
use crate::service::{Credential, Error, Service};
use crate::store::RecordKey;
use crate::store::record::Attempts;

const KEPT: usize = 1000;
/// The codes of a thousand generated puzzles fit. That of a puzzle with many constraints can have thousands of characters.
const MOST_BYTES_OF_CODES: usize = 640 << 10;
/// New attempts gather in a short record, so that the end of a game rarely rewrites the long one.
const MOST_RECENT: usize = 32;

impl Service {
    /// The attempts that come after the position `after`, newest first.
    pub async fn attempts(
        &self,
        credential: &Credential,
        after: Option<(i64, u64)>,
    ) -> Result<Vec<PastAttempt>, Error> {
        let mut history =
            self.read(credential, RecordKey::Account, async |transaction| transaction.history().await).await?;
        history.retain(|attempt| after.is_none_or(|after| attempt.position() < after));
        Ok(history)
    }
}

impl PlayerTransaction<'_> {
    /// With no endings, the statistics are neither read nor written.
    pub(in crate::service) async fn count_endings(
        &mut self,
        id: GameId,
        game: &Game,
        endings: &[Ending],
    ) -> Result<(), Error> {
        if endings.is_empty() {
            return Ok(());
        }
        self.load(&[RecordKey::Statistics, RecordKey::RecentAttempts]).await?;
        let (mut statistics, zone) = (self.statistics().await?, self.time_zone());
        let (mode, daily_date) = (game.rules.mode, game.daily.map(|daily| daily.date));
        // The long part of the history is read only for an attempt that would set a record.
        let is_replay =
            endings.iter().any(|it| statistics.is_record(it)) && self.has_played(&game.puzzle, Timestamp::MIN).await?;
        if let Some(key) = game.daily_key() {
            self.mark_calendar(endings.iter().map(|ending| (key, Some(id), ending.summary, ending.earns_day))).await?;
        }
        let puzzle_code = code::encode(&game.puzzle);
        let count = |ending: &Ending| {
            statistics.count(&Ending { may_set_record: ending.may_set_record && !is_replay, ..*ending }, &zone);
            PastAttempt {
                number: statistics.games_played(),
                source: Source::Game { id, attempt: ending.attempt, mode, daily_date },
                puzzle_code: puzzle_code.clone(),
                summary: ending.summary,
            }
        };
        let counted = endings.iter().map(count).collect();
        self.keep_counted(&statistics, counted).await
    }

    /// Stores the statistics with the attempts that have just been counted in them.
    pub(in crate::service) async fn keep_counted(
        &mut self,
        statistics: &Statistics,
        counted: Vec<PastAttempt>,
    ) -> Result<(), Error> {
        self.keep(RecordKey::Statistics, statistics);
        let mut recent = self.attempts_in(RecordKey::RecentAttempts).await?;
        recent.extend(counted);
        if recent.len() > MOST_RECENT {
            let older = self.attempts_in(RecordKey::OlderAttempts).await?;
            self.keep(RecordKey::OlderAttempts, &Attempts(newest(std::mem::take(&mut recent), older)));
        }
        self.keep(RecordKey::RecentAttempts, &Attempts(recent));
        if !self.account.has_ended_an_attempt {
            self.account.has_ended_an_attempt = true;
            self.put_account();
        }
        Ok(())
    }
}

impl Transaction {
    /// Whether the history has an attempt at the puzzle that ended at `since` or later.
    pub(in crate::service) async fn has_played(&mut self, puzzle: &Puzzle, since: Timestamp) -> Result<bool, Error> {
        let code = code::encode(puzzle);
        Ok(self.history().await?.iter().any(|past| past.puzzle_code == code && past.summary.ended_at >= since))
    }

    pub(in crate::service) async fn history(&mut self) -> Result<Vec<PastAttempt>, Error> {
        self.load(&[RecordKey::RecentAttempts, RecordKey::OlderAttempts]).await?;
        Ok(newest(
            self.attempts_in(RecordKey::RecentAttempts).await?,
            self.attempts_in(RecordKey::OlderAttempts).await?,
        ))
    }

    async fn attempts_in(&mut self, key: RecordKey) -> Result<Vec<PastAttempt>, Error> {
        Ok(self.get::<Attempts>(key).await?.unwrap_or_default().0)
    }
}

fn newest(mut attempts: Vec<PastAttempt>, more: Vec<PastAttempt>) -> Vec<PastAttempt> {
    attempts.extend(more);
    attempts.sort_by_key(|attempt| Reverse(attempt.position()));
    let mut bytes = 0;
    let fitting = attempts.iter().take(KEPT).take_while(|attempt| {
        bytes += attempt.puzzle_code.len();
        bytes <= MOST_BYTES_OF_CODES
    });
    attempts.truncate(fitting.count());
    attempts
}
