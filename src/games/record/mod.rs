//! The stored form of a game.

mod changes;
mod earlier;
mod fields;
mod puzzle;

use std::sync::Arc;

use engine::Variant;
use jiff::Timestamp;
use play::ids::{GameId, RoomId};
use play::{Game, Race, Status};
use shapes::GameView;

pub use self::puzzle::StoredPuzzle;
use super::last_hint::LastHint;
use crate::store::{Lifetime, Listing, Receipts, Record, RecordKey, RecordKind, Shelf, instant, optional};

pub const GAME: RecordKey = RecordKind::of::<SavedGame>("game", Lifetime::Listed).paid_ahead(4 << 10).key();

pub fn game_key(id: GameId) -> RecordKey {
    GAME.with_id(id.0)
}

/// A game with what the server keeps beside it.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub game: Game,
    /// Orders a player's games by their last action.
    pub played: u64,
    pub expires_at: Timestamp,
    pub receipts: Receipts,
    pub last_hint: Option<LastHint>,
    /// When an attempt last ended: how many in a thousand of the app's results were slower.
    pub faster_than: Option<u16>,
    /// Set if this is no game, but the copy of a ranked attempt in the game with this id.
    pub copy_of: Option<GameId>,
    /// The actions since the record was last trimmed, up to as many as a byte counts.
    pub untrimmed: u8,
    /// The same puzzle as the game's.
    pub stored_puzzle: Arc<StoredPuzzle>,
}

impl SavedGame {
    pub fn new(game: Game, played: u64, expires_at: Timestamp) -> Self {
        Self::of(StoredPuzzle::of(&game.puzzle), game, played, expires_at)
    }

    /// `stored_puzzle` must be the game's.
    pub fn of(stored_puzzle: Arc<StoredPuzzle>, game: Game, played: u64, expires_at: Timestamp) -> Self {
        Self {
            stored_puzzle,
            untrimmed: 0,
            game,
            played,
            expires_at,
            receipts: Receipts::default(),
            last_hint: None,
            faster_than: None,
            copy_of: None,
        }
    }

    pub fn listing(&self, GameId(id): GameId) -> Listing {
        let shelf = shelf_of(self.game.attempt.status, self.game.puzzle.variant());
        let shelf = if self.copy_of.is_some() { RANKED_COPIES } else { shelf };
        Listing { shelf, order: self.played, id, expires_at: self.expires_at }
    }

    pub fn view(self, id: GameId, now: Timestamp) -> GameView {
        let faster_than = self.faster_than.filter(|_| self.game.attempt.status == Status::Completed);
        let written_puzzle = Arc::clone(&self.stored_puzzle.written);
        GameView { id, game: self.game, written_puzzle, expires_at: self.expires_at, faster_than, now }
    }
}

/// It comes after the shelves of games.
pub const RANKED_COPIES: Shelf = Shelf([16, 0]);

/// A player's list has a shelf for each status and variant.
pub fn shelf_of(status: Status, variant: Variant) -> Shelf {
    Shelf([status as u8, variant as u8])
}

impl Record for SavedGame {
    const NEWEST_VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        fields::write(self)
    }

    fn read(version: u8, bytes: &[u8]) -> Option<Self> {
        if version < 3 { earlier::read(version, bytes) } else { fields::read(bytes) }
    }
}

/// From the room, the start and the time limit.
fn read_race((room, start, end): (RoomId, i64, Option<i64>)) -> Option<Race> {
    Some(Race { room, starts_at: instant(start)?, ends_at: optional(end, instant)? })
}
