//! Under the default flags, a store that could lose an answered write is refused or waited for.

use std::process::Command;

use crate::common::say_skipped;
use crate::harness::*;

fn refusal(url: &str) -> String {
    complaint_of(&["serve", "--listen", "127.0.0.1:0", "--store", url])
}

fn serve_with(url: &str, flags: &[&str]) -> Process {
    Process::spawn(serving(url).args(flags))
}

fn sign_up(server: &Client) -> u16 {
    server.post("/v1/players", json!({})).status
}

fn without_dangerous_commands(redis: &Redis) -> String {
    redis.run::<()>(&["ACL", "SETUSER", "game", "on", ">secret", "~*", "&*", "+@all", "-@dangerous"]);
    format!("redis://game:secret@{}", redis.host())
}

#[test]
fn a_redis_that_may_lose_writes_is_refused_with_the_command_that_mends_it() {
    let unsafe_settings: [&[&str]; 5] = [
        &["--appendonly", "no", "--appendfsync", "everysec"],
        &["--appendonly", "no"],
        &["--appendfsync", "everysec"],
        &["--no-appendfsync-on-rewrite", "yes"],
        &["--maxmemory", "3mb", "--maxmemory-policy", "volatile-lru"],
    ];
    for settings in unsafe_settings {
        let Some(store) = TestStore::redis_with(settings) else { return };
        let (complaint, file) = (refusal(&store.url), store.folder.path().join("backup"));
        assert!(
            complaint.contains("--durability relaxed") && complaint.contains(settings[settings.len() - 1]),
            "{complaint}"
        );
        assert_eq!(complaint_of(&["apps", "create", "studio", "--store", &store.url]), complaint);
        transfer("backup", &store, &file);
        assert_eq!(complaint_of(&["restore", "--store", &store.url, file.to_str().unwrap()]), complaint);
        for durability in ["assumed", "relaxed"] {
            assert_eq!(sign_up(&serve_with(&store.url, &["--durability", durability])), 201);
        }

        let mut commands = complaint.split('`').filter(|part| part.starts_with("redis-cli"));
        assert!(commands.all(|line| Command::new("sh").args(["-c", line]).output().unwrap().stdout == b"OK\n"));
        assert_eq!(sign_up(&Process::serve(&store.url)), 201);
    }
}

#[test]
fn a_redis_that_does_not_show_its_settings_has_to_be_vouched_for() {
    let Some(store) = TestStore::redis() else { return };
    let url = without_dangerous_commands(&store.nodes[0]);
    let complaint = refusal(&url);
    assert!(complaint.contains("--durability assumed") && !complaint.contains("secret"), "{complaint}");
    assert_eq!(sign_up(&serve_with(&url, &["--durability", "assumed"])), 201);
    store.nodes[0].run::<()>(&["ACL", "SETUSER", "game", "+config|get"]);
    assert_eq!(sign_up(&Process::serve(&url)), 201);

    let managed =
        TestStore::redis_with(&["--rename-command", "CONFIG", "", "--maxmemory-policy", "volatile-lru"]).unwrap();
    assert!(refusal(&managed.url).contains("maxmemory-policy noeviction"));
}

#[test]
fn every_node_that_can_become_a_master_is_checked() {
    for store in [TestStore::sentinel(), TestStore::cluster()].into_iter().flatten() {
        let last = store.nodes.last().unwrap();
        last.run::<()>(&["CONFIG", "SET", "maxmemory-policy", "allkeys-lru"]);
        assert!(refusal(&store.url).contains(&format!("Redis at {} evicts", last.host())));
    }
}

#[test]
fn a_redis_whose_settings_turn_unsafe_gets_no_writes_until_they_are_mended() {
    let Some(store) = TestStore::redis_with(&["--appendfsync", "no"]) else { return };
    let make_safe = || store.nodes[0].run::<()>(&["CONFIG", "SET", "appendfsync", "always"]);
    make_safe();
    let server = Process::serve(&store.url);
    store.nodes[0].restart();
    assert_eq!((sign_up(&server), server.get("/health/ready").status), (503, 503));
    make_safe();
    assert_eq!(sign_up(&server), 201);
    store.nodes[0].run::<()>(&["CONFIG", "SET", "maxmemory-policy", "volatile-lru"]);
    until(|| server.get("/health/ready").status == 503);
}

#[test]
fn a_redis_is_refused_until_its_first_append_only_file_is_written() {
    let Some(store) = TestStore::redis_with(&["--appendonly", "no", "--rdb-key-save-delay", "60000000"]) else {
        return;
    };
    store.nodes[0].run::<()>(&["SET", "slow", "to save"]);
    store.nodes[0].run::<()>(&["CONFIG", "SET", "appendonly", "yes"]);
    let complaint = refusal(&store.url);
    store.nodes[0].run::<()>(&["CONFIG", "SET", "appendonly", "no"]);
    assert!(complaint.contains("first append-only file"), "{complaint}");
}

#[test]
fn a_replica_that_left_before_the_first_start_is_waited_for_and_a_copy_of_the_data_is_not() {
    let (Some(store), Some(replica)) = (TestStore::redis(), Redis::start(&[])) else { return };
    let (master, copy) = (&store.nodes[0], store.folder.path().join("copy"));
    assert!(
        Command::new("redis-cli")
            .args(["-p", &master.port.to_string(), "--rdb"])
            .arg(copy)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(sign_up(&Process::serve(&store.url)), 201);
    replica.follow(master);
    replica.kill();
    until(|| master.info_has("connected_slaves:0"));
    assert_eq!(sign_up(&Process::serve(&store.url)), 503);
}

#[test]
fn a_replica_is_waited_for_and_still_is_once_it_has_dropped_out() {
    for durability in ["full", "assumed"] {
        let (Some(store), Some(replica)) = (TestStore::redis(), Redis::start(&[])) else { return };
        let master = &store.nodes[0];
        let url = if durability == "full" { master.url() } else { without_dangerous_commands(master) };
        let start = || serve_with(&url, &["--durability", durability]);
        let early = start();
        assert_eq!(sign_up(&early), 201);
        replica.follow(master);
        until(|| master.run(&["EXISTS", "nf:had-replica"]));
        let id = early.new_player().id();
        assert!(replica.run::<bool>(&["EXISTS", &format!("nf:{{{id}}}:account")]));

        replica.kill();
        let late = start();
        assert_eq!(in_parallel(2, |number| sign_up([&early, &late][number])), [503; 2]);
        assert_eq!(sign_up(&serve_with(&url, &["--durability", durability, "--redis-wait-replicas", "0"])), 201);
        assert_eq!(sign_up(&serve_with(&url, &["--durability", "relaxed"])), 201);
    }
}

#[test]
fn one_of_two_replicas_may_be_down() {
    let (Some(store), Some(one), Some(other)) = (TestStore::redis(), Redis::start(&[]), Redis::start(&[])) else {
        return;
    };
    [&one, &other].iter().for_each(|replica| replica.follow(&store.nodes[0]));
    let server = Process::serve(&store.url);
    until(|| store.nodes[0].run(&["EXISTS", "nf:had-replica"]));
    one.kill();
    let id = server.new_player().id();
    assert!(other.run::<bool>(&["EXISTS", &format!("nf:{{{id}}}:account")]));
}

#[test]
fn a_server_that_starts_while_the_sentinels_replica_is_down_waits_for_it() {
    let Some(store) = TestStore::sentinel() else { return };
    store.nodes[1].kill();
    assert_eq!(sign_up(&Process::serve(&store.url)), 503);
}

#[test]
fn the_readmes_redis_line_works_as_it_is_typed() {
    let Some(_installed) = Redis::start(&[]) else { return };
    let lines: Vec<&str> = include_str!("../../../README.md").lines().filter(|line| line.contains("6380")).collect();
    let [redis, ninefold] = lines[..] else { panic!("{lines:?}") };
    let (folder, port) = (tempfile::tempdir().unwrap(), free_port().to_string());
    let words =
        redis.trim_end_matches('&').split_whitespace().map(|word| word.replace("6380", &port)).collect::<Vec<_>>();
    let mut redis = Command::new(&words[0])
        .args(&words[1..])
        .current_dir(&folder)
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let status = std::panic::catch_unwind(|| {
        until(|| std::net::TcpStream::connect(format!("127.0.0.1:{port}")).is_ok());
        sign_up(&Process::serve(
            &ninefold.strip_prefix("cargo run --release -- --store ").unwrap().replace("6380", &port),
        ))
    });
    redis.kill().and_then(|()| redis.wait()).unwrap();
    assert_eq!(status.unwrap(), 201);
}

/// strace lets a few syncs of the log through, and fails all later ones.
#[test]
#[cfg(target_os = "linux")]
fn sqlite_answers_no_write_that_it_has_not_synced() {
    const GOOD_SYNCS: usize = 5;
    if !Command::new("strace").args(["-o", "/dev/null", "true"]).status().is_ok_and(|status| status.success()) {
        return say_skipped("failing syncs; they need strace, which scripts/test installs, and leave to trace");
    }
    let (store, mut traced) = (TestStore::sqlite(), Command::new("strace"));
    let (fault, log) = (
        format!("inject=fsync,fdatasync:error=EIO:when={}+", GOOD_SYNCS + 1),
        format!("{}-wal", store.database().display()),
    );
    // With -D the server is the child, so it is the one that is killed at the end.
    traced.args(["-D", "-f", "-o", "/dev/null", "-e", "trace=fsync,fdatasync", "-e", &fault, "-P", &log]);
    traced.args([
        env!("CARGO_BIN_EXE_ninefold"),
        "--listen",
        "127.0.0.1:0",
        "--pool-depth",
        "1",
        "--store",
        &store.url,
    ]);
    let server = Process::spawn(traced.env("RUST_LOG", "error"));
    let answered = (0..2 * GOOD_SYNCS).filter(|_| sign_up(&server) == 201).count();
    assert!((1..=GOOD_SYNCS).contains(&answered), "{answered}");
}

#[test]
#[cfg(unix)]
fn the_database_and_its_side_files_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let store = TestStore::sqlite();
    let files = ["", "-wal", "-shm"].map(|suffix| format!("{}{suffix}", store.database().display()));
    let modes_while_serving = || {
        let server = Process::serve(&store.url);
        server.new_player();
        files.each_ref().map(|file| std::fs::metadata(file).unwrap().permissions().mode() & 0o777)
    };
    assert_eq!(modes_while_serving(), [0o600; 3]);
    for (found, left) in [(0o644, 0o600), (0o660, 0o660)] {
        files.iter().for_each(|file| std::fs::set_permissions(file, PermissionsExt::from_mode(found)).unwrap());
        assert_eq!(modes_while_serving(), [left; 3]);
    }
}
