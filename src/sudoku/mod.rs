//! Grids, layouts, solving, rating and generating. Knows nothing of games or I/O.

pub mod analysis;
mod budget;
mod cell;
pub mod code;
mod difficulty;
mod digit;
pub mod generate;
mod grid;
mod layout;
pub mod logic;
mod puzzle;
pub mod search;
pub mod text;
mod variant;

pub use budget::{Budget, OutOfBudget};
pub use cell::{Cell, CellSet};
pub use difficulty::{Difficulty, Rating};
pub use digit::{Digit, DigitSet, Relabelling};
pub use grid::{Grid, MAX_SIZE};
pub use layout::{Group, GroupId, GroupKind, Layout};
pub use puzzle::Puzzle;
pub use variant::{LEVELS, Level, LevelKey, NoSuchLevel, Variant};
