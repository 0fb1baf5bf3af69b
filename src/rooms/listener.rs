//! Tells a race what happens in its racers' games.

use async_trait::async_trait;
use play::Game;
use play::ids::GameId;
use play::room::RacerNews;
use shapes::Result;

use super::Rooms;
use crate::games::{GameEvent, GameListener, GameNews};
use crate::outbox::Task;
use crate::players::PlayerTransaction;

#[async_trait(?Send)]
impl GameListener for Rooms {
    async fn in_commit(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        _: GameId,
        game: &mut Game,
        events: &[GameEvent],
    ) -> Result<()> {
        let is_result = events.iter().any(|event| matches!(event, GameEvent::Ended(_) | GameEvent::Deleted));
        transaction.posts.tasks.extend(game.race.filter(|_| is_result).map(|race| Task::SettleRoom(race.room)));
        Ok(())
    }

    fn after_commit(&self, GameNews { view, events, .. }: &GameNews) {
        if let Some(race) = view.game.race.filter(|_| !events.is_empty() && !view.game.attempt.status.has_ended()) {
            self.store.post_progress(race.room, view.id, RacerNews::of(&view.game, 0));
        }
    }
}
