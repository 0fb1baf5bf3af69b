//! The stored form of an app's daily counts.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};
use play::ids::AppId;
use serde::{Deserialize, Serialize};

use crate::store::{
    DateFields, Lifetime, Owner, Record, RecordKey, RecordKind, Root, app_in_id, decode, encode, id_in_app,
};

pub const COUNTS: RecordKey = RecordKind::of::<Counts>("counts", Lifetime::Root).key();

pub fn counts_owner(app: AppId) -> Owner {
    COUNTS.owner(id_in_app(app, *b"_counts"))
}

/// What happened in an app, by the day in UTC.
#[derive(Clone, Default)]
pub struct Counts(pub BTreeMap<Date, DayCounts>);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct DayCounts {
    pub new_players: u64,
    pub games_started: u64,
    pub games_ended: u64,
}

impl AddAssign for DayCounts {
    fn add_assign(&mut self, more: Self) {
        self.new_players += more.new_players;
        self.games_started += more.games_started;
        self.games_ended += more.games_ended;
    }
}

impl Counts {
    const DAYS: i64 = 90;

    pub fn add(&mut self, more: &Self) {
        more.0.iter().for_each(|(&date, &counts)| *self.0.entry(date).or_default() += counts);
    }

    pub fn forget_old_days(&mut self, today: Date) {
        self.0.retain(|date, _| date.saturating_add(Self::DAYS.days()) > today);
    }

    /// When the record expires, which is once its latest day is too old to be kept.
    pub fn expiry(&self) -> Timestamp {
        let end = self.0.keys().next_back().map(|last| last.saturating_add(Self::DAYS.days()));
        end.and_then(|end| Offset::UTC.to_timestamp(end.into()).ok()).unwrap_or_default()
    }
}

impl Root for Counts {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(self.expiry())
    }

    fn app(&self, owner: Owner) -> Option<AppId> {
        Some(app_in_id(owner))
    }
}

impl Record for Counts {
    const NEWEST_VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        encode(&self.0.iter().map(|(&date, counts)| (DateFields::of(date), counts)).collect::<Vec<_>>())
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        let days: Vec<(DateFields, DayCounts)> = decode(fields)?;
        days.into_iter().map(|(date, counts)| Some((date.read()?, counts))).collect::<Option<_>>().map(Self)
    }
}
