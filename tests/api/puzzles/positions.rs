//! Hints and steps without a game.

use crate::common::{EXAMPLE, EXAMPLE_SOLUTION, values};
use crate::harness::*;

fn rows(line: &str) -> Value {
    json!(values(line).chunks(9).collect::<Vec<_>>())
}

#[test]
fn a_position_gets_the_hint_that_its_game_gets_however_the_puzzle_is_given() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    for settings in [json!({"difficulty": "expert"}), json!({"variant": "killer", "difficulty": "hard"})] {
        let game = server.new_player().new_game(settings);
        let (puzzle, mut state) = (&game.created["puzzle"], game.created.clone());
        while state["status"] == "playing" {
            let (values, notes) = (&state["board"]["values"], &state["board"]["notes"]);
            let by_code = json!({"puzzle_code": puzzle["code"], "values": values, "notes": notes});
            let spelt_out =
                json!({"givens": puzzle["givens"], "cages": puzzle["cages"], "values": values, "notes": notes});
            let mut outcome = game.post("hints", json!({"use_notes": true})).ok();
            assert_eq!(server.post("/v1/puzzles/hint", spelt_out).ok(), outcome["hint"]);
            let listed = server.post("/v1/puzzles/steps", by_code).ok()["items"].take();
            let step = &outcome["hint"]["steps"][0];
            assert!(listed.as_array().unwrap().iter().all(|it| it["technique"] == step["technique"]));
            assert!(listed.as_array().unwrap().iter().any(|it| it["summary"] == step["summary"]), "{step}");
            state = outcome["game"].take();
        }
    }
}

#[test]
fn steps_of_a_technique_are_listed_though_easier_ones_apply() {
    let server = TestServer::start(&[]);
    let list = |technique: &str| {
        server.post("/v1/puzzles/steps", json!({"variant": "diagonal", "text": EXAMPLE, "technique": technique})).ok()
    };
    let pairs = list("naked_pair");
    let items = pairs["items"].as_array().unwrap();
    assert!(items.len() > 1 && items.iter().all(|step| step["technique"] == "naked_pair") && pairs["complete"] == true);
    assert_eq!(list("rule_of_45"), json!({"items": [], "complete": true}));
    let chains = list("als_chain");
    assert_eq!((chains["items"].as_array().unwrap().len(), &chains["complete"]), (200, &json!(false)));
}

#[test]
fn a_position_that_cannot_be_read_or_trusted_is_refused_with_its_cause() {
    let server = TestServer::start(&[]);
    let code = server.code_of("diagonal", EXAMPLE);
    let post = |route: &str, mut body: Value| {
        body["puzzle_code"] = json!(code);
        server.post(&format!("/v1/puzzles/{route}"), body)
    };
    let noted = |column: i64, values: Value| json!({"row": 0, "column": column, "values": values});
    for route in ["hint", "steps"] {
        post(route, json!({"text": EXAMPLE})).invalid("/puzzle_code");
        post(route, json!({"variant": "classic"})).invalid("/variant");
        post(route, json!({"values": rows(&EXAMPLE.replacen('8', "7", 1))})).invalid("/values/0/0");
        assert_eq!(post(route, json!({"values": [[1]]})).refused(422, "invalid_puzzle")["field"], "/values");
        post(route, json!({"notes": [noted(9, json!([1]))]})).invalid("/notes/0/column");
        post(route, json!({"notes": [noted(2, json!([10]))]})).invalid("/notes/0/values");
        post(route, json!({"notes": [noted(0, json!([8]))]})).invalid("/notes/0/values");
        post(route, json!({"notes": [noted(2, json!([4])), noted(2, json!([4]))]})).invalid("/notes/1/values");
        server.post(&format!("/v1/puzzles/{route}"), json!({})).invalid("/puzzle_code");
        for text in [EXAMPLE, "no puzzle"] {
            server.post(&format!("/v1/puzzles/{route}"), json!({"text": text})).refused(422, "invalid_puzzle");
        }
    }
    let wrong_digit = json!({"values": rows(&format!("..7{}", ".".repeat(78)))});
    assert_eq!(post("hint", json!({"notes": [noted(2, json!([7]))]})).ok()["type"], "deduction");
    let filled = server.new_player().strict_game().post("moves", json!({"type": "fill_notes"})).game();
    let mut wrong_note = json!({"notes": filled["board"]["notes"]});
    wrong_note["notes"][0] = noted(2, json!([7]));
    for (body, field, kind) in [(wrong_digit, "/values", "mistake"), (wrong_note, "/notes", "wrong_note")] {
        assert!(post("steps", body.clone()).invalid(field).contains("row 0, column 2"));
        has(&post("hint", body).ok(), json!({"type": kind, "cell": {"row": 0, "column": 2}, "value": 4}));
    }
    let solved = json!({"values": rows(EXAMPLE_SOLUTION)});
    post("hint", solved.clone()).refused(422, "invalid_puzzle");
    assert_eq!(post("steps", solved).ok(), json!({"items": [], "complete": true}));
    post("steps", json!({"technique": "guessing"})).invalid("/technique");
}
