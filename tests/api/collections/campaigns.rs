//! Collections that are not ranked: their order, their days, and a player's progress.

use crate::harness::*;

#[test]
fn a_campaign_opens_level_by_level_and_every_attempt_knows_its_level() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        key.new_cup(3, json!({"in_order": true}));
        let player = key.new_player();
        assert_eq!(player.cup_statuses(), json!(["open", "locked", "locked"]));
        player.try_cup(1).refused(409, "puzzle_locked");
        player.try_cup(3).refused(404, "not_found");

        let game = player.cup_game(0);
        has(&game.created, json!({"collection": "cup", "index": 0, "ranked": null}));
        assert_eq!(player.try_cup(0).ok()["id"], game.id);
        has(
            &player.get("/v1/collections/cup").ok()["puzzles"][0],
            json!({"status": "playing", "game_id": game.id, "size": 4}),
        );
        game.lose();
        assert_eq!(player.cup_statuses(), json!(["game_over", "locked", "locked"]));
        game.act("restart").ok();
        assert_eq!(player.try_cup(0).ok()["id"], game.id);
        game.win();
        player.delete(&game.path()).expect(204);
        let left = player.cup_game(1);
        left.all_but_the_last_move();
        player.delete(&left.path()).expect(204);
        assert_eq!(player.cup_statuses(), json!(["completed", "open", "locked"]));
        has(
            &player.get("/v1/collections").ok()["items"][0],
            json!({"id": "cup", "completed": 1, "puzzle_count": 3, "puzzles": null}),
        );
        assert_eq!(server.get("/v1/collections?app=own").ok()["items"][0]["completed"], 0);
        player.get("/v1/collections/cup/leaderboard").refused(404, "not_found");

        let [_, _, won, abandoned] = key.feed().next::<4>();
        has(
            &won,
            json!({"collection": "cup", "index": 0, "attempt": {"collection": "cup", "index": 0, "outcome": "completed"}}),
        );
        has(&abandoned, json!({"type": "attempt.abandoned", "collection": "cup", "index": 1}));
        let exported = player.get("/v1/me/export").ok();
        has(&exported["collections"][0]["puzzles"][0], json!({"index": 0, "status": "completed"}));
        assert_eq!(exported["attempts"][0], won["attempt"]);

        let account = key.signed_in("ada");
        key.post("/v1/sessions", json!({"external_id": "ada", "guest_token": player.token()})).expect(201);
        assert_eq!(account.cup_statuses(), json!(["completed", "open", "locked"]));
    });
}

#[test]
fn two_requests_at_once_start_one_game() {
    on_both_stores(|server| {
        let (key, twin) = (server.new_app("own"), server.twin());
        key.new_cup(1, json!({"ranked": true}));
        let player = key.new_player();
        let answers = in_parallel(6, |number| player.at([server, &twin][number % 2]).try_cup(0));
        assert_eq!(answers.iter().filter(|answer| answer.status == 201).count(), 1);
        assert!(
            answers.iter().all(|answer| answer.json["id"] == answers[0].json["id"] && answer.json["ranked"] == true)
        );
    });
}

#[test]
fn a_downloaded_campaign_is_played_offline_and_reported_in_order() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    let mut cup = key.new_cup(4, json!({"in_order": true}));
    cup["puzzles"][3]["opens_at"] = json!(server.time_in(DAY));
    key.put_cup(&cup).ok();
    let player = key.new_player();
    let download = player.get("/v1/collections/cup?download=true").ok();
    let codes = Vec::from_iter(download["puzzles"].as_array().unwrap().iter().map(|puzzle| &puzzle["puzzle_code"]));
    assert_eq!(codes, [0, 1, 2, 9].map(|index| &cup["puzzles"][index]["puzzle_code"]));

    let report = |(id, (index, code)): (usize, (usize, usize))| {
        json!({
            "id": id.to_string(), "collection": "cup", "index": index, "puzzle_code": cup["puzzles"][code]["puzzle_code"],
            "outcome": "completed", "elapsed_ms": 9000, "ended_at": server.time_in(0),
        })
    };
    // The first is out of order, and the last has another puzzle than its level.
    let attempts = Vec::from_iter([(2, 2), (0, 0), (1, 1), (2, 0)].into_iter().enumerate().map(report));
    assert_eq!(player.post("/v1/me/attempts", json!({"attempts": attempts})).ok()["statistics"]["games_played"], 4);
    assert_eq!(player.cup_statuses(), json!(["completed", "completed", "open", "locked"]));
    let history = player.all_pages("/v1/me/attempts?limit=9");
    assert_eq!(json!(Vec::from_iter(history.iter().map(|attempt| &attempt["index"]))), json!([null, 1, 0, null]));
}

#[test]
fn a_game_names_a_collection_with_an_index_and_with_no_other_puzzle() {
    let server = TestServer::start(&[]);
    let player = server.new_player();
    player.post("/v1/games", json!({"collection": "cup"})).invalid("/index");
    player.post("/v1/games", json!({"index": 0})).invalid("/collection");
    player.post("/v1/games", json!({"collection": "cup", "index": 0, "daily_date": "today"})).invalid("/collection");
    player.post("/v1/games", json!({"collection": "cup", "index": 0, "size": 4})).invalid("/collection");
    player.post("/v1/games", json!({"collection": "Cup!", "index": 0})).invalid("/collection");
    player.try_cup(0).refused(404, "not_found");
}
