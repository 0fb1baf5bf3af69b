//! An owner's list of records. An entry is a short byte string whose order is the list's order, so that a filtered page
//! is a few range scans whatever the number of records.

use jiff::Timestamp;

/// A part of a list. Shelves whose first bytes are next to each other can be read as one range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf(pub [u8; 2]);

impl Shelf {
    /// The shelf's entries from the highest position down, starting after `position` if there is one.
    pub fn newest_first(self, position: Option<(u64, [u8; 12])>) -> ListingRange {
        let (order, id) = position.unwrap_or((u64::MAX, [u8::MAX; 12]));
        ListingRange {
            from: self.0.to_vec(),
            below: [&self.0[..], &order.to_be_bytes(), &id].concat(),
            descending: true,
        }
    }

    pub fn oldest_first(self) -> ListingRange {
        self.oldest_first_from(0)
    }

    pub fn oldest_first_from(self, order: u64) -> ListingRange {
        ListingRange {
            from: [&self.0[..], &order.to_be_bytes()].concat(),
            descending: false,
            ..self.newest_first(None)
        }
    }
}

#[derive(Clone, Debug)]
pub struct ListingRange {
    pub(super) from: Vec<u8>,
    pub(super) below: Vec<u8>,
    pub(super) descending: bool,
}

impl ListingRange {
    pub fn everything() -> Self {
        Self::of_shelves(0..u8::MAX)
    }

    /// All shelves whose first byte is in the range.
    pub fn of_shelves(first_bytes: std::ops::Range<u8>) -> Self {
        Self { from: vec![first_bytes.start], below: vec![first_bytes.end], descending: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub shelf: Shelf,
    /// Orders the entries of a shelf.
    pub order: u64,
    /// The id of the listed record.
    pub id: [u8; 12],
    pub expires_at: Timestamp,
}

impl Listing {
    pub fn position(&self) -> (u64, [u8; 12]) {
        (self.order, self.id)
    }

    pub fn to_bytes(self) -> Vec<u8> {
        [&self.shelf.0[..], &self.order.to_be_bytes(), &self.id, &self.expires_at.as_millisecond().to_be_bytes()]
            .concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (shelf, rest) = bytes.split_first_chunk()?;
        let (order, rest) = rest.split_first_chunk()?;
        let (id, expires_at) = rest.split_first_chunk()?;
        let expires_at = Timestamp::from_millisecond(i64::from_be_bytes(expires_at.try_into().ok()?)).ok()?;
        Some(Self { shelf: Shelf(*shelf), order: u64::from_be_bytes(*order), id: *id, expires_at })
    }
}
