//! Reading and writing puzzle files.
//!
//! [`text::read`] recognises a file's format, and yields a [`text::Entry`] for each puzzle in it: either the puzzle,
//! or an [`text::Unreadable`] that says what is wrong. An [`export::Export`] writes a puzzle in an [`export::Format`],
//! and refuses if that would lose a rule. The crate opens no files: it reads from what it is given.
//!
//! ```
//! use engine::Variant;
//! use formats::export::{Export, Format};
//! use formats::text;
//!
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let setup = text::only_puzzle(line, Variant::Classic).unwrap();
//! assert_eq!(setup.givens().count_filled(), 30);
//!
//! let export = Export { setup: &setup, solution: None, rules: "" };
//! assert!(export.write(Format::Sdk).unwrap().starts_with("53..7....\n6..195...\n"));
//! ```
//!
//! This crate is a part of the Ninefold program, and offers no stable API.

#![warn(missing_docs)]

pub mod export;
pub mod text;

engine::named_by_id!(export::Format);
