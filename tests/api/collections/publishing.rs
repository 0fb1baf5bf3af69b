//! How an app makes, changes and deletes its collections.

use std::sync::Arc;

use crate::harness::*;

#[test]
fn a_puzzle_that_somebody_has_started_stays_and_all_else_can_change() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        let (mut cup, all) = (key.new_cup(3, json!({"ranked": true, "in_order": true})), small_puzzles(server, 5));
        let player = key.new_player();
        player.cup_game(0);
        player.try_cup(1).refused(409, "puzzle_locked");

        cup["puzzles"] = json!([all[0], all[3], all[4], all[1]]);
        cup["puzzles"][0]["title"] = json!("<b>First</b>");
        let changed = key.put_cup(&cup).ok();
        has(&changed["puzzles"][0], json!({"title": "<b>First</b>", "started": true}));
        has(&changed["puzzles"][3], json!({"puzzle_code": all[1]["puzzle_code"], "started": false}));
        for (field, value, blamed) in [
            ("puzzles", json!([all[1]]), "/puzzles/0"),
            ("puzzles", json!([]), "/puzzles/0"),
            ("ranked", json!(false), "/ranked"),
        ] {
            let mut wrong = cup.clone();
            wrong[field] = value;
            assert_eq!(key.put_cup(&wrong).refused(409, "collection_in_use")["field"], blamed);
        }
        assert_eq!(key.get("/v1/app/collections/cup").ok(), changed);
        cup["puzzles"] = json!([all[0]]);
        assert_eq!(key.put_cup(&cup).ok()["puzzle_count"], 1);
        player.try_cup(1).refused(404, "not_found");
    });
}

#[test]
fn bad_input_is_refused_by_its_field_and_makes_nothing() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    let good = small_puzzles(&server, 1).remove(0);
    let put = |puzzles: Value| key.put_cup(&json!({"title": "Cup", "puzzles": puzzles}));
    assert_eq!(
        put(json!([good, {"puzzle_code": "x"}])).refused(422, "invalid_puzzle")["field"],
        "/puzzles/1/puzzle_code"
    );
    put(json!([{"puzzle_code": good["puzzle_code"], "author": "a\nb"}])).invalid("/puzzles/0/author");
    put(json!(vec![&good; 1001])).invalid("/puzzles");
    key.put("/v1/app/collections/Cup", &json!({"title": "Cup", "puzzles": []})).invalid("id");
    let backwards =
        json!({"title": "Cup", "puzzles": [], "opens_at": server.time_in(2), "closes_at": server.time_in(1)});
    key.put_cup(&backwards).invalid("/closes_at");
    assert_eq!(key.get("/v1/app/collections").ok()["items"], json!([]));
}

#[test]
fn a_thousand_puzzles_fit_and_a_backup_carries_them_with_the_standings() {
    for store in TestStore::both_and_a_cluster() {
        let server = TestServer::on(Arc::new(store), &[]);
        let key = server.new_app("own");
        let mut puzzle = small_puzzles(&server, 1).remove(0);
        puzzle["title"] = json!("é".repeat(120));
        let cup =
            json!({"title": "Cup", "ranked": true, "closes_at": "2200-01-01T00:00:00Z", "puzzles": vec![puzzle; 1000]});
        key.put_cup(&cup).expect(201);
        // The program's own clock is real, and must not find the player expired.
        server.set_time(&jiff::Timestamp::now().to_string());
        let player = key.new_player();
        server.win_cup_game(&player, 999, 7);

        let folder = tempfile::tempdir().unwrap();
        transfer("backup", &server.store, &folder.path().join("backup"));
        let restored = TestServer::on(Arc::new(TestStore::restored_from(&folder.path().join("backup"))), &[]);
        restored.set_time(&server.time_in(0));
        for path in ["/v1/app/collections", "/v1/app/collections/cup", "/v1/collections/cup/leaderboard?index=999"] {
            assert_eq!(key.at(&restored).get(path).ok(), key.get(path).ok(), "{path}");
        }
        assert_eq!(key.at(&restored).cup_rows(""), [(player.id(), 1, 7)]);
    }
}

#[test]
fn a_deleted_collection_leaves_nothing_and_its_successor_starts_afresh() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        let cup = key.new_cup(2, json!({"ranked": true}));
        let player = key.new_player();
        server.win_cup_game(&player, 0, 5);
        let unfinished = player.cup_game(1);
        let (owner, _) = server.store.records().into_keys().find(|(_, name)| name == "collection").unwrap();
        key.delete("/v1/app/collections/cup").expect(204);
        key.delete("/v1/app/collections/cup").refused(404, "not_found");
        assert!(!server.store.mentions(&owner));
        assert_eq!(player.get("/v1/collections").ok()["items"], json!([]));

        key.put_cup(&cup).expect(201);
        server.advance(MINUTE);
        has(&unfinished.win(), json!({"status": "completed", "unranked_reason": "too_late"}));
        assert_eq!((player.cup_statuses(), key.cup_rows("")), (json!(["open", "open"]), vec![]));
        assert_eq!(server.win_cup_game(&player, 0, 3)["unranked_reason"], "not_first_attempt");
        assert_eq!(server.win_cup_game(&key.new_player(), 0, 3)["ranked"], true);
    });
}

#[test]
fn one_app_never_sees_or_plays_the_collections_of_another() {
    let server = TestServer::start(&[]);
    let (key, other_key) = (server.new_app("own"), server.new_app("other"));
    key.new_cup(1, json!({"ranked": true}));
    let stranger = other_key.new_player();
    for path in ["/v1/collections/cup?app=own", "/v1/collections/cup/leaderboard?app=own"] {
        stranger.get(path).refused(404, "not_found");
    }
    stranger.try_cup(0).refused(404, "not_found");
    assert_eq!(other_key.get("/v1/app/collections").ok()["items"], json!([]));
}
