//! The state machines of a game and a room, and a player's statistics. No I/O: `now` is an argument.

mod batch;
mod board;
mod calendar;
mod clock;
mod daily;
mod days;
mod ending;
mod game;
mod hint;
mod history;
pub mod ids;
mod moves;
mod pace;
mod race;
mod results;
pub mod room;
mod rules;
mod statistics;

pub use batch::{Batch, is_recent};
pub use board::{Board, Change};
pub use calendar::{Calendar, DailyResult};
pub use clock::GameClock;
pub use daily::{DailyGame, DailyKey, Unranked};
pub use days::{Days, Streak};
pub use ending::{Ending, PastAttempt, Source, Summary};
pub use game::{Action, Attempt, Effect, Game, Status};
pub use hint::{Advice, Hint, HintLevel, Question};
pub use history::{CellChange, History};
pub use moves::{Move, MoveResult, Refusal, Refused};
pub use pace::is_humanly_paced;
pub use race::Race;
pub use results::{BegunDaily, Dailies, LeaderboardPlace, Score};
pub use rules::{Mode, Rules, RulesRequest, SetByApp};
pub use statistics::{LevelTally, Statistics, VariantTally};

engine::named_by_id!(Mode, Status, HintLevel, room::RoomType);
