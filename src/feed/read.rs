//! Reads a feed from a cursor on. A cursor either gets every event behind it, or is refused.

use play::ids::AppId;
use shapes::{Code, Problem, Result};

use super::Feed;
use super::record::{Cursor, FEED_EVENT, FEED_HEAD, Head, Track, feed_owner};
use crate::outbox::Event;
use crate::store::{Listing, Owner, Unavailable, record, retry, unreadable};

pub const CURSOR_EXPIRED: Problem = Problem::fixed_at(
    Code::CursorExpired,
    "after",
    "The events right behind this cursor are no longer kept, or the server was restored from an earlier backup. \
     Leave `after` out to start at the oldest that is kept, and pass over the ids that you have seen.",
);

pub struct Page {
    pub events: Vec<Event>,
    pub next: Cursor,
}

impl Feed {
    /// Without a cursor, it starts at the oldest event that is kept.
    pub async fn page(&self, app: AppId, after: Option<Cursor>, limit: usize) -> Result<Page> {
        let owner = feed_owner(app);
        let listings = match after {
            Some(cursor) => self.listings_behind(owner, cursor, limit).await?,
            None => self.listings_from(owner, 0, limit).await?,
        };
        let Some(last) = listings.last() else {
            let next = match after {
                Some(cursor) => cursor,
                None => self.head(app).await?.span(Track::Shown).start,
            };
            return Ok(Page { events: Vec::new(), next });
        };
        let keys = Vec::from_iter(listings.iter().map(|listing| FEED_EVENT.with_id(listing.id)));
        let stored = retry::until_answered(|| self.records.store.load(owner, &keys)).await?;
        // Since the list was read, the oldest may have been dropped, or a failover may have taken back the newest.
        if let Some(cursor) = after.filter(|_| stored.contains(&None)) {
            let are_gone = self.listings_behind(owner, cursor, limit).await?.starts_with(&listings);
            return Err(if are_gone { CURSOR_EXPIRED } else { Unavailable("a feed has changed".into()).into() });
        }
        let found = Vec::from_iter(keys.into_iter().zip(stored).filter_map(|(key, bytes)| Some((key, bytes?))));
        if let Some((key, bytes)) = found.last() {
            self.records.confirm_record(owner, *key, bytes).await?;
        }
        let events = found.into_iter().map(|(key, bytes)| record::read(bytes).map_err(|cause| unreadable(key, cause)));
        Ok(Page { events: events.collect::<Result<_>>()?, next: Cursor::behind(last) })
    }

    /// How many events have been appended behind the cursor, and are still kept.
    pub async fn count_behind(&self, app: AppId, cursor: Cursor) -> Result<u64> {
        let span = *self.head(app).await?.span(Track::Shown);
        Ok(span.last.saturating_sub(cursor.number.max(span.start.number)))
    }

    async fn listings_behind(&self, owner: Owner, cursor: Cursor, limit: usize) -> Result<Vec<Listing>> {
        let rest = |listings: &[Listing]| {
            listings.split_first().filter(|(own, _)| Cursor::behind(own) == cursor).map(|(_, rest)| rest.to_vec())
        };
        if let Some(rest) = rest(&self.listings_from(owner, cursor.number, limit + 1).await?) {
            return Ok(rest);
        }
        // A write, so that a master which has been replaced cannot refuse a good cursor.
        let second_look = self.records.write_to(owner, FEED_HEAD, async |transaction| {
            let start = transaction.get::<Head>(FEED_HEAD).await?.unwrap_or_default().span(Track::Shown).start;
            let listings = self.listings_from(owner, cursor.number, limit + 1).await?;
            let has_no_gap = cursor == start && listings.first().is_none_or(|first| first.order == cursor.number + 1);
            Ok(rest(&listings).or(has_no_gap.then(|| listings.into_iter().take(limit).collect())))
        });
        second_look.await?.ok_or(CURSOR_EXPIRED)
    }

    async fn listings_from(&self, owner: Owner, number: u64, limit: usize) -> Result<Vec<Listing>> {
        let range = [Track::Shown.shelf().oldest_first_from(number)];
        retry::until_answered(|| self.records.store.list(owner, &range, limit)).await
    }
}
