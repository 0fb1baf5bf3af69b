//! One puzzle for each level and date, made when first asked for. The first writer wins.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::{Error, LevelRequest, Service, retry};
use crate::play::DailyKey;
use crate::store::record::{CommitId, Sealed};
use crate::store::{Commit, Id, Put, RecordKey, Unavailable, Verdict};
use crate::sudoku::{LevelKey, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyDate {
    /// In UTC.
    Today,
    On(Date),
}

impl DailyDate {
    pub(super) fn open_key(self, level: LevelKey, now: Timestamp) -> Result<DailyKey, Error> {
        let date = match self {
            Self::Today => Offset::UTC.to_datetime(now).date(),
            Self::On(date) => date,
        };
        let key = DailyKey { date, level };
        if key.is_open(now) { Ok(key) } else { Err(Error::DailyNotOpen(key)) }
    }
}

pub struct DailyView {
    pub key: DailyKey,
    pub puzzle: Puzzle,
    pub now: Timestamp,
}

impl Service {
    pub async fn daily(&self, date: DailyDate, level: LevelRequest) -> Result<DailyView, Error> {
        let now = self.shared.clock.now();
        let key = date.open_key(level.settle(None)?, now)?;
        Ok(DailyView { key, puzzle: self.daily_puzzle(key).await?, now })
    }

    pub(super) async fn daily_puzzle(&self, key: DailyKey) -> Result<Puzzle, Error> {
        let id = Id::of_daily(key);
        if let Some(stored) = self.stored_daily(id).await? {
            return Ok(stored);
        }
        let bytes = Sealed::seal(&self.puzzle_for_everybody(key.level).await?, CommitId::random(), None);
        let offer = Commit {
            expected: vec![(RecordKey::DailyPuzzle, None)],
            puts: vec![Put { key: RecordKey::DailyPuzzle, bytes, expires_at: key.closes_at() }],
            ..Commit::new(id, self.shared.clock.now())
        };
        retry::until_answered(|| self.store.commit(offer.clone())).await?;
        self.stored_daily(id).await?.ok_or_else(|| Unavailable("a daily puzzle came and went".into()).into())
    }

    async fn stored_daily(&self, id: Id) -> Result<Option<Puzzle>, Error> {
        let key = RecordKey::DailyPuzzle;
        let read = retry::until_answered(|| async {
            let Some(bytes) = self.store.load(id, &[key]).await?.pop().flatten() else { return Ok(None) };
            let sealed = Sealed::open(bytes);
            // Nobody may see a puzzle that a failover could still replace.
            if let Some(sealed) = sealed.as_ref().ok().filter(|_| self.store.shows_unconfirmed_writes()) {
                let expected = vec![(key, Some(sealed.last_commit()))];
                if self.store.commit(Commit { expected, ..Commit::new(id, self.shared.clock.now()) }).await?
                    == Verdict::Conflict
                {
                    return Err(Unavailable("a daily puzzle changed while it was read".into()));
                }
            }
            Ok(Some(sealed.and_then(|sealed| sealed.read())))
        });
        read.await?.transpose().map_err(|cause| Error::UnreadableRecord(key, cause))
    }
}
