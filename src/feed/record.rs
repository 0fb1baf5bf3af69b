//! The stored form of a feed.

use jiff::{SignedDuration, Timestamp};
use play::ids::AppId;
use serde::{Deserialize, Serialize};

use super::counts::{Counts, DayCounts};
use crate::outbox::{Event, Happening};
use crate::store::{
    DateFields, Lifetime, Listing, Owner, Parts, Record, RecordKey, RecordKind, Root, Shelf, app_in_id, encode,
    id_in_app, instant, optional, short_hash,
};

/// Version 1 held only the counts.
pub const FEED_HEAD: RecordKey = RecordKind::of::<Head>("counts", Lifetime::Root).key();
pub const FEED_EVENT: RecordKey = RecordKind::of::<Event>("event", Lifetime::Listed).key();

/// The feed drops its old events itself, so that it knows which are gone. This only lets an abandoned store empty itself.
pub const STORED_FOR: SignedDuration = SignedDuration::from_hours(731 * 24);

pub fn feed_owner(app: AppId) -> Owner {
    FEED_HEAD.owner(id_in_app(app, *b"_counts"))
}

/// The feed's two shelves. The numbers are stored.
#[derive(Clone, Copy)]
pub enum Track {
    /// The events that the app reads.
    Shown = 0,
    /// Events that are kept only so that none is counted twice.
    Counted = 1,
}

impl Track {
    pub const ALL: [Self; 2] = [Self::Shown, Self::Counted];

    pub fn of(event: &Event) -> Self {
        if matches!(event.what, Happening::GameStarted) { Self::Counted } else { Self::Shown }
    }

    pub fn shelf(self) -> Shelf {
        Shelf([self as u8, 0])
    }

    pub fn most_kept(self) -> u64 {
        match self {
            Self::Shown => 1_000_000,
            Self::Counted => 100_000,
        }
    }
}

/// The place behind one event. The default is the place before the first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    /// Events count from 1.
    pub number: u64,
    /// After a restore, other events get the numbers of those that the backup lacks. This tells them apart.
    pub check: [u8; 8],
}

impl Cursor {
    pub fn behind(listing: &Listing) -> Self {
        Self { number: listing.order, check: short_hash(&listing.to_bytes()) }
    }
}

/// Which events a shelf has.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Span {
    /// Behind the last event that has been dropped.
    pub start: Cursor,
    pub last: u64,
}

#[derive(Default)]
pub struct Head {
    pub counts: Counts,
    pub kept_until: Timestamp,
    /// One for each track.
    pub spans: [Span; 2],
    /// When the outbox is going to ask for old events to be dropped.
    pub trim_at: Option<Timestamp>,
}

impl Head {
    pub fn span(&mut self, track: Track) -> &mut Span {
        &mut self.spans[track as usize]
    }

    /// Each shelf, with the number of its last event.
    pub fn ends(self) -> Vec<(Shelf, u64)> {
        Track::ALL.into_iter().zip(self.spans).map(|(track, span)| (track.shelf(), span.last)).collect()
    }
}

impl Root for Head {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(self.kept_until)
    }

    fn app(&self, owner: Owner) -> Option<AppId> {
        Some(app_in_id(owner))
    }
}

impl Record for Head {
    const NEWEST_VERSION: u8 = 2;

    fn write(&self) -> Vec<u8> {
        let days = Vec::from_iter(self.counts.0.iter().map(|(&date, counts)| (DateFields::of(date), counts)));
        encode(&(days, (self.kept_until.as_millisecond(), self.spans, self.trim_at.map(Timestamp::as_millisecond))))
    }

    fn read(version: u8, fields: &[u8]) -> Option<Self> {
        let mut parts = Parts::of(version, fields);
        let (days, (kept_until, spans, trim_at)): (Vec<(DateFields, DayCounts)>, _) = (parts.first()?, parts.since(2)?);
        parts.end()?;
        let counts =
            Counts(days.into_iter().map(|(date, counts)| Some((date.read()?, counts))).collect::<Option<_>>()?);
        let kept_until = if version == 1 { counts.expiry() } else { instant(kept_until)? };
        Some(Self { counts, kept_until, spans, trim_at: optional(trim_at, instant)? })
    }
}
