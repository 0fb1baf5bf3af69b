//! Texts and pictures for people. Every word comes from the Fluent files in `locales/`.

pub mod book;
mod hint;
mod language;
mod names;
mod picture;
mod step;

pub use hint::{Focus, hint_text};
pub use language::Language;
pub use picture::{Look, Picture, Theme};
pub use step::{Explanation, Part, Role};
