//! A player's ranked results in daily puzzles, and the leaderboards that hold copies of them.

use play::ids::PlayerId;
use play::{Dailies, DailyKey, Score, Summary};
use shapes::{DailyDate, LevelRequest, Result};

use super::Daily;
use super::record::{DAILIES, daily_board};
use crate::leaderboards::{PageRequest, Ranking, posting, withdrawing};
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
        let own = |player| Some(LeaderboardEntry::of(player, dailies.find(key)?.score?));
        Ok((key, self.leaderboards.read(daily_board(reader.app, key), reader, own, page).await?))
    }

    /// Posts or withdraws a player's results, or `only` one.
    pub async fn update_leaderboards(&self, player: PlayerId, only: Option<DailyKey>) -> Result<()> {
        let scores = |dailies: Dailies| dailies.scores().filter(|&(key, _)| only.is_none_or(|it| it == key)).collect();
        let update = async |app, &(key, score): &(DailyKey, Score), is_shown: bool| {
            let (board, entry, now) = (daily_board(app, key), LeaderboardEntry::of(player, score), self.records.now());
            let commit = if is_shown && key.is_open(now) {
                posting(board, entry, key.closes_at(), now)
            } else {
                withdrawing(board, &[entry], now)
            };
            self.records.commit(commit).await
        };
        self.leaderboards.update(player, DAILIES, scores, update).await
    }
}

pub async fn dailies_of(transaction: &mut Transaction) -> Result<Dailies> {
    Ok(transaction.get(DAILIES).await?.unwrap_or_default())
}

pub async fn keep_score(transaction: &mut PlayerTransaction<'_>, key: DailyKey, summary: &Summary) -> Result<()> {
    let mut dailies = dailies_of(transaction).await?;
    if let Some(begun) = dailies.find(key) {
        begun.score.get_or_insert(Score::of(summary));
    }
    transaction.keep(DAILIES, &dailies);
    let only = (DateFields::of(key.date), LevelFields::of(key.level));
    transaction.posts.tasks.push(Task::UpdateLeaderboards(Some(only)));
    Ok(())
}
