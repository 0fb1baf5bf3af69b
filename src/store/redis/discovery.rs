//! Finds out which node holds which keys.

use std::ops::RangeInclusive;

use futures_util::future::select_ok;
use redis::{ErrorKind, FromRedisValue, RedisError, RedisResult, Value, cmd};

use super::link::Link;
use super::link::Request::One;
use crate::store::address::{RedisAddress, Topology};

const SLOTS: u16 = 16384;

/// The masters and the slots that each serves.
pub struct Masters(Vec<(RangeInclusive<u16>, String)>);

impl Masters {
    /// Asks every known host at once and takes the first good answer, so a dead one costs no time.
    pub async fn discover(address: &RedisAddress, also_known: &[String]) -> RedisResult<Self> {
        let hosts = address.hosts.iter();
        let only = |host| Self(vec![(0..=SLOTS - 1, host)]);
        Ok(match &address.topology {
            Topology::Single => only(address.hosts.concat()),
            Topology::Sentinel { name, password } => {
                let urls = hosts.flat_map(|host| address.sentinel_urls(host, password.as_deref()));
                only(select_ok(urls.map(|url| Box::pin(ask_sentinel(address, url, name)))).await?.0)
            }
            Topology::Cluster => {
                select_ok(hosts.chain(also_known).map(|host| Box::pin(ask_cluster(address, host)))).await?.0
            }
        })
    }

    /// The master of the keys with this hash tag.
    pub fn of(&self, tag: &str) -> RedisResult<&str> {
        let slot = crc16::State::<crc16::XMODEM>::calculate(tag.as_bytes()) % SLOTS;
        let found = self.0.iter().find(|(slots, _)| slots.contains(&slot));
        found.map(|(_, host)| &**host).ok_or_else(|| failure("no node of the cluster serves a slot"))
    }

    /// Each once, in a fixed order.
    pub fn all(&self) -> Vec<String> {
        let mut hosts: Vec<String> = self.0.iter().map(|(_, host)| host.clone()).collect();
        hosts.sort_unstable();
        hosts.dedup();
        hosts
    }
}

async fn ask_sentinel(address: &RedisAddress, url: String, name: &str) -> RedisResult<String> {
    let master: Option<(String, u16)> =
        Link::new(url).run(One(cmd("SENTINEL").arg("get-master-addr-by-name").arg(name))).await?;
    let host =
        master.map(|(ip, port)| host(&ip, port)).ok_or_else(|| failure("the sentinel knows no master of that name"))?;
    // A sentinel may lag behind a failover.
    let role: Vec<Value> = Link::new(address.node_url(&host)).run(One(&cmd("ROLE"))).await?;
    if field::<String>(&role, 0)? == "master" { Ok(host) } else { Err(failure("the sentinel's master is a replica")) }
}

async fn ask_cluster(address: &RedisAddress, asked: &str) -> RedisResult<Masters> {
    let ranges: Vec<Vec<Value>> = Link::new(address.node_url(asked)).run(One(cmd("CLUSTER").arg("SLOTS"))).await?;
    let read = |range: &Vec<Value>| {
        let master: Vec<Value> = field(range, 2)?;
        let ip = field::<Option<String>>(&master, 0)?.filter(|ip| !ip.is_empty());
        let ip = ip.as_deref().or(asked.rsplit_once(':').map(|(ip, _)| ip)).unwrap_or(asked);
        Ok((field(range, 0)?..=field(range, 1)?, host(ip, field(&master, 1)?)))
    };
    let masters = Masters(ranges.iter().map(read).collect::<RedisResult<_>>()?);
    if masters.0.is_empty() { Err(failure("the cluster has no slots assigned")) } else { Ok(masters) }
}

fn field<T: FromRedisValue>(reply: &[Value], index: usize) -> RedisResult<T> {
    Ok(redis::from_redis_value_ref(reply.get(index).unwrap_or(&Value::Nil))?)
}

pub fn host(ip: &str, port: u16) -> String {
    if ip.contains(':') && !ip.starts_with('[') { format!("[{ip}]:{port}") } else { format!("{ip}:{port}") }
}

fn failure(what: &'static str) -> RedisError {
    (ErrorKind::Client, what).into()
}
