//! Pictures and books.

pub mod book;
mod picture;

pub use picture::{Look, Picture, Theme};

engine::named_by_id!(Theme, book::Paper);
