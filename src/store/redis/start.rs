//! What is checked before a Redis is used.

use std::sync::Arc;

use futures_util::future::join_all;
use redis::{RedisError, RedisResult};

use super::link::Link;
use super::router::Request::One;
use super::router::{Deployment, Router, WantedReplicas};
use super::{Redis, migration, replicas, sentinel, settings};
use crate::store::OpenError;
use crate::store::address::{RedisAddress, Topology};
use crate::store::durability::{Durability, Safety};

impl Redis {
    /// One master that answers is enough to start. A node that is down has its settings checked when it is first used.
    pub async fn open(address: &RedisAddress, safety: Safety) -> Result<Self, OpenError> {
        let failure = |error: RedisError| {
            OpenError(settings::complaint(&error).unwrap_or_else(|| {
                format!(
                    "cannot reach {address} ({}); start Redis, check the address and password in --store, \
                     or leave --store out to use SQLite",
                    error.to_string().replace('\n', " ")
                )
            }))
        };
        let (sentinels_master, sentinels_replicas) = match &address.topology {
            Topology::Sentinel { name, password } => {
                let (master, replicas) = sentinel::watch(address, name, password.as_deref()).await.map_err(failure)?;
                (Some(master), replicas)
            }
            Topology::Single | Topology::Cluster => (None, Vec::new()),
        };
        let deployment = Arc::new(Deployment {
            address: address.clone(),
            durability: safety.durability,
            replicas: WantedReplicas::new(safety),
            sentinels_master,
            known_nodes: Default::default(),
        });
        let router = Router::new(Arc::clone(&deployment));
        let (tags, ping) = (router.tags_of_masters().await.map_err(failure)?, redis::cmd("PING"));
        let answers: Vec<RedisResult<()>> =
            join_all(tags.iter().map(|tag| router.run_at_master(tag, One(&ping)))).await;
        answers.into_iter().reduce(Result::or).transpose().map_err(failure)?;

        // A replica that can be promoted needs the settings of a master.
        let mut hosts = if router.is_cluster() { deployment.known_nodes().clone() } else { sentinels_replicas.clone() };
        if !router.is_cluster() {
            hosts.insert(0, router.master_host("").await.map_err(failure)?);
        }
        let checks = join_all(hosts.iter().map(|host| check_node(&deployment, host))).await;
        checks.into_iter().collect::<Result<(), _>>()?;
        replicas::watch(&router, !sentinels_replicas.is_empty()).await.map_err(failure)?;
        // A shard that is down or full must not keep the others from serving.
        if !safety.only_reads
            && let Err(cause) = migration::migrate(&router).await
        {
            log::warn!(
                "clubs may lack the results of earlier releases until a start finds all of Redis writable: {cause}"
            );
        }
        Ok(Self(deployment))
    }
}

async fn check_node(deployment: &Deployment, host: &str) -> Result<(), OpenError> {
    let link = Link::new(deployment.endpoint(host));
    let info = match link.run::<String>(&redis::cmd("INFO")).await {
        Ok(info) => info,
        Err(error) => return settings::complaint(&error).map_or(Ok(()), |complaint| Err(OpenError(complaint))),
    };
    let figure = |name: &str| info.lines().find_map(|line| line.strip_prefix(name));
    if figure("cluster_enabled:") == Some("1") && deployment.address.topology != Topology::Cluster {
        return Err(OpenError(format!("{host} is part of a cluster; write redis+cluster://{host} in --store")));
    }
    if deployment.durability == Durability::Relaxed
        && let Some(risks) = link.settings().await.ok().and_then(|settings| settings.risks())
    {
        log::warn!("{risks}");
    }
    let connected = figure("connected_slaves:").and_then(|count| count.parse::<u8>().ok());
    if figure("role:") == Some("master") && connected.is_some_and(|count| count < deployment.replicas.count()) {
        log::warn!("Redis at {host} has fewer replicas than --redis-wait-replicas; actions fail until it has enough");
    }
    Ok(())
}
