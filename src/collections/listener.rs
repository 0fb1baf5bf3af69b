//! What an action on a collection's game does to the player's progress, and the tasks that follow from it.

use async_trait::async_trait;
use play::ids::{GameId, PlayerId};
use play::{Game, RankedResult};
use shapes::Result;

use super::Collections;
use super::progress::{PROGRESS, progress_of};
use crate::games::{GameEvent, GameListener};
use crate::outbox::{Consumer, Task};
use crate::players::PlayerTransaction;
use crate::store::Owner;

#[async_trait(?Send)]
impl GameListener for Collections {
    async fn in_commit(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        game: &mut Game,
        events: &[GameEvent],
    ) -> Result<()> {
        let matters =
            |event: &GameEvent| matches!(event, GameEvent::Reopened | GameEvent::Ended(_) | GameEvent::Merged);
        let Some(collected) = game.collection.as_mut().filter(|_| events.iter().any(matters)) else { return Ok(()) };
        let mut all = progress_of(transaction).await?;
        // A guest's games arrive before their progress does, and can be finished in between.
        if events.iter().any(|event| matches!(event, GameEvent::Merged)) && !game.attempt.status.has_ended() {
            all.take_in(collected, id, game.created_at);
            transaction.keep(PROGRESS, &all);
        }
        let Some(begun) = all.puzzle_mut(collected.id, collected.key.index) else { return Ok(()) };
        for event in events {
            match event {
                GameEvent::Ended(ending) => {
                    begun.end(ending.summary.completed);
                    if ending.is_ranked {
                        begun.keep_result(RankedResult::of(id, ending));
                        transaction.posts.tasks.push(Task::UpdateStandings(collected.id, begun.index));
                    }
                }
                // A guest's game keeps its rank only where the account's own do not stand in its way.
                GameEvent::Merged => {
                    let is_outranked = begun.outranks(game.created_at);
                    collected.contest.iter_mut().for_each(|contest| contest.is_first &= !is_outranked);
                    return Ok(());
                }
                _ => {}
            }
        }
        begun.game = if game.attempt.status.has_ended() { begun.game.filter(|&it| it != id) } else { Some(id) };
        transaction.keep(PROGRESS, &all);
        Ok(())
    }
}

#[async_trait(?Send)]
impl Consumer for Collections {
    async fn perform(&self, owner: Owner, task: Task) -> Result<()> {
        match task {
            Task::UpdateLeaderboards(None) => self.update_standings(PlayerId(owner.id()), None, None).await,
            Task::UpdateStandings(id, index) => {
                self.update_standings(PlayerId(owner.id()), Some(id), Some(index)).await
            }
            Task::CloseCollection => self.go_on_closing(owner).await,
            _ => Ok(()),
        }
    }
}
