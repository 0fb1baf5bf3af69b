//! Pictures and books.

#[cfg(feature = "print")]
pub mod book;
mod picture;

pub use picture::{Colour, Look, Picture, Theme, scene};

engine::named_by_id!(Theme);
