//! Which node of a Cluster holds which keys.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use redis::{FromRedisValue, RedisResult, Value, cmd};

use super::error;
use super::link::{self, Link};

pub const SLOTS: u16 = 16384;

pub struct SlotMap {
    masters: Vec<(RangeInclusive<u16>, String)>,
    /// All nodes of the cluster, including the replicas.
    pub nodes: Vec<String>,
}

impl SlotMap {
    /// Asks the node at `host`.
    pub async fn ask(link: &Link, host: &str) -> RedisResult<Self> {
        let ranges: Vec<Vec<Value>> = link.run(cmd("CLUSTER").arg("SLOTS")).await?;
        let mut map = Self { masters: Vec::new(), nodes: Vec::new() };
        for range in ranges {
            // After the two ends come the master and its replicas.
            for place in 2..range.len() {
                let node: Vec<Value> = field(&range, place)?;
                let ip: Option<String> = field(&node, 0)?;
                let node = announced(&ip.unwrap_or_default(), field(&node, 1)?, host);
                map.masters.extend((place == 2).then_some((field(&range, 0)?..=field(&range, 1)?, node.clone())));
                map.nodes.push(node);
            }
        }
        map.nodes.sort_unstable();
        map.nodes.dedup();
        if map.masters.is_empty() { Err(error::failure("the cluster has no slots assigned")) } else { Ok(map) }
    }

    /// The master of the keys with this hash tag.
    pub fn master_of(&self, tag: &str) -> Option<&str> {
        let slot = slot_of(tag);
        self.masters.iter().find(|(slots, _)| slots.contains(&slot)).map(|(_, host)| &**host)
    }

    /// For each master, a hash tag that it serves.
    pub fn tags_of_masters(&self) -> Vec<String> {
        let mut first_slots: Vec<_> = self.masters.iter().map(|(slots, host)| (host, *slots.start())).collect();
        first_slots.sort_unstable();
        first_slots.dedup_by_key(|(host, _)| *host);
        first_slots.into_iter().map(|(_, slot)| tag_in(slot)).collect()
    }
}

/// Where `MOVED` or `ASK` with these `details` sends a command.
pub fn redirection(details: &str, answered_by: &str) -> Option<String> {
    let (ip, port) = details.split_once(' ')?.1.rsplit_once(':')?;
    Some(announced(ip, port.parse().ok()?, answered_by))
}

/// A node that names no host means the one that answered.
fn announced(ip: &str, port: u16, answered_by: &str) -> String {
    let own = answered_by.rsplit_once(':').map_or(answered_by, |(ip, _)| ip);
    link::host(if matches!(ip, "" | "?") { own } else { ip }, port)
}

pub fn slot_of(tag: &str) -> u16 {
    crc16::State::<crc16::XMODEM>::calculate(tag.as_bytes()) % SLOTS
}

/// A hash tag of this slot that is no owner's.
pub fn tag_in(slot: u16) -> String {
    static NUMBERS: LazyLock<Vec<u32>> = LazyLock::new(|| {
        let mut numbers = vec![0; SLOTS.into()];
        // For every slot, at least one of these numbers hashes to it.
        (0..110_000).for_each(|number: u32| numbers[usize::from(slot_of(&number.to_string()))] = number);
        numbers
    });
    NUMBERS[usize::from(slot)].to_string()
}

fn field<T: FromRedisValue>(reply: &[Value], index: usize) -> RedisResult<T> {
    Ok(redis::from_redis_value_ref(reply.get(index).unwrap_or(&Value::Nil))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slot_has_a_tag() {
        assert!((0..SLOTS).all(|slot| slot_of(&tag_in(slot)) == slot));
    }
}
