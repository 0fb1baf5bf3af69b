//! Counts ended attempts, and keeps their history.

use std::cmp::Reverse;

use engine::{Puzzle, code};
use jiff::Timestamp;
use play::ids::{GameId, RoomId};
use play::{Ending, Game, PastAttempt, Source, Statistics};
use shapes::Result;

use super::Players;
use super::accounts::PlayerTransaction;
use super::credential::Credential;
use super::record::attempts::Attempts;
use super::record::{ACCOUNT, OLDER_ATTEMPTS, RECENT_ATTEMPTS, STATISTICS};
use crate::outbox::{Happening, OUTBOX};
use crate::store::{AttemptFields, DateFields, RecordKey, Transaction};

const KEPT: usize = 1000;
/// The codes of a thousand generated puzzles fit. That of a puzzle with many constraints can have thousands of characters.
const MOST_BYTES_OF_CODES: usize = 640 << 10;
/// New attempts gather in a short record, so that the end of a game rarely rewrites the long one.
const MOST_RECENT: usize = 32;

impl Players {
    /// The attempts that come after the position `after`, newest first.
    pub async fn attempts(&self, credential: &Credential, after: Option<(i64, u64)>) -> Result<Vec<PastAttempt>> {
        let mut history =
            self.accounts.read(credential, ACCOUNT, async |transaction| history_of(transaction).await).await?;
        history.retain(|attempt| after.is_none_or(|after| attempt.position() < after));
        Ok(history)
    }
}

impl PlayerTransaction<'_> {
    /// With no endings, the statistics are neither read nor written. `room` is where they were played, if in one.
    pub async fn count_endings(
        &mut self,
        id: GameId,
        room: Option<RoomId>,
        game: &Game,
        endings: &[Ending],
    ) -> Result<()> {
        if endings.is_empty() {
            return Ok(());
        }
        self.load_for_counting().await?;
        let (mut statistics, zone) = (self.statistics().await?, self.time_zone());
        let (mode, daily_date) = (game.rules.mode, game.daily.map(|daily| daily.date));
        // The long part of the history is read only for an attempt that would set a record.
        let is_replay =
            endings.iter().any(|it| statistics.is_record(it)) && has_played(self, &game.puzzle, Timestamp::MIN).await?;
        let puzzle_code = code::encode(&game.puzzle);
        let count = |ending: &Ending| {
            statistics.count(&Ending { may_set_record: ending.may_set_record && !is_replay, ..*ending }, &zone);
            let attempt = PastAttempt {
                number: statistics.games_played(),
                source: Source::Game { id, attempt: ending.attempt, mode, daily_date },
                collection: game.collection.as_ref().map(|it| it.key.clone()),
                puzzle_code: puzzle_code.clone(),
                summary: ending.summary,
            };
            self.tell_of_end(&attempt, &statistics, room, ending.is_ranked);
            attempt
        };
        let counted = endings.iter().map(count).collect();
        self.keep_counted(&statistics, counted).await
    }

    /// Whether one of the player's last few attempts was at this puzzle. It reads only what counting an attempt does.
    pub async fn has_just_played(&mut self, puzzle: &Puzzle) -> Result<bool> {
        self.load_for_counting().await?;
        let bare = code::bare(puzzle);
        Ok(attempts_in(self, RECENT_ATTEMPTS).await?.iter().any(|past| code::is_same(&past.puzzle_code, &bare)))
    }

    /// Loads in one round trip all that counting an attempt reads.
    pub async fn load_for_counting(&mut self) -> Result<()> {
        let keys: &[_] =
            if self.app.has_feed() { &[STATISTICS, RECENT_ATTEMPTS, OUTBOX] } else { &[STATISTICS, RECENT_ATTEMPTS] };
        self.load(keys).await
    }

    /// Tells the app of an attempt that has just been counted in the `statistics`.
    pub fn tell_of_end(
        &mut self,
        attempt: &PastAttempt,
        statistics: &Statistics,
        room: Option<RoomId>,
        is_ranked: bool,
    ) {
        let subject = match &attempt.source {
            // A shared board goes by its room's id, which a later room with the same idempotency key has too.
            Source::Game { id, .. } if room.is_some_and(|room| room.0 == id.0) => {
                [b"board ", &id.0[..], &attempt.summary.ended_at.as_millisecond().to_be_bytes()].concat()
            }
            Source::Game { id, attempt, .. } => [b"game ", &id.0[..], &attempt.to_be_bytes()].concat(),
            Source::Report { id } => [b"report ", id.as_bytes()].concat(),
        };
        let view = self.as_of_today(statistics.clone());
        let days = view.statistics.days.streak(view.today);
        let streak = (days.current, days.longest, view.statistics.days.last().map(DateFields::of));
        self.tell_app(
            &subject,
            Happening::AttemptEnded { attempt: AttemptFields::of(attempt), room, is_ranked, streak },
        );
    }

    /// Stores the statistics with the attempts that have just been counted in them.
    pub async fn keep_counted(&mut self, statistics: &Statistics, counted: Vec<PastAttempt>) -> Result<()> {
        self.keep(STATISTICS, statistics);
        let mut recent = attempts_in(self, RECENT_ATTEMPTS).await?;
        recent.extend(counted);
        if recent.len() > MOST_RECENT {
            let older = attempts_in(self, OLDER_ATTEMPTS).await?;
            self.keep(OLDER_ATTEMPTS, &Attempts(newest(std::mem::take(&mut recent), older)));
        }
        self.keep(RECENT_ATTEMPTS, &Attempts(recent));
        if !self.account.has_ended_an_attempt {
            self.account.has_ended_an_attempt = true;
            self.put_account();
        }
        Ok(())
    }
}

/// Whether the history has an attempt at the puzzle that ended at `since` or later.
pub async fn has_played(transaction: &mut Transaction, puzzle: &Puzzle, since: Timestamp) -> Result<bool> {
    let bare = code::bare(puzzle);
    Ok(history_of(transaction)
        .await?
        .iter()
        .any(|past| code::is_same(&past.puzzle_code, &bare) && past.summary.ended_at >= since))
}

pub async fn history_of(transaction: &mut Transaction) -> Result<Vec<PastAttempt>> {
    transaction.load(&[RECENT_ATTEMPTS, OLDER_ATTEMPTS]).await?;
    Ok(newest(attempts_in(transaction, RECENT_ATTEMPTS).await?, attempts_in(transaction, OLDER_ATTEMPTS).await?))
}

async fn attempts_in(transaction: &mut Transaction, key: RecordKey) -> Result<Vec<PastAttempt>> {
    Ok(transaction.get::<Attempts>(key).await?.unwrap_or_default().0)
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
