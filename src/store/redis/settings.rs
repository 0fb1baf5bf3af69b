//! The settings without which Redis loses writes that it has answered.

use std::collections::HashMap;

use redis::aio::MultiplexedConnection;
use redis::{RedisError, RedisResult};

use super::error::{is_refusal, refusal};

/// The code of the error that refuses a node.
const UNSAFE: &str = "UNSAFE";

struct Setting {
    name: &'static str,
    safe_value: &'static str,
    /// What a node does with any other value.
    risk: &'static str,
}

const SETTINGS: [Setting; 4] = [
    Setting { name: "appendonly", safe_value: "yes", risk: "loses minutes of moves when it is killed" },
    Setting { name: "appendfsync", safe_value: "always", risk: "loses moves in a power cut" },
    Setting { name: "no-appendfsync-on-rewrite", safe_value: "no", risk: "stops syncing while it rewrites its file" },
    Setting { name: "maxmemory-policy", safe_value: "noeviction", risk: "evicts players when its memory is full" },
];

/// What a node has shown of its settings.
pub struct Settings {
    host: String,
    values: HashMap<String, String>,
    /// Redis says `appendonly yes` as soon as it is told to, and has no file to start from until it has written one.
    pub lacks_first_file: bool,
}

impl Settings {
    pub async fn of(host: &str, connection: &mut MultiplexedConnection) -> RedisResult<Self> {
        let mut commands = redis::pipe();
        commands.cmd("CONFIG").arg("GET").arg(&SETTINGS.map(|setting| setting.name));
        commands.cmd("INFO").arg(&["memory", "persistence"]).ignore_errors();
        let (config, info): (RedisResult<HashMap<String, String>>, RedisResult<String>) =
            commands.query_async(connection).await?;
        // These mean a node that has not got as far as looking at the commands.
        if let Some(error) = config.as_ref().err().filter(|error| is_refusal(error, &["NOAUTH", "BUSY"])) {
            return Err(error.clone());
        }
        // Managed services often turn CONFIG off, and INFO still shows the two settings that matter most.
        let (mut values, info) = (config.unwrap_or_default(), info.unwrap_or_default());
        let info: HashMap<&str, &str> = info.lines().filter_map(|line| line.split_once(':')).collect();
        let says = |name, value| info.get(name) == Some(&value);
        if info.contains_key("aof_enabled") {
            values.insert("appendonly".into(), if says("aof_enabled", "1") { "yes" } else { "no" }.into());
        }
        values.extend(info.get("maxmemory_policy").map(|&policy| ("maxmemory-policy".into(), policy.into())));
        let is_unwritten = says("aof_rewrite_in_progress", "1")
            || says("aof_rewrite_scheduled", "1")
            || says("aof_last_bgrewrite_status", "err");
        // A file that has been there from the start has no base either, and is first rewritten when it is large.
        let is_small = info.get("aof_current_size").and_then(|size| size.parse::<u64>().ok()) < Some(1 << 20);
        Ok(Self { host: host.into(), values, lacks_first_file: is_unwritten && says("aof_base_size", "0") && is_small })
    }

    /// Fails unless every setting is known to be safe. [`complaint`] gives the words of that failure.
    pub fn check(&self) -> RedisResult<()> {
        let unknown: Vec<&Setting> = SETTINGS.iter().filter(|it| !self.values.contains_key(it.name)).collect();
        let complaint = match self.risks() {
            Some(risks) => format!("{risks}, or accept the loss with --durability relaxed"),
            None if self.lacks_first_file => format!(
                "Redis at {} has not finished its first append-only file, so --durability full cannot be kept yet; \
                 try again when `{} INFO persistence` shows aof_rewrite_in_progress:0",
                self.host,
                self.command_line(),
            ),
            None if unknown.is_empty() => return Ok(()),
            None => format!(
                "cannot find out whether Redis at {} keeps what it answers, because it refuses CONFIG GET; allow that \
                 with `{} ACL SETUSER USER +config\\|get`, or make sure that it has `{}` and say so with \
                 --durability assumed",
                self.host,
                self.command_line(),
                assignments(&unknown, ""),
            ),
        };
        Err(redis::make_extension_error(UNSAFE.into(), Some(complaint)))
    }

    /// The settings that are known to be unsafe, with the commands that mend them.
    pub fn risks(&self) -> Option<String> {
        let is_unsafe = |it: &&Setting| self.values.get(it.name).is_some_and(|value| value != it.safe_value);
        let wrong: Vec<&Setting> = SETTINGS.iter().filter(is_unsafe).collect();
        let risks: Vec<String> =
            wrong.iter().map(|it| format!("{} ({} {})", it.risk, it.name, self.values[it.name])).collect();
        let (host, cli) = (&self.host, self.command_line());
        (!wrong.is_empty()).then(|| {
            format!(
                "Redis at {host} {}; run `{cli} CONFIG SET {}` and keep that with `{cli} CONFIG REWRITE` (without a \
                 config file, start Redis with `{}`)",
                risks.join(", and "),
                assignments(&wrong, ""),
                assignments(&wrong, "--"),
            )
        })
    }

    fn command_line(&self) -> String {
        match self.host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()) {
            Some((name, port)) => format!("redis-cli -h {} -p {port}", name.trim_matches(['[', ']'])),
            None => format!("redis-cli -h {}", self.host.trim_matches(['[', ']'])),
        }
    }
}

/// Why a node was refused, if this error is such a refusal.
pub fn complaint(error: &RedisError) -> Option<String> {
    refusal(error).filter(|(code, _)| code == UNSAFE).map(|(_, details)| details)
}

fn assignments(settings: &[&Setting], prefix: &str) -> String {
    settings.iter().map(|it| format!("{prefix}{} {}", it.name, it.safe_value)).collect::<Vec<_>>().join(" ")
}
