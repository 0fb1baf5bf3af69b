//! Redis: a read is one command, and a commit one short script.

mod cluster;
mod error;
mod keys;
mod link;
mod migration;
mod patch;
mod replicas;
mod replicated;
mod router;
mod scan;
mod schedule;
mod script;
mod sentinel;
mod settings;
mod start;
mod wakeups;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use async_trait::async_trait;
use futures_util::future::{join_all, select_ok};
use jiff::Timestamp;
use play::ids::PlayerId;
use redis::{Cmd, FromRedisValue, RedisError, RedisResult};

use self::keys::Key;
use self::router::Request::{Many, One, Replicated};
use self::router::{Deployment, Router};
use super::catalogue::Catalogue;
use super::key::{Owner, RecordKey};
use super::leaderboard::{Leaderboard, LeaderboardEntry, LeaderboardPage, LeaderboardQuery};
use super::listing::{Listing, ListingRange};
use super::{Commit, Due, NodeState, Store, Unavailable, Verdict, Wake};

thread_local! {
    /// A thread serves one store, so the router of an earlier one is dropped.
    static ROUTER: RefCell<Option<Rc<Router>>> = const { RefCell::new(None) };
}

pub struct Redis(Arc<Deployment>);

impl Redis {
    fn router(&self) -> Rc<Router> {
        ROUTER.with_borrow_mut(|router| {
            router.take_if(|router| !Arc::ptr_eq(&router.deployment, &self.0));
            Rc::clone(router.get_or_insert_with(|| Rc::new(Router::new(Arc::clone(&self.0)))))
        })
    }

    fn prefix(&self) -> &str {
        &self.0.address.options.prefix
    }

    fn key(&self, tag: &str, key: Key) -> String {
        keys::name(self.prefix(), tag, key)
    }

    /// The reply, and how many replicas are known to have the write.
    async fn write<T: FromRedisValue>(&self, tag: &str, command: &Cmd) -> RedisResult<(T, u8)> {
        match self.0.replicas.count() {
            0 => Ok((self.router().run(tag, One(command)).await?, 0)),
            _ => self.router().run(tag, Replicated(command)).await,
        }
    }

    fn check_replicated(&self, replicas: u8) -> Result<(), Unavailable> {
        let wanted = self.0.replicas.count();
        if replicas >= wanted {
            return Ok(());
        }
        // A master that has lost its replicas may be a master no longer.
        self.router().forget_slots();
        Err(Unavailable(format!(
            "Redis: {replicas} of {wanted} replicas confirmed the write; bring a replica back, \
             or set --redis-wait-replicas to as many as are left for good"
        )))
    }

    /// A write that changes nothing. A replica refuses it, and a master that is only full does not.
    async fn try_writing(&self, tag: &str) -> RedisResult<()> {
        self.router().run(tag, One(&Cmd::del(self.key(tag, Key::Fence)))).await
    }
}

#[async_trait(?Send)]
impl Store for Redis {
    async fn load(&self, owner: Owner, keys: &[RecordKey]) -> Result<Vec<Option<Vec<u8>>>, Unavailable> {
        let tag = keys::tag(owner);
        let names: Vec<String> = keys.iter().map(|&key| self.key(&tag, Key::Record(key))).collect();
        Ok(self.router().run(&tag, One(redis::cmd("MGET").arg(names))).await?)
    }

    async fn commit(&self, commit: Commit) -> Result<Verdict, Unavailable> {
        let tag = &keys::tag(commit.owner);
        let (applied, replicas): (bool, _) = match self.write(tag, &script::by_hash(&self.router(), tag, &commit)).await
        {
            Err(error) if error::is_refusal(&error, &["NOSCRIPT"]) => {
                self.write(tag, &script::by_source(&self.router(), tag, &commit)).await?
            }
            reply => reply?,
        };
        if applied { self.check_replicated(replicas).map(|()| Verdict::Applied) } else { Ok(Verdict::Conflict) }
    }

    fn shows_unconfirmed_writes(&self) -> bool {
        self.0.replicas.count() > 0
    }

    async fn list(&self, owner: Owner, ranges: &[ListingRange], limit: usize) -> Result<Vec<Listing>, Unavailable> {
        let (tag, mut commands, limit) = (keys::tag(owner), redis::pipe(), limit.try_into().unwrap_or(-1));
        let key = self.key(&tag, Key::Listings);
        for range in ranges {
            let (from, below) = bounds(range);
            if range.descending {
                commands.zrevrangebylex_limit(&key, below, from, 0, limit);
            } else {
                commands.zrangebylex_limit(&key, from, below, 0, limit);
            }
        }
        let entries: Vec<Vec<Vec<u8>>> = self.router().run(&tag, Many(&commands)).await?;
        Ok(entries.iter().flatten().filter_map(|entry| Listing::from_bytes(entry)).collect())
    }

    async fn count(&self, owner: Owner, range: &ListingRange) -> Result<usize, Unavailable> {
        let (tag, (from, below)) = (keys::tag(owner), bounds(range));
        Ok(self.router().run(&tag, One(&Cmd::zlexcount(self.key(&tag, Key::Listings), from, below))).await?)
    }

    async fn leaderboard(&self, board: Leaderboard, query: LeaderboardQuery) -> Result<LeaderboardPage, Unavailable> {
        let (tag, LeaderboardQuery { from, preceding, limit, own }) = (keys::tag(board.owner), query);
        let (key, mut commands) = (self.key(&tag, Key::Leaderboard(board.number)), redis::pipe());
        let below = [b"(", &from.position[..]].concat();
        commands.zcard(&key).zlexcount(&key, "-", &below).zrevrangebylex_limit(
            &key,
            &below,
            "-",
            0,
            preceding as isize,
        );
        commands.zrangebylex_limit(&key, [b"[", &from.position[..]].concat(), "+", from.skip as isize, limit as isize);
        commands.zrank(&key, own.map(LeaderboardEntry::to_bytes).unwrap_or_default());
        let (total, below, preceding, entries, before_own): (u64, u64, Vec<Vec<u8>>, Vec<_>, _) =
            self.router().run(&tag, Many(&commands)).await?;
        let before = (below + u64::from(from.skip)).saturating_sub(preceding.len() as u64);
        let entries = preceding.iter().rev().chain(&entries).filter_map(|entry| LeaderboardEntry::from_bytes(entry));
        Ok(LeaderboardPage { total, before, entries: entries.collect(), before_own })
    }

    async fn entries_of(&self, board: Leaderboard, players: &[PlayerId]) -> Result<Vec<LeaderboardEntry>, Unavailable> {
        if players.is_empty() {
            return Ok(Vec::new());
        }
        let (tag, ids) = (keys::tag(board.owner), players.iter().flat_map(|player| player.0).collect::<Vec<u8>>());
        let call = redis::cmd("EVAL")
            .arg(include_str!("entries.lua"))
            .arg(1)
            .arg(self.key(&tag, Key::LeaderboardIndex(board.number)))
            .arg(ids)
            .take();
        let found: Vec<u8> = self.router().run(&tag, One(&call)).await?;
        Ok(found.chunks(LeaderboardEntry::LENGTH).filter_map(LeaderboardEntry::from_bytes).collect())
    }

    async fn due(&self, catalogue: Catalogue, now: Timestamp, limit: usize) -> Result<Vec<Due>, Unavailable> {
        let entries = schedule::due(&self.router(), now, limit).await?;
        Ok(entries.iter().filter_map(|(name, at)| Due::read(catalogue, name, *at)).collect())
    }

    async fn watch(&self, wake: Wake) {
        wakeups::listen_for_ever(&self.router(), wake).await;
    }

    async fn ping(&self) -> Result<(), Unavailable> {
        let tags = self.router().tags_of_masters().await?;
        select_ok(tags.iter().map(|tag| Box::pin(self.try_writing(tag)))).await?;
        Ok(())
    }

    async fn nodes(&self) -> Vec<NodeState> {
        let Ok(tags) = self.router().tags_of_masters().await else { return vec![NodeState::Down] };
        let state = |answer: RedisResult<()>| match answer {
            Ok(()) => NodeState::Writable,
            Err(error) if error::is_refusal(&error, &["READONLY", "MISCONF", "NOREPLICAS"]) => NodeState::ReadOnly,
            Err(_) => NodeState::Down,
        };
        join_all(tags.iter().map(|tag| self.try_writing(tag))).await.into_iter().map(state).collect()
    }

    /// Keys have lifetimes, so there is nothing to sweep.
    async fn reclaim(&self, _: Catalogue, _: Timestamp, _: Option<i64>) -> Result<Option<i64>, Unavailable> {
        Ok(None)
    }

    async fn owners(&self, root: RecordKey, enough: usize) -> Result<BTreeSet<[u8; 12]>, Unavailable> {
        Ok(scan::owners_with(&self.router(), Key::Record(root), enough).await?)
    }

    async fn restore_mark(&self) -> Result<Option<Vec<u8>>, Unavailable> {
        Ok(self.router().run(keys::RESTORE, One(&Cmd::get(self.key(keys::RESTORE, Key::Mark)))).await?)
    }

    async fn set_restore_mark(&self, mark: Option<Vec<u8>>) -> Result<(), Unavailable> {
        let key = self.key(keys::RESTORE, Key::Mark);
        let ((), replicas) =
            self.write(keys::RESTORE, &mark.map_or(Cmd::del(&key), |mark| Cmd::set(&key, mark))).await?;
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
