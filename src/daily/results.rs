//! A player's ranked results in daily puzzles, and the leaderboards that hold copies of them.

use play::ids::{GameId, PlayerId};
use play::{Dailies, DailyKey, RankedResult};
use shapes::{DailyDate, LevelRequest, Result};

use super::Daily;
use super::record::{DAILIES, daily_board};
use crate::leaderboards::{Evidence, PageRequest, Ranking, posting, withdrawing};
use crate::outbox::Task;
use crate::players::{PlayerTransaction, Visitor};
use crate::store::{DateFields, LeaderboardEntry, LevelFields, Transaction};

impl Daily {
    /// `app` is for a visitor without a key or a token.
    pub async fn leaderboard(
        &self,
        (visitor, app): (&Visitor, Option<&str>),
        date: DailyDate,
        level: LevelRequest,
        page: PageRequest,
    ) -> Result<(DailyKey, Ranking)> {
        let key = date.open_key(level.settle(None)?, self.records.now())?;
        let (reader, mut dailies): (_, Dailies) = self.leaderboards.reader(visitor, app, DAILIES).await?;
        let own = |player| Some(LeaderboardEntry::of(player, dailies.find(key)?.score()?));
        let mut ranking = self.leaderboards.read(daily_board(reader.app, key), reader, own, page).await?;
        let evidence = |mut dailies: Dailies| Some(Evidence::of(dailies.find(key)?.result?));
        self.leaderboards.add_evidence(visitor, &mut ranking, DAILIES, evidence).await?;
        Ok((key, ranking))
    }

    /// Posts or withdraws a player's results, or `only` one.
    pub async fn update_leaderboards(&self, player: PlayerId, only: Option<DailyKey>) -> Result<()> {
        let results =
            |dailies: Dailies| dailies.results().filter(|&(key, _)| only.is_none_or(|it| it == key)).collect();
        let update = async |app, &(key, RankedResult { score, is_voided, .. }): &(DailyKey, _), is_shown: bool| {
            let (board, entry, now) = (daily_board(app, key), LeaderboardEntry::of(player, score), self.records.now());
            let commit = if is_shown && !is_voided && key.is_open(now) {
                posting(board, entry, key.closes_at(), now)
            } else {
                withdrawing(board, &[entry], now)
            };
            self.records.commit(commit).await
        };
        self.leaderboards.update(player, DAILIES, results, update).await
    }
}

pub async fn dailies_of(transaction: &mut Transaction) -> Result<Dailies> {
    Ok(transaction.get(DAILIES).await?.unwrap_or_default())
}

pub async fn keep_result(transaction: &mut PlayerTransaction<'_>, key: DailyKey, result: RankedResult) -> Result<()> {
    let mut dailies = dailies_of(transaction).await?;
    if let Some(begun) = dailies.find(key) {
        begun.result.get_or_insert(result);
    }
    keep_and_post(transaction, &dailies, key);
    Ok(())
}

/// Gives the result of this game as it was before, if it is one of a daily puzzle.
pub async fn void_result(transaction: &mut PlayerTransaction<'_>, game: GameId) -> Result<Option<RankedResult>> {
    let mut dailies = dailies_of(transaction).await?;
    let Some((key, result)) = dailies.results().find(|(_, result)| result.game == game) else { return Ok(None) };
    dailies.find(key).into_iter().for_each(|begun| begun.result = Some(RankedResult { is_voided: true, ..result }));
    keep_and_post(transaction, &dailies, key);
    Ok(Some(result))
}

fn keep_and_post(transaction: &mut PlayerTransaction<'_>, dailies: &Dailies, key: DailyKey) {
    transaction.keep(DAILIES, dailies);
    let only = (DateFields::of(key.date), LevelFields::of(key.level));
    transaction.posts.tasks.push(Task::UpdateLeaderboards(Some(only)));
}
