//! Keeps asking the sentinels which node is the master.
//!
//! In a planned failover the old master takes writes for ten seconds more and then drops them, so no error would ever
//! say that it is time to ask again. Asking all the time also shows a promotion before it is complete, and needs no
//! subscription that could miss a message.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use redis::{RedisResult, cmd};
use tokio::sync::watch;

use super::error;
use super::link::{self, Link};
use crate::store::address::RedisAddress;

const ASK_EVERY: Duration = Duration::from_millis(100);
/// A sentinel that has fallen silent still outvotes one that lags for this long.
const BELIEVED_FOR: Duration = Duration::from_secs(10);
/// A promotion that takes longer is stuck, and the old master is used again.
const LONGEST_PROMOTION: Duration = Duration::from_secs(5);

/// The master's host; `None` while a replica is being promoted.
pub type Master = watch::Receiver<Option<String>>;

#[derive(Clone)]
struct Answer {
    master: String,
    /// Goes up with each failover.
    epoch: u64,
    at: Instant,
    promoting_since: Option<Instant>,
}

pub struct Sentinel {
    /// One for each way to log in. The one that worked last comes first.
    links: Vec<Link>,
    name: String,
    last: Option<Answer>,
}

/// Fails unless some sentinel knows the master now. The asking goes on until the last receiver is dropped.
///
/// Also gives the hosts of the replicas that the sentinels know now, whether or not those are up.
pub async fn watch(address: &RedisAddress, name: &str, password: Option<&str>) -> RedisResult<(Master, Vec<String>)> {
    let sentinel = |host: &String| Sentinel {
        links: address.sentinel(host, password).into_iter().map(Link::new).collect(),
        name: name.into(),
        last: None,
    };
    let mut sentinels: Vec<Sentinel> = address.hosts.iter().map(sentinel).collect();
    join_all(sentinels.iter_mut().map(Sentinel::ask)).await.into_iter().reduce(Result::or).transpose()?;
    let answers: Vec<Option<Answer>> = sentinels.iter().map(|sentinel| sentinel.last.clone()).collect();
    let answering = sentinels.iter().filter(|sentinel| sentinel.last.is_some());
    let replicas: BTreeSet<String> = join_all(answering.map(Sentinel::replicas)).await.into_iter().flatten().collect();
    let (sender, master) = watch::channel(agreed(&answers));
    let answers = Rc::new(RefCell::new(answers));
    for (index, mut sentinel) in sentinels.into_iter().enumerate() {
        let (sender, answers) = (sender.clone(), Rc::clone(&answers));
        tokio::task::spawn_local(async move {
            while !sender.is_closed() {
                tokio::time::sleep(ASK_EVERY).await;
                // One that fails keeps its last answer.
                let _ = sentinel.ask().await;
                answers.borrow_mut()[index].clone_from(&sentinel.last);
                let now = agreed(&answers.borrow());
                if sender.send_replace(now.clone()) != now {
                    log::info!("the sentinels' master is now {}", now.as_deref().unwrap_or("being replaced"));
                }
            }
        });
    }
    Ok((master, replicas.into_iter().collect()))
}

/// The master of the newest epoch. If all sentinels have fallen silent, their last answers stand.
fn agreed(answers: &[Option<Answer>]) -> Option<String> {
    let answers = || answers.iter().flatten();
    let last_heard = answers().map(|answer| answer.at).max()?;
    let newest = answers().filter(|it| last_heard - it.at < BELIEVED_FOR).max_by_key(|it| (it.epoch, it.at))?;
    let is_promoting = |it: &Answer| {
        it.epoch >= newest.epoch && it.promoting_since.is_some_and(|since| since.elapsed() < LONGEST_PROMOTION)
    };
    (!answers().any(is_promoting)).then(|| newest.master.clone())
}

impl Sentinel {
    async fn ask(&mut self) -> RedisResult<()> {
        let mut answer = self.ask_on(&self.links[0]).await;
        for _ in 1..self.links.len() {
            if answer.as_ref().is_err_and(|error| !error.is_io_error()) {
                self.links.rotate_left(1);
                answer = self.ask_on(&self.links[0]).await;
            }
        }
        self.last = Some(answer?);
        Ok(())
    }

    /// None for a user who may not ask.
    async fn replicas(&self) -> Vec<String> {
        let listed: RedisResult<Vec<HashMap<String, String>>> =
            self.links[0].run(cmd("SENTINEL").arg("replicas").arg(&self.name)).await;
        let host = |it: &HashMap<String, String>| Some(link::host(it.get("ip")?, it.get("port")?.parse().ok()?));
        listed.unwrap_or_default().iter().filter_map(host).collect()
    }

    async fn ask_on(&self, link: &Link) -> RedisResult<Answer> {
        let mut commands = redis::pipe();
        commands.add_command(cmd("SENTINEL").arg("master").arg(&self.name).take());
        commands.cmd("SENTINEL").arg("get-master-addr-by-name").arg(&self.name).ignore_errors();
        // A user may be allowed only the second command.
        type Replies = (RedisResult<HashMap<String, String>>, RedisResult<Option<(String, u16)>>);
        let (details, master): Replies = link.run_all(&commands).await?;
        let (ip, port) = master?.ok_or_else(|| error::failure("the sentinel knows no master of that name"))?;
        let (details, at) = (details.unwrap_or_default(), Instant::now());
        let is_promoting = details
            .get("failover-state")
            .is_some_and(|state| ["select_slave", "send_slaveof_noone", "wait_promotion"].contains(&&**state));
        Ok(Answer {
            master: link::host(&ip, port),
            epoch: details.get("config-epoch").and_then(|epoch| epoch.parse().ok()).unwrap_or(0),
            at,
            promoting_since: is_promoting
                .then(|| self.last.as_ref().and_then(|last| last.promoting_since).unwrap_or(at)),
        })
    }
}
