//! Hints, lessons and rules in each language. Every word comes from the Fluent files in `locales/`.
//!
//! A [`Language`] gives the names, rules and lessons. An [`Explanation`] puts one logical step into words, as a list
//! of [`Part`]s that each say what to highlight on the board. [`hint_text`] words a whole hint, and [`Focus`] says
//! where the hint points.
//!
//! ```
//! use engine::Variant;
//! use texts::Language;
//!
//! let german = Language::all().find(|language| language.tag() == "de").unwrap();
//! assert_eq!(german.variant_name(Variant::Classic), "Klassisch");
//! assert_eq!(Language::ENGLISH.phrase("book", "page", [("page", "7".into())]), "page 7");
//! ```
//!
//! This crate is a part of the Ninefold program, and offers no stable API.

#![warn(missing_docs)]

mod captions;
mod hint;
mod language;
mod names;
mod step;

pub use self::captions::PrintedRules;
pub use hint::{Focus, hint_text};
pub use language::Language;
pub use step::{Explanation, Part, Role};
