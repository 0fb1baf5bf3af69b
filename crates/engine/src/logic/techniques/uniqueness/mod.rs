//! Patterns that would leave two solutions, which a puzzle is known not to have.

mod exits;
pub mod grave;
pub mod loops;
pub mod rectangles;
