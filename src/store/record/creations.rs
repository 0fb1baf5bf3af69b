use super::{Receipts, Record, append};

/// Every creation and deletion of a game rewrites this record, which puts them in one order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Creations {
    pub count: u64,
    /// The reply that each keeps is the id of the game, and a byte that is 1 if it was new.
    pub receipts: Receipts,
}

impl Record for Creations {
    fn write(&self, bytes: Vec<u8>) -> Vec<u8> {
        append(&(self.count, self.receipts.as_bytes()), bytes)
    }

    fn read(fields: &[u8]) -> Option<Self> {
        let (count, receipts) = postcard::from_bytes(fields).ok()?;
        Some(Self { count, receipts: Receipts::from_bytes(receipts)? })
    }
}
