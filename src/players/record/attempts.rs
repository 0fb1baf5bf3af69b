//! The stored form of a player's ended attempts.

use play::PastAttempt;

use crate::store::{AttemptFields, Record, decode, encode};

/// A part of a player's history, in no order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempts(pub Vec<PastAttempt>);

impl Record for Attempts {
    const NEWEST_VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        encode(&self.0.iter().map(AttemptFields::of).collect::<Vec<_>>())
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        decode::<Vec<AttemptFields>>(fields)?.into_iter().map(AttemptFields::read).collect::<Option<_>>().map(Self)
    }
}
