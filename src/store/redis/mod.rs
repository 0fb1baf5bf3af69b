//! Redis: a read is one command, and a commit one short script.

mod keys;
mod link;
mod script;

use std::rc::Rc;

use async_trait::async_trait;
use redis::{Client, Cmd, FromRedisValue, RedisError, RedisResult};

use self::link::Link;
use self::script::Call;
use super::{Backend, Commit, Listing, ListingRange, OpenError, PlayerId, RecordKey, Store, Unavailable, Verdict};

pub struct Redis {
    client: Client,
}

struct Connected {
    link: Link,
}

impl Redis {
    /// `shown` is the address without its password.
    pub async fn open(url: &str, shown: &str) -> Result<Self, OpenError> {
        let client = Client::open(url).map_err(|_| {
            OpenError("--store is not a Redis address; write redis://[:PASSWORD@]HOST:PORT[/DB]".into())
        })?;
        let store = Connected { link: Link::new(client.clone()) };
        store.ping().await.map_err(|error| {
            OpenError(format!(
                "cannot reach {shown} ({error}); start Redis, check the address and password in --store, \
                 or leave --store out to use SQLite"
            ))
        })?;
        store.warn_of_lossy_settings().await;
        Ok(Self { client })
    }
}

impl Backend for Redis {
    fn connect(&self) -> Rc<dyn Store> {
        Rc::new(Connected { link: Link::new(self.client.clone()) })
    }
}

impl Connected {
    async fn run<T: FromRedisValue>(&self, command: Cmd) -> RedisResult<T> {
        let (reply,) = self.link.run(redis::pipe().add_command(command)).await?;
        Ok(reply)
    }

    /// Reads `INFO`, because managed services often turn `CONFIG` off.
    async fn warn_of_lossy_settings(&self) {
        let Ok(info) = self.run::<String>(redis::cmd("INFO")).await else { return };
        let setting = |name: &str| info.lines().find_map(|line| line.strip_prefix(name));
        if setting("aof_enabled:") == Some("0") {
            log::warn!("Redis will lose recent moves when it restarts; set `appendonly yes`");
        }
        if setting("maxmemory_policy:").is_some_and(|policy| policy != "noeviction") {
            log::warn!("Redis may evict games when its memory is full; set `maxmemory-policy noeviction`");
        }
    }
}

#[async_trait(?Send)]
impl Store for Connected {
    async fn load(&self, player: PlayerId, keys: &[RecordKey]) -> Result<Vec<Option<Vec<u8>>>, Unavailable> {
        let mut command = redis::cmd("MGET");
        for &key in keys {
            command.arg(keys::record(player, key));
        }
        Ok(self.run(command).await?)
    }

    async fn commit(&self, commit: Commit) -> Result<Verdict, Unavailable> {
        let call = Call::of(&commit);
        let applied = match self.run(call.by_hash()).await {
            Err(error) if link::has_code(&error, "NOSCRIPT") => self.run(call.by_source()).await?,
            reply => reply?,
        };
        Ok(if applied { Verdict::Applied } else { Verdict::Conflict })
    }

    async fn list(&self, player: PlayerId, ranges: &[ListingRange], limit: usize) -> Result<Vec<Listing>, Unavailable> {
        let (mut commands, key) = (redis::pipe(), keys::listings(player));
        for range in ranges {
            let (from, below) = bounds(range);
            if range.descending {
                commands.zrevrangebylex_limit(&key, below, from, 0, limit as isize);
            } else {
                commands.zrangebylex_limit(&key, from, below, 0, limit as isize);
            }
        }
        let entries: Vec<Vec<Vec<u8>>> = self.link.run(&commands).await?;
        Ok(entries.iter().flatten().filter_map(|entry| Listing::from_bytes(entry)).collect())
    }

    async fn count(&self, player: PlayerId, range: &ListingRange) -> Result<usize, Unavailable> {
        let (from, below) = bounds(range);
        Ok(self.run(Cmd::zlexcount(keys::listings(player), from, below)).await?)
    }

    async fn ping(&self) -> Result<(), Unavailable> {
        Ok(self.run(redis::cmd("PING")).await?)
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
