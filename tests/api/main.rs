//! Speaks HTTP to a real server on port 0, once with each store.

#[path = "../common/mod.rs"]
mod common;
mod harness;

mod bad_input;
mod batches;
mod clock;
mod command_line;
mod concurrency;
mod conformance;
mod crashes;
mod expiry;
mod games;
mod hints;
mod history;
mod languages;
mod moves;
mod players;
mod protocol;
mod puzzles;
mod readme;
mod retries;
mod spec;
mod statistics;
