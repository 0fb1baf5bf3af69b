//! A player's list of games. An entry is a short byte string whose order is the list's order, so
//! that a filtered page is a few range scans whatever the number of games.

use engine::Variant;
use jiff::Timestamp;
use play::Status;
use play::ids::GameId;

use super::RecordKey;

/// The games of one status and variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf([u8; 2]);

impl Shelf {
    pub fn new(status: Status, variant: Variant) -> Self {
        Self([status as u8, variant as u8])
    }

    /// The shelf's games from the last played back, starting after `position` if there is one.
    pub fn newest_first(self, position: Option<(u64, GameId)>) -> ListingRange {
        let (played, game) = position.unwrap_or((u64::MAX, GameId([u8::MAX; 12])));
        let below = [&self.0[..], &played.to_be_bytes(), &game.0].concat();
        ListingRange { from: self.0.to_vec(), below, descending: true }
    }

    pub fn oldest_first(self) -> ListingRange {
        ListingRange { descending: false, ..self.newest_first(None) }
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
        Self { from: vec![0], below: vec![u8::MAX], descending: false }
    }

    pub fn ended() -> Self {
        Self { from: vec![Status::Completed as u8], ..Self::everything() }
    }

    pub fn unfinished() -> Self {
        Self { from: vec![Status::Playing as u8], below: vec![Status::Completed as u8], descending: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub shelf: Shelf,
    /// Orders games by their last action.
    pub played: u64,
    pub game: GameId,
    pub expires_at: Timestamp,
}

impl Listing {
    pub fn key(&self) -> RecordKey {
        RecordKey::Game(self.game)
    }

    pub fn has_ended(&self) -> bool {
        self.shelf.0[0] >= Status::Completed as u8
    }

    pub fn position(&self) -> (u64, GameId) {
        (self.played, self.game)
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let expires_at = self.expires_at.as_millisecond().to_be_bytes();
        [&self.shelf.0[..], &self.played.to_be_bytes(), &self.game.0, &expires_at].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (shelf, rest) = bytes.split_first_chunk()?;
        let (played, rest) = rest.split_first_chunk()?;
        let (game, expires_at) = rest.split_first_chunk()?;
        let expires_at = Timestamp::from_millisecond(i64::from_be_bytes(expires_at.try_into().ok()?)).ok()?;
        Some(Self { shelf: Shelf(*shelf), played: u64::from_be_bytes(*played), game: GameId(*game), expires_at })
    }
}
