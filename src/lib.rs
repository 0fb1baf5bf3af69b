//! The inside of the `ninefold` program, exposed for its tests, benchmarks and fuzz targets.
//!
//! This library offers no Rust API: anything in it may change in any release. Ninefold's
//! interfaces are its HTTP API and its command line. `ARCHITECTURE.md` is the map.
#![doc(hidden)]

pub mod apps;
pub mod backup;
pub mod cli;
pub mod clock;
pub mod clubs;
pub mod collections;
mod config;
pub mod daily;
pub mod features;
pub mod feed;
pub mod games;
mod hooks;
mod http;
pub mod leaderboards;
mod metrics;
pub mod outbox;
mod outgoing;
pub mod players;
mod puzzles;
mod replays;
pub mod reports;
mod retention;
pub mod rooms;
mod secret;
pub mod server;
mod sign_in;
mod solve_times;
pub mod store;
mod webhooks;
mod work;
