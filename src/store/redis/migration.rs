//! Brings the keys that earlier releases left up to date, once. It is safe to repeat, and to run on several servers.

use redis::{Cmd, RedisResult};

use super::keys::{self, Key};
use super::router::Request::One;
use super::router::Router;
use super::scan;

/// Format 1 had no index of a leaderboard's entries by player, and format 2 made one only when it was first read.
/// ARGV has the first and the last rank to copy, and the reply says how many there were.
const INDEX_ENTRIES: &str = "
local entries = redis.call('ZRANGE', KEYS[1], ARGV[1], ARGV[2])
for _, entry in ipairs(entries) do redis.call('HSET', KEYS[2], string.sub(entry, 13, 24), entry) end
local lifetime = redis.call('PTTL', KEYS[1])
if lifetime > 0 then redis.call('PEXPIRE', KEYS[2], lifetime) end
return #entries";
/// This many hold Redis up for a few milliseconds.
const INDEXED_AT_ONCE: usize = 2000;
/// Like all data, the mark expires, so that an abandoned store empties itself. Migrating again changes nothing.
const MARK_KEPT_SECONDS: u64 = 731 * 24 * 3600;

pub async fn migrate(router: &Router) -> RedisResult<()> {
    let prefix = &router.deployment.address.options.prefix;
    let mark = keys::migrated(prefix);
    // An empty store has nothing to migrate, and is left empty.
    if is_empty(router).await? || router.run(&mark, One(&Cmd::exists(&mark))).await? {
        return Ok(());
    }
    for tag in scan::owners_with(router, Key::Leaderboard(0), usize::MAX).await?.iter().map(hex::encode) {
        let names = [Key::Leaderboard(0), Key::LeaderboardIndex(0)].map(|key| keys::name(prefix, &tag, key));
        for first in (0..).step_by(INDEXED_AT_ONCE) {
            let copy = redis::cmd("EVAL")
                .arg(INDEX_ENTRIES)
                .arg(2)
                .arg(&names)
                .arg(first)
                .arg(first + INDEXED_AT_ONCE - 1)
                .take();
            if router.run::<usize>(&tag, One(&copy)).await? < INDEXED_AT_ONCE {
                break;
            }
        }
    }
    router.run(&mark, One(&Cmd::set_ex(&mark, "", MARK_KEPT_SECONDS))).await
}

async fn is_empty(router: &Router) -> RedisResult<bool> {
    let mut keys = 0;
    for tag in router.tags_of_masters().await? {
        keys += router.run_at_master::<u64>(&tag, One(&redis::cmd("DBSIZE"))).await?;
    }
    Ok(keys == 0)
}
