//! The inside of the `ninefold` program, exposed for its tests, benchmarks and fuzz targets.
//!
//! This library offers no Rust API: anything in it may change in any release. Ninefold's
//! interfaces are its HTTP API and its command line.
#![doc(hidden)]

pub mod api;
pub mod backup;
pub mod cli;
pub mod config;
pub mod metrics;
pub mod pool;
mod priority;
pub mod server;
pub mod service;
pub mod store;
