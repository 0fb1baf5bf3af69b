//! The handlers, each with its part of the spec, its access and its cost.

pub mod leaderboard;
pub mod own;
pub mod playing;
