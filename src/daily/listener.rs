//! What an action on a daily game does to the player's rank, their calendar and the leaderboard.

use async_trait::async_trait;
use play::ids::{GameId, PlayerId};
use play::{DailyKey, Game, RankedResult};
use shapes::Result;

use super::Daily;
use super::calendar::mark_calendar;
use super::record::DAILIES;
use super::results::{dailies_of, keep_result};
use crate::games::{GameEvent, GameListener};
use crate::outbox::{Consumer, Task};
use crate::players::PlayerTransaction;
use crate::store::Owner;

#[async_trait(?Send)]
impl GameListener for Daily {
    async fn in_commit(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        game: &mut Game,
        events: &[GameEvent],
    ) -> Result<()> {
        let Some(key) = game.daily_key() else { return Ok(()) };
        let mut ended = Vec::new();
        for event in events {
            match event {
                GameEvent::Reopened => {
                    let mut dailies = dailies_of(transaction).await?;
                    dailies.begin(key, id, transaction.now);
                    transaction.keep(DAILIES, &dailies);
                }
                GameEvent::Ended(ending) => {
                    ended.push((key, Some(id), ending.summary, ending.earns_day));
                    if ending.is_ranked {
                        keep_result(transaction, key, RankedResult::of(id, ending)).await?;
                    }
                }
                // A guest's game keeps its rank only where the account's own do not stand in its way.
                GameEvent::Merged => {
                    let own = dailies_of(transaction).await?.find(key).copied();
                    let is_outranked = own.is_some_and(|own| own.result.is_some() || !game.attempt.status.has_ended());
                    game.daily.iter_mut().for_each(|daily| daily.is_first &= !is_outranked);
                }
                _ => {}
            }
        }
        if ended.is_empty() { Ok(()) } else { mark_calendar(transaction, ended).await }
    }
}

#[async_trait(?Send)]
impl Consumer for Daily {
    async fn perform(&self, owner: Owner, task: Task) -> Result<()> {
        let Task::UpdateLeaderboards(only) = task else { return Ok(()) };
        let only = only.and_then(|(date, level)| Some(DailyKey { date: date.read()?, level: level.read()? }));
        self.update_leaderboards(PlayerId(owner.id()), only).await
    }
}
