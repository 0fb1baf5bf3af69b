//! A racer's game, as its room makes it and looks at it.

use play::ids::GameId;
use play::room::{MemberStatus, RacerNews, Standing};
use play::{Ending, Game};

use super::GameView;
use crate::service::auth::PlayerTransaction;
use crate::service::{Credential, Error, Service};
use crate::store::RecordKey;
use crate::store::record::{Creations, Receipts, SavedGame};

enum Found {
    Deleted,
    Game(Box<SavedGame>, Happened),
}

enum Happened {
    Nothing,
    Made,
    TimedOut(Ending),
}

impl Service {
    /// Makes the racer's game like `fresh` if it never was, and ends it at the time limit. `None` if it has been deleted.
    ///
    /// With `fences`, a running game is written as it is. A move that is on its way then has to be decided again, so
    /// that no move with an earlier time can land later.
    pub(in crate::service) async fn visit_racer(
        &self,
        racer: &Credential,
        (id, fresh): (GameId, &Game),
        fences: bool,
    ) -> Result<Option<RacerNews>, Error> {
        let visit = || {
            self.write(racer, RecordKey::Game(id), async |transaction| {
                let found = match transaction.game(id).await {
                    Err(Error::GameNotFound) => self.make_for_race(transaction, id, fresh).await?,
                    saved => self.keep_time(transaction, id, saved?, fences).await?,
                };
                Ok((transaction.app.id, found))
            })
        };
        // The game is read before the note that it was made, so another server may have made it in between.
        let found = match visit().await? {
            (_, Found::Deleted) => visit().await?,
            found => found,
        };
        let (app, Found::Game(saved, happened)) = found else { return Ok(None) };
        match happened {
            Happened::Nothing => {}
            Happened::Made => self.count_start(app, &saved.game),
            Happened::TimedOut(ending) => self.count_end(app, &ending),
        }
        Ok(Some(RacerNews::of(&saved.game, saved.played)))
    }

    /// Gives a racer's game the end that their room remembers, where a restore has brought back an earlier state.
    pub(in crate::service) async fn end_as_in_room(
        &self,
        racer: &Credential,
        (id, fresh): (GameId, &Game),
        standing: Standing,
    ) -> Result<(), Error> {
        self.write(racer, RecordKey::Game(id), async |transaction| {
            let mut saved = match (transaction.game(id).await, standing.elapsed_ms) {
                (Err(Error::GameNotFound), Some(_)) => match self.make_for_race(transaction, id, fresh).await? {
                    Found::Game(made, _) => *made,
                    Found::Deleted => return Ok(()),
                },
                (Err(Error::GameNotFound), None) => return Ok(()),
                (found, _) => found?,
            };
            match standing.elapsed_ms {
                _ if saved.game.attempt.status.has_ended() => {}
                // A result without a time is that of a racer who deleted their game.
                None => transaction.delete_game(id, &saved),
                Some(elapsed_ms) => {
                    let (listed_as, completed) = (saved.listing(id), standing.status == MemberStatus::Completed);
                    let ending = saved.game.end_as_raced(completed, standing.mistakes, elapsed_ms);
                    transaction.count_endings(id, &saved.game, &[ending]).await?;
                    saved.expires_at = self.shared.retention.game_expiry(&saved.game);
                    transaction.put_game(id, &saved, Some(listed_as));
                }
            }
            Ok(())
        })
        .await
    }

    async fn make_for_race(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        game: &Game,
    ) -> Result<Found, Error> {
        let Some(race) = game.race else { return Ok(Found::Deleted) };
        if !transaction.receive_once(race.room, id).await? {
            return Ok(Found::Deleted);
        }
        let creations: Creations = transaction.get(RecordKey::Creations).await?.unwrap_or_default();
        transaction.count_creation(creations).await?;
        let (played, expires_at) = (self.shared.clock.tick(), self.shared.retention.game_expiry(game));
        let saved = SavedGame { game: game.clone(), played, expires_at, receipts: Receipts::default() };
        transaction.put_game(id, &saved, None);
        Ok(Found::Game(saved.into(), Happened::Made))
    }

    async fn keep_time(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        mut saved: SavedGame,
        fences: bool,
    ) -> Result<Found, Error> {
        let listed_as = saved.listing(id);
        let ending = saved.game.overdue_since(transaction.now).map(|end| saved.game.time_out(end));
        if ending.is_some() || (fences && !saved.game.attempt.status.has_ended()) {
            transaction.count_endings(id, &saved.game, ending.as_slice()).await?;
            saved.expires_at = self.shared.retention.game_expiry(&saved.game);
            transaction.put_game(id, &saved, Some(listed_as));
        }
        Ok(Found::Game(saved.into(), ending.map_or(Happened::Nothing, Happened::TimedOut)))
    }

    /// Whoever looks next settles a time limit, even if the room is gone or they have left it. Says whether any was due.
    pub(in crate::service) async fn end_overdue(
        &self,
        credential: &Credential,
        views: &[GameView],
    ) -> Result<bool, Error> {
        let is_overdue = |view: &&GameView| view.game.overdue_since(view.now).is_some();
        for view in views.iter().filter(is_overdue) {
            Box::pin(self.visit_racer(credential, (view.id, &view.game), false)).await?;
            view.game.race.iter().for_each(|race| self.settle_soon(race.room));
        }
        Ok(views.iter().any(|view| is_overdue(&view)))
    }
}
