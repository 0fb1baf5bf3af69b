//! The handlers, each with its part of the spec, its access and its cost.

pub mod entering;
pub mod events;
pub mod lifecycle;
pub mod together;
