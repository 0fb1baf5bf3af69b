//! How many replicas a write waits for.
//!
//! Unless the operator names a number, it is one from the moment that Redis is known to have had a replica. It never
//! goes back to none: a replica that has dropped out is the very one whose promotion would lose writes.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use redis::{Cmd, RedisResult};

use super::keys;
use super::router::Request::One;
use super::router::{Deployment, Router};
use crate::store::address::Topology;

/// How long a start gives a replica to show itself. One that is further away is noticed a moment later.
const FIRST_LOOK_MS: u64 = 50;
/// Well under the time after which a connection is given up.
const LATER_LOOKS_MS: u64 = 500;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(500);

/// Looks for a replica now, and goes on looking in the background until there is one.
pub async fn watch(router: &Router, sentinels_know_one: bool) -> RedisResult<()> {
    let wanted = &router.deployment.replicas;
    if !wanted.is_automatic {
        return Ok(());
    }
    if sentinels_know_one || is_remembered(router).await? {
        wanted.note_replica();
        return Ok(());
    }
    if look(router, FIRST_LOOK_MS).await.is_ok_and(|is_found| is_found) {
        return Ok(());
    }
    // `WAIT` blocks its connection, so this has its own.
    let router = Router::new(Arc::clone(&router.deployment));
    tokio::task::spawn_local(async move {
        loop {
            match look(&router, LATER_LOOKS_MS).await {
                Ok(true) => break,
                Ok(false) => {}
                Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILURE).await,
            }
        }
    });
    Ok(())
}

/// A Cluster lists a replica that is down, and so do sentinels. A single master forgets it, so a key says that it had one.
async fn is_remembered(router: &Router) -> RedisResult<bool> {
    let Deployment { address, .. } = &*router.deployment;
    match address.topology {
        Topology::Single => {
            // From before there was that key: a master keeps a backlog for an hour after its last replica has gone. A
            // tool that only copies the data causes one too, but sends SYNC where a replica sends PSYNC.
            let ask = redis::cmd("INFO").arg(&["replication", "commandstats"]).take();
            let info: String = router.run("", One(&ask)).await.unwrap_or_default();
            let has_lost_one =
                ["connected_slaves:0", "repl_backlog_active:1", "cmdstat_psync:"].iter().all(|it| info.contains(it));
            Ok(has_lost_one || router.run("", One(&Cmd::exists(keys::had_replica(&address.options.prefix)))).await?)
        }
        Topology::Sentinel { .. } => Ok(false),
        Topology::Cluster => {
            let (tags, list) = (router.tags_of_masters().await?, redis::cmd("CLUSTER").arg("NODES").take());
            let lists = join_all(tags.iter().map(|tag| router.run_at_master::<String>(tag, One(&list)))).await;
            let is_replica = |line: &str| line.split(' ').nth(2).is_some_and(|flags| flags.contains("slave"));
            Ok(lists.iter().flatten().any(|list| list.lines().any(is_replica)))
        }
    }
}

/// Asks by `WAIT`, which any user may send. It counts only replicas that have all the data, and so neither one that is
/// still being filled nor a tool that only copies the master.
async fn look(router: &Router, timeout_ms: u64) -> RedisResult<bool> {
    let (tags, wait) = (router.tags_of_masters().await?, redis::cmd("WAIT").arg(1).arg(timeout_ms).take());
    let answers = join_all(tags.iter().map(|tag| router.run_at_master::<u32>(tag, One(&wait)))).await;
    if !answers.iter().flatten().any(|&replicas| replicas > 0) {
        return answers.into_iter().try_for_each(|answer| answer.map(drop)).map(|()| false);
    }
    let Deployment { address, replicas, .. } = &*router.deployment;
    replicas.note_replica();
    if address.topology == Topology::Single {
        router.run::<()>("", One(&Cmd::set(keys::had_replica(&address.options.prefix), ""))).await?;
    }
    Ok(true)
}
