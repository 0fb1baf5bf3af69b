//! What an operator sees: draining, metrics, logs, and space that comes back.

use std::io::Write;

use crate::harness::*;

#[cfg(unix)]
#[test]
fn on_a_signal_readiness_fails_first_and_requests_under_way_are_finished() {
    for name in ["TERM", "INT"] {
        let store = TestStore::sqlite();
        let mut server = Process::spawn(serving(&store.url).args(["--drain-seconds", "2"]));
        let (game, body) = (server.new_player().strict_game(), r#"{"row": 0, "column": 2, "value": 4}"#);
        let mut under_way =
            game.player.begin(&format!("POST {}/moves HTTP/1.1\r\nContent-Length: {}", game.path(), body.len()));
        signal(&server.child, name);
        until(|| server.get("/health/ready").status == 503);
        until(|| std::net::TcpStream::connect(server.base.trim_start_matches("http://")).is_err());
        under_way.write_all(body.as_bytes()).unwrap();
        assert_eq!(status_on(&mut under_way), 200);
        assert!(server.child.wait().unwrap().success());
        assert_eq!(game.at(&Process::serve(&store.url)).read()["version"], 2);
    }
}

#[test]
fn metrics_count_by_route_pattern_on_their_own_address() {
    let store = TestStore::sqlite();
    let server = Process::spawn(serving(&store.url).args(["--metrics-listen", "127.0.0.1:0"]));
    let game = server.new_player().strict_game().keyed("last");
    let moves = json!(game.remaining_moves());
    game.batch(moves.clone()).ok();
    game.batch(moves).ok();
    server.get("/metrics").refused(404, "not_found");
    let address = server.start_up_line.split_whitespace().last().unwrap();
    let metrics =
        reqwest::blocking::Client::builder().no_proxy().build().unwrap().get(address).send().unwrap().text().unwrap();
    for line in [
        r#"http_requests_total{method="POST",route="/v1/games/{id}/moves/batch",status="200"} 2"#,
        r#"http_requests_total{method="-",route="other",status="404"} 1"#,
        r#"http_request_duration_seconds_count{method="POST",route="/v1/games"} 1"#,
        r#"store_duration_seconds_count{operation="commit"} 3"#,
        r#"store_errors_total{operation="commit"} 0"#,
        r#"pool_depth{variant="classic",size="9",difficulty="easy"}"#,
        r#"pool_misses_total{variant="classic",size="9",difficulty="easy"} 0"#,
        r#"games_started_total{variant="diagonal",size="9",difficulty="easy"} 1"#,
        r#"games_ended_total{variant="diagonal",size="9",difficulty="easy",outcome="completed"} 1"#,
    ] {
        assert!(metrics.contains(&format!("ninefold_{line}")), "{line}\n{metrics}");
    }
    assert!(!metrics.contains(&game.id));
}

#[test]
fn each_request_has_one_log_line_with_its_id_and_no_secret() {
    let Some(store) = TestStore::redis_with(&["--requirepass", PASSWORD]) else { return };
    let log = store.folder.path().join("log");
    let server =
        Process::spawn(serving(&store.url).env_remove("RUST_LOG").stderr(std::fs::File::create(&log).unwrap()));
    let player = server.new_player();
    let mut answers = vec![player.get("/v1/me"), player.get(&format!("/v1/games/{}?x=%0Aforged", player.token()))];
    store.nodes[0].kill();
    answers.push(player.get("/v1/me"));
    let logged = || std::fs::read_to_string(&log).unwrap();
    for answer in &answers {
        let id = answer.header("x-request-id").unwrap();
        until(|| logged().contains(id));
        let lines: Vec<String> = logged().lines().filter(|line| line.contains(id)).map(str::to_owned).collect();
        assert!(lines.len() == 1 && lines[0].contains(&format!(" {} ", answer.status)), "{lines:?}");
    }
    assert!([player.token(), PASSWORD, "forged"].iter().all(|secret| !logged().contains(secret)), "{}", logged());
}

#[test]
fn both_stores_reclaim_expired_games_and_idle_players() {
    for store in TestStore::both() {
        let server = Process::spawn(serving(&store.url).args(["--keep-ended-games", "1s", "--keep-new-players", "4s"]));
        let veteran = server.new_player();
        veteran.strict_game().lose();
        let (kept, idle) = (veteran.strict_game(), server.new_player());
        let idle_id = idle.get("/v1/me").ok()["id"].take();
        until(|| {
            let keys: Vec<(String, String)> = store.records().into_keys().collect();
            let games = keys.iter().filter_map(|(_, name)| name.strip_prefix("game:"));
            games.eq([&*kept.id]) && keys.iter().all(|(player, _)| idle_id != **player)
        });
        assert_eq!(veteran.statistics()["games_played"], 1);
        if store.nodes.is_empty() {
            assert_eq!(store.sql().query_row("SELECT count(*) FROM listings", [], |row| row.get(0)), Ok(1));
        }
    }
}
