//! Sends commands to the master of their keys, on one node, behind Sentinel or in a Cluster.
//!
//! The redis crate's cluster client sends a command again when its reply is lost, and picks the
//! connection itself. A commit needs neither to happen: its sender must know of every doubt, and
//! `WAIT` covers only the writes of its own connection. So this sends again only what Redis refused.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::future::select_ok;
use redis::{Cmd, FromRedisValue, Pipeline, RedisResult};

use super::cluster::{self, SlotMap};
use super::link::Link;
use super::replicated::ReplicatedWrites;
use super::{error, sentinel};
use crate::store::address::{Endpoint, RedisAddress, Topology};
use crate::store::durability::{Durability, Safety};

const MOST_REDIRECTIONS: usize = 50;
/// An owner's keys are split between two nodes for a moment while their slot moves.
const PAUSE_FOR_MIGRATION: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub enum Request<'a> {
    One(&'a Cmd),
    /// Its reply is a list.
    Many(&'a Pipeline),
    /// Its reply is a list: the command's own, and how many replicas are known to have it.
    Replicated(&'a Cmd),
}

/// What all threads know of the nodes.
pub struct Deployment {
    pub address: RedisAddress,
    pub durability: Durability,
    pub replicas: WantedReplicas,
    pub sentinels_master: Option<sentinel::Master>,
    /// Those of the last map of a Cluster, to ask once the ones in the address are gone.
    pub known_nodes: Mutex<Vec<String>>,
}

/// How many replicas a write waits for.
pub struct WantedReplicas {
    count: AtomicU8,
    /// Whether the count goes up to one when a replica is found.
    pub is_automatic: bool,
}

impl WantedReplicas {
    pub fn new(Safety { durability, replicas, .. }: Safety) -> Self {
        Self {
            count: replicas.unwrap_or(0).into(),
            is_automatic: replicas.is_none() && durability != Durability::Relaxed,
        }
    }

    pub fn count(&self) -> u8 {
        self.count.load(Relaxed)
    }

    pub fn note_replica(&self) {
        self.count.store(1, Relaxed);
    }
}

impl Deployment {
    pub fn endpoint(&self, host: &str) -> Endpoint {
        Endpoint { checks_settings: self.durability == Durability::Full, ..self.address.node(host) }
    }

    pub fn known_nodes(&self) -> MutexGuard<'_, Vec<String>> {
        self.known_nodes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's connections.
pub struct Router {
    pub deployment: Arc<Deployment>,
    /// Forgotten after any failure, so that the next command asks again.
    slots: RefCell<Option<Rc<SlotMap>>>,
    discovering: tokio::sync::Mutex<()>,
    nodes: RefCell<BTreeMap<String, Rc<Node>>>,
}

struct Node {
    host: String,
    link: Link,
    replicated: Rc<ReplicatedWrites>,
}

impl Router {
    pub fn new(deployment: Arc<Deployment>) -> Self {
        Self { deployment, slots: RefCell::default(), discovering: Default::default(), nodes: RefCell::default() }
    }

    pub fn is_cluster(&self) -> bool {
        self.deployment.address.topology == Topology::Cluster
    }

    /// All keys of the commands must have this hash tag.
    pub async fn run<T: FromRedisValue>(&self, tag: &str, request: Request<'_>) -> RedisResult<T> {
        let (mut node, mut is_asking, mut redirections) = (self.master_of(tag).await?, false, 0);
        loop {
            let result = self.run_on(&node, request, is_asking).await;
            let refusal = result.as_ref().err().and_then(error::refusal);
            let Some((code, details)) = refusal.filter(|_| self.is_cluster() && redirections < MOST_REDIRECTIONS)
            else {
                return result;
            };
            (node, is_asking) = match (&*code, cluster::redirection(&details, &node.host)) {
                ("ASK" | "MOVED", Some(host)) => (self.node(&host), code == "ASK"),
                ("TRYAGAIN", _) => (self.master_of(tag).await?, false),
                _ => return result,
            };
            if redirections > 0 || code == "TRYAGAIN" {
                tokio::time::sleep(PAUSE_FOR_MIGRATION).await;
            }
            redirections += 1;
        }
    }

    /// Like [`Self::run`], but a redirection is an error.
    pub async fn run_at_master<T: FromRedisValue>(&self, tag: &str, request: Request<'_>) -> RedisResult<T> {
        self.run_on(&*self.master_of(tag).await?, request, false).await
    }

    pub async fn master_host(&self, tag: &str) -> RedisResult<String> {
        Ok(self.master_of(tag).await?.host.clone())
    }

    /// For each master, a hash tag that it serves.
    pub async fn tags_of_masters(&self) -> RedisResult<Vec<String>> {
        Ok(if self.is_cluster() { self.slots().await?.tags_of_masters() } else { vec!["0".into()] })
    }

    pub fn forget_slots(&self) {
        self.slots.take();
    }

    /// `is_asking` is for a node that is importing the slot.
    async fn run_on<T: FromRedisValue>(&self, node: &Node, request: Request<'_>, is_asking: bool) -> RedisResult<T> {
        let result = match (request, is_asking) {
            (Request::One(command), false) => node.link.run(command).await,
            (Request::One(command), true) => node.link.run_all(&asking([command])).await.map(|(reply,)| reply),
            (Request::Many(commands), false) => node.link.run_all(commands).await,
            (Request::Many(commands), true) => node.link.run_all(&asking(commands.cmd_iter())).await,
            (Request::Replicated(command), _) => node
                .replicated
                .run(command.clone(), is_asking)
                .await
                .and_then(|reply| Ok(redis::from_redis_value(reply)?)),
        };
        if result.as_ref().is_err_and(|error| error::spoils_connection(error) || error::is_refusal(error, &["MOVED"])) {
            self.forget_slots();
        }
        result
    }

    async fn master_of(&self, tag: &str) -> RedisResult<Rc<Node>> {
        if self.is_cluster() {
            let slots = self.slots().await?;
            return slots.master_of(tag).map(|host| self.node(host)).ok_or_else(|| {
                self.forget_slots();
                error::failure("no node of the cluster serves a slot")
            });
        }
        let Some(mut master) = self.deployment.sentinels_master.clone() else {
            return Ok(self.node(&self.deployment.address.hosts[0]));
        };
        // What the old master took during a promotion would be lost, so commands wait for its end.
        let host = master.wait_for(Option::is_some).await.ok().and_then(|host| host.clone());
        let host = host.ok_or_else(|| error::failure("the sentinels are no longer asked"))?;
        self.nodes.borrow_mut().retain(|known, _| *known == host);
        Ok(self.node(&host))
    }

    fn node(&self, host: &str) -> Rc<Node> {
        if let Some(known) = self.nodes.borrow().get(host) {
            return Rc::clone(known);
        }
        let endpoint = self.deployment.endpoint(host);
        // A count of 0 can only become 1, and until then no write comes this way.
        let replicated = Rc::new(ReplicatedWrites::new(&endpoint, self.deployment.replicas.count().max(1)));
        let node = Rc::new(Node { host: host.into(), link: Link::new(endpoint), replicated });
        self.nodes.borrow_mut().insert(host.into(), Rc::clone(&node));
        node
    }

    async fn slots(&self) -> RedisResult<Rc<SlotMap>> {
        let known = self.slots.borrow().clone();
        match known {
            Some(slots) => Ok(slots),
            None => Box::pin(self.discover()).await,
        }
    }

    /// Asks every known node at once and takes the first good answer, so a dead one costs no time.
    async fn discover(&self) -> RedisResult<Rc<SlotMap>> {
        let _only_one = self.discovering.lock().await;
        if let Some(slots) = self.slots.borrow().clone() {
            return Ok(slots);
        }
        let (address, known) = (&self.deployment.address, || self.deployment.known_nodes());
        let hosts: BTreeSet<String> = known().iter().chain(&address.hosts).cloned().collect();
        let ask = |host| Box::pin(async move { SlotMap::ask(&self.node(host).link, host).await });
        let slots = Rc::new(select_ok(hosts.iter().map(String::as_str).map(ask)).await?.0);
        known().clone_from(&slots.nodes);
        self.nodes.borrow_mut().retain(|host, _| slots.nodes.contains(host) || address.hosts.contains(host));
        self.slots.replace(Some(Rc::clone(&slots)));
        Ok(slots)
    }
}

fn asking<'a>(commands: impl IntoIterator<Item = &'a Cmd>) -> Pipeline {
    let mut asking = redis::pipe();
    for command in commands {
        asking.cmd("ASKING").ignore().add_command(command.clone());
    }
    asking
}
