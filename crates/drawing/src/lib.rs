//! Pictures of puzzles and games, and books of puzzles.
//!
//! A [`Picture`] shows a puzzle, a game or a logical step. With a [`Look`], it becomes a [`scene::Scene`] of plain
//! shapes, from which SVG, PNG and PDF are all drawn.
//!
//! The default feature `print` adds `Picture::to_png`, and the module `book`, which writes PDF. Scenes and SVG work
//! without it, and so without the libraries for fonts, PNG and PDF.
//!
//! ```
//! use drawing::{Look, Picture};
//! use engine::analysis::Analysis;
//! use engine::{Budget, Variant};
//!
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let setup = formats::text::only_puzzle(line, Variant::Classic).unwrap();
//! let Analysis::Unique(puzzle) = setup.analyse(&mut Budget::for_requests(1)) else { panic!("not unique") };
//!
//! let svg = Picture::of_puzzle(*puzzle, false).to_svg(Look::default());
//! assert_eq!(svg.matches("<text ").count(), 30);
//! ```
//!
//! This crate is a part of the Ninefold program, and offers no stable API.

#![warn(missing_docs)]

#[cfg(feature = "print")]
pub mod book;
mod picture;

pub use picture::{Colour, Look, Picture, Theme, scene};

engine::named_by_id!(Theme);
