//! Grids, layouts, solving, rating and generating. Knows nothing of games or I/O.

pub mod analysis;
mod budget;
mod cell;
pub mod code;
pub mod constraint;
mod difficulty;
mod digit;
pub mod generate;
mod grid;
mod group;
mod layout;
mod level;
pub mod logic;
mod mix;
mod named;
pub mod practice;
mod puzzle;
pub mod relation;
pub mod search;
mod setup;
pub mod shape;
mod sums;
mod variant;

pub use budget::{Budget, OutOfBudget};
pub use cell::{Cell, CellSet};
pub use difficulty::{Difficulty, Rating};
pub use digit::{Digit, DigitSet, Relabelling};
pub use grid::{Grid, MAX_SIZE};
pub use group::{Cage, Group, GroupId, GroupKind};
pub use layout::Layout;
pub use level::{LEVELS, Level, LevelKey, NoSuchLevel};
pub use mix::Mix;
pub use named::Named;
pub use puzzle::Puzzle;
pub use setup::Setup;
pub use variant::Variant;

named_by_id!(Variant, Difficulty, logic::Technique, generate::Symmetry);
