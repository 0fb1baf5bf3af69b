//! Redis as it is really set up: shared, guarded, resharded and failed over.

use std::time::{Duration, Instant};

use crate::harness::*;

#[test]
fn a_database_is_chosen_by_the_path_and_a_parameter_is_refused() {
    let Some(store) = TestStore::redis() else { return };
    Process::serve(&format!("{}/3", store.url)).new_player();
    assert!(store.nodes[0].info_has("db3:keys=") && !store.nodes[0].info_has("db0:"));
    let complaint = complaint_of(&["serve", "--listen", "127.0.0.1:0", "--store", &format!("{}?db=3", store.url)]);
    assert!(complaint.contains("write a database as /3"), "{complaint}");
}

#[test]
fn prefixes_keep_the_users_of_one_database_apart() {
    for store in [TestStore::redis(), TestStore::cluster()].into_iter().flatten() {
        let (plain, staging) =
            (Process::serve(&store.url), Process::spawn(serving(&store.url).args(["--redis-prefix", "staging:"])));
        let winner = staging.new_player().daily_game();
        winner.win();
        assert!(
            store
                .nodes
                .iter()
                .flat_map(|node| node.run::<Vec<String>>(&["KEYS", "*"]))
                .all(|key| key.starts_with("staging:nf:"))
        );
        winner.player.at(&plain).get("/v1/me").refused(401, "unauthorized");
        (0..2).for_each(|_| drop(plain.new_player()));

        let file = store.folder.path().join("backup");
        let transfer = |command, prefix| {
            output_of(&[command, "--store", &store.url, "--redis-prefix", prefix, file.to_str().unwrap()])
        };
        assert!(transfer("backup", "").starts_with("Wrote 2 players"));
        assert!(transfer("backup", "staging:").starts_with("Wrote 1 players"));
        transfer("restore", "copy:");
        assert_eq!(
            winner.at(&Process::spawn(serving(&store.url).args(["--redis-prefix", "copy:"]))).read(),
            winner.read()
        );
    }
}

#[test]
fn a_planned_failover_is_followed_at_once_even_by_a_user_without_dangerous_commands() {
    let Some(store) = TestStore::sentinel() else { return };
    store
        .nodes
        .iter()
        .for_each(|node| node.run(&["ACL", "SETUSER", "game", "on", ">secret", "~*", "+@all", "-@dangerous"]));
    let url = store.url.replace(&format!(":{PASSWORD}@"), "game:secret@");
    let server = Process::spawn(serving(&url).args(["--rate-limit", "off", "--durability", "relaxed"]));
    let (game, mut acknowledged) = (server.new_player().strict_game(), Vec::new());
    std::thread::scope(|scope| {
        let failover = scope.spawn(|| store.fail_over_as_planned());
        while !failover.is_finished() {
            acknowledged.extend(game.toggle(0, 2, 1).json["game"]["version"].as_u64().map(|it| (Instant::now(), it)));
            std::thread::sleep(Duration::from_millis(10));
        }
    });
    let is_lost = |&place: &usize| acknowledged[place + 1..].iter().any(|later| later.1 <= acknowledged[place].1);
    let lost: Vec<Instant> = (0..acknowledged.len()).filter(is_lost).map(|place| acknowledged[place].0).collect();
    assert!(lost.iter().all(|&at| at - lost[0] < Duration::from_secs(1)), "{} moves were lost", lost.len());
    assert!(acknowledged.len() > 50 && store.nodes[1].info_has("role:master"));
    assert_eq!(game.read()["version"], acknowledged.last().unwrap().1);
}

#[test]
fn one_wait_serves_many_commits() {
    let (Some(store), Some(replica)) = (TestStore::redis(), Redis::start(&[])) else { return };
    let (master, far) = (&store.nodes[0], Proxy::delayed(store.nodes[0].port, Duration::from_millis(100)));
    replica.run::<()>(&["REPLICAOF", "127.0.0.1", &far.port.to_string()]);
    let server = Process::spawn(serving(&store.url).args(["--redis-wait-replicas", "1", "--rate-limit", "off"]));
    until(|| server.post("/v1/players", json!({})).status == 201);
    master.run::<()>(&["CONFIG", "RESETSTAT"]);
    let commits = 40 * std::thread::available_parallelism().unwrap().get().min(16);
    let mut waiting: Vec<_> = (0..commits).map(|_| server.begin_post("/v1/players", &json!({}))).collect();
    assert!(waiting.iter_mut().all(|stream| status_on(stream) == 201));
    assert!(replica.run::<Vec<String>>(&["KEYS", "*:account"]).len() > commits);
    assert!((1..commits as u64 / 2).contains(&master.figure("cmdstat_wait:calls=")));
}

#[test]
fn a_cluster_is_found_again_after_its_only_seed_has_gone() {
    let Some(store) = TestStore::cluster() else { return };
    store.nodes.iter().for_each(|node| node.run(&["CONFIG", "SET", "cluster-require-full-coverage", "no"]));
    let server = Process::serve(&format!("redis+cluster://:{PASSWORD}@{}", store.nodes[0].host()));
    let players: Vec<Client> = (0..24).map(|_| server.new_player()).collect();
    let on_the_seed = store.nodes[0].run::<Vec<String>>(&["KEYS", "*:account"]).len();
    store.nodes[0].kill();
    let answered =
        || in_parallel(24, |number| players[number].get("/v1/me").status == 200).into_iter().filter(|&it| it).count();
    assert_eq!([answered(), answered()], [24 - on_the_seed; 2]);
}

#[test]
fn a_moving_slot_costs_no_new_connections_and_is_followed_without_a_host() {
    let hostless = ["--cluster-preferred-endpoint-type", "unknown-endpoint"];
    let Some(store) = TestStore::cluster_of(|arguments| Redis::start(&[arguments, &hostless].concat())) else { return };
    let server = Process::serve(&store.url);
    let (game, mut tries_again) = (server.new_player().strict_game(), 0);
    let total = |name| store.nodes.iter().map(|node| node.figure(name)).sum::<u64>();
    let try_a_move = |keys_left: usize| {
        if keys_left == 0 {
            game.toggle(0, 2, 1).ok();
        } else if tries_again == 0 {
            let before = total("total_connections_received:");
            game.player.get(&game.path());
            assert!(total("total_connections_received:") - before < 12);
            tries_again = total("errorstat_TRYAGAIN:count=");
        }
    };
    let home = store.nodes.iter().position(|node| node.run::<usize>(&["DBSIZE"]) > 0).unwrap();
    store.move_a_slot_slowly(home, try_a_move);
    assert!(tries_again > 10 && total("errorstat_ASK:count=") > 0);
    assert_eq!(game.toggle(0, 2, 1).game()["version"], 3);
}
