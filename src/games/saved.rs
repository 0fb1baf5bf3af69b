//! One game inside a transaction on its player.

use play::ids::GameId;
use play::{Game, RulesRequest, SetByApp};
use shapes::Result;

use super::record::{SavedGame, game_key};
use super::refusals::{GAME_NOT_FOUND, set_by_app, version_conflict};
use crate::store::{Listing, Transaction};

/// A game that has expired is gone, whether or not the store has reclaimed it yet.
pub async fn find_game(transaction: &mut Transaction, id: GameId) -> Result<Option<SavedGame>> {
    Ok(find_game_or_copy(transaction, id).await?.filter(|saved| saved.copy_of.is_none()))
}

pub(super) async fn find_game_or_copy(transaction: &mut Transaction, id: GameId) -> Result<Option<SavedGame>> {
    Ok(transaction.get::<SavedGame>(game_key(id)).await?.filter(|saved| saved.expires_at > transaction.now))
}

pub async fn load_game(transaction: &mut Transaction, id: GameId) -> Result<SavedGame> {
    find_game(transaction, id).await?.ok_or(GAME_NOT_FOUND)
}

/// `listed_as` is its entry in the player's list before this commit.
pub fn put_game(transaction: &mut Transaction, id: GameId, saved: &SavedGame, listed_as: Option<Listing>) {
    transaction.put(game_key(id), saved, saved.expires_at);
    transaction.relist(listed_as, Some(saved.listing(id)));
}

pub fn remove_game(transaction: &mut Transaction, id: GameId, saved: &SavedGame) {
    transaction.delete(game_key(id));
    transaction.relist(Some(saved.listing(id)), None);
}

pub fn check_version(game: &Game, seen: Option<u64>) -> Result<()> {
    if seen.is_some_and(|seen| seen != game.version) { Err(version_conflict(game.version)) } else { Ok(()) }
}

/// Which limits are the app's once `asked` has changed those of `game`. Fails if a player's token would raise one.
pub fn limits_after(game: Option<&Game>, asked: RulesRequest, is_by_key: bool) -> Result<SetByApp> {
    let before = game.map(|game| game.set_by_app).unwrap_or_default();
    if is_by_key {
        return Ok(before.and_those_in(asked));
    }
    game.and_then(|game| before.raised_by(asked, game.rules)).map_or(Ok(before), |field| Err(set_by_app(field)))
}
