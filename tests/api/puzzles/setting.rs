//! A setter's workbench: examining a draft, and the title and name that stay with a puzzle.

use std::io::Write;

use crate::common::EXAMPLE;
use crate::harness::*;

fn thermometer(line: &[(usize, usize)]) -> Value {
    json!({"type": "thermometer", "cells": cells(line)})
}

#[test]
fn a_draft_is_counted_and_its_spare_constraints_keep_the_indexes_of_the_request() {
    let server = TestServer::start(&[]);
    let constraints = json!([
        {"type": "greater_than", "cells": cells(&[(0, 1), (0, 0)])},
        thermometer(&[(0, 0), (0, 1), (0, 2), (0, 3)]),
        {"type": "cage", "value": 7, "cells": cells(&[(1, 1), (1, 0)])},
    ]);
    let draft = json!({"givens": [[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], "constraints": constraints});
    let found = server.post("/v1/puzzles/examine", draft.clone()).ok();
    has(&found, json!({"solution_count": 12, "count_is_exact": true, "unfinished": []}));
    has(&found, json!({"redundant_givens": cells(&[(0, 0)]), "redundant_constraints": [0, 2]}));
    assert_eq!(found["candidates"][3], json!({"row": 1, "column": 0, "values": [3, 4]}));
    assert!(found["steps"].as_array().unwrap().contains(&found["hardest"]) && found.get("clash").is_none());
    assert_eq!(found["constraints"][2]["type"], "cage");

    let with = |field: &str, value: Value| {
        let mut request = draft.clone();
        (request["ask"], request[field]) = (json!(["count"]), value);
        server.post("/v1/puzzles/examine", request)
    };
    let counted = with("max_count", json!(5)).ok();
    assert!(counted["solution_count"] == 5 && counted["count_is_exact"] == false && counted.get("steps").is_none());
    with("max_count", json!(0)).invalid("/max_count");
    assert!(with("ask", json!(["colour"])).invalid("/ask/0").contains("redundant"));
}

#[test]
fn a_clash_is_named_by_an_examination_and_by_the_verdict() {
    let server = TestServer::start(&[]);
    let draft = json!({"cages": [{"sum": 3, "cells": cells(&[(0, 1), (0, 2)])}], "constraints": [
        thermometer(&[(8, 0), (8, 1)]), thermometer(&[(1, 0), (0, 0), (0, 1)]),
    ]});
    let clash = json!({"givens": [], "constraints": [1, 2]});
    let found = server.post("/v1/puzzles/examine", draft.clone()).ok();
    has(&found, json!({"solution_count": 0, "count_is_exact": true, "clash": clash, "steps": []}));
    let verdict = server.post("/v1/puzzles/solve", draft).ok();
    has(&verdict, json!({"verdict": "no_solution", "clash": clash}));
    assert!(verdict["detail"].as_str().unwrap().ends_with("`thermometer` at r2c1 and `cage` at r1c2."), "{verdict}");
}

#[test]
fn the_command_line_examines_each_puzzle_of_a_file() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    writeln!(file, "1234341221......\n123....4........").unwrap();
    let examine = |flags: &[&str]| {
        let output = ninefold().arg("examine").args(flags).arg(file.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let printed = examine(&["--ask", "count,candidates"]);
    assert!(printed.starts_with("count: 1\ncandidates:\n  1 2 3 4\n  3 4 1 2\n  2 1 4 3\n  4 3 2 1\n\n"), "{printed}");
    let last: Value = serde_json::from_str(examine(&["--json"]).lines().nth(1).unwrap()).unwrap();
    assert_eq!((&last["solution_count"], last["clash"]["givens"].is_array()), (&json!(0), true));
}

#[test]
fn a_title_and_an_author_stay_with_the_puzzle_and_make_no_other_puzzle_of_it() {
    on_both_stores(|server| {
        let credits = json!({"title": "The <Initials>", "author": "Zoë"});
        let solve = |title: &str| {
            server.post(
                "/v1/puzzles/solve",
                json!({"text": EXAMPLE, "variant": "diagonal", "title": title, "author": "Zoë"}),
            )
        };
        let puzzle = solve("The <Initials>\n").ok()["puzzle"].take();
        solve(&"x".repeat(201)).invalid("/title");
        let code = puzzle["code"].as_str().unwrap();
        has(&server.get(&format!("/v1/puzzles/{code}")).ok(), credits.clone());
        has(&server.post("/v1/puzzles/solve", json!({"text": code})).ok()["puzzle"], credits.clone());
        for format in ["fpuzzles", "ipuz"] {
            let file = server.get(&format!("/v1/puzzles/{code}/export?format={format}")).text;
            assert_eq!(server.post("/v1/puzzles/solve", json!({"text": file})).ok()["puzzle"], puzzle);
        }

        let player = server.new_player();
        let game = player.new_game(json!({"puzzle_code": code}));
        has(&game.read()["puzzle"], credits);
        game.win();
        assert_eq!(player.get("/v1/me/attempts").ok()["items"][0]["puzzle_code"], code);
        let bare = server.code_of("diagonal", EXAMPLE);
        assert!(bare != code && engine::code::is_same(code, &bare));
    });
}
