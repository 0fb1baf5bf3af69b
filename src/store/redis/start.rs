//! What is checked before a Redis is used.

use std::sync::Arc;

use super::link::Request::One;
use super::{Connected, Redis};
use crate::store::address::{RedisAddress, Topology};
use crate::store::{OpenError, Store};

impl Redis {
    /// A commit counts only once so many `replicas` have it.
    pub async fn open(address: &RedisAddress, replicas: u8) -> Result<Self, OpenError> {
        let redis = Self { address: Arc::new(address.clone()), replicas };
        let store = redis.connected();
        store.ping().await.map_err(|error| {
            OpenError(format!(
                "cannot reach {address} ({error}); start Redis, check the address and password in --store, \
                 or leave --store out to use SQLite"
            ))
        })?;
        for host in store.reads.masters().await.map(|masters| masters.all()).unwrap_or_default() {
            check_settings(&store, address, &host).await?;
        }
        Ok(redis)
    }
}

/// Reads `INFO`, because managed services often turn `CONFIG` off.
async fn check_settings(store: &Connected, address: &RedisAddress, host: &str) -> Result<(), OpenError> {
    let Ok(info) = store.reads.run_at::<String>(host, One(&redis::cmd("INFO"))).await else { return Ok(()) };
    let setting = |name: &str| info.lines().find_map(|line| line.strip_prefix(name));
    if setting("cluster_enabled:") == Some("1") && address.topology != Topology::Cluster {
        return Err(OpenError(format!("{host} is part of a cluster; write redis+cluster://{host} in --store")));
    }
    if setting("aof_enabled:") == Some("0") {
        log::warn!("Redis at {host} will lose recent moves when it restarts; set `appendonly yes`");
    }
    if setting("maxmemory_policy:").is_some_and(|policy| policy != "noeviction") {
        log::warn!("Redis at {host} may evict games when its memory is full; set `maxmemory-policy noeviction`");
    }
    if setting("connected_slaves:")
        .and_then(|count| count.parse::<u8>().ok())
        .is_some_and(|count| count < store.replicas)
    {
        log::warn!("Redis at {host} has fewer replicas than --redis-wait-replicas; actions fail until it has enough");
    }
    Ok(())
}
