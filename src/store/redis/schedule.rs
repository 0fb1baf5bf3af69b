//! The schedule is a sorted set. A script reaches only one slot of a Cluster, so there each slot has a set of its own.

use std::cell::Cell;
use std::collections::BTreeMap;

use futures_util::future::join_all;
use jiff::Timestamp;
use redis::{Cmd, Pipeline, RedisResult, Value};

use super::cluster::{self, SLOTS};
use super::keys::{self, Key};
use super::router::Request::{Many, One};
use super::router::Router;

const WITHOUT_SLOTS: &str = "all";
const SLOTS_PER_LOOK: u16 = SLOTS / 8;

/// An owner's name in the schedule, and its time in milliseconds.
type Entry = (Vec<u8>, i64);

thread_local! {
    /// Servers start at different places, so that together they come round sooner.
    static NEXT_SLOT: Cell<u16> = Cell::new(rand::random_range(0..SLOTS));
}

/// The key of the set in which the owner with this hash tag has its entry.
pub fn key_for(router: &Router, tag: &str) -> String {
    let own = if router.is_cluster() { cluster::tag_in(cluster::slot_of(tag)) } else { WITHOUT_SLOTS.into() };
    keys::name(&router.deployment.address.options.prefix, &own, Key::Schedule)
}

pub async fn due(router: &Router, now: Timestamp, limit: usize) -> RedisResult<Vec<Entry>> {
    let ask = |tag: &str| {
        Cmd::zrangebyscore_limit_withscores(key_for(router, tag), "-inf", now.as_millisecond(), 0, limit as isize)
    };
    if !router.is_cluster() {
        return router.run(WITHOUT_SLOTS, One(&ask(WITHOUT_SLOTS))).await;
    }
    let (first, mut by_master) = (NEXT_SLOT.get(), BTreeMap::<String, (String, Pipeline)>::new());
    NEXT_SLOT.set((first + SLOTS_PER_LOOK) % SLOTS);
    for tag in (first..first + SLOTS_PER_LOOK).map(|slot| cluster::tag_in(slot % SLOTS)) {
        let (_, commands) = by_master.entry(router.master_host(&tag).await?).or_insert((tag.clone(), Pipeline::new()));
        commands.add_command(ask(&tag)).ignore_errors();
    }
    let asked =
        by_master.values().map(|(tag, commands)| router.run_at_master::<Vec<RedisResult<Value>>>(tag, Many(commands)));
    let mut entries = Vec::new();
    // A master that is down, or a slot that has moved, holds up no other and is looked at in the next round.
    for reply in join_all(asked).await.into_iter().flatten().flatten() {
        match reply {
            Ok(reply) => entries.extend(redis::from_redis_value::<Vec<Entry>>(reply)?),
            Err(_) => router.forget_slots(),
        }
    }
    Ok(entries)
}
