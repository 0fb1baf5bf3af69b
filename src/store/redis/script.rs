//! Turns a commit into one call of `commit.lua`.

use std::sync::LazyLock;

use jiff::Timestamp;
use redis::{Cmd, Script};

use super::keys::{self, Key};
use super::patch;
use super::router::Router;
use super::schedule::key_for;
use crate::store::leaderboard::{Leaderboard, LeaderboardChange, LeaderboardEntry};
use crate::store::record::CommitId;
use crate::store::{Commit, Put, ScheduleChange, schedule};

const SOURCE: &str = include_str!("commit.lua");
/// Like all data, it expires, so that an abandoned store empties itself.
const SCHEDULE_KEPT_MS: u64 = 731 * 24 * 3600 * 1000;
/// The call for a move fits into these, and is then built without growing.
const USUAL_ARGUMENTS: usize = 16;
const USUAL_BYTES: usize = 512;
static SCRIPT: LazyLock<Script> = LazyLock::new(|| Script::new(SOURCE));

/// Lifetimes are in milliseconds, so that it does not matter whether Redis and the server agree on the time.
enum Step<'a> {
    Check(Option<CommitId>),
    /// Checks the record against these bytes, by their commit and their checksum, and holds it for a patch.
    Hold(&'a [u8]),
    Set(&'a [u8], u64),
    Patch(Vec<u8>, u64),
    Delete,
    Add(Vec<u8>),
    AddAt(Timestamp, Vec<u8>),
    Remove(Vec<u8>),
    Index(LeaderboardEntry),
    Unindex(LeaderboardEntry),
    Expire(u64),
    Publish(String),
}

impl Step<'_> {
    fn letter(&self) -> char {
        match self {
            Self::Check(_) => 'c',
            Self::Hold(_) => 'h',
            Self::Set(..) => 's',
            Self::Patch(..) => 'j',
            Self::Delete => 'd',
            Self::Add(_) => 'a',
            Self::AddAt(..) => 't',
            Self::Remove(_) => 'r',
            Self::Index(_) => 'i',
            Self::Unindex(_) => 'u',
            Self::Expire(_) => 'e',
            Self::Publish(_) => 'p',
        }
    }

    fn add_values(&self, command: &mut Cmd) {
        match self {
            Self::Check(last_commit) => command.arg(last_commit.as_ref().map_or(&[][..], |id| &id.0)),
            Self::Set(bytes, lifetime) => command.arg(bytes).arg(lifetime),
            Self::Hold(bytes) => command.arg([&bytes[..9], &bytes[bytes.len() - 4..]].concat()),
            Self::Patch(patch, lifetime) => command.arg(patch).arg(lifetime),
            Self::Delete => command,
            Self::Add(entry) | Self::Remove(entry) => command.arg(entry),
            Self::AddAt(at, entry) => command.arg(at.as_millisecond()).arg(entry),
            Self::Index(entry) => command.arg(&entry.player.0[..]).arg(entry.to_bytes()),
            Self::Unindex(entry) => command.arg(&entry.player.0[..]),
            Self::Expire(lifetime) => command.arg(lifetime),
            Self::Publish(channel) => command.arg(channel),
        };
    }
}

pub fn by_hash(router: &Router, tag: &str, commit: &Commit) -> Cmd {
    call("EVALSHA", SCRIPT.get_hash(), router, tag, commit)
}

/// For a Redis that does not know the script: after a restart, a failover or a flush.
pub fn by_source(router: &Router, tag: &str, commit: &Commit) -> Cmd {
    call("EVAL", SOURCE, router, tag, commit)
}

pub fn call(name: &str, script: &str, router: &Router, tag: &str, commit: &Commit) -> Cmd {
    let (prefix, mut steps) = (&router.deployment.address.options.prefix, steps(commit));
    steps.extend(commit.wakes().map(|_| (Key::Record(commit.owner.root()), Step::Publish(keys::channel(prefix)))));
    let by_key = || steps.chunk_by(|(key, _), (next, _)| key == next);
    let (mut command, mut plan) = (Cmd::with_capacity(USUAL_ARGUMENTS, USUAL_BYTES), String::new());
    command.arg(name).arg(script).arg(by_key().count());
    for run in by_key() {
        command.arg(match run[0].0 {
            Key::Schedule => key_for(router, tag),
            key => keys::name(prefix, tag, key),
        });
        plan.extend((!plan.is_empty()).then_some('n'));
        plan.extend(run.iter().map(|(_, step)| step.letter()));
    }
    command.arg(plan);
    steps.iter().for_each(|(_, step)| step.add_values(&mut command));
    command
}

fn steps<'a>(commit: &'a Commit) -> Vec<(Key, Step<'a>)> {
    let lifetime = |until: Timestamp| until.duration_since(commit.now).as_millis().max(1) as u64;
    let as_read = |key| commit.as_read.iter().find(|(read, _)| *read == key).map(|(_, bytes)| &bytes[..]);
    let write = |put: &'a Put| match as_read(put.key).and_then(|old| patch::between(old, &put.bytes)) {
        Some(patch) => (Key::Record(put.key), Step::Patch(patch, lifetime(put.expires_at))),
        None => (Key::Record(put.key), Step::Set(&put.bytes, lifetime(put.expires_at))),
    };
    let writes = Vec::from_iter(commit.puts.iter().map(write));
    let is_patched =
        |key| writes.iter().any(|(written, step)| *written == Key::Record(key) && matches!(step, Step::Patch(..)));
    let check = |key, id| as_read(key).filter(|_| is_patched(key)).map_or(Step::Check(id), Step::Hold);
    let mut steps = Vec::with_capacity(8);
    steps.extend(commit.expected.iter().map(|&(key, id)| (Key::Record(key), check(key, id))));
    if !commit.needs_room() {
        // A Redis that is full refuses a script only at its first write, and never for a deletion.
        steps.push((Key::Fence, Step::Delete));
    }
    if commit.is_empty() {
        // `WAIT` covers what came before its connection's last write, so there must be one.
        steps.extend([(Key::Fence, Step::Set(&[], 1000)), (Key::Fence, Step::Delete)]);
    }
    steps.extend(writes);
    steps.extend(commit.deletes.iter().map(|&key| (Key::Record(key), Step::Delete)));
    if commit.deletes_owner() {
        steps.extend([(Key::Leaderboard(0), Step::Delete), (Key::LeaderboardIndex(0), Step::Delete)]);
    }
    // Adding comes first: a sorted set that runs empty is deleted, and its lifetime with it.
    steps.extend(commit.listed.iter().map(|listing| (Key::Listings, Step::Add(listing.to_bytes()))));
    steps.extend(commit.unlisted.iter().map(|listing| (Key::Listings, Step::Remove(listing.to_bytes()))));
    steps.extend(commit.keep_owner_until.map(|until| (Key::Listings, Step::Expire(lifetime(until)))));
    if let Some(until) = commit.keep_owner_until {
        steps.extend(commit.renewed.iter().map(|&key| (Key::Record(key), Step::Expire(lifetime(until)))));
    }
    match commit.schedule_change() {
        Some(ScheduleChange::Set(at)) => {
            steps.push((Key::Schedule, Step::AddAt(at, schedule::name_of(commit.owner))));
            steps.push((Key::Schedule, Step::Expire(SCHEDULE_KEPT_MS)));
        }
        Some(ScheduleChange::Clear) => steps.push((Key::Schedule, Step::Remove(schedule::name_of(commit.owner)))),
        None => {}
    }
    for &(Leaderboard { number, .. }, change) in &commit.leaderboard {
        // The script finds the board of an index as the key before it.
        let (board, index) = (Key::Leaderboard(number), Key::LeaderboardIndex(number));
        match change {
            LeaderboardChange::Post { entry, expires_at } => {
                steps.push((board, Step::Add(entry.to_bytes())));
                steps.push((board, Step::Expire(lifetime(expires_at))));
                steps.push((index, Step::Index(entry)));
                steps.push((index, Step::Expire(lifetime(expires_at))));
            }
            LeaderboardChange::Withdraw(entry) => {
                steps.push((board, Step::Remove(entry.to_bytes())));
                steps.push((index, Step::Unindex(entry)));
            }
            LeaderboardChange::Clear => steps.extend([(board, Step::Delete), (index, Step::Delete)]),
        }
    }
    steps
}
