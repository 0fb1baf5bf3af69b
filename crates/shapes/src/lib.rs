//! The JSON of the HTTP API, as far as it needs no server: puzzles, games, hints, moves and problems.
//!
//! A request is read by [`from_json`] into a struct whose fields are [`Checked`], so a name or a range is stated once,
//! for both the check and the OpenAPI spec. Whatever is wrong becomes a [`Problem`] that points at its field. An answer
//! is a type such as [`PuzzleBody`] or [`GameBody`], made from the engine's own types.
//!
//! ```
//! use shapes::{MoveRequest, from_json};
//!
//! assert!(from_json::<MoveRequest>(br#"{"row": 0, "column": 3, "value": 7}"#).is_ok());
//! let problem = from_json::<MoveRequest>(br#"{"row": 16}"#).err().unwrap();
//! assert_eq!(problem.to_string(), "row must be from 0 to 15, not 16.");
//! ```
//!
//! This crate is a part of the `ninefold` program, and offers no stable API.
#![warn(missing_docs)]

mod analysis;
mod cells;
mod checked;
mod coach;
mod collection;
mod constraint;
mod examination;
mod fields;
mod game;
mod hint;
mod history;
mod instant;
mod level;
mod moves;
mod position;
mod problem;
mod puzzle;
mod reading;
mod refusals;
mod replay;
mod setup;
mod statistics;
mod step;
mod technique;
mod variant;
mod written;

pub use self::analysis::{AnalysisBody, explain};
pub use self::cells::{CellBody, Notes, cells};
pub use self::checked::{Checked, FieldRule, ListOf, NameOf, NamesOf, Within, plain, read_as, read_within};
pub use self::coach::{NOTHING_TO_PLAY, StepList, advice_in, not_a_puzzle, steps_in};
pub use self::collection::{LARGEST_COLLECTION, PlainName, PuzzleIndex, collection_key};
pub use self::constraint::ConstraintBody;
pub use self::examination::{ExaminationBody, ExamineRequest, Questions};
pub use self::fields::{
    AnyDigit, AnyExternalId, AnyInstant, AnyRating, ClientDataText, ClueCount, DifficultyName, DigitValue, ElapsedMs,
    ExternalId, GameTime, HintLevelName, HintLimit, InstantText, KindName, LineIndex, MistakeLimit, ModeName,
    RatingValue, Revives, Size, SymmetryName, TechniqueName, Utf8Bytes, VariantName, Version, read_id, wishes_from,
};
pub use self::game::{Board, GameBody, GameView};
pub use self::hint::HintBody;
pub use self::history::UndoHistory;
pub use self::instant::Instant;
pub use self::level::{DailyDate, DailyDateText, LevelParameters, LevelRequest, PuzzleChoice, blame_puzzle_choice};
pub use self::moves::{BatchMove, BatchRequest, ClientState, MoveRequest};
pub use self::position::{PositionHintRequest, StepsRequest};
pub use self::problem::{Code, Problem, ProblemBody, Result, quoted};
pub use self::puzzle::{PuzzleBody, Rows, rows};
pub use self::reading::{from_json, from_query};
pub use self::refusals::{RELAXED_WITH_LIMIT, cell_at, code_contradicted, daily_not_open};
pub use self::replay::{NO_REPLAY, NOT_ENDED, ReplayBody, ReviewBody};
pub use self::setup::SolveRequest;
pub use self::statistics::{DailyStreak, DayRun, StatisticsBody, StatisticsView};
pub use self::step::{GroupBody, StepBody};
pub use self::technique::{ExerciseBody, Lesson, TechniqueBody, technique_named};
pub use self::variant::VariantBody;
pub use self::written::WrittenPuzzle;
