//! Which of a player's games of a daily puzzle is their first, however they came by the puzzle.

use async_trait::async_trait;
use engine::Puzzle;
use jiff::Timestamp;
use play::ids::{AppId, GameId};
use play::{DailyGame, DailyKey, Game};
use shapes::{DailyDate, Result};

use super::Daily;
use super::record::DAILIES;
use super::results::dailies_of;
use crate::games::{DatedPuzzles, SavedGame, find_game, put_game};
use crate::players::{PlayerTransaction, has_played};
use crate::store::Transaction;

#[async_trait(?Send)]
impl DatedPuzzles for Daily {
    async fn puzzle(&self, app: AppId, key: DailyKey) -> Result<Puzzle> {
        self.daily_puzzle(app, key).await
    }

    async fn same_as(&self, app: AppId, puzzle: &Puzzle, now: Timestamp) -> Result<Vec<DailyKey>> {
        let today = DailyDate::Today.on(now);
        let dates = [today.yesterday(), Ok(today), today.tomorrow()].into_iter().flatten();
        self.dailies_with(app, puzzle, dates, |key| (key.opens_at()..key.ranked_until()).contains(&now)).await
    }

    async fn unfinished_game(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        key: DailyKey,
    ) -> Result<Option<(GameId, SavedGame)>> {
        unfinished_game(transaction, key).await
    }

    async fn begin(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        game: &mut Game,
        asked: Option<DailyKey>,
        same: &[DailyKey],
    ) -> Result<()> {
        if let Some(key) = asked {
            let mut dailies = dailies_of(transaction).await?;
            // The history also holds what was played offline.
            let is_first = dailies.begin(key, id, transaction.now)
                && !has_played(transaction, &game.puzzle, key.opens_at()).await?;
            transaction.keep(DAILIES, &dailies);
            game.daily = Some(DailyGame { date: key.date, is_first });
        }
        forfeit_ranks(transaction, same, id).await
    }
}

/// The game or room `id` plays these daily puzzles too, so no game of them that ends from now on is ranked.
pub async fn forfeit_ranks(transaction: &mut PlayerTransaction<'_>, keys: &[DailyKey], id: GameId) -> Result<()> {
    if keys.is_empty() {
        return Ok(());
    }
    let mut dailies = dailies_of(transaction).await?;
    for &key in keys {
        if dailies.find(key).is_none() {
            dailies.begin(key, id, transaction.now);
            transaction.keep(DAILIES, &dailies);
        } else if let Some((id, mut saved)) = unfinished_game(transaction, key).await? {
            saved.game.daily.iter_mut().for_each(|daily| daily.is_first = false);
            put_game(transaction, id, &saved, Some(saved.listing(id)));
        }
    }
    Ok(())
}

async fn unfinished_game(transaction: &mut Transaction, key: DailyKey) -> Result<Option<(GameId, SavedGame)>> {
    let Some(id) = dailies_of(transaction).await?.find(key).map(|begun| begun.game) else { return Ok(None) };
    let saved = find_game(transaction, id).await?;
    Ok(saved.filter(|it| it.game.daily.is_some() && !it.game.attempt.status.has_ended()).map(|saved| (id, saved)))
}
