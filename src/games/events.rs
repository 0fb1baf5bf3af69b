//! What happens to games, for the features that build on them.

use std::sync::Arc;

use async_trait::async_trait;
use engine::Puzzle;
use jiff::Timestamp;
use play::ids::{AppId, GameId};
use play::{DailyKey, Ending, Game};
use shapes::{GameView, Problem, Result};

use super::Games;
use super::record::SavedGame;
use crate::apps::Apps;
use crate::players::{Credential, PlayerTransaction};

pub enum GameEvent {
    Created,
    /// An ended game has been restarted.
    Reopened,
    /// The number of filled cells or of mistakes has changed.
    Progressed,
    /// An action has ended an attempt.
    Ended(Ending),
    /// The time limit has ended an attempt.
    TimedOut(Ending),
    /// A request was a repeat, or came for an attempt that had ended. The request before it may have been cut off before
    /// its listeners were done, so they get another chance.
    Revisited,
    Deleted,
    /// A guest's game has been copied to their account.
    Merged,
}

/// What one request has done to one game.
pub struct GameNews {
    pub app: AppId,
    pub view: GameView,
    pub events: Vec<GameEvent>,
}

impl GameNews {
    pub fn new(transaction: &PlayerTransaction<'_>, view: GameView, events: Vec<GameEvent>) -> Self {
        Self { app: transaction.app.id, view, events }
    }
}

#[async_trait(?Send)]
pub trait GameListener: Send + Sync {
    /// Adds to the commit of an action or a merge. It runs again with every try of that commit.
    async fn in_commit(&self, _: &mut PlayerTransaction<'_>, _: GameId, _: &mut Game, _: &[GameEvent]) -> Result<()> {
        Ok(())
    }

    /// Does what cannot share the commit, because it has another owner. A failure fails the request, which is then repeated.
    async fn after_commit(&self, credential: &Credential, news: &GameNews) -> Result<()>;
}

/// The puzzles that a new game can ask for by their date.
#[async_trait(?Send)]
pub trait DatedPuzzles: Send + Sync {
    async fn puzzle(&self, app: AppId, key: DailyKey) -> Result<Puzzle>;

    /// Those that can be ranked at `now` and are this very puzzle.
    async fn same_as(&self, app: AppId, puzzle: &Puzzle, now: Timestamp) -> Result<Vec<DailyKey>>;

    /// The player's unfinished game that was asked for as this puzzle.
    async fn unfinished_game(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        key: DailyKey,
    ) -> Result<Option<(GameId, SavedGame)>>;

    /// Notes a new game that was `asked` for as a dated puzzle, or is the `same` as some.
    async fn begin(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        game: &mut Game,
        asked: Option<DailyKey>,
        same: &[DailyKey],
    ) -> Result<()>;
}

impl Games {
    pub(super) async fn add_to_commit(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        game: &mut Game,
        events: &[GameEvent],
    ) -> Result<()> {
        for listener in self.listeners.all() {
            listener.in_commit(transaction, id, game, events).await?;
        }
        Ok(())
    }

    pub(super) async fn announce(&self, credential: &Credential, news: &GameNews) -> Result<()> {
        for listener in self.listeners.all() {
            listener.after_commit(credential, news).await?;
        }
        Ok(())
    }

    pub(super) fn dated(&self) -> Result<Arc<dyn DatedPuzzles>> {
        self.dated.all().next().ok_or_else(|| Problem::internal("no feature gives dated puzzles"))
    }
}

/// An app counts the games that start and end.
#[async_trait(?Send)]
impl GameListener for Apps {
    async fn after_commit(&self, _: &Credential, news: &GameNews) -> Result<()> {
        for event in &news.events {
            match event {
                GameEvent::Created => self.count_start(news.app, &news.view.game),
                GameEvent::Ended(ending) | GameEvent::TimedOut(ending) => self.count_end(news.app, ending),
                _ => {}
            }
        }
        Ok(())
    }
}
