//! Failovers and reshardings.

use std::collections::BTreeMap;

use super::{PASSWORD, Redis, TestStore, until};

impl TestStore {
    /// Cuts replication, lets the master take more commits than can be under way at once, then kills it.
    pub fn fail_over(&self) {
        let (old, new) = self.master_and_replica();
        new.run::<()>(&["CONFIG", "SET", "masterauth", "wrong"]);
        old.run::<()>(&["CLIENT", "KILL", "TYPE", "replica"]);
        let commits = || old.figure("cmdstat_evalsha:calls=");
        let before = commits();
        until(|| commits() > before + 300);
        old.kill();
        let names_new = |sentinel: &Redis| sentinel.info_has(&format!("address={}", new.host()));
        until(|| self.sentinels.iter().all(names_new));
        new.run::<()>(&["CONFIG", "SET", "masterauth", PASSWORD]);
        old.restart();
        old.run::<()>(&["REPLICAOF", "127.0.0.1", &new.port.to_string()]);
        until(|| old.info_has("master_link_status:up"));
    }

    /// `SENTINEL FAILOVER`. It ends when the old master, which goes on for some seconds, has become the replica.
    pub fn fail_over_as_planned(&self) {
        let (old, _) = self.master_and_replica();
        until(|| redis::cmd("SENTINEL").arg(&["FAILOVER", "main"]).exec(&mut self.sentinels[0].connect()).is_ok());
        until(|| old.info_has("master_link_status:up"));
    }

    /// Waits until the sentinels could promote the replica.
    fn master_and_replica(&self) -> (&Redis, &Redis) {
        let knows_replica = |sentinel: &Redis| {
            let replicas: Vec<BTreeMap<String, String>> = sentinel.run(&["SENTINEL", "replicas", "main"]);
            replicas.iter().any(|it| it["flags"] == "slave" && it["master-link-status"] == "ok")
        };
        until(|| self.sentinels.iter().all(knows_replica));
        let master = usize::from(self.nodes[1].info_has("role:master"));
        (&self.nodes[master], &self.nodes[1 - master])
    }

    /// Moves the slot of some player to the next node, a key at a time. False if there is no player yet.
    pub fn move_a_slot(&self, from: usize) -> bool {
        self.move_a_slot_slowly(from, |_| std::thread::sleep(std::time::Duration::from_millis(20)))
    }

    /// `after_each_key` is told how many are left.
    pub fn move_a_slot_slowly(&self, from: usize, mut after_each_key: impl FnMut(usize)) -> bool {
        let (source, target) = (&self.nodes[from % 3], &self.nodes[(from + 1) % 3]);
        // In a long run most keys are a feed's, and moving those a key at a time would take all of it.
        let random_slot = |_| {
            let slot =
                source.run::<u16>(&["CLUSTER", "KEYSLOT", &source.run::<Option<String>>(&["RANDOMKEY"])?]).to_string();
            (source.run::<usize>(&["CLUSTER", "COUNTKEYSINSLOT", &slot]) <= 500).then_some(slot)
        };
        let Some(slot) = (0..200).find_map(random_slot) else { return false };
        let [source_id, target_id] = [source, target].map(|node| node.run::<String>(&["CLUSTER", "MYID"]));
        target.run::<()>(&["CLUSTER", "SETSLOT", &slot, "IMPORTING", &source_id]);
        source.run::<()>(&["CLUSTER", "SETSLOT", &slot, "MIGRATING", &target_id]);
        while let Some(key) = source.run::<Vec<String>>(&["CLUSTER", "GETKEYSINSLOT", &slot, "1"]).pop() {
            source.run::<()>(&["MIGRATE", "127.0.0.1", &target.port.to_string(), &key, "0", "30000", "AUTH", PASSWORD]);
            after_each_key(source.run(&["CLUSTER", "COUNTKEYSINSLOT", &slot]));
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
