//! A game's picture, for its player and for those whom they share it with.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use drawing::Picture;
use play::ids::{GameId, PlayerId};
use play::{Game, Hint, Refused};
use shapes::Result;
use subtle::ConstantTimeEq;

use super::Games;
use super::last_hint::LastHint;
use super::record::{SavedGame, game_key};
use super::refusals::{RANKED_PUZZLE_IS_SECRET, SHARE_NOT_FOUND};
use super::saved::{load_game, put_game};
use crate::players::{ACCOUNT, Account, Credential};
use crate::store::Transaction;

/// Opens one game's picture, and nothing else. It says where the game is, so it needs no index.
pub struct Share {
    player: PlayerId,
    game: GameId,
    secret: [u8; 12],
}

impl Share {
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let (&[player, game, secret], []) = bytes.as_chunks() else { return None };
        Some(Self { player: player.into(), game: game.into(), secret })
    }

    pub fn reveal(&self) -> String {
        URL_SAFE_NO_PAD.encode([self.player.0, self.game.0, self.secret].as_flattened())
    }
}

impl Games {
    pub async fn picture_of_game(&self, credential: &Credential, id: GameId, with_hint: bool) -> Result<Picture> {
        let saved =
            self.accounts.read(credential, game_key(id), async |transaction| load_game(transaction, id).await).await?;
        self.picture_of(saved.game, saved.last_hint.as_ref().filter(|_| with_hint)).await
    }

    pub async fn shared_picture(&self, share: &Share, with_hint: bool) -> Result<Picture> {
        let key = game_key(share.game);
        let look = async |transaction: &mut Transaction| {
            let account: Option<Account> = transaction.get(ACCOUNT).await?;
            let (saved, now): (Option<SavedGame>, _) = (transaction.get(key).await?, transaction.now);
            let is_shared =
                |it: &SavedGame| it.game.share_secret.is_some_and(|secret| secret.ct_eq(&share.secret).into());
            Ok(account.filter(|it| !it.is_gone(now)).zip(saved.filter(|it| it.expires_at > now && is_shared(it))))
        };
        let (account, saved) =
            self.records.read_from(ACCOUNT.owner(share.player.0), key, look).await?.ok_or(SHARE_NOT_FOUND)?;
        self.apps.app_with_id(account.app).await?.ok_or(SHARE_NOT_FOUND)?;
        self.picture_of(saved.game, saved.last_hint.as_ref().filter(|_| with_hint)).await
    }

    /// Begins to share the game, unless it is shared already, or ends that. It is no action, and no change of the game.
    pub async fn share_game(&self, credential: &Credential, id: GameId, is_shared: bool) -> Result<Option<Share>> {
        self.accounts
            .write(credential, game_key(id), async |transaction| {
                let mut saved = load_game(transaction, id).await?;
                if saved.game.share_secret.is_some() != is_shared {
                    saved.game.check_not_racing().map_err(Refused::from)?;
                    if let Some(collected) = saved.game.collection.as_ref().filter(|it| it.contest.is_some()) {
                        let closes_at = self.collected()?.closes_at(transaction.app.id, collected).await?;
                        if is_shared && closes_at.is_none_or(|at| at > transaction.now) {
                            return Err(RANKED_PUZZLE_IS_SECRET);
                        }
                    }
                    saved.game.share_secret = is_shared.then(rand::random);
                    put_game(transaction, id, &saved, Some(saved.listing(id)));
                }
                Ok(saved.game.share_secret.map(|secret| Share { player: transaction.player, game: id, secret }))
            })
            .await
    }

    pub async fn picture_of(&self, game: Game, hint: Option<&LastHint>) -> Result<Picture> {
        game.check_shown(self.records.now()).map_err(Refused::from)?;
        let hint = match hint.and_then(|hint| hint.question_in(&game)) {
            Some((level, question)) => {
                Some(Hint { level, advice: self.puzzles.advise(game.puzzle.clone(), question).await? })
            }
            None => None,
        };
        Ok(Picture::of_game(game, hint.as_ref()))
    }
}
