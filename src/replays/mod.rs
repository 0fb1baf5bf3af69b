//! Replays and reviews of ended attempts, and voiding a ranked result that they have shown to be false.

mod refusals;
mod routes;
mod voiding;

use std::sync::Arc;

use play::ids::GameId;
use shapes::{GameView, NO_REPLAY, Result, ReviewBody};

use crate::games::{GAME_NOT_FOUND, find_game, find_ranked_copy, game_key};
use crate::http::Route;
use crate::players::{Accounts, Credential, PlayerTransaction};
use crate::work::Compute;

pub const ROUTES: &[&[Route]] = &[routes::ROUTES];

pub struct Replays {
    pub accounts: Arc<Accounts>,
    pub compute: Arc<Compute>,
}

impl Replays {
    /// The game as of the attempt with this `number`. Of its earlier attempts, only a ranked one is kept.
    ///
    /// Without a number, a player gets the last that has ended. The key gets the ranked one, so that playing the puzzle
    /// again at leisure hides nothing from it.
    async fn attempt(&self, credential: &Credential, id: GameId, number: Option<u32>) -> Result<GameView> {
        let look = async |transaction: &mut PlayerTransaction<'_>| {
            let mut kept = [find_game(transaction, id).await?, find_ranked_copy(transaction, id).await?];
            if credential.is_key() {
                kept.reverse();
            }
            let mut views = Vec::from_iter(kept.into_iter().flatten().map(|saved| saved.view(id, transaction.now)));
            let missing = if views.is_empty() { GAME_NOT_FOUND } else { NO_REPLAY };
            views.retain(|view| number.is_none_or(|number| number == view.game.attempt.number));
            views.into_iter().min_by_key(|view| !view.game.attempt.status.has_ended()).ok_or(missing)
        };
        let mut view = self.accounts.read(credential, game_key(id), look).await?;
        // Its room is about to end it in the same way.
        if let Some(limit) = view.game.overdue_since(view.now) {
            view.game.time_out(limit);
        }
        Ok(view)
    }

    async fn review(&self, GameView { game, .. }: GameView) -> Result<ReviewBody> {
        self.compute.solving.run(move |budget| ReviewBody::of_ended(&game, budget)).await?
    }
}
