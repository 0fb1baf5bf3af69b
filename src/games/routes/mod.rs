//! The handlers, each with its part of the spec, its access and its cost.

pub mod actions;
pub mod lifecycle;
pub mod pictures;
pub mod status;
