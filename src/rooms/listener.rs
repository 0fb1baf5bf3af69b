//! Tells a race what happens in its racers' games.

use async_trait::async_trait;
use play::room::RacerNews;
use shapes::Result;

use super::Rooms;
use crate::games::{GameEvent, GameListener, GameNews};
use crate::players::Credential;

#[async_trait(?Send)]
impl GameListener for Rooms {
    async fn after_commit(&self, _: &Credential, GameNews { view, events, .. }: &GameNews) -> Result<()> {
        let Some(race) = view.game.race.filter(|_| !events.is_empty()) else { return Ok(()) };
        if events.iter().any(|event| matches!(event, GameEvent::TimedOut(_) | GameEvent::Deleted)) {
            self.store.settle_soon(race.room);
        } else if view.game.attempt.status.has_ended() {
            // The racer waits for this, so that the room has their place when they get their answer.
            Box::pin(self.store.settle_room(race.room)).await?;
        } else {
            self.store.post_progress(race.room, view.id, RacerNews::of(&view.game, 0));
        }
        Ok(())
    }
}
