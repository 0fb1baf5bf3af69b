//! Nobody sees a ranked or unopened puzzle before their own clock starts, and nothing slows that clock.

use crate::harness::*;

#[test]
fn no_answer_has_a_ranked_or_unopened_puzzle_before_its_reader_has_started_it() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    let mut cup = key.new_cup(2, json!({"ranked": true, "closes_at": server.time_in(DAY)}));
    cup["puzzles"][1]["opens_at"] = json!(server.time_in(HOUR));
    key.put_cup(&cup).ok();
    key.put("/v1/app/collections/page", &json!({"title": "Page", "puzzles": [cup["puzzles"][1]]})).expect(201);
    let later = json!({"title": "Later", "opens_at": server.time_in(HOUR), "puzzles": [cup["puzzles"][0]]});
    assert_eq!(key.put("/v1/app/collections/later", &later).expect(201)["status"], "upcoming");

    let (first, reader) = (key.new_player(), key.new_player());
    let game = first.cup_game(0);
    game.act("share").refused(409, "puzzle_locked");
    server.advance(MINUTE);
    game.win();
    game.act("share").refused(409, "puzzle_locked");
    let mut answers = vec![
        reader.try_cup(1).refused(409, "puzzle_locked"),
        reader.post("/v1/games", json!({"collection": "page", "index": 0})).refused(409, "puzzle_locked"),
        reader.post("/v1/games", json!({"collection": "later", "index": 0})).refused(409, "puzzle_locked"),
        reader.post("/v1/games", json!({"collection": "cup", "index": 0, "mode": "relaxed", "mistake_limit": 1})).json,
        reader.get("/v1/collections/later?download=true").refused(404, "not_found"),
        reader.get("/v1/app/collections/cup").refused(403, "forbidden"),
        reader.get("/v1/me/export").ok(),
    ];
    for path in ["?", "/cup?download=true", "/page?download=true", "/cup/leaderboard?", "/cup/leaderboard?index=0"] {
        let path = format!("/v1/collections{path}&app=own").replace("?&", "?");
        answers.extend([&reader, &server, &key.acting_for("ada")].map(|caller| caller.get(&path).ok()));
    }
    let seen = json!(answers).to_string();
    assert!(!seen.contains("givens") && !seen.contains("Later"));
    assert!((0..2).all(|index| !seen.contains(cup["puzzles"][index]["puzzle_code"].as_str().unwrap())));

    server.advance(HOUR);
    assert_eq!(
        reader.get("/v1/collections/page?download=true").ok()["puzzles"][0]["puzzle_code"],
        cup["puzzles"][1]["puzzle_code"]
    );
    assert_eq!(reader.all_pages("/v1/collections?limit=2").len(), 3);
    server.advance(DAY);
    game.act("share").ok();
}

#[test]
fn no_pause_silence_batch_or_claimed_clock_lowers_a_ranked_time() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    key.new_cup(1, json!({"ranked": true}));
    let with = |mut next: Value, field: &str, value: Value| {
        next[field] = value;
        next
    };
    type Trick<'a> = &'a dyn Fn(&Game, Vec<Value>) -> Value;
    let tricks: [Trick<'_>; 5] = [
        &|game, moves| game.batch(json!(moves)).game(),
        &|game, moves| {
            game.post("moves/batch", json!({"moves": moves, "elapsed_ms": 1, "played_at": server.time_in(-HOUR)}))
                .game()
        },
        &|game, moves| game.batch(moves.into_iter().map(|next| with(next, "elapsed_ms", json!(1))).collect()).game(),
        &|game, moves| {
            moves.into_iter().fold(Value::Null, |_, next| game.post("moves", with(next, "elapsed_ms", json!(1))).game())
        },
        &|game, _| game.win(),
    ];
    for (trick, is_paused) in tricks.into_iter().flat_map(|trick| [(trick, false), (trick, true)]) {
        let game = key.new_player().cup_game(0);
        let moves = game.remaining_moves();
        assert!(game.created["clock_stops_at"].is_null());
        if is_paused {
            game.post("pause", json!({"elapsed_ms": 0})).ok();
        }
        server.advance(2 * HOUR);
        assert_eq!(game.read()["elapsed_ms"], 2 * HOUR);
        if is_paused {
            game.post("resume", json!({"elapsed_ms": 0})).ok();
        }
        has(
            &trick(&game, moves),
            json!({"status": "completed", "ranked": true, "elapsed_ms": 2 * HOUR, "ended_at": server.time_in(0)}),
        );
    }
    assert_eq!(Vec::from_iter(key.cup_rows("").into_iter().map(|(_, _, seconds)| seconds)), [7200; 10]);
}

#[test]
fn only_a_first_sight_of_the_puzzle_can_be_ranked() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    let cup = key.new_cup(1, json!({"ranked": true}));
    let sightings: [&dyn Fn(&Client); 4] = [
        &|player| drop(player.delete(&player.cup_game(0).path()).expect(204)),
        &|player| drop(player.cup_game(0).lose()),
        &|player| drop(player.new_game(cup["puzzles"][0].clone()).win()),
        &|player| drop(player.post("/v1/games", json!({"replaces": player.cup_game(0).id})).expect(201)),
    ];
    for sighting in sightings {
        let player = key.new_player();
        sighting(&player);
        assert_eq!(server.win_cup_game(&player, 0, 5)["unranked_reason"], "not_first_attempt");
    }
    let (reporter, mut report) = (
        key.new_player(),
        json!({"id": "1", "outcome": "completed", "elapsed_ms": 5000, "collection": "cup", "index": 0}),
    );
    (report["puzzle_code"], report["ended_at"]) = (cup["puzzles"][0]["puzzle_code"].clone(), json!(server.time_in(0)));
    reporter.post("/v1/me/attempts", json!({"attempts": [report]})).ok();
    assert_eq!((reporter.cup_statuses(), key.cup_rows("")), (json!(["open"]), vec![]));
}

#[test]
fn a_puzzle_that_a_player_has_had_another_way_earns_no_rank() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    let mut cup = key.new_cup(3, json!({}));
    let player = key.signed_in("ada");
    server.win_cup_game(&player, 0, 5);
    key.delete("/v1/app/collections/cup").expect(204);
    key.put_cup(&cup).expect(201);
    player.get("/v1/collections/cup?download=true").ok();
    cup["ranked"] = json!(true);
    key.put_cup(&cup).refused(409, "collection_in_use");
    key.delete("/v1/app/collections/cup").expect(204);
    key.put_cup(&cup).expect(201);

    let games = [0, 1, 2].map(|index| player.cup_game(index));
    player.new_game(cup["puzzles"][1].clone());
    let reasons = || games.each_ref().map(|game| game.read()["unranked_reason"].take());
    assert_eq!(reasons(), [json!("not_first_attempt"), json!("not_first_attempt"), Value::Null]);

    let guest = key.new_player();
    guest.cup_game(0);
    server.advance(HOUR);
    let account = key.signed_in("bob").cup_game(0);
    key.post("/v1/sessions", json!({"external_id": "bob", "guest_token": guest.token()})).expect(201);
    assert_eq!(account.read()["unranked_reason"], "not_first_attempt");
}
