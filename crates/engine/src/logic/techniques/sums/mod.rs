//! Techniques that add digits up.

pub mod cages;
pub mod fillings;
pub mod hidden;
mod search;
