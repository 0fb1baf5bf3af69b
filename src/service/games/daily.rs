//! Which of a player's games of a daily puzzle is their first, however they came by the puzzle.

use engine::Puzzle;
use jiff::Timestamp;
use play::ids::{AppId, GameId};
use play::{DailyGame, DailyKey};

use super::GameView;
use crate::service::auth::PlayerTransaction;
use crate::service::{DailyDate, Error, Service};
use crate::store::RecordKey;
use crate::store::record::SavedGame;

impl Service {
    /// The daily puzzles that can be ranked now and are this very puzzle.
    pub(in crate::service) async fn ranked_dailies_with(
        &self,
        app: AppId,
        puzzle: &Puzzle,
        now: Timestamp,
    ) -> Result<Vec<DailyKey>, Error> {
        let today = DailyDate::Today.on(now);
        let dates = [today.yesterday(), Ok(today), today.tomorrow()].into_iter().flatten();
        self.dailies_with(app, puzzle, dates, |key| (key.opens_at()..key.ranked_until()).contains(&now)).await
    }
}

impl PlayerTransaction<'_> {
    pub(super) async fn begin_daily(&mut self, key: DailyKey, id: GameId, puzzle: &Puzzle) -> Result<DailyGame, Error> {
        let mut dailies = self.dailies().await?;
        // The history also holds what was played offline.
        let is_first = dailies.begin(key, id, self.now) && !self.has_played(puzzle, key.opens_at()).await?;
        self.keep(RecordKey::Dailies, &dailies);
        Ok(DailyGame { date: key.date, is_first })
    }

    /// The game or room `id` plays this daily puzzle too, so no game of it that ends from now on is ranked.
    pub(in crate::service) async fn forfeit_rank(&mut self, key: DailyKey, id: GameId) -> Result<(), Error> {
        let mut dailies = self.dailies().await?;
        if dailies.find(key).is_none() {
            dailies.begin(key, id, self.now);
            self.keep(RecordKey::Dailies, &dailies);
        } else if let Some((id, mut saved)) = self.saved_daily(key).await? {
            saved.game.daily.iter_mut().for_each(|daily| daily.is_first = false);
            self.put_game(id, &saved, Some(saved.listing(id)));
        }
        Ok(())
    }

    pub(super) async fn unfinished_daily(&mut self, key: Option<DailyKey>) -> Result<Option<GameView>, Error> {
        let Some(key) = key else { return Ok(None) };
        Ok(self.saved_daily(key).await?.map(|(id, saved)| GameView::new(id, saved, self.now)))
    }

    /// The unfinished game that was asked for as this daily puzzle.
    async fn saved_daily(&mut self, key: DailyKey) -> Result<Option<(GameId, SavedGame)>, Error> {
        let Some(id) = self.dailies().await?.find(key).map(|begun| begun.game) else { return Ok(None) };
        match self.game(id).await {
            Err(Error::GameNotFound) => Ok(None),
            found => {
                Ok(Some((id, found?)).filter(|(_, it)| it.game.daily.is_some() && !it.game.attempt.status.has_ended()))
            }
        }
    }
}
