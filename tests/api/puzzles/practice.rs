//! Lessons, practice positions and puzzles by technique.

use std::collections::HashSet;

use crate::harness::*;

fn position_of(exercise: &Value) -> Value {
    json!({"puzzle_code": exercise["puzzle"]["code"], "values": exercise["values"], "notes": exercise["notes"]})
}

/// The techniques of the puzzle's coached solution.
fn coached(server: &Client, code: &Value) -> Vec<Value> {
    let game = server.new_player().new_game(json!({"puzzle_code": code}));
    game.batch(json!([{"type": "fill_notes"}])).ok();
    let reveal = || Some(game.post("hints", json!({"use_notes": true}))).filter(|answer| answer.status == 200);
    std::iter::from_fn(reveal).map(|answer| answer.ok()["hint"]["technique"].take()).collect()
}

#[test]
fn every_technique_has_a_lesson_and_those_that_say_so_have_practice() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let techniques = server.all_pages("/v1/techniques?limit=30");
    for technique in &techniques {
        let path = format!("/v1/techniques/{}", technique["id"].as_str().unwrap());
        let [english, spanish, german] =
            ["en", "es", "de"].map(|it| server.with("Accept-Language", it).get(&path).ok());
        has(&english, technique.clone());
        assert_eq!(english["example"]["step"]["technique"], technique["id"]);
        assert!(english["lesson"].as_str().unwrap().contains("\n\n"), "{path}");
        assert!(english["lesson"] != spanish["lesson"] && english["lesson"] != german["lesson"]);
        let practice = server.get(&format!("{path}/practice"));
        if technique["practice"] == true {
            let exercise = practice.ok();
            assert_eq!(exercise["step"]["technique"], technique["id"]);
            assert_eq!(
                server.post("/v1/puzzles/hint", position_of(&exercise)).ok()["steps"],
                json!([exercise["step"]])
            );
        } else {
            practice.refused(422, "level_unavailable");
            server
                .get(&format!("/v1/puzzles?technique={}", technique["id"].as_str().unwrap()))
                .refused(422, "level_unavailable");
        }
    }
    assert!(techniques.iter().filter(|technique| technique["practice"] == true).count() >= 30);
    server.get("/v1/techniques/guessing").refused(404, "not_found");
}

#[test]
fn a_burst_of_practice_has_no_position_twice() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let exercises: Vec<Value> = (0..200).map(|_| server.get("/v1/techniques/swordfish/practice").ok()).collect();
    assert_eq!(exercises.iter().map(|it| it["values"].to_string()).collect::<HashSet<_>>().len(), 200);
    for exercise in exercises.iter().step_by(10) {
        assert_eq!(server.post("/v1/puzzles/hint", position_of(exercise)).ok()["steps"], json!([exercise["step"]]));
    }
}

#[test]
fn a_puzzle_or_a_game_by_technique_uses_it_at_the_level_that_is_asked_for() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    for (technique, query, level) in [
        ("x_wing", "", json!({"variant": "classic", "difficulty": "hard"})),
        ("w_wing", "&difficulty=master", json!({"difficulty": "master"})),
        ("rule_of_45", "", json!({"variant": "killer"})),
        ("naked_pair", "&variant=jigsaw", json!({"variant": "jigsaw", "difficulty": "hard"})),
    ] {
        let puzzles = server.get(&format!("/v1/puzzles?count=2&technique={technique}{query}")).ok()["items"].take();
        assert_ne!(puzzles[0], puzzles[1]);
        for puzzle in puzzles.as_array().unwrap() {
            has(puzzle, level.clone());
            assert!(coached(&server, &puzzle["code"]).contains(&json!(technique)), "{puzzle}");
        }
    }
    let player = server.new_player();
    let old = player.new_game(json!({"variant": "killer"}));
    let [game, again] =
        [(); 2].map(|()| player.keyed("once").new_game(json!({"technique": "xy_wing", "replaces": old.id})));
    assert!(game.id == again.id && coached(&server, &game.created["puzzle"]["code"]).contains(&json!("xy_wing")));
    player.post("/v1/games", json!({"technique": "x_wing", "daily_date": "today"})).invalid("/technique");
    for query in ["x_wing&difficulty=easy", "rule_of_45&variant=classic", "x_wing&size=5"] {
        server.get(&format!("/v1/puzzles?technique={query}")).refused(422, "level_unavailable");
    }
    server.get("/v1/puzzles?technique=guessing").invalid("technique");
}
