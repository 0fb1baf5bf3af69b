//! The handlers, each with its part of the spec, its access and its cost.

pub mod clubs;
pub mod members;
