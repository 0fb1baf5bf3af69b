//! What happens to games, for the features that build on them.

use std::sync::Arc;

use async_trait::async_trait;
use engine::{Puzzle, Variant};
use jiff::Timestamp;
use play::ids::{AppId, GameId, PlayerId};
use play::{Abandoned, CollectionGame, CollectionKey, DailyKey, Ending, Game};
use shapes::{GameView, Problem, Result};

use super::Games;
use super::record::SavedGame;
use crate::outbox::{Event, Happening};
use crate::players::PlayerTransaction;
use crate::store::LevelFields;

pub enum GameEvent {
    /// An ended game has been restarted.
    Reopened,
    /// The number of filled cells or of mistakes has changed.
    Progressed,
    Ended(Ending),
    /// An attempt with progress has been given up for another, or deleted.
    Abandoned(Abandoned),
    /// The game has been deleted or replaced.
    Deleted,
    /// A guest's game has been copied to their account.
    Merged,
}

/// What one request has done to one game.
pub struct GameNews {
    pub app: AppId,
    pub player: PlayerId,
    pub is_hidden: bool,
    pub view: GameView,
    pub events: Vec<GameEvent>,
}

impl GameNews {
    pub fn new(transaction: &PlayerTransaction<'_>, view: GameView, events: Vec<GameEvent>) -> Self {
        Self {
            app: transaction.app.id,
            player: transaction.player,
            is_hidden: transaction.account.is_hidden,
            view,
            events,
        }
    }
}

#[async_trait(?Send)]
pub trait GameListener: Send + Sync {
    /// Adds to the commit, and to its outbox what has another owner. It runs again with every try of that commit.
    async fn in_commit(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        game: &mut Game,
        events: &[GameEvent],
    ) -> Result<()>;

    /// For a passing message, which may be lost.
    fn after_commit(&self, _: &GameNews) {}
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

/// The puzzles that a new game can ask for by their place in a collection.
#[async_trait(?Send)]
pub trait CollectedPuzzles: Send + Sync {
    /// Notes that the player begins it as the game `id`, unless they are playing it already. Fails if it is locked.
    async fn take(&self, transaction: &mut PlayerTransaction<'_>, key: &CollectionKey, id: GameId) -> Result<Taken>;

    /// The player begins this puzzle by its code, where hints are free, so a ranked game of it loses its rank.
    async fn note_other_game(&self, transaction: &mut PlayerTransaction<'_>, puzzle: &Puzzle) -> Result<()>;

    /// When the game's collection closes, as its app has it now. One that has been deleted closed long ago.
    async fn closes_at(&self, app: AppId, game: &CollectionGame) -> Result<Option<Timestamp>>;
}

pub enum Taken {
    Unfinished(GameId, Box<SavedGame>),
    New(Box<Puzzle>, CollectionGame),
}

impl Games {
    pub(super) async fn add_to_commit(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        id: GameId,
        game: &mut Game,
        events: &[GameEvent],
    ) -> Result<()> {
        for event in events {
            if let GameEvent::Abandoned(abandoned) = event {
                tell_of_abandoned(transaction, id, game, abandoned);
            }
        }
        for listener in self.listeners.all() {
            listener.in_commit(transaction, id, game, events).await?;
        }
        Ok(())
    }

    pub(super) fn announce(&self, news: &GameNews) {
        for event in &news.events {
            let GameEvent::Ended(Ending { summary, may_set_record, .. }) = event else { continue };
            self.metrics.game_ended(summary.level, summary.outcome().id());
            if *may_set_record && !news.is_hidden && summary.level.variant != Variant::Custom {
                self.solve_times.add(news.app, summary);
            }
        }
        self.listeners.all().for_each(|listener| listener.after_commit(news));
    }

    pub(super) fn dated(&self) -> Result<Arc<dyn DatedPuzzles>> {
        self.dated.all().next().ok_or_else(|| Problem::internal("no feature gives dated puzzles"))
    }

    pub(super) fn collected(&self) -> Result<Arc<dyn CollectedPuzzles>> {
        self.collected.all().next().ok_or_else(|| Problem::internal("no feature gives collected puzzles"))
    }

    /// Gives the game its copies of what the app can change at any time, and what decides its rank.
    pub(super) async fn follow_app(&self, transaction: &PlayerTransaction<'_>, game: &mut Game) -> Result<()> {
        game.min_ms_per_cell = transaction.app.min_ranked_ms_per_cell;
        game.needs_sign_in = needs_sign_in(transaction, game);
        if let Some(collected) = game.collection.as_mut().filter(|it| it.contest.is_some()) {
            let closes_at = self.collected()?.closes_at(transaction.app.id, collected).await?;
            collected.contest.iter_mut().for_each(|contest| contest.closes_at = closes_at);
        }
        Ok(())
    }
}

pub fn needs_sign_in(transaction: &PlayerTransaction<'_>, game: &Game) -> bool {
    game.daily.is_some() && transaction.app.is_signed_in_only && transaction.account.external_id().is_none()
}

/// Lets the player's app count a new game, or a shared board.
pub fn tell_of_start(transaction: &mut PlayerTransaction<'_>, id: GameId) {
    transaction.tell_app(&id.0, Happening::GameStarted);
}

fn tell_of_abandoned(transaction: &mut PlayerTransaction<'_>, id: GameId, game: &Game, abandoned: &Abandoned) {
    let &Abandoned { attempt, filled, elapsed_ms } = abandoned;
    let (level, to_fill) = (LevelFields::of(game.puzzle.level()), game.open_cells() as u16);
    let collection = game.collection.as_ref().map(|it| it.key.clone());
    let what = Happening::AttemptAbandoned { game: id, level, filled, to_fill, elapsed_ms, collection };
    transaction.tell_app(&[&id.0[..], &attempt.to_be_bytes()].concat(), what);
    // A batch may have gone on to end later attempts, and the app has been told of those already.
    let is_later = |event: &Event| matches!(&event.what, Happening::AttemptEnded { attempt: ended, .. } if ended.number_in_game() > Some(attempt));
    let events = &mut transaction.posts.events;
    if let Some(place) = events.iter().position(is_later) {
        events[place..].rotate_right(1);
    }
}
