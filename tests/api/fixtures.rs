//! What each released format stored must open, whole, in every later version.
//!
//! A folder of `tests/fixtures` holds one state three times: as a SQLite file, as the commands that
//! put its raw records into Redis, and as a backup. `answers.json` is what the server said of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::harness::*;
use crate::players::reports::report;

fn folders() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn read_json(path: PathBuf) -> Vec<Value> {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// Later versions may add fields, at any depth, and reword each of a puzzle's `rules`.
fn still_holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => fields.iter().all(|(name, value)| match value.as_array() {
            Some(rules) if name == "rules" => now[name].as_array().is_some_and(|now| now.len() == rules.len()),
            _ => still_holds(&now[name], value),
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(a, b)| still_holds(a, b))
        }
        _ => now == then,
    }
}

fn read_back(fill: impl Fn(&Path) -> Option<TestStore>) {
    for folder in std::fs::read_dir(folders()).unwrap().map(|entry| entry.unwrap().path()) {
        let Some(store) = fill(&folder) else { return };
        let (server, answers) = (TestServer::on(Arc::new(store), &[]), read_json(folder.join("answers.json")));
        assert!(answers.len() > 10);
        for then in &answers {
            let now = ask(&server, then);
            assert!(still_holds(&now, &then["answer"]), "{then}\n{now}");
        }
        let first = server.with_token(answers[0]["token"].as_str().unwrap());
        let won = first.get("/v1/games?status=completed&variant=diagonal").ok()["items"][0]["id"].take();
        let replay = first.get(&format!("/v1/games/{}/replay", won.as_str().unwrap()));
        let is_older_than_replays = folder.ends_with("1") || folder.ends_with("2");
        assert_eq!(replay.json["code"] == "no_replay", is_older_than_replays, "{replay:?}");
        has_all_that_came_later(&first);
    }
}

/// The first player of every format has won today's 4×4.
fn has_all_that_came_later(player: &Client) {
    let hurried = player.new_game(json!({"daily_date": "today", "size": 6}));
    assert_eq!(hurried.win()["unranked_reason"], "too_fast");
    assert_eq!(player.get("/v1/me").ok()["app"], "default");
    let of_club = format!("/v1/daily/today/leaderboard?size=4&club={}", &player.new_club().0[10..]);
    assert_eq!(player.get(&format!("{}/week/today?size=4", player.new_club().0)).ok()["total"], 1);
    assert_eq!(player.get(&of_club).ok()["items"][0]["player_id"], player.id());
    has(&player.get("/v1/me/dailies").ok()["items"][0], json!({"size": 4, "status": "completed"}));
}

fn ask(server: &Client, request: &Value) -> Value {
    let text = |field: &str| request[field].as_str().unwrap();
    let caller = server.with_token(text("token"));
    let caller = request["key"].as_str().map_or(caller.clone(), |key| caller.keyed(key));
    let answer = if request["body"].is_null() {
        caller.get(text("path"))
    } else {
        caller.post(text("path"), request["body"].clone())
    };
    assert!(answer.status < 300, "{request}: {}", answer.text);
    answer.json
}

fn with_store<T>(store: &TestStore, work: impl AsyncFnOnce(Arc<dyn ninefold::store::Store>) -> T) -> T {
    actix_web::rt::System::new().block_on(async {
        work(ninefold::store::open(&store.url.parse().unwrap(), Default::default()).await.unwrap()).await
    })
}

fn restored(store: TestStore, folder: &Path) -> TestStore {
    with_store(&store, async |store| {
        ninefold::backup::restore(store, &folder.join("backup"), START.parse().unwrap()).await
    })
    .unwrap();
    store
}

#[test]
fn every_released_sqlite_file_opens_whole() {
    read_back(|folder| {
        let store = TestStore::sqlite();
        std::fs::copy(folder.join("sqlite"), store.database()).unwrap();
        Some(store)
    });
}

#[test]
fn every_released_redis_record_opens_whole() {
    read_back(|folder| {
        let store = TestStore::redis()?;
        for words in read_json(folder.join("redis.json")) {
            let words: Vec<String> = serde_json::from_value(words).unwrap();
            let bytes: Vec<Vec<u8>> = words[2..].iter().map(|word| hex::decode(word).unwrap()).collect();
            redis::cmd(&words[0]).arg(&words[1]).arg(bytes).exec(&mut store.nodes[0].connect()).unwrap();
        }
        Some(store)
    });
}

#[test]
fn every_released_backup_opens_whole() {
    read_back(|folder| Some(restored(TestStore::sqlite(), folder)));
    read_back(|folder| Some(restored(TestStore::redis()?, folder)));
}

/// Plays a little of everything, and gives the requests that bring all of it to light.
fn play(server: &TestServer) -> Vec<Value> {
    server.advance(-DAY);
    let profile = json!({"display_name": "Zoë", "time_zone": "Asia/Tokyo"});
    let player = server.player_with(profile);
    let request = |path: &str, key: Option<&str>, body: Value| json!({"token": player.token(), "path": path, "key": key, "body": body});
    let (won, lost, paused) = (player.strict_game(), player.strict_game(), player.relaxed_game());
    server.advance(MINUTE);
    won.win();
    paused.place(0, 2, 1).ok();
    paused.act("pause").ok();
    server.advance(DAY - MINUTE);
    lost.lose();
    let daily = player.daily_game();
    server.advance(-MINUTE);
    let ranked = player.new_game(json!({"daily_date": "today", "size": 4}));
    server.advance(MINUTE);
    ranked.win();
    let reports = |ids: std::ops::Range<u8>| json!({"attempts": ids.map(|id| report(&id.to_string(), &won.created["puzzle"]["code"], START)).collect::<Vec<_>>()});
    player.post("/v1/me/attempts", reports(0..33)).ok();
    player.post("/v1/me/tokens", json!({})).expect(201);
    let shapes = [("variant", json!("killer")), ("variant", json!("jigsaw")), ("size", json!(16))]
        .map(|(field, value)| player.new_game(json!({field: value})));
    let settings = json!({"difficulty": "hard", "auto_clean_notes": true, "mistake_limit": 5});
    let open = player.keyed("creation").new_game(settings.clone());
    let open = Game { player: player.clone(), ..open };
    let at = |game: &Game, route: &str| format!("{}/{route}", game.path());
    let batch = json!({"moves": [{"type": "fill_notes"}, open.remaining_moves()[0], open.remaining_moves()[1], {"type": "undo"}]});
    let mut requests = vec![
        request("/v1/games", Some("creation"), settings),
        request("/v1/games", Some("daily"), json!({"daily_date": "today"})),
        request("/v1/me/attempts", None, reports(32..34)),
        request(&at(&open, "moves/batch"), Some("batch"), batch),
        request(&at(&open, "hints"), Some("hint"), json!({"level": "nudge"})),
    ];
    requests.iter().for_each(|request| drop(ask(server, request)));
    let reads = ["/v1/me", "/v1/me/statistics", "/v1/games", &won.path(), &lost.path(), &open.path()];
    requests.extend(reads.map(|path| request(path, None, Value::Null)));
    let reads = ["/v1/me/export", "/v1/daily/today", "/v1/daily/today/leaderboard?size=4", &daily.path()];
    requests.extend(reads.map(|path| request(path, None, Value::Null)));
    requests.extend(shapes.map(|game| {
        request(&format!("/v1/puzzles/{}", game.created["puzzle"]["code"].as_str().unwrap()), None, Value::Null)
    }));
    let actions = [at(&open, "redo"), at(&open, "undo"), at(&open, "undo"), at(&open, "undo"), at(&paused, "resume")];
    requests.extend(actions.map(|path| request(&path, None, json!({}))));
    requests
        .into_iter()
        .chain(play_in_an_app(server))
        .chain(play_with_constraints(server))
        .chain(play_in_rooms(server))
        .collect()
}

fn play_in_rooms(server: &TestServer) -> Vec<Value> {
    server.advance(-MINUTE);
    let ([winner, racer], games) = server.race(json!({"time_limit_ms": HOUR}));
    server.advance(MINUTE - 3 * SECOND);
    games[0].batch(json!(games[0].remaining_moves())).ok();
    winner.act("rematch").ok();
    let [ada, ben] = server.shared_board(json!({}));
    ada.post("moves", json!({"type": "fill_notes"})).ok();
    ben.keyed("wrong").place(0, 2, 1).ok();
    ada.player.post("/v1/rooms/match", json!({"size": 4})).ok();
    let request = |by: &Room, path: String, key: Option<&str>, body: Value| json!({"token": by.player.token(), "path": path, "key": key, "body": body});
    vec![
        request(&racer, racer.path(), None, Value::Null),
        request(&racer, games[1].path(), None, Value::Null),
        request(&winner, "/v1/rooms".into(), None, Value::Null),
        request(&ben, format!("{}/moves", ben.path()), Some("wrong"), json!({"row": 0, "column": 2, "value": 1})),
        request(&ben, format!("{}/undo", ben.path()), None, json!({})),
        request(&ben, "/v1/rooms/match".into(), None, json!({"size": 4})),
    ]
}

fn play_with_constraints(server: &TestServer) -> Vec<Value> {
    let player = server.new_player();
    player.new_game(json!({"daily_date": "today", "variant": "mixed"})).win();
    let mix = server.post("/v1/puzzles/solve", crate::puzzles::constraints::with_thermometer()).ok();
    let game = player.new_game(json!({"puzzle_code": mix["puzzle"]["code"]}));
    game.place(1, 3, 1).ok();
    game.act("share").ok();
    let reads = ["/v1/me/export", "/v1/me/dailies", "/v1/daily/today?variant=mixed", &game.path()];
    let share = json!({"token": player.token(), "path": format!("{}/share", game.path()), "body": {}});
    reads.map(|path| json!({"token": player.token(), "path": path})).into_iter().chain([share]).collect()
}

fn play_in_a_collection(server: &TestServer) -> Vec<Value> {
    let key = server.new_app("paper");
    key.patch("/v1/app", json!({"signed_in_only": true, "min_ranked_ms_per_cell": 0})).ok();
    key.new_cup(3, json!({"ranked": true, "in_order": true, "closes_at": server.time_in(DAY)}));
    let player = key.signed_in("ada");
    let replay = format!("/v1/games/{}/replay", server.win_cup_game(&player, 0, 0)["id"].as_str().unwrap());
    let voided = server.win_cup_game(&player, 1, 0)["id"].take();
    key.delete(&format!("/v1/app/players/{}/results/{}", player.id(), voided.as_str().unwrap())).expect(204);
    let unfinished = player.cup_game(2).path();
    until(|| key.get("/v1/app").ok()["days"][0]["games_started"] == 3);
    let of_player =
        ["/v1/me/export", "/v1/collections/cup", "/v1/collections/cup/leaderboard?index=0", &unfinished, &replay];
    let of_key = [
        "/v1/app",
        "/v1/app/events",
        "/v1/app/collections",
        "/v1/app/collections/cup",
        "/v1/collections/cup/leaderboard",
    ];
    let reads = of_player.map(|path| (&player, path)).into_iter().chain(of_key.map(|path| (&key, path)));
    reads.map(|(caller, path)| json!({"token": caller.token(), "path": path})).collect()
}

fn play_in_an_app(server: &TestServer) -> Vec<Value> {
    let key = server.new_app("studio");
    let provider =
        ["--issuer", "https://issuer.example", "--audience", "ios", "--jwks-url", "https://issuer.example/keys"];
    server.store.apps(&[&["set", "studio", "--signup", "closed"], &provider[..]].concat());
    server.store.apps(&[
        "add-provider",
        "studio",
        "apple",
        "--issuer",
        "https://apple.example",
        "--audience",
        "ios",
        provider[4],
        provider[5],
    ]);
    key.patch("/v1/app", json!({"min_ranked_ms_per_cell": 1})).ok();
    let own = json!({"puzzle_code": key.code_of("diagonal", crate::common::EXAMPLE)});
    key.send("PUT", "/v1/app/daily/today", own.to_string()).ok();
    let (player, guest) = (key.signed_in("ada"), key.player_with(json!({"display_name": "Ada"})));
    let ranked = guest.daily_game();
    server.advance(MINUTE);
    ranked.win();
    server.advance(-MINUTE);
    let (club, _) = guest.new_club();
    let merge = json!({"external_id": "ada", "guest_token": guest.token(), "name": "Phone"});
    key.post("/v1/sessions", merge).expect(201);
    let offered = key.acting_for("ada").example_game(json!({"mode": "strict", "revives": 2, "hint_limit": 3}));
    let repeats = ["/v1/me/tokens", "/v1/clubs"]
        .map(|path| json!({"token": player.token(), "path": path, "key": "once", "body": {"name": "Once"}}));
    repeats.iter().for_each(|request| drop(ask(server, request)));
    offered.lose();
    ["/v1/me", &offered.path()].iter().for_each(|path| drop(player.patch(path, json!({"client_data": "dark"})).ok()));
    key.patch(&format!("/v1/app/players/{}", player.id()), json!({"name_locked": true})).ok();
    key.feed().next::<4>();
    until(|| key.get("/v1/app").ok()["days"][0]["games_started"] == 2);
    let of_player =
        ["/v1/me/export", "/v1/me/dailies", "/v1/daily/today?variant=diagonal", &format!("{club}/week/today")];
    let of_key = ["/v1/app", "/v1/app/events", "/v1/app/players?external_id=ada", "/v1/daily/today/leaderboard"];
    let reads = of_player.map(|path| (&player, path)).into_iter().chain(of_key.map(|path| (&key, path)));
    let revive = json!({"token": player.token(), "path": format!("{}/revive", offered.path()), "body": {}});
    reads.map(|(caller, path)| json!({"token": caller.token(), "path": path})).chain([revive]).chain(repeats).collect()
}

/// A folder that has been released is never written again.
#[test]
#[ignore = "writes the fixtures of a new format: FORMAT=3 cargo test --test api write_fixtures -- --ignored"]
fn write_fixtures() {
    let (folder, server) = (folders().join(std::env::var("FORMAT").unwrap()), TestServer::start(&[]));
    std::fs::create_dir(&folder).unwrap();
    let write_json = |name: &str, lines: Vec<Value>| {
        let lines: Vec<String> = lines.iter().map(Value::to_string).collect();
        std::fs::write(folder.join(name), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
    };
    let mut requests = [play(&server), play_in_a_collection(&server)].concat();
    server.store.sql().execute("VACUUM INTO ?", [folder.join("sqlite").to_str()]).unwrap();
    with_store(&server.store, async |store| {
        ninefold::backup::back_up(&*store, &folder.join("backup"), START.parse().unwrap()).await
    })
    .unwrap();
    let store = restored(TestStore::redis().unwrap(), &folder);
    let redis = &store.nodes[0];
    let commands = |key: String| match &*redis.run::<String>(&["TYPE", &key]) {
        "string" => vec![json!(["SET", key, hex::encode(redis.run::<Vec<u8>>(&["GET", &key]))])],
        "hash" => {
            let fields: Vec<(Vec<u8>, Vec<u8>)> = redis.run(&["HGETALL", &key]);
            fields.iter().map(|(name, value)| json!(["HSET", key, hex::encode(name), hex::encode(value)])).collect()
        }
        _ => {
            let members: Vec<(Vec<u8>, String)> = redis.run(&["ZRANGE", &key, "0", "-1", "WITHSCORES"]);
            members
                .iter()
                .map(|(member, score)| json!(["ZADD", key, hex::encode(score), hex::encode(member)]))
                .collect()
        }
    };
    write_json("redis.json", redis.run::<Vec<String>>(&["KEYS", "*"]).into_iter().flat_map(commands).collect());
    for request in &mut requests {
        request["answer"] = ask(&server, request);
        // A hint's words may improve.
        request["answer"].as_object_mut().unwrap().remove("hint");
    }
    write_json("answers.json", requests);
}
