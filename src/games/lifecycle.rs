//! Reading, changing and deleting a game, and ending one whose time has run out.

use play::ids::GameId;
use play::{Ending, Game, RulesRequest};
use shapes::{GameView, Result};

use super::Games;
use super::events::{GameEvent, GameNews};
use super::record::{SavedGame, game_key};
use super::refusals::HINT_LIMIT_LOWERED;
use super::saved::{check_version, find_game, limits_after, load_game, put_game, remove_game};
use crate::players::{CREATIONS, Creations, Credential, PlayerTransaction};

/// What is `None` stays as it is, and `Some(None)` removes it.
pub struct GameChange {
    pub hint_limit: Option<u16>,
    pub client_data: Option<Option<String>>,
    pub version: Option<u64>,
}

impl Games {
    pub async fn game(&self, credential: &Credential, id: GameId) -> Result<GameView> {
        let read =
            || self.accounts.read(credential, game_key(id), async |it| Ok(load_game(it, id).await?.view(id, it.now)));
        let view = read().await?;
        if self.end_overdue(credential, std::slice::from_ref(&view)).await? { Box::pin(read()).await } else { Ok(view) }
    }

    /// It is no action, so the clock and the expiry stay as they are.
    pub async fn change_game(&self, credential: &Credential, id: GameId, change: GameChange) -> Result<GameView> {
        let write = async |transaction: &mut PlayerTransaction<'_>| {
            let mut saved = load_game(transaction, id).await?;
            let game = &mut saved.game;
            check_version(game, change.version)?;
            if change.hint_limit.is_some_and(|new| new > 0) {
                game.check_not_racing()?;
            }
            if change.hint_limit.is_some_and(|new| game.rules.hint_limit.is_none_or(|old| new < old)) {
                return Err(HINT_LIMIT_LOWERED);
            }
            let asked = RulesRequest { hint_limit: change.hint_limit, ..RulesRequest::default() };
            let set_by_app = limits_after(Some(game), asked, credential.is_key())?;
            let hint_limit = change.hint_limit.or(game.rules.hint_limit);
            let client_data = change.client_data.clone().unwrap_or_else(|| game.client_data.clone());
            let shows_change = (hint_limit, &client_data) != (game.rules.hint_limit, &game.client_data);
            if shows_change || set_by_app != game.set_by_app {
                // What was paid ahead for the game is for its moves.
                let length = |data: &Option<String>| data.as_ref().map_or(0, String::len);
                transaction.pay_for(game_key(id), length(&client_data).saturating_sub(length(&game.client_data)));
                (game.rules.hint_limit, game.client_data, game.set_by_app) = (hint_limit, client_data, set_by_app);
                if shows_change {
                    game.touch(transaction.now);
                }
                put_game(transaction, id, &saved, Some(saved.listing(id)));
            }
            Ok(saved.view(id, transaction.now))
        };
        self.accounts.write(credential, game_key(id), write).await
    }

    pub async fn delete_game(&self, credential: &Credential, id: GameId, seen: Option<u64>) -> Result<()> {
        let delete = async |transaction: &mut PlayerTransaction<'_>| {
            let saved = load_game(transaction, id).await?;
            check_version(&saved.game, seen)?;
            self.discard(transaction, id, saved).await?;
            transaction.make_room();
            let creations: Creations = transaction.get(CREATIONS).await?.unwrap_or_default();
            transaction.keep(CREATIONS, &creations);
            Ok(())
        };
        self.accounts.write(credential, CREATIONS, delete).await
    }

    /// Removes a game that its player has deleted or replaced.
    pub(super) async fn discard(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        mut saved: SavedGame,
    ) -> Result<()> {
        remove_game(transaction, id, &saved);
        let abandoned = saved.game.abandoned_at(transaction.now).map(GameEvent::Abandoned);
        let events = Vec::from_iter(abandoned.into_iter().chain([GameEvent::Deleted]));
        self.add_to_commit(transaction, id, &mut saved.game, &events).await
    }

    /// A room ends its racers' games a moment after the time limit, and no reader may see one run on. Says whether any was overdue.
    pub(super) async fn end_overdue(&self, credential: &Credential, views: &[GameView]) -> Result<bool> {
        let is_overdue = |view: &&GameView| view.game.overdue_since(view.now).is_some();
        for &GameView { id, .. } in views.iter().filter(is_overdue) {
            let end = async |transaction: &mut PlayerTransaction<'_>| {
                let Some(mut saved) = find_game(transaction, id).await? else { return Ok(None) };
                let events = self.keep_time(transaction, id, &mut saved).await?.map(GameEvent::Ended);
                Ok(Some(GameNews::new(transaction, saved.view(id, transaction.now), Vec::from_iter(events))))
            };
            if let Some(news) = Box::pin(self.accounts.write(credential, game_key(id), end)).await? {
                self.announce(&news);
            }
        }
        Ok(views.iter().any(|view| is_overdue(&view)))
    }

    /// Ends the game if it is past its time limit.
    pub async fn keep_time(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        saved: &mut SavedGame,
    ) -> Result<Option<Ending>> {
        let Some(limit) = saved.game.overdue_since(transaction.now) else { return Ok(None) };
        self.end(transaction, id, saved, |game| game.time_out(limit)).await.map(Some)
    }

    /// Ends the attempt without an action of its player.
    pub async fn end(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        saved: &mut SavedGame,
        end: impl FnOnce(&mut Game) -> Ending,
    ) -> Result<Ending> {
        let (listed_as, ending) = (saved.listing(id), end(&mut saved.game));
        transaction.count_endings(id, saved.game.race.map(|race| race.room), &saved.game, &[ending]).await?;
        saved.expires_at = self.retention.game_expiry(&saved.game);
        put_game(transaction, id, saved, Some(listed_as));
        Ok(ending)
    }
}
