//! The handlers, each with its part of the spec, its access and its cost.

pub mod fetching;
pub mod pictures;
pub mod positions;
pub mod publishing;
pub mod solving;
pub mod techniques;
pub mod variants;
