//! A racer's game, as its room makes it and looks at it.

use play::Game;
use play::ids::GameId;
use play::room::{MemberStatus, RacerNews, Standing};
use shapes::Result;

use super::store::RoomStore;
use super::visits::receive_once;
use crate::games::{SavedGame, count_creation, find_game, game_key, put_game, remove_game};
use crate::players::{CREATIONS, Creations, Credential, PlayerTransaction};

impl RoomStore {
    /// Makes the racer's game like `fresh` if it never was, and ends it at the time limit. `None` if it has been deleted.
    ///
    /// With `fences`, a running game is written as it is. A move that is on its way then has to be decided again, so
    /// that no move with an earlier time can land later.
    pub async fn visit_racer(
        &self,
        racer: &Credential,
        (id, fresh): (GameId, &Game),
        fences: bool,
    ) -> Result<Option<RacerNews>> {
        let visit = || {
            self.accounts.write(racer, game_key(id), async |transaction| {
                let Some(mut saved) = find_game(transaction, id).await? else {
                    let made = self.make_for_race(transaction, id, fresh).await?;
                    return Ok(made.map(|made| (Box::new(made), true, None)));
                };
                let ending = self.games.keep_time(transaction, id, &mut saved).await?;
                if fences && !saved.game.attempt.status.has_ended() {
                    put_game(transaction, id, &saved, Some(saved.listing(id)));
                }
                Ok(Some((Box::new(saved), false, ending)))
            })
        };
        // The game is read before the note that it was made, so another server may have made it in between.
        let found = match visit().await? {
            None => visit().await?,
            found => found,
        };
        let Some((saved, is_new, ending)) = found else { return Ok(None) };
        if is_new {
            self.metrics.game_started(saved.game.puzzle.level());
        }
        ending.iter().for_each(|it| self.metrics.game_ended(it.summary.level, it.summary.outcome().id()));
        Ok(Some(RacerNews::of(&saved.game, saved.played)))
    }

    /// Gives a racer's game the end that their room remembers, where a restore has brought back an earlier state.
    pub async fn end_as_in_room(
        &self,
        racer: &Credential,
        (id, fresh): (GameId, &Game),
        standing: Standing,
    ) -> Result<()> {
        let end = async |transaction: &mut PlayerTransaction<'_>| {
            let mut found = find_game(transaction, id).await?;
            if found.is_none() && standing.elapsed_ms.is_some() {
                found = self.make_for_race(transaction, id, fresh).await?;
            }
            let Some(mut saved) = found.filter(|saved| !saved.game.attempt.status.has_ended()) else { return Ok(()) };
            let Some(elapsed_ms) = standing.elapsed_ms else {
                // A result without a time is that of a racer who deleted their game.
                remove_game(transaction, id, &saved);
                return Ok(());
            };
            let end = |game: &mut Game| {
                game.end_as_raced(standing.status == MemberStatus::Completed, standing.mistakes, elapsed_ms)
            };
            self.games.end(transaction, id, &mut saved, end).await.map(drop)
        };
        self.accounts.write(racer, game_key(id), end).await
    }

    /// `None` if it was made before, and so has been deleted.
    async fn make_for_race(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        game: &Game,
    ) -> Result<Option<SavedGame>> {
        let Some(race) = game.race else { return Ok(None) };
        if !receive_once(transaction, race.room, id).await? {
            return Ok(None);
        }
        let creations: Creations = transaction.get(CREATIONS).await?.unwrap_or_default();
        count_creation(transaction, creations).await?;
        Ok(Some(self.games.add(transaction, id, game.clone())))
    }
}
