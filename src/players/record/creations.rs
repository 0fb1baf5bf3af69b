//! The record that puts the creations and deletions of a player in one order, with the receipts of keyed ones.

use crate::store::{Receipts, Record, decode, encode};

/// Every creation and deletion of a game rewrites this record, which puts them in one order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Creations {
    pub count: u64,
    /// The reply that each keeps is the id of the game and a byte that is 1 if it was new, or the id of the club.
    pub receipts: Receipts,
}

impl Record for Creations {
    const NEWEST_VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        encode(&(self.count, self.receipts.as_bytes()))
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        let (count, receipts) = decode(fields)?;
        Some(Self { count, receipts: Receipts::from_bytes(receipts)? })
    }
}
