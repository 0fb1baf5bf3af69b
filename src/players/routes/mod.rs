//! The handlers, each with its part of the spec, its access and its cost.

pub mod attempts;
pub mod profile;
pub mod support;
pub mod tokens;
