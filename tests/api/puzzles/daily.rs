use std::sync::Arc;

use crate::harness::*;

#[test]
fn two_servers_asked_at_once_give_the_same_puzzle_and_still_do_after_a_restart() {
    for store in TestStore::both_and_a_cluster().map(Arc::new) {
        let start = || [(); 2].map(|()| TestServer::on(Arc::clone(&store), &[]));
        let ask_both = |servers: [TestServer; 2]| -> Vec<Value> {
            let of_day = |day| {
                let answers =
                    in_parallel(4, |number| servers[number % 2].get(&format!("/v1/daily/2026-03-0{day}")).ok());
                assert!(answers.iter().all(|answer| *answer == answers[0]));
                answers[0]["puzzle"].clone()
            };
            (1..=5).map(of_day).collect()
        };
        let puzzles = ask_both(start());
        assert!(puzzles.windows(2).all(|pair| pair[0] != pair[1] && pair[0]["solution"].is_null()));
        assert_eq!(ask_both(start()), puzzles);
    }
}

#[test]
fn a_date_opens_when_it_begins_in_utc_plus_14_and_stays_open_for_365_days() {
    on_both_stores(|server| {
        for (time, is_open) in [
            ("2026-03-10T09:59:59.999Z", false),
            ("2026-03-10T10:00:00Z", true),
            ("2027-03-11T23:59:59.999Z", true),
            ("2027-03-12T00:00:00Z", false),
        ] {
            server.set_time(time);
            let answers = [
                server.get("/v1/daily/2026-03-11"),
                server.get("/v1/daily/2026-03-11/leaderboard"),
                server.new_player().post("/v1/games", json!({"daily_date": "2026-03-11"})),
            ];
            for answer in answers {
                assert_eq!(
                    (answer.status < 300, answer.json["code"] == "daily_not_open"),
                    (is_open, !is_open),
                    "{time}"
                );
            }
        }
    });
}

#[test]
fn each_level_has_its_own_puzzle_and_bad_dates_are_named() {
    let server = TestServer::start(&[]);
    has(
        &server.get("/v1/daily/TODAY?variant=jigsaw&difficulty=medium").ok(),
        json!({"date": "2026-03-10", "ranked_until": "2026-03-11T12:00:00.000Z", "puzzle": {"variant": "jigsaw", "difficulty": "medium"}}),
    );
    assert_eq!(server.get("/v1/daily/2026-03-10?size=4").ok()["puzzle"]["size"], 4);
    server.get("/v1/daily/today?size=4&difficulty=hard").refused(422, "level_unavailable");
    for date in ["2026-02-30", "20260310", "2026-03-10T00:00", "yesterday", "-000001-01-01"] {
        server.get(&format!("/v1/daily/{date}")).invalid("date");
    }
    for date in ["9999-12-31", "0000-01-01"] {
        server.get(&format!("/v1/daily/{date}")).refused(404, "daily_not_open");
    }
    server.new_player().post("/v1/games", json!({"daily_date": "today", "puzzle_code": "x"})).invalid("/daily_date");
}

#[test]
fn a_daily_puzzle_can_be_cached_but_today_only_until_midnight() {
    let server = TestServer::start(&[]);
    let (dated, today) = (server.get("/v1/daily/2026-03-10"), server.get("/v1/daily/today"));
    assert_eq!(dated.header("cache-control"), Some("public, max-age=86400"));
    assert_eq!(today.header("cache-control"), Some("public, max-age=43199"));
    let cache = server.with("If-None-Match", dated.header("etag").unwrap());
    let unchanged = cache.get("/v1/daily/today");
    assert_eq!((unchanged.status, unchanged.header("etag"), &*unchanged.text), (304, dated.header("etag"), ""));
    server.advance(12 * HOUR);
    assert_eq!(cache.get("/v1/daily/today").ok()["date"], "2026-03-11");
}

#[test]
fn asking_again_returns_the_unfinished_game() {
    on_both_stores(|server| {
        let (player, settings) = (server.new_player(), json!({"daily_date": "today", "variant": "diagonal"}));
        let game = Game { player: player.clone(), ..player.keyed("first").new_game(settings.clone()) };
        let puzzle = server.get("/v1/daily/today?variant=diagonal").ok()["puzzle"].take();
        has(
            &game.created,
            json!({"daily_date": "2026-03-10", "mode": "strict", "mistake_limit": 3, "ranked": true, "puzzle": puzzle}),
        );
        assert_eq!(player.keyed("second").post("/v1/games", settings.clone()).ok(), game.created);
        let other = player.relaxed_game();
        has(&other.created, json!({"daily_date": null, "ranked": null}));
        for replaced in [&game.id, &other.id] {
            assert_eq!(
                player.post("/v1/games", json!({"daily_date": "today", "replaces": replaced})).ok()["id"],
                game.id
            );
        }
        player.get(&other.path()).refused(404, "not_found");

        game.lose();
        player.delete(&player.new_game(settings.clone()).path()).expect(204);
        game.act("restart").ok();
        assert_eq!(player.post("/v1/games", settings.clone()).ok()["id"], game.id);
        server.advance(DAY);
        for (key, status) in [("first", 201), ("second", 200)] {
            assert_eq!(player.keyed(key).post("/v1/games", settings.clone()).expect(status)["id"], game.id);
        }
        let twin = server.twin();
        let ids = in_parallel(6, |number| {
            let caller = if number % 2 == 0 { player.at(&twin) } else { player.clone() };
            caller.post("/v1/games", json!({"daily_date": "2026-03-09"})).json["id"].take()
        });
        assert!(ids.iter().all(|id| id.is_string() && *id == ids[0]));
    });
}

#[test]
fn a_puzzle_and_its_board_go_when_the_date_closes() {
    for store in TestStore::both() {
        let server = TestServer::on(Arc::new(store), &["--keep-ended-games", "1s"]);
        server.without_floor("default");
        server.new_player().daily_game().win();
        if let Some(redis) = server.store.nodes.first() {
            let keys: Vec<String> = redis.run(&["KEYS", "nf:{6461696c79*"]);
            assert_eq!(keys.iter().map(|key| redis.run::<i64>(&["PTTL", key]) / DAY).collect::<Vec<_>>(), [365; 3]);
            continue;
        }
        let query = "SELECT (SELECT count(*) FROM boards) + (SELECT count(*) FROM board_counts) + count(*) FROM records WHERE key = 'puzzle'";
        let rows = || server.store.sql().query_row(query, [], |row| row.get::<_, i64>(0)).unwrap();
        assert_eq!(rows(), 7);
        server.advance(366 * DAY);
        until(|| rows() == 0);
    }
}
