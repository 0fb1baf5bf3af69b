//! Trims a game that has ended or lies idle. Most of its record then serves retries that will never come.

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use play::ids::GameId;
use shapes::Result;

use super::Games;
use super::record::{SavedGame, game_key};
use super::saved::find_game;
use crate::outbox::{Consumer, Posts, Task};
use crate::retention::after;
use crate::store::{Owner, Transaction, instant};

const IDLE_FOR: SignedDuration = SignedDuration::from_mins(45);
const KEPT_RECEIPTS: usize = 3;
/// Fewer actions than this leave too little to be worth a timer.
const WORTH_TRIMMING: u8 = 8;

/// Counts an action. The one that makes the game worth trimming sets a timer.
pub fn count_action(posts: &mut Posts, id: GameId, saved: &mut SavedGame) {
    saved.untrimmed = saved.untrimmed.saturating_add(1);
    if saved.untrimmed == WORTH_TRIMMING {
        set_timer(posts, id, saved);
    }
}

/// A game that goes to another player also needs this, because its timer stays behind.
pub fn set_timer(posts: &mut Posts, id: GameId, saved: &SavedGame) {
    if saved.untrimmed >= WORTH_TRIMMING {
        posts.chores.push((idle_from(saved), Task::TrimGame(id)));
    }
}

/// It counts from the last action, even one that changed nothing, because that may be repeated too.
fn idle_from(saved: &SavedGame) -> Timestamp {
    after(instant((saved.played / 1000).cast_signed()).unwrap_or_default(), IDLE_FOR)
}

#[async_trait(?Send)]
impl Consumer for Games {
    async fn perform(&self, owner: Owner, task: Task) -> Result<()> {
        let Task::TrimGame(id) = task else { return Ok(()) };
        self.records.write_to(owner, game_key(id), async |transaction| trim(transaction, id).await).await
    }
}

async fn trim(transaction: &mut Transaction, id: GameId) -> Result<()> {
    let Some(mut saved) = find_game(transaction, id).await?.filter(|it| it.untrimmed > 0) else { return Ok(()) };
    transaction.make_room();
    if idle_from(&saved) > transaction.now {
        let mut posts = Posts::default();
        set_timer(&mut posts, id, &saved);
        return posts.add_to(transaction).await.map(drop);
    }
    saved.untrimmed = 0;
    saved.receipts.keep_last(KEPT_RECEIPTS);
    transaction.put_without_past(game_key(id), &saved, saved.expires_at);
    Ok(())
}
