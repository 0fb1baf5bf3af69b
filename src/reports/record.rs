//! The record of reported attempts' ids, by which each is counted only once.

use jiff::Timestamp;

use crate::store::{Lifetime, Record, RecordKey, RecordKind, decode, encode, short_hash};

pub const REPORT_IDS: RecordKey = RecordKind::of::<ReportIds>("reports", Lifetime::WithOwner).key();

const MOST_KEPT: usize = 5000;
/// Longer than a report may come late.
const KEPT_SECONDS: i64 = 31 * 24 * 3600;

/// The ids of the reports that were counted, oldest first: a short hash of each, and the second it came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReportIds(Vec<([u8; 8], i64)>);

impl ReportIds {
    pub fn knows(&self, id: &str, now: Timestamp) -> bool {
        let hash = short_hash(id.as_bytes());
        self.0.iter().any(|&(known, came)| known == hash && is_kept(came, now))
    }

    pub fn join(&mut self, other: &Self) {
        self.0.extend(&other.0);
        self.0.sort_by_key(|&(hash, came)| (came, hash));
        self.0.dedup();
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    pub fn add(&mut self, id: &str, now: Timestamp) {
        self.0.retain(|&(_, came)| is_kept(came, now));
        self.0.push((short_hash(id.as_bytes()), now.as_second()));
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }
}

fn is_kept(came: i64, now: Timestamp) -> bool {
    now.as_second().saturating_sub(came) <= KEPT_SECONDS
}

impl Record for ReportIds {
    const NEWEST_VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        encode(&self.0)
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        decode(fields).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_five_thousand_ids_are_known_for_thirty_one_days() {
        let (mut reports, at) = (ReportIds::default(), |second| Timestamp::from_second(second).unwrap());
        (0..=5000).for_each(|id| reports.add(&id.to_string(), at(0)));
        assert!(!reports.knows("0", at(0)) && reports.knows("1", at(31 * 86_400)));
        assert!(!reports.knows("1", at(31 * 86_400 + 1)));
    }
}
