//! The copy of a ranked attempt. A player can restart or delete their game, and its replay must outlast that.

use jiff::SignedDuration;
use play::Game;
use play::ids::GameId;
use shapes::Result;

use super::Games;
use super::record::SavedGame;
use super::saved::{find_game_or_copy, put_game};
use crate::retention::after;
use crate::store::{Transaction, short_hash};

const KEPT_AT_LEAST: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A game has one ranked attempt at most. The id is stored, so the way in which it is made never changes.
fn copy_id(game: GameId) -> GameId {
    GameId(short_hash(&[b"ranked ".as_slice(), &game.0].concat()))
}

impl Games {
    pub(super) fn keep_ranked_copy(&self, transaction: &mut Transaction, id: GameId, game: Game) {
        // A result may be looked at only once ranking has closed.
        let closes_at = game.ranked_until().filter(|&at| at < after(transaction.now, KEPT_AT_LEAST));
        let expires_at = after(closes_at.unwrap_or(transaction.now), KEPT_AT_LEAST.max(self.retention.ended_games));
        let game = Game { client_data: None, share_secret: None, ..game };
        let copy = SavedGame { copy_of: Some(id), ..SavedGame::new(game, self.records.clock.tick(), expires_at) };
        put_game(transaction, copy_id(id), &copy, None);
    }
}

pub async fn find_ranked_copy(transaction: &mut Transaction, game: GameId) -> Result<Option<SavedGame>> {
    find_game_or_copy(transaction, copy_id(game)).await
}
