use std::collections::HashSet;

use crate::common::oracle::Rules;
use crate::common::{EXAMPLE, EXAMPLE_SOLUTION, sample_of, values};
use crate::harness::*;

#[test]
fn every_listed_level_is_delivered_from_a_cold_start() {
    let server = TestServer::start(&[]);
    for variant in server.get("/v1/variants?constraints=false").ok()["items"].as_array().unwrap() {
        assert!(variant["rules"].as_str().unwrap().contains("each digit once"));
        let id = variant["id"].as_str().unwrap();
        for level in variant["levels"].as_array().unwrap() {
            let difficulty = level["difficulty"].as_str().unwrap();
            let path = format!("/v1/puzzles?variant={id}&size={}&difficulty={difficulty}", level["size"]);
            // Other tests can starve the pool's threads for longer than one request waits.
            let answer = (0..12).map(|_| server.get(&path)).find(|answer| answer.json["code"] != "busy").unwrap();
            let puzzle = answer.ok()["items"][0].take();
            let is_within = |name: &str| {
                (level[format!("min_{name}")].as_f64()..=level[format!("max_{name}")].as_f64())
                    .contains(&puzzle[name].as_f64())
            };
            assert!(is_within("clues") && is_within("rating"), "{puzzle} {level}");
            assert_eq!(Rules::of_puzzle(&puzzle).solutions(&flat(&puzzle["givens"]), 2), [flat(&puzzle["solution"])]);
            assert_eq!(server.get(&format!("/v1/puzzles/{}", puzzle["code"].as_str().unwrap())).ok(), puzzle);
        }
    }
}

#[test]
fn a_pack_holds_exactly_count_different_puzzles_and_is_never_cached() {
    let server = TestServer::start(&[]);
    let response = server.get("/v1/puzzles?count=50");
    assert_eq!(response.header("cache-control"), Some("no-store"));
    let pack = response.ok();
    let givens: HashSet<_> = pack["items"].as_array().unwrap().iter().map(|puzzle| flat(&puzzle["givens"])).collect();
    assert_eq!((givens.len(), pack.get("next_cursor")), (50, None));
}

#[test]
fn solve_gives_each_verdict_with_its_evidence() {
    let server = TestServer::start(&[]);
    let solve =
        |variant: &str, text: &str| server.post("/v1/puzzles/solve", json!({"variant": variant, "text": text})).ok();
    let unique = solve("diagonal", EXAMPLE);
    assert_eq!((&unique["verdict"], flat(&unique["puzzle"]["solution"])), (&json!("unique"), values(EXAMPLE_SOLUTION)));
    assert_eq!(
        server.post("/v1/puzzles/solve", json!({"variant": "diagonal", "givens": unique["puzzle"]["givens"]})).ok(),
        unique
    );

    let several = solve("classic", EXAMPLE);
    has(&several, json!({"verdict": "multiple_solutions", "puzzle": null}));
    assert!(
        several["detail"].as_str().unwrap().contains("diagonal") && several["solutions"][0] != several["solutions"][1]
    );
    let three = Rules::of("classic").solutions(&values(EXAMPLE), 3);
    assert!([0, 1].iter().all(|&index| three.contains(&flat(&several["solutions"][index]))));

    has(&solve("diagonal", &EXAMPLE.replacen("85..", "85.4", 1)), json!({"verdict": "no_solution"}));
    let clash = format!("11{}", ".".repeat(79));
    has(&solve("classic", &clash), json!({"verdict": "conflicting_givens", "conflicts": cells(&[(0, 0), (0, 1)])}));
    let short = solve("classic", &EXAMPLE[1..]);
    assert!(short["verdict"] == "unreadable" && short["detail"].as_str().unwrap().contains("80 cells"), "{short}");
}

#[test]
fn a_grid_of_the_wrong_shape_and_a_made_up_code_are_invalid_puzzles() {
    let server = TestServer::start(&[]);
    let field_of = |givens: &[Vec<i32>]| {
        server.post("/v1/puzzles/solve", json!({"givens": givens})).refused(422, "invalid_puzzle")["field"].take()
    };
    let mut rows = vec![vec![0; 9]; 9];
    assert_eq!([field_of(&[]), field_of(&rows[1..])], ["/givens", "/givens"]);
    rows[4][2] = 10;
    assert_eq!(field_of(&rows), "/givens/4/2");
    rows[3].pop();
    assert_eq!(field_of(&rows), "/givens/3");
    server.post("/v1/puzzles/solve", json!({})).invalid("/givens");
    server.post("/v1/puzzles/solve", json!({"givens": rows, "text": EXAMPLE})).invalid("/givens");
    for code in ["made-up", EXAMPLE, "%00", &"A".repeat(5000)] {
        server.get(&format!("/v1/puzzles/{code}")).refused(422, "invalid_puzzle");
    }
}

#[test]
fn a_puzzle_beyond_the_ladder_is_master_without_a_rating_and_hints_say_so() {
    let server = TestServer::start(&[]);
    let arto_inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".to_owned();
    for line in sample_of("classic/forum_hardest_11plus.txt", 1).into_iter().take(20).chain([arto_inkala]) {
        let game = server.new_player().new_game(json!({"puzzle_code": server.code_of("classic", &line)}));
        has(&game.created, json!({"difficulty": "master", "puzzle": {"rating": null}}));
        let walkthrough =
            server.get(&format!("/v1/puzzles/{}/walkthrough", game.created["puzzle"]["code"].as_str().unwrap()));
        assert_eq!(walkthrough.ok()["solved"], false);
        let outcome =
            (0..20).map(|_| game.act("hints").ok()).find(|outcome| outcome["hint"]["type"] == "solution").unwrap();
        assert!(outcome["hint"]["text"].as_str().unwrap().contains("without a reason"));
        has(&outcome, json!({"hint": {"steps": []}, "game": {"board": {"wrong": []}}}));
    }
}

#[test]
fn the_fixed_lists_come_whole_unless_a_limit_is_given() {
    let server = TestServer::start(&[]);
    for path in ["/v1/variants", "/v1/techniques"] {
        let (whole, first) = (server.get(path).ok(), server.get(&format!("{path}?limit=1")).ok());
        let rest = server.get(&format!("{path}?cursor={}", first["next_cursor"].as_str().unwrap())).ok();
        assert_eq!(
            whole,
            json!({"items": ([&first, &rest].map(|page| page["items"].as_array().unwrap().clone()).concat())})
        );
    }
}
