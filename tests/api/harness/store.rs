//! Every kind of store, each made of real processes on loopback.

use std::collections::BTreeMap;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{Redis, free_port, until};

pub const PASSWORD: &str = "hunter2";

pub struct TestStore {
    pub url: String,
    /// None for SQLite. Behind Sentinel, the first master and then its replica.
    pub nodes: Vec<Redis>,
    sentinels: Vec<Redis>,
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
        let start = |_| {
            let bus = free_port().to_string();
            Redis::start(&["--cluster-enabled", "yes", "--cluster-port", &bus, "--requirepass", PASSWORD])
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
        replica.run::<()>(&["REPLICAOF", "127.0.0.1", &master.port.to_string()]);
        until(|| replica.info_has("master_link_status:up") && master.info_has("state=online"));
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

    /// Cuts replication, lets the master go on alone for a while, then kills it.
    pub fn fail_over(&self) {
        let is_master = |node: &&Redis| node.info_has("role:master");
        let (old, new) =
            (self.nodes.iter().find(is_master).unwrap(), self.nodes.iter().find(|it| !is_master(it)).unwrap());
        let knows_replica = |sentinel: &Redis| {
            let replicas: Vec<BTreeMap<String, String>> = sentinel.run(&["SENTINEL", "replicas", "main"]);
            replicas.iter().any(|it| it["flags"] == "slave" && it["master-link-status"] == "ok")
        };
        until(|| self.sentinels.iter().all(knows_replica));
        new.run::<()>(&["CONFIG", "SET", "masterauth", "wrong"]);
        old.run::<()>(&["CLIENT", "KILL", "TYPE", "replica"]);
        std::thread::sleep(std::time::Duration::from_secs(1));
        old.kill();
        let names_new = |sentinel: &Redis| sentinel.info_has(&format!("address={}", new.host()));
        until(|| self.sentinels.iter().all(names_new));
        new.run::<()>(&["CONFIG", "SET", "masterauth", PASSWORD]);
        old.restart();
        old.run::<()>(&["REPLICAOF", "127.0.0.1", &new.port.to_string()]);
        until(|| old.info_has("master_link_status:up"));
    }

    /// Moves the slot of some player to the next node, a key at a time. False if there is no player yet.
    pub fn move_a_slot(&self, from: usize) -> bool {
        let (source, target) = (&self.nodes[from % 3], &self.nodes[(from + 1) % 3]);
        let Some(key) = source.run::<Option<String>>(&["RANDOMKEY"]) else { return false };
        let slot = source.run::<u16>(&["CLUSTER", "KEYSLOT", &key]).to_string();
        let [source_id, target_id] = [source, target].map(|node| node.run::<String>(&["CLUSTER", "MYID"]));
        target.run::<()>(&["CLUSTER", "SETSLOT", &slot, "IMPORTING", &source_id]);
        source.run::<()>(&["CLUSTER", "SETSLOT", &slot, "MIGRATING", &target_id]);
        while let Some(key) = source.run::<Vec<String>>(&["CLUSTER", "GETKEYSINSLOT", &slot, "1"]).pop() {
            source.run::<()>(&["MIGRATE", "127.0.0.1", &target.port.to_string(), &key, "0", "30000", "AUTH", PASSWORD]);
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        for node in [target, source, &self.nodes[(from + 2) % 3]] {
            node.run::<()>(&["CLUSTER", "SETSLOT", &slot, "NODE", &target_id]);
        }
        // A second move before all nodes know the target's new epoch could tie with it.
        let epoch = |node: &Redis| {
            let info: String = node.run(&["CLUSTER", "INFO"]);
            info.lines().find(|line| line.starts_with("cluster_current_epoch")).map(str::to_owned)
        };
        until(|| self.nodes.iter().all(|node| epoch(node) == epoch(target)));
        true
    }
}

fn hosts(nodes: &[Redis]) -> String {
    nodes.iter().map(Redis::host).collect::<Vec<_>>().join(",")
}
