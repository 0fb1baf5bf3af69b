//! What must be true of a write before it is answered.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Durability {
    /// An answered write survives any one failure, and a Redis that cannot promise that is refused
    #[default]
    Full,
    /// Like full, but Redis's settings are taken on trust, for a managed Redis or a user without @dangerous
    Assumed,
    /// A crash, a failover or a full memory may lose answered writes
    Relaxed,
}

/// How a store is to be opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Safety {
    pub durability: Durability,
    /// How many Redis replicas must have a write. `None` leaves that to `durability`.
    pub replicas: Option<u8>,
    /// The program writes nothing, so it migrates no keys in Redis either.
    pub only_reads: bool,
}

impl Safety {
    /// For a program that writes nothing, such as a backup that rescues the data of an unsafe Redis.
    pub const READING: Self = Self { durability: Durability::Assumed, replicas: Some(0), only_reads: true };
}
