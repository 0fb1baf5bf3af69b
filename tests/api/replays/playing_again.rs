//! A replay holds all that happened in an attempt, and the undo steps follow from it.

use rand::prelude::*;

use crate::harness::*;

impl Game {
    pub fn replay(&self) -> Response {
        self.player.get(&format!("{}/replay", self.path()))
    }

    pub fn review(&self) -> Response {
        self.player.get(&format!("{}/review", self.path()))
    }
}

fn any_move(game: &Game, rng: &mut StdRng) -> Value {
    let size = game.solution.len().isqrt();
    let givens = flat(&game.created["puzzle"]["givens"]);
    let cell = (0..size * size).filter(|&cell| givens[cell] == 0).choose(rng).unwrap();
    let (row, column, value) = (cell / size, cell % size, rng.random_range(1..=size));
    match rng.random_range(0..100) {
        0..30 => json!({"row": row, "column": column, "value": game.solution[cell]}),
        30..38 => json!({"row": row, "column": column, "value": value}),
        38..52 => json!({"type": "toggle_note", "row": row, "column": column, "value": value}),
        52..57 => json!({"type": "set_notes", "row": row, "column": column, "values": [1, value]}),
        57..62 => json!({"type": "erase", "row": row, "column": column}),
        62..68 => json!({"type": "fill_notes", "smart": rng.random::<bool>()}),
        68..70 => json!({"type": "reveal", "row": row, "column": column}),
        70..90 => json!({"type": if rng.random_bool(0.7) { "undo" } else { "redo" }}),
        90 => json!({"type": "restart"}),
        _ => json!({"type": (["check", "mistake", "rewind", "pause", "resume"].choose(rng).unwrap())}),
    }
}

/// Plays at random, singly and in batches, until an attempt has ended.
fn play_at_random(server: &TestServer, game: &Game, rng: &mut StdRng) -> Value {
    for turn in 0.. {
        server.advance(rng.random_range(0..3) * rng.random_range(0..20_000));
        let now = game.read();
        let answer = match (now["status"].as_str().unwrap(), rng.random_range(0..10)) {
            ("completed" | "game_over", _) if turn > 40 => return now,
            ("completed" | "game_over", _) => game.act("restart"),
            ("paused", chance) if now["revive_offered"] == true => {
                game.act(if chance < 9 { "revive" } else { "give-up" })
            }
            ("paused", _) => game.act("resume"),
            _ if turn > 60 => game.batch(json!(game.remaining_moves())),
            (_, 0..3) => {
                let level = *["nudge", "explain", "reveal"].choose(rng).unwrap();
                game.post("hints", json!({"level": level, "use_notes": rng.random_bool(0.8)}))
            }
            (_, 3..5) => game.batch((0..4).map(|_| any_move(game, rng)).collect()),
            _ => game.batch(json!([any_move(game, rng)])),
        };
        assert!([200, 409].contains(&answer.status), "{answer:?}");
    }
    unreachable!()
}

#[test]
fn a_replay_applied_to_its_puzzle_gives_the_final_board_mistakes_and_hints() {
    let (server, mut kinds) = (TestServer::start(&["--rate-limit", "off"]), std::collections::BTreeSet::new());
    let levels =
        [json!({"size": 6}), json!({"difficulty": "expert"}), json!({"variant": "killer", "difficulty": "hard"})];
    let codes = levels.map(|level| server.new_player().new_game(level).created["puzzle"]["code"].take());
    for seed in 0..crate::common::sized(24, 600) {
        let (rng, player) = (&mut StdRng::seed_from_u64(seed as u64), server.new_player());
        let mut settings =
            json!({"puzzle_code": codes[seed % 3], "mode": "relaxed", "auto_clean_notes": rng.random::<bool>()});
        if seed % 4 > 0 {
            (settings["mode"], settings["revives"], settings["mistake_limit"]) = (json!("strict"), json!(3), json!(2));
        }
        let game = player.new_game(settings);
        let (ended, replay) = (play_at_random(&server, &game, rng), game.replay().ok());
        has(&replay, json!({"attempt": ended["attempt"], "complete": true, "ranked": false}));
        let items = replay["items"].as_array().unwrap();
        kinds.extend(items.iter().map(|item| item["type"].to_string()));
        has(items.last().unwrap(), json!({"elapsed_ms": ended["elapsed_ms"], "received_at": ended["ended_at"]}));

        let rules = ["puzzle_code", "mode", "mistake_limit", "revives", "auto_clean_notes"];
        let copy = player.new_game(rules.iter().map(|&name| (name, replay[name].clone())).collect());
        let again = copy.batch(replay["items"].clone()).game();
        for field in ["board", "mistakes", "hints", "status", "undo_steps", "redo_steps", "elapsed_ms", "revives_left"]
        {
            assert_eq!(again[field], ended[field], "seed {seed}: {field}");
        }
        assert_eq!(game.review().ok()["complete"], true);
    }
    assert!(kinds.len() >= 15, "{kinds:?}");
}

#[test]
fn a_replay_has_both_clocks_and_comes_only_after_the_end() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let started_at = server.time_in(0);
        server.advance(MINUTE);
        game.post("moves", json!({"row": 0, "column": 2, "value": 4, "elapsed_ms": 5000})).ok();
        let first = json!({"type": "place", "row": 0, "column": 2, "value": 4, "elapsed_ms": 5000, "received_at": server.time_in(0)});
        game.keyed("once").act("pause").ok();
        game.keyed("once").act("pause").ok();
        game.place(0, 3, 7).refused(409, "game_paused");
        server.advance(HOUR);
        game.act("resume").ok();
        game.replay().refused(409, "game_not_ended");
        game.review().refused(409, "game_not_ended");
        server.advance(2 * SECOND);
        game.lose();
        let replay = game.replay().ok();
        has(&replay, json!({"game_id": game.id, "started_at": started_at, "mode": "strict"}));
        assert_eq!((&replay["items"][0], replay["items"].as_array().unwrap().len()), (&first, 6));
        has(&replay["items"][5], json!({"elapsed_ms": 7000, "received_at": server.time_in(0)}));
        assert_eq!(game.player.get("/v1/me/export").ok()["replays"], json!([replay]));
        server.new_player().get(&format!("{}/replay", game.path())).refused(404, "not_found");
        game.act("restart").ok();
        game.player.get(&format!("{}/replay?attempt=1", game.path())).refused(404, "no_replay");
    });
}

#[test]
fn past_its_limit_a_replay_is_cut_short_and_undo_goes_on() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let game = server.new_player().strict_game();
    game.place(0, 2, 4).ok();
    let toggle = json!({"type": "toggle_note", "row": 0, "column": 3, "value": 7});
    for count in [500, 500, 500, 500, 500, 500, 500, 498] {
        game.batch(json!(vec![&toggle; count])).ok();
    }
    // The first of these fills the log, and the next finds it full.
    let boards = [1, 2, 3].map(|value| game.toggle(0, 3, value).game()["board"].take());
    assert_eq!(
        [game.act("undo").game()["board"].take(), game.act("undo").game()["board"].take()],
        [boards[1].clone(), boards[0].clone()]
    );
    has(&game.batch(json!(vec![json!({"type": "undo"}); 98])).game(), json!({"undo_steps": 0, "redo_steps": 100}));
    game.win();
    let replay = game.replay().ok();
    assert_eq!((&replay["complete"], replay["items"].as_array().unwrap().len()), (&json!(false), 4000));
    let review = game.review().ok();
    assert_eq!((&review["complete"], review["entries"].as_array().unwrap().len()), (&json!(false), 1));
}

#[test]
fn a_review_gives_each_digit_its_time_and_its_verdict() {
    let server = TestServer::start(&[]);
    let line = "000000010400000000020000000000050407008000300001090000300400200050100000000806000";
    let game = server.new_player().new_game(json!({"puzzle_code": server.code_of("classic", line), "mode": "strict"}));
    let advised = || {
        let position = json!({"puzzle_code": game.created["puzzle"]["code"], "values": game.read()["board"]["values"]});
        let hint = server.post("/v1/puzzles/hint", position).ok();
        json!({"row": hint["cell"]["row"], "column": hint["cell"]["column"], "value": hint["value"]})
    };
    let (first, wrong) = (advised(), game.solution[0] % 9 + 1);
    server.advance(3 * SECOND);
    game.batch(json!([first, {"type": "undo"}, first])).ok();
    server.advance(20 * SECOND);
    game.place(0, 0, wrong).ok();
    server.advance(SECOND);
    game.place(0, 0, game.solution[0]).ok();
    game.post("hints", json!({})).ok();
    game.post("hints", json!({"level": "explain"})).ok();
    game.post("moves", advised()).ok();
    while game.read()["status"] == "playing" {
        game.post("moves", advised()).ok();
    }
    let review = game.review().ok();
    let entries = review["entries"].as_array().unwrap();
    let cell = json!({"row": first["row"], "column": first["column"]});
    has(
        &entries[0],
        json!({"cell": cell, "value": first["value"], "took_ms": 3000, "verdict": "deduced", "technique": "hidden_single"}),
    );
    has(&entries[1], json!({"value": wrong, "took_ms": 20_000, "elapsed_ms": 23_000, "verdict": "mistake"}));
    has(&entries[2], json!({"took_ms": 1000, "verdict": "guess", "technique": "hidden_single"}));
    assert_eq!([&entries[3]["verdict"], &entries[4]["verdict"]], ["hint", "hint"]);
    assert!(entries.len() == 65 && entries[5..].iter().all(|entry| entry["verdict"] == "deduced"));
    assert_eq!((&review["guesses"], &review["practise"][0]), (&json!(1), &json!("hidden_single")));
}

#[test]
fn a_racers_replay_begins_with_the_race_and_ends_at_its_time_limit() {
    let server = TestServer::start(&[]);
    let (_rooms, games) = server.race::<2>(json!({"time_limit_ms": MINUTE}));
    let started_at = server.time_in(0);
    server.advance(SECOND);
    games[0].post("moves", games[0].remaining_moves().remove(0)).ok();
    server.advance(MINUTE);
    let replay = games[0].replay().ok();
    assert_eq!((&replay["started_at"], &replay["items"][0]["elapsed_ms"]), (&json!(started_at), &json!(1000)));
}
