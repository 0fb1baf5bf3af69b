//! Redis: a read is one command, and a commit one short script.

mod discovery;
mod keys;
mod link;
mod router;
mod script;
mod start;

use std::rc::Rc;
use std::sync::Arc;

use async_trait::async_trait;
use jiff::Timestamp;
use redis::{Cmd, FromRedisValue, RedisError, RedisResult};

use self::router::Router;
use self::script::Call;
use super::address::RedisAddress;
use super::{
    Backend, BoardEntry, BoardPage, BoardQuery, Commit, Id, Listing, ListingRange, PlayerId, RecordKey, Scan, Store,
    Unavailable, Verdict,
};

/// Well under the time after which a connection is given up.
const WAIT_FOR_REPLICAS_MS: u64 = 500;

pub struct Redis {
    address: Arc<RedisAddress>,
    replicas: u8,
}

struct Connected {
    reads: Rc<Router>,
    /// `WAIT` blocks its connection, so with it the writes get connections of their own.
    writes: Rc<Router>,
    replicas: u8,
}

impl Redis {
    fn connected(&self) -> Connected {
        let router = || Rc::new(Router::new(Arc::clone(&self.address)));
        let reads = router();
        Connected {
            writes: if self.replicas == 0 { Rc::clone(&reads) } else { router() },
            reads,
            replicas: self.replicas,
        }
    }
}

impl Backend for Redis {
    fn connect(&self) -> Rc<dyn Store> {
        Rc::new(self.connected())
    }
}

impl Connected {
    async fn read<T: FromRedisValue>(&self, tag: &str, command: Cmd) -> RedisResult<T> {
        let (reply,) = self.reads.run(tag, redis::pipe().add_command(command)).await?;
        Ok(reply)
    }

    /// The reply, and how many replicas are known to have the write.
    async fn write<T: FromRedisValue>(&self, tag: &str, command: Cmd) -> RedisResult<(T, u8)> {
        let mut commands = redis::pipe();
        commands.add_command(command);
        if self.replicas == 0 {
            return self.writes.run(tag, &commands).await.map(|(reply,)| (reply, 0));
        }
        self.writes.run(tag, commands.cmd("WAIT").arg(self.replicas).arg(WAIT_FOR_REPLICAS_MS)).await
    }

    fn check_replicated(&self, replicas: u8) -> Result<(), Unavailable> {
        if replicas >= self.replicas {
            return Ok(());
        }
        // A master that has lost its replicas may be a master no longer.
        self.reads.forget_masters();
        self.writes.forget_masters();
        Err(Unavailable(format!("Redis: {replicas} of {} replicas confirmed the write", self.replicas)))
    }
}

#[async_trait(?Send)]
impl Store for Connected {
    async fn load(&self, player: PlayerId, keys: &[RecordKey]) -> Result<Vec<Option<Vec<u8>>>, Unavailable> {
        let (tag, mut command) = (player.to_string(), Cmd::with_capacity(1 + keys.len(), 128));
        command.arg("MGET");
        for key in keys {
            command.arg(keys::name(&tag, &key.name()));
        }
        Ok(self.read(&tag, command).await?)
    }

    async fn commit(&self, commit: Commit) -> Result<Verdict, Unavailable> {
        let tag = commit.owner.to_string();
        let call = Call::of(&tag, &commit);
        let (applied, replicas): (bool, _) = match self.write(&tag, call.by_hash()).await {
            Err(error) if link::refusal(&error).is_some_and(|(code, _)| code == "NOSCRIPT") => {
                self.write(&tag, call.by_source()).await?
            }
            reply => reply?,
        };
        if applied { self.check_replicated(replicas).map(|()| Verdict::Applied) } else { Ok(Verdict::Conflict) }
    }

    fn shows_unconfirmed_writes(&self) -> bool {
        self.replicas > 0
    }

    async fn list(&self, player: PlayerId, ranges: &[ListingRange], limit: usize) -> Result<Vec<Listing>, Unavailable> {
        let (tag, mut commands, limit) = (player.to_string(), redis::pipe(), limit.try_into().unwrap_or(-1));
        let key = keys::name(&tag, keys::LISTINGS);
        for range in ranges {
            let (from, below) = bounds(range);
            if range.descending {
                commands.zrevrangebylex_limit(&key, below, from, 0, limit);
            } else {
                commands.zrangebylex_limit(&key, from, below, 0, limit);
            }
        }
        let entries: Vec<Vec<Vec<u8>>> = self.reads.run(&tag, &commands).await?;
        Ok(entries.iter().flatten().filter_map(|entry| Listing::from_bytes(entry)).collect())
    }

    async fn count(&self, player: PlayerId, range: &ListingRange) -> Result<usize, Unavailable> {
        let (tag, (from, below)) = (player.to_string(), bounds(range));
        Ok(self.read(&tag, Cmd::zlexcount(keys::name(&tag, keys::LISTINGS), from, below)).await?)
    }

    async fn board(&self, daily: Id, query: BoardQuery) -> Result<BoardPage, Unavailable> {
        let (tag, BoardQuery { from, limit, own }) = (daily.to_string(), query);
        let (key, mut commands) = (keys::name(&tag, keys::BOARD), redis::pipe());
        commands.zcard(&key).zlexcount(&key, "-", [b"(", &from.position[..]].concat());
        commands.zrangebylex_limit(&key, [b"[", &from.position[..]].concat(), "+", from.skip as isize, limit as isize);
        commands.zrank(&key, own.map(BoardEntry::to_bytes).unwrap_or_default());
        let (total, below, entries, before_own): (u64, u64, Vec<Vec<u8>>, _) = self.reads.run(&tag, &commands).await?;
        let entries = entries.iter().filter_map(|entry| BoardEntry::from_bytes(entry)).collect();
        Ok(BoardPage { total, before: below + u64::from(from.skip), entries, before_own })
    }

    async fn ping(&self) -> Result<(), Unavailable> {
        for host in self.reads.masters().await?.all() {
            self.reads.run_at::<()>(&host, redis::pipe().cmd("PING")).await?;
        }
        Ok(())
    }

    /// Keys have lifetimes, so there is nothing to sweep.
    async fn reclaim(&self, _: Timestamp, _: Option<i64>) -> Result<Option<i64>, Unavailable> {
        Ok(None)
    }

    async fn owners(&self, key: RecordKey, scan: Scan) -> Result<(Vec<Id>, Option<Scan>), Unavailable> {
        let hosts = self.reads.masters().await?.all();
        let Some(host) = hosts.get(scan.part) else { return Ok((Vec::new(), None)) };
        let mut command = redis::pipe();
        command.cmd("SCAN").arg(scan.place).arg("MATCH").arg(keys::name("*", &key.name())).arg("COUNT").arg(1000);
        let ((place, names),): ((u64, Vec<String>),) = self.reads.run_at(host, &command).await?;
        let next = Scan { part: scan.part + usize::from(place == 0), place };
        Ok((names.iter().filter_map(|name| keys::tag(name)?.parse().ok()).collect(), Some(next)))
    }

    async fn restore_mark(&self) -> Result<Option<Vec<u8>>, Unavailable> {
        Ok(self.read(keys::RESTORE, Cmd::get(keys::name(keys::RESTORE, "mark"))).await?)
    }

    async fn set_restore_mark(&self, mark: Option<Vec<u8>>) -> Result<(), Unavailable> {
        let key = keys::name(keys::RESTORE, "mark");
        let ((), replicas) =
            self.write(keys::RESTORE, mark.map_or(Cmd::del(&key), |mark| Cmd::set(&key, mark))).await?;
        self.check_replicated(replicas)
    }
}

fn bounds(range: &ListingRange) -> (Vec<u8>, Vec<u8>) {
    ([b"[", &range.from[..]].concat(), [b"(", &range.below[..]].concat())
}

impl From<RedisError> for Unavailable {
    fn from(error: RedisError) -> Self {
        Self(format!("Redis: {error}").replace('\n', " "))
    }
}
