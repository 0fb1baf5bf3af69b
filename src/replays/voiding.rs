//! Takes one ranked result off its leaderboards.

use play::ids::GameId;
use shapes::Result;

use super::Replays;
use super::refusals::RESULT_NOT_FOUND;
use crate::games::{find_game, put_game};
use crate::outbox::Happening;
use crate::players::{ACCOUNT, Credential, PlayerTransaction};
use crate::{collections, daily};

impl Replays {
    /// A repeat withdraws the result again, and sends no second event.
    pub(super) async fn void(&self, credential: &Credential, game: GameId) -> Result<()> {
        let void = async |transaction: &mut PlayerTransaction<'_>| {
            let before = match daily::void_result(transaction, game).await? {
                Some(result) => result,
                None => collections::void_result(transaction, game).await?.ok_or(RESULT_NOT_FOUND)?,
            };
            if let Some(mut saved) = find_game(transaction, game).await?.filter(|it| !it.game.is_voided) {
                saved.game.is_voided = true;
                put_game(transaction, game, &saved, Some(saved.listing(game)));
            }
            if !before.is_voided {
                transaction.tell_app(&game.0, Happening::ResultVoided { game });
            }
            // The commit needs a record that it is sure to rewrite.
            transaction.put_account();
            Ok(())
        };
        self.accounts.write(credential, ACCOUNT, void).await
    }
}
