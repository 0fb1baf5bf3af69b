//! Closing a collection. A result may still be in its player's outbox at `closes_at`, so every entrant is visited, in
//! steps, before the standings are called final.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use jiff::SignedDuration;
use play::LeaderboardPlace;
use play::ids::PlayerId;
use shapes::Result;

use super::Collections;
use super::progress::{PROGRESS, progress_of};
use super::record::{COLLECTION, Closing, Collection, KEPT_UNTIL, entrants_board};
use crate::outbox::{Event, Happening, Posts, Task};
use crate::players::{ACCOUNT, Account};
use crate::retention::after;
use crate::store::{
    LeaderboardChange, LeaderboardQuery, Owner, Transaction, Unavailable, is_unreadable, retry, unless,
};

/// By then the collection has closed on a server whose clock is a little behind, too.
const CLOCKS_AGREE_AFTER: SignedDuration = SignedDuration::from_secs(2);
/// A guest and their account would both be listed halfway through a merge. The outbox finishes one well within this.
const LONGEST_WAIT_FOR_MERGE: SignedDuration = SignedDuration::from_mins(2);
/// A step holds up its server's sweep.
const LONGEST_STEP: Duration = Duration::from_secs(2);
const ENTRANTS_AT_ONCE: usize = 100;

/// Sets the timer for the collection's `closes_at`, or for the next step once that has passed.
pub async fn plan_closing(transaction: &mut Transaction, collection: &Collection) -> Result<()> {
    let due_at = collection.closes_at.map(|closes_at| after(closes_at, CLOCKS_AGREE_AFTER).max(transaction.now));
    let timers = Vec::from_iter(due_at.map(|due_at| (due_at, Task::CloseCollection)));
    Posts { timers, ..Posts::default() }.add_to(transaction).await.map(drop)
}

impl Collections {
    pub(super) async fn go_on_closing(&self, owner: Owner) -> Result<()> {
        let is_due = |it: &Collection| it.has_closed(after(self.records.now(), -CLOCKS_AGREE_AFTER));
        let found = self.records.record_of::<Collection>(owner, COLLECTION).await?;
        let Some(before) = found.filter(|it| is_due(it) && it.closing != Closing::Final) else { return Ok(()) };
        let (mut closing, start) = (before.closing, Instant::now());
        while closing != Closing::Final && start.elapsed() < LONGEST_STEP {
            closing = self.visit_next_entrants(&before, closing).await?;
        }
        let has_feed = self.apps.app_with_id(before.app).await?.is_some_and(|app| app.has_feed());
        let note = self.records.write_to(owner, COLLECTION, async |transaction| {
            // Another server may have taken this step, or the app may have moved the close.
            let is_unchanged =
                |it: &Collection| (it.id, it.closes_at, it.closing) == (before.id, before.closes_at, before.closing);
            let Some(stored) = transaction.get(COLLECTION).await?.filter(is_unchanged) else { return Ok(None) };
            let collection = Collection { closing, ..stored };
            transaction.put(COLLECTION, &collection, KEPT_UNTIL);
            transaction.make_room();
            if closing != Closing::Final {
                return plan_closing(transaction, &collection).await.map(|()| None);
            }
            transaction.change_board(entrants_board(owner), LeaderboardChange::Clear);
            let subject =
                [&collection.id.0[..], &collection.closes_at.unwrap_or_default().as_millisecond().to_be_bytes()]
                    .concat();
            let event = Event::new(
                transaction.now,
                None,
                &subject,
                Happening::CollectionClosed { collection: collection.name },
            );
            Posts { events: Vec::from_iter(has_feed.then_some(event)), ..Posts::default() }.add_to(transaction).await
        });
        self.accounts.outbox.deliver(note.await?).await;
        Ok(())
    }

    async fn visit_next_entrants(&self, collection: &Collection, closing: Closing) -> Result<Closing> {
        let from = if let Closing::UpTo(last) = closing {
            LeaderboardPlace::after(last.0)
        } else {
            LeaderboardPlace::default()
        };
        let query = LeaderboardQuery { from, limit: ENTRANTS_AT_ONCE, ..LeaderboardQuery::default() };
        let page =
            retry::until_answered(|| self.records.store.leaderboard(entrants_board(collection.owner()), query)).await?;
        let visit = async |player: PlayerId| {
            self.fence(collection, player).await?;
            self.update_standings(player, Some(collection.id), None).await
        };
        try_join_all(page.entries.iter().map(async |entry| unless(visit(entry.player).await, is_unreadable))).await?;
        Ok(page.entries.last().map_or(Closing::Final, |last| Closing::UpTo(last.player)))
    }

    /// Rewrites the progress of a player who has a game under way. A last move that was decided before the close, and
    /// has been held up since, then conflicts, and is decided again as too late.
    async fn fence(&self, collection: &Collection, player: PlayerId) -> Result<()> {
        self.records
            .write_to(ACCOUNT.owner(player.0), PROGRESS, async |transaction| {
                let account = transaction.get::<Account>(ACCOUNT).await?.filter(|it| !it.is_gone(transaction.now));
                let Some(account) = account else { return Ok(()) };
                if account.is_being_merged && !collection.has_closed(after(transaction.now, -LONGEST_WAIT_FOR_MERGE)) {
                    return Err(Unavailable("an entrant is being merged".into()).into());
                }
                let all = progress_of(transaction).await?;
                if all.find(collection.id).is_some_and(|it| it.puzzles.iter().any(|begun| begun.game.is_some())) {
                    transaction.put(PROGRESS, &all, account.kept_until);
                    transaction.make_room();
                }
                Ok(())
            })
            .await
    }
}
