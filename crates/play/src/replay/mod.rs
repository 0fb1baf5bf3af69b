//! The record of how an attempt was played, and what follows from it: its undo steps, and its review.

mod log;
mod review;

pub use self::log::{Log, LoggedMove};
pub use self::review::{Entry, Review, Verdict};
use super::{Effect, Game, Rules};

impl Game {
    /// Works out the undo steps from the log, if only their number is known.
    pub fn recall_history(&mut self) {
        if self.attempt.history.is_outline() {
            self.attempt.history = self.played_again().map(|game| game.attempt.history).unwrap_or_default();
        }
    }

    /// Whether the attempt has a log that leads to its board, or that says that it was cut short.
    pub fn has_true_log(&self) -> bool {
        self.attempt.log.as_ref().is_some_and(|log| !log.is_whole() || self.played_again().is_some())
    }

    /// `None` unless the log leads to the present board.
    fn played_again(&self) -> Option<Self> {
        let mut game = self.at_start();
        self.attempt.log.as_ref()?.moves().try_for_each(|logged| game.play_logged(&logged))?;
        (game.attempt.board == self.attempt.board).then_some(game)
    }

    /// The game before its first move. It keeps no log, and its hints have been allowed already.
    fn at_start(&self) -> Self {
        let mut game = Self::new(self.puzzle.clone(), Rules { hint_limit: None, ..self.rules }, self.created_at);
        game.attempt.log = None;
        game
    }

    fn play_logged(&mut self, LoggedMove { next, notes, .. }: &LoggedMove) -> Option<()> {
        next.check_range(notes, self.puzzle.layout().size()).ok()?;
        self.play(*next, notes, self.created_at, self.created_at, &mut Effect::default()).ok()
    }
}
