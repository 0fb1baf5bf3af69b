//! Texts and pictures for people. Every word comes from the Fluent files in `locales/`.

mod captions;
mod hint;
mod language;
mod names;
mod step;

pub use hint::{Focus, hint_text};
pub use language::Language;
pub use step::{Explanation, Part, Role};
