//! Turns a commit into one call of `commit.lua`.

use std::sync::LazyLock;

use jiff::Timestamp;
use redis::{Cmd, Script};

use super::keys;
use crate::store::{BoardChange, Commit, RecordKey};

const SOURCE: &str = include_str!("commit.lua");
static SCRIPT: LazyLock<Script> = LazyLock::new(|| Script::new(SOURCE));

/// Room for all but the records of a usual commit.
const USUAL_ARGUMENTS: usize = 32;
const USUAL_BYTES: usize = 512;

pub struct Call {
    keys: Vec<String>,
    arguments: Cmd,
    bytes: usize,
}

impl Call {
    pub fn of(tag: &str, commit: &Commit) -> Self {
        let (record, listings) = (|key: RecordKey| keys::name(tag, &key.name()), || keys::name(tag, keys::LISTINGS));
        // Relative, so that it does not matter whether Redis and the server agree on the time.
        let lifetime = |until: Timestamp| until.duration_since(commit.now).as_millis().max(1) as u64;
        let bytes = USUAL_BYTES + commit.puts.iter().map(|put| put.bytes.len()).sum::<usize>();
        let mut call =
            Self { keys: Vec::with_capacity(4), arguments: Cmd::with_capacity(USUAL_ARGUMENTS, bytes), bytes };
        call.arguments.arg(commit.expected.len());
        for (key, expected) in &commit.expected {
            call.keys.push(record(*key));
            call.arguments.arg(expected.as_ref().map_or(&[][..], |id| &id.0));
        }
        if commit.is_empty() {
            // `WAIT` covers what came before its connection's last write, so there must be one.
            call.command("SET", keys::name(tag, "fence"), 1).arg("");
            call.command("DEL", keys::name(tag, "fence"), 0);
        }
        for put in &commit.puts {
            call.command("SET", record(put.key), 3).arg(&put.bytes).arg("PX").arg(lifetime(put.expires_at));
        }
        for &key in &commit.deletes {
            call.command("DEL", record(key), 0);
        }
        // Adding comes first: a sorted set that runs empty is deleted, and its lifetime with it.
        for listing in &commit.listed {
            call.command("ZADD", listings(), 2).arg(0).arg(listing.to_bytes());
        }
        for listing in &commit.unlisted {
            call.command("ZREM", listings(), 1).arg(listing.to_bytes());
        }
        if let Some(until) = commit.keep_player_until {
            call.command("PEXPIRE", listings(), 1).arg(lifetime(until));
        }
        if let Some(until) = commit.renewal() {
            for key in RecordKey::OF_THE_PLAYER {
                call.command("PEXPIRE", record(key), 1).arg(lifetime(until));
            }
        }
        for change in &commit.board {
            let board = keys::name(tag, keys::BOARD);
            match *change {
                BoardChange::Post { entry, board_expires_at } => {
                    call.command("ZADD", board.clone(), 2).arg(0).arg(entry.to_bytes());
                    call.command("PEXPIRE", board, 1).arg(lifetime(board_expires_at))
                }
                BoardChange::Withdraw(entry) => call.command("ZREM", board, 1).arg(entry.to_bytes()),
            };
        }
        call
    }

    /// Starts a command; the caller adds its `count` arguments.
    fn command(&mut self, name: &str, key: String, count: usize) -> &mut Cmd {
        let place = self.keys.iter().position(|known| *known == key).unwrap_or_else(|| {
            self.keys.push(key);
            self.keys.len() - 1
        });
        self.arguments.arg(count).arg(name).arg(place + 1)
    }

    pub fn by_hash(&self) -> Cmd {
        self.invoke("EVALSHA", SCRIPT.get_hash())
    }

    /// For a Redis that does not know the script: after a restart, a failover or a flush.
    pub fn by_source(&self) -> Cmd {
        self.invoke("EVAL", SOURCE)
    }

    fn invoke(&self, name: &str, script: &str) -> Cmd {
        let mut command = Cmd::with_capacity(USUAL_ARGUMENTS, self.bytes);
        command.arg(name).arg(script).arg(self.keys.len()).arg(&self.keys);
        for argument in self.arguments.args_iter() {
            if let redis::Arg::Simple(bytes) = argument {
                command.arg(bytes);
            }
        }
        command
    }
}
