//! The Sudoku engine of Ninefold: grids, rules, solvers, ratings, generators and puzzle codes.
//!
//! This crate is a part of the Ninefold program and offers no stable API.
//!
//! # The main types
//!
//! - A [`Grid`] holds a [`Digit`] or nothing in each [`Cell`].
//! - A [`Layout`] is the rules as data: the [`Group`]s in which no digit repeats, and any further
//!   [`Constraint`](constraint::Constraint)s. A [`Variant`] names a set of rules, and a [`Mix`] combines several.
//! - A [`Setup`] is givens on a layout. Analysing it yields a [`Puzzle`] if there is exactly one solution.
//! - A [`Budget`] limits work by counting steps, so that no result depends on the machine's speed.
//!
//! [`search`] finds solutions by guessing. [`logic`] solves as a person would, which gives a puzzle its [`Rating`] and a
//! player hints. [`examine`] helps a setter with a puzzle that is not finished.
//! [`generate`] makes puzzles of a [`Level`], and [`code`] turns a puzzle into a short text and back.
//!
//! The crate uses no threads, clock or I/O, and takes its random numbers from the caller.
//!
//! # Example
//!
//! ```
//! use engine::analysis::Analysis;
//! use engine::{Budget, Difficulty, Grid, Setup, Variant, code};
//!
//! let givens = Grid::from_values(4, &[1, 0, 3, 0, 0, 4, 0, 2, 2, 0, 4, 0, 0, 3, 0, 1]).unwrap();
//! let setup = Setup::new(Variant::Classic, givens, None)?;
//! let Analysis::Unique(puzzle) = setup.analyse(&mut Budget::for_request()) else {
//!     panic!("these givens have one solution");
//! };
//! assert_eq!(puzzle.solution().to_string(), "1234341221434321");
//! assert_eq!(puzzle.level().difficulty, Difficulty::Easy);
//!
//! let shared = code::decode(&code::encode(&puzzle))?;
//! assert_eq!(shared.givens(), puzzle.givens());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod analysis;
mod budget;
mod cell;
pub mod code;
pub mod constraint;
mod credits;
mod difficulty;
mod digit;
pub mod examine;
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
mod sorting;
mod sums;
mod variant;

pub use budget::{Budget, OutOfBudget};
pub use cell::{Cell, CellSet};
pub use credits::Credits;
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
pub use sorting::{SortByNumber, order_of};
pub use variant::Variant;

named_by_id!(Variant, Difficulty, logic::Technique, generate::Symmetry, examine::Part);
