//! An app's daily counts, which follow from its events.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};
use play::Source;
use serde::{Deserialize, Serialize};

use crate::outbox::{Event, Happening};

const KEPT_DAYS: i64 = 90;

/// What happened in an app, by the day in UTC.
#[derive(Default)]
pub struct Counts(pub BTreeMap<Date, DayCounts>);

/// It is stored as it is.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct DayCounts {
    pub new_players: u64,
    pub games_started: u64,
    pub games_ended: u64,
}

impl Counts {
    pub fn count(&mut self, Event { at, what, .. }: &Event) {
        match what {
            Happening::PlayerCreated => self.on(*at).new_players += 1,
            Happening::GameStarted => self.on(*at).games_started += 1,
            Happening::AttemptEnded { attempt, .. } => {
                let Some(attempt) = attempt.clone().read() else { return };
                let day = self.on(attempt.summary.ended_at);
                day.games_ended += 1;
                // The server never saw a reported game start.
                day.games_started += u64::from(matches!(attempt.source, Source::Report { .. }));
            }
            _ => {}
        }
    }

    pub fn forget_old_days(&mut self, now: Timestamp) {
        self.0.retain(|date, _| date.saturating_add(KEPT_DAYS.days()) > Offset::UTC.to_datetime(now).date());
    }

    /// When its latest day is too old to be kept.
    pub fn expiry(&self) -> Timestamp {
        let end = self.0.keys().next_back().map(|last| last.saturating_add(KEPT_DAYS.days()));
        end.and_then(|end| Offset::UTC.to_timestamp(end.into()).ok()).unwrap_or_default()
    }

    fn on(&mut self, instant: Timestamp) -> &mut DayCounts {
        self.0.entry(Offset::UTC.to_datetime(instant).date()).or_default()
    }
}
