//! Every kind of store, each made of real processes on loopback.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use ninefold::outbox::{Messages, Task};
use ninefold::store::record;
use tempfile::TempDir;

use super::{Redis, free_port, until};

pub const PASSWORD: &str = "hunter2";

pub struct TestStore {
    pub url: String,
    /// None for SQLite. Behind Sentinel, the first master and then its replica.
    pub nodes: Vec<Redis>,
    pub sentinels: Vec<Redis>,
    pub folder: TempDir,
}

/// Those that need Redis are `None`, with a notice, where it is not installed.
impl TestStore {
    pub fn sqlite() -> Self {
        let mut store = Self::of(String::new(), Vec::new());
        store.url = format!("sqlite:{}", store.database().display());
        store
    }

    pub fn redis() -> Option<Self> {
        Self::redis_with(&[])
    }

    pub fn redis_with(arguments: &[&str]) -> Option<Self> {
        let redis = Redis::start(arguments)?;
        Some(Self::of(redis.url(), vec![redis]))
    }

    /// Three masters with a password.
    pub fn cluster() -> Option<Self> {
        Self::cluster_of(Redis::start)
    }

    pub fn cluster_of(start: impl Fn(&[&str]) -> Option<Redis>) -> Option<Self> {
        let start = |_| {
            let bus = free_port().to_string();
            start(&["--cluster-enabled", "yes", "--cluster-port", &bus, "--requirepass", PASSWORD])
        };
        let nodes: Vec<Redis> = (0..3).map(start).collect::<Option<_>>()?;
        for (index, slots) in [["0", "5460"], ["5461", "10922"], ["10923", "16383"]].into_iter().enumerate() {
            let node = &nodes[index];
            node.run::<()>(&["CLUSTER", "SET-CONFIG-EPOCH", &(index + 1).to_string()]);
            node.run::<()>(&["CLUSTER", "ADDSLOTSRANGE", slots[0], slots[1]]);
        }
        for (node, next) in nodes.iter().zip(nodes.iter().cycle().skip(1)) {
            let (port, bus) = (next.port.to_string(), next.argument("--cluster-port").unwrap());
            node.run::<()>(&["CLUSTER", "MEET", "127.0.0.1", &port, bus]);
        }
        until(|| nodes.iter().all(|node| node.run::<String>(&["CLUSTER", "INFO"]).contains("cluster_state:ok")));
        Some(Self::of(format!("redis+cluster://:{PASSWORD}@{}", hosts(&nodes[..2])), nodes))
    }

    /// A master and a replica with a password, watched by three sentinels.
    pub fn sentinel() -> Option<Self> {
        let start = || Redis::start(&["--requirepass", PASSWORD, "--masterauth", PASSWORD]);
        let (master, replica) = (start()?, start()?);
        replica.follow(&master);
        let config = format!(
            "sentinel monitor main 127.0.0.1 {} 2\nsentinel auth-pass main {PASSWORD}\n\
             sentinel down-after-milliseconds main 2000\nsentinel failover-timeout main 4000\n",
            master.port
        );
        let sentinels: Vec<Redis> =
            (0..3).map(|_| Redis::with_config(&config, &["--sentinel"])).collect::<Option<_>>()?;
        until(|| sentinels.iter().all(|sentinel| sentinel.info_has("slaves=1,sentinels=3")));
        let url = format!("redis+sentinel://:{PASSWORD}@{}/main", hosts(&sentinels));
        Some(Self { sentinels, ..Self::of(url, vec![master, replica]) })
    }

    pub fn both_and_a_cluster() -> impl Iterator<Item = Self> {
        Self::both().chain(Self::cluster())
    }

    pub fn both() -> impl Iterator<Item = Self> {
        [Some(Self::sqlite()), Self::redis()].into_iter().flatten().inspect(|store| println!("with {}", store.url))
    }
}

impl TestStore {
    fn of(url: String, nodes: Vec<Redis>) -> Self {
        Self { url, nodes, sentinels: Vec::new(), folder: TempDir::new().unwrap() }
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("test.db")
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database()).unwrap()
    }

    /// Every record's bytes, by its player and its name.
    pub fn records(&self) -> BTreeMap<(String, String), Vec<u8>> {
        if self.nodes.is_empty() {
            let connection = self.sql();
            let mut select = connection.prepare("SELECT lower(hex(player)), key, value FROM records").unwrap();
            let rows = select.query_map([], |row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?)));
            return rows.unwrap().map(Result::unwrap).collect();
        }
        let of_node = |node: &Redis| {
            let keys: Vec<String> = node.run(&["KEYS", "nf:*"]);
            let values: Vec<Option<Vec<u8>>> =
                keys.iter().map(|key| node.run::<Vec<_>>(&["MGET", key]).remove(0)).collect();
            keys.into_iter().zip(values).filter_map(|(key, value)| {
                let (player, name) = key.strip_prefix("nf:{")?.split_once("}:")?;
                Some(((player.to_owned(), name.to_owned()), value?))
            })
        };
        self.nodes.iter().flat_map(of_node).collect()
    }

    pub fn overwrite(&self, (player, name): &(String, String), bytes: &[u8]) {
        match self.nodes.first() {
            Some(redis) => {
                redis::Cmd::set(format!("nf:{{{player}}}:{name}"), bytes).exec(&mut redis.connect()).unwrap()
            }
            None => {
                let update = "UPDATE records SET value = ? WHERE lower(hex(player)) = ? AND key = ?";
                assert_eq!(self.sql().execute(update, (bytes, player, name)).unwrap(), 1);
            }
        }
    }

    /// The ids of all players.
    pub fn players(&self) -> BTreeSet<String> {
        self.records().into_keys().filter(|(_, name)| name == "account").map(|(player, _)| player).collect()
    }

    /// A new SQLite store with what the backup holds.
    pub fn restored_from(file: &Path) -> Self {
        let store = Self::sqlite();
        super::transfer("restore", &store, file);
        store
    }

    /// Whether any key, value or row holds the id, as bytes or as text.
    pub fn mentions(&self, id: &str) -> bool {
        let mut pieces: Vec<Vec<u8>> = Vec::new();
        for node in &self.nodes {
            for key in node.run::<Vec<String>>(&["KEYS", "*"]) {
                let is_set = node.run::<String>(&["TYPE", &key]) == "zset";
                pieces.extend(node.run::<Vec<Vec<u8>>>(&if is_set {
                    vec!["ZRANGE", &key, "0", "-1"]
                } else {
                    vec!["MGET", &key]
                }));
                pieces.push(key.into());
            }
        }
        if self.nodes.is_empty() {
            let copy = tempfile::tempdir().unwrap();
            self.sql().execute("VACUUM INTO ?", [copy.path().join("copy").to_str()]).unwrap();
            pieces.push(std::fs::read(copy.path().join("copy")).unwrap());
        }
        let holds = |form: &[u8]| pieces.iter().any(|piece| piece.windows(form.len()).any(|window| window == form));
        holds(id.as_bytes()) || holds(&hex::decode(id).unwrap())
    }

    /// Makes appending to feeds fail while `work` runs, and nothing else. For SQLite.
    pub fn without_feeds(&self, work: impl FnOnce()) {
        let cut = "CREATE TRIGGER no_feed BEFORE INSERT ON records WHEN NEW.key = 'counts' BEGIN SELECT raise(FAIL, 'cut'); END";
        self.sql().execute_batch(cut).unwrap();
        work();
        self.sql().execute_batch("DROP TRIGGER no_feed").unwrap();
    }

    /// The timers that trim games long after their last move do not count.
    pub fn has_empty_outboxes(&self) -> bool {
        let is_done =
            |it: Messages| it.events.is_empty() && it.tasks.iter().all(|it| matches!(it.task, Task::TrimGame(_)));
        let mut outboxes = self.records_outside_feeds().into_iter().filter(|((_, name), _)| name == "outbox");
        outboxes.all(|(_, bytes)| record::read(bytes).is_ok_and(is_done))
    }

    pub fn records_outside_feeds(&self) -> BTreeMap<(String, String), Vec<u8>> {
        self.records().into_iter().filter(|((owner, _), _)| !owner.ends_with(&hex::encode("_counts"))).collect()
    }

    /// Makes writes to leaderboards fail while `work` runs, and nothing else.
    pub fn without_boards(&self, work: impl FnOnce()) {
        let cut =
            |event| format!("CREATE TRIGGER no_{event} BEFORE {event} ON boards BEGIN SELECT raise(FAIL, 'cut'); END;");
        let set = |sql: String, keys: &[&str]| {
            self.nodes.iter().for_each(|node| node.run(&[&["ACL", "SETUSER", "default"], keys].concat()));
            if self.nodes.is_empty() {
                self.sql().execute_batch(&sql).unwrap();
            }
        };
        set(cut("insert") + &cut("delete"), &["resetkeys", "~*:game:*", "~*[^d]"]);
        work();
        set("DROP TRIGGER no_insert; DROP TRIGGER no_delete".into(), &["allkeys"]);
    }
}

fn hosts(nodes: &[Redis]) -> String {
    nodes.iter().map(Redis::host).collect::<Vec<_>>().join(",")
}
