//! Hears which rooms have changed. A message only says where to look, so one that is lost loses nothing.

use std::sync::Arc;
use std::time::Duration;

use redis::{PushInfo, PushKind, RedisResult};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::router::Router;
use super::{error, keys};
use crate::store::Wake;

/// A connection that has died in silence, or whose node is no longer the master, is noticed after this long.
const CHECK_EVERY: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(200);

pub async fn listen_for_ever(router: &Router, wake: Wake) {
    let mut failures = 0_u32;
    loop {
        let Err(cause) = listen(router, &wake, &mut failures).await else { continue };
        if failures == 0 {
            log::warn!("rooms' events come late until Redis takes a subscription: {cause}");
        }
        failures += 1;
        router.forget_slots();
        sleep(BETWEEN_TRIES * failures.min(10)).await;
    }
}

/// Ends when another node has to be asked.
async fn listen(router: &Router, wake: &Wake, failures: &mut u32) -> RedisResult<()> {
    // In a Cluster every node hears every message, so any will do.
    let (tag, address) = (rand::random::<u16>().to_string(), &router.deployment.address);
    let (host, closed) = (router.master_host(&tag).await?, Arc::new(Notify::new()));
    let (for_messages, on_closing) = (Arc::clone(wake), Arc::clone(&closed));
    let hear = move |PushInfo { kind, data }| match (kind, data.into_iter().nth(1).map(redis::from_redis_value)) {
        (PushKind::Message, Some(Ok::<String, _>(key))) => for_messages(keys::owner_id(&key)),
        (PushKind::Disconnection, _) => on_closing.notify_one(),
        _ => {}
    };
    let mut connection = address.node(&host).connect_for_pushes(hear).await?;
    connection.subscribe(keys::channel(&address.options.prefix)).await?;
    *failures = 0;
    wake(None);
    while router.master_host(&tag).await? == host {
        if timeout(CHECK_EVERY, closed.notified()).await.is_ok() {
            return Err(error::failure("the subscription was closed"));
        }
        redis::cmd("PING").exec_async(&mut connection).await?;
    }
    Ok(())
}
