//! The rules of a game and of a room, and a player's statistics.
//!
//! A [`Game`] holds a puzzle, its [`Rules`] and the current [`Attempt`]. [`Game::apply`] takes an [`Action`], which is
//! a [`Move`] or a [`Batch`] of them, and returns the changed game with an [`Effect`], or else a [`Refusal`]. An
//! attempt that is solved or lost yields an [`Ending`], which [`Statistics`] counts. A [`Question`] works out the
//! [`Advice`] for a [`Hint`], and a [`room::Room`] lets several players race or share a board. An attempt's [`Log`] has
//! its moves, of which a [`Review`] is made.
//!
//! Nothing here does I/O or reads a clock: the time is always an argument.
//!
//! ```
//! use engine::analysis::Analysis;
//! use engine::{Budget, Cell, Digit, Grid, Setup, Variant};
//! use jiff::Timestamp;
//! use play::{Action, Game, Mode, Move, MoveResult, Rules, Status};
//!
//! // A 4×4 puzzle that lacks only its first digit.
//! let givens = Grid::from_values(4, &[0, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]).unwrap();
//! let setup = Setup::new(Variant::Classic, givens, None).unwrap();
//! let Analysis::Unique(puzzle) = setup.analyse(&mut Budget::for_requests(1)) else { panic!("not unique") };
//! let rules = Rules { mode: Mode::Strict, mistake_limit: 3, auto_clean_notes: false, revives: 0, hint_limit: None };
//! let game = Game::new(*puzzle, rules, Timestamp::UNIX_EPOCH);
//!
//! let place = Action::Move(Move::Place(Cell::new(0, 0), Digit::new(1).unwrap()));
//! let (game, effect) = game.apply(&place, Timestamp::from_second(5).unwrap()).unwrap();
//! assert_eq!(effect.results, [MoveResult::Correct]);
//! assert_eq!(game.attempt.status, Status::Completed);
//! assert_eq!(effect.endings[0].summary.elapsed_ms, 5_000);
//! ```
//!
//! This crate is a part of the Ninefold program, and offers no stable API.

#![warn(missing_docs)]

mod batch;
mod board;
mod calendar;
mod clock;
mod collection;
mod daily;
mod days;
mod ending;
mod game;
mod hint;
mod history;
pub mod ids;
mod moves;
mod notes;
mod pace;
mod race;
mod ranking;
mod replay;
mod results;
pub mod room;
mod rules;
mod statistics;

pub use batch::{Batch, BatchedMove, is_recent};
pub use board::{Board, Change};
pub use calendar::{Calendar, DailyResult};
pub use clock::GameClock;
pub use collection::{CollectionGame, CollectionKey, Contest};
pub use daily::{DailyGame, DailyKey};
pub use days::{Days, Streak};
pub use ending::{Abandoned, Ending, PastAttempt, Source, Summary};
pub use game::{Action, Attempt, Effect, Game, Status};
pub use hint::{Advice, Hint, HintLevel, Question};
pub use history::{CellChange, History};
pub use moves::{Move, MoveResult, NoteChanges, Refusal, Refused};
pub use pace::is_humanly_paced;
pub use race::Race;
pub use ranking::Unranked;
pub use replay::{Entry, Log, LoggedMove, Review, Verdict};
pub use results::{BegunDaily, Dailies, LeaderboardPlace, RankedResult, Score};
pub use rules::{Mode, Rules, RulesRequest, SetByApp};
pub use statistics::{LevelTally, Statistics, VariantTally};

engine::named_by_id!(Mode, Status, HintLevel, room::RoomType);
