//! Finds all owners that have a certain key, or fails.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use redis::{RedisResult, cmd};

use super::cluster::{self, SLOTS};
use super::error;
use super::keys::{self, Key};
use super::link::Link;
use super::router::Request::Many;
use super::router::Router;

const SLOTS_AT_ONCE: usize = 64;
const PAUSE_FOR_MIGRATION: Duration = Duration::from_millis(100);
const MOST_PAUSES: usize = 300;

/// It may stop once it has found `enough`.
pub async fn owners_with(router: &Router, key: Key, enough: usize) -> RedisResult<BTreeSet<[u8; 12]>> {
    let (prefix, mut owners) = (&router.deployment.address.options.prefix, BTreeSet::new());
    let owner_of = |name: Vec<u8>| {
        keys::owner_id(str::from_utf8(&name).ok()?)
            .filter(|id| keys::name(prefix, &hex::encode(id), key).as_bytes() == name)
    };
    if router.is_cluster() {
        // A cursor says nothing of keys that move between nodes, but a key never leaves its slot.
        let mut slots = stream::iter(0..SLOTS).map(|slot| names_in(router, slot)).buffer_unordered(SLOTS_AT_ONCE);
        while owners.len() < enough
            && let Some(names) = slots.next().await
        {
            owners.extend(names?.into_iter().filter_map(owner_of));
        }
        return Ok(owners);
    }
    // A cursor means something only to the process that gave it. So the walk has a connection of its own, and ends with
    // its first failure.
    let link = Link::new(router.deployment.address.node(&router.master_host("").await?));
    let (pattern, mut cursor) = (keys::name(prefix, "*", key), 0_u64);
    loop {
        let names: Vec<Vec<u8>>;
        (cursor, names) = link.run(cmd("SCAN").arg(cursor).arg("MATCH").arg(&pattern).arg("COUNT").arg(1000)).await?;
        owners.extend(names.into_iter().filter_map(owner_of));
        if cursor == 0 || owners.len() >= enough {
            return Ok(owners);
        }
    }
}

/// A node says that a key is absent only while it has the whole slot, and redirects otherwise.
async fn names_in(router: &Router, slot: u16) -> RedisResult<Vec<Vec<u8>>> {
    let (tag, mut commands) = (cluster::tag_in(slot), redis::pipe());
    let absent = keys::name(&router.deployment.address.options.prefix, &tag, Key::Fence);
    commands.exists(&absent).ignore().cmd("CLUSTER").arg("GETKEYSINSLOT").arg(slot).arg(i32::MAX);
    commands.exists(&absent).ignore();
    for _ in 0..MOST_PAUSES {
        match router.run_at_master(&tag, Many(&commands)).await {
            Err(error) if error::is_refusal(&error, &["ASK", "MOVED"]) => tokio::time::sleep(PAUSE_FOR_MIGRATION).await,
            reply => return reply.map(|(names,)| names),
        }
    }
    Err(error::failure("a slot has been moving between nodes for 30 s"))
}
