//! The JSON shapes that several routes share. Those of one route stand beside its handler.

mod analysis;
mod app;
mod book;
mod club;
mod constraint;
mod daily;
mod game;
mod hint;
mod history;
mod instant;
mod level;
mod moves;
pub mod picture;
mod player;
mod position;
mod puzzle;
mod setup;
mod statistics;
mod step;

pub use analysis::{AnalysisBody, explain};
pub use app::AppSettings;
pub use book::{BookRequest, BookSection};
pub use club::ClubBody;
pub use daily::{CalendarItem, DailyBody};
pub use game::GameBody;
pub use hint::HintBody;
pub use history::UndoHistory;
pub use instant::Instant;
pub use level::LevelParameters;
pub use moves::{BatchRequest, MoveRequest, MoveType};
pub use player::{NewToken, PlayerBody, TokenInfo};
pub use position::{PositionHintRequest, StepsRequest};
pub use puzzle::{CellBody, Notes, PuzzleBody, Rows, cells, rows};
pub use setup::SolveRequest;
pub use statistics::StatisticsBody;
pub use step::StepBody;
