//! Drops a feed's events once they are too old, or too many.

use jiff::{SignedDuration, Timestamp};
use play::ids::AppId;
use shapes::Result;

use super::Feed;
use super::record::{Cursor, FEED_EVENT, FEED_HEAD, Head, STORED_FOR, Span, Track, feed_owner};
use crate::outbox::{Posts, Task};
use crate::retention::after;
use crate::store::{Listing, Transaction};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);
/// Lets one visit drop many.
const SLACK: SignedDuration = SignedDuration::from_mins(1);
const DROPPED_PER_COMMIT: usize = 500;

impl Feed {
    pub(super) async fn drop_old_events(&self, app: AppId) -> Result<()> {
        let mut has_more = true;
        while has_more {
            has_more = self.records.write_to(feed_owner(app), FEED_HEAD, drop_some).await?;
        }
        Ok(())
    }
}

/// Says whether there are more to drop.
async fn drop_some(transaction: &mut Transaction) -> Result<bool> {
    let now = transaction.now;
    // Another server may have been here first.
    let head = transaction.get::<Head>(FEED_HEAD).await?.filter(|head| head.trim_at.is_some_and(|at| at <= now));
    let Some(mut head) = head else { return Ok(false) };
    let (is_old, mut left) = (|appended_at| after(appended_at, KEPT_FOR) <= now, Vec::new());
    for track in Track::ALL {
        left.extend(drop_oldest(transaction, track, head.span(track), DROPPED_PER_COMMIT, is_old).await?);
    }
    let oldest = left.into_iter().min();
    let has_more = oldest.is_some_and(is_old);
    head.trim_at.take_if(|_| !has_more);
    transaction.make_room();
    plan_trim(transaction, head, oldest.filter(|_| !has_more)).await.map(|()| has_more)
}

/// Drops up to `most` events from the start of a track, as long as they `may_go` by the time of their appending. Gives
/// that time for the first that stays.
pub async fn drop_oldest(
    transaction: &mut Transaction,
    track: Track,
    span: &mut Span,
    most: usize,
    may_go: impl Fn(Timestamp) -> bool,
) -> Result<Option<Timestamp>> {
    if most == 0 {
        return Ok(None);
    }
    let appended_at = |listing: &Listing| after(listing.expires_at, -STORED_FOR);
    let oldest = transaction.store.list(transaction.owner, &[track.shelf().oldest_first()], most + 1).await?;
    let count = oldest.iter().take(most).take_while(|listing| may_go(appended_at(listing))).count();
    for &listing in &oldest[..count] {
        transaction.delete(FEED_EVENT.with_id(listing.id));
        transaction.relist(Some(listing), None);
        span.start = Cursor::behind(&listing);
    }
    Ok(oldest.get(count).map(appended_at))
}

/// Stores the head. With the time at which the `oldest` event was appended, it also asks to be called when that is too old.
pub async fn plan_trim(transaction: &mut Transaction, mut head: Head, oldest: Option<Timestamp>) -> Result<()> {
    let trim_at = oldest.map(|appended_at| after(appended_at, KEPT_FOR + SLACK));
    head.trim_at = trim_at.or(head.trim_at);
    transaction.put(FEED_HEAD, &head, head.kept_until);
    let timers = Vec::from_iter(trim_at.map(|at| (at, Task::TrimFeed)));
    Posts { timers, ..Posts::default() }.add_to(transaction).await.map(drop)
}
