use std::time::Duration;

use crate::common::EXAMPLE;
use crate::harness::*;

const HARDEST: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\n";

fn cage(sum: i32, members: &[(usize, usize)]) -> Value {
    json!({"sum": sum, "cells": cells(members)})
}

#[test]
fn every_variant_and_size_is_stored_played_in_both_modes_and_counted() {
    on_both_stores(|server| {
        let (player, variants) = (server.new_player(), server.get("/v1/variants").ok()["items"].take());
        let mut easy = 0;
        for variant in variants.as_array().unwrap() {
            for level in variant["levels"].as_array().unwrap().iter().filter(|level| level["difficulty"] == "easy") {
                let settings = json!({"variant": variant["id"], "size": level["size"]});
                let game = player.new_game(settings);
                assert_eq!((&game.created["mode"], game.read()), (&variant["default_mode"], game.created.clone()));
                assert_eq!(game.batch(json!(game.remaining_moves())).game()["status"], "completed");
                let code = &game.created["puzzle"]["code"];
                let again = player.new_game(json!({"puzzle_code": code, "mode": "strict"}));
                assert_eq!(again.created["puzzle"], game.created["puzzle"]);
                assert_eq!(again.lose()["status"], "game_over");
                easy += 1;
            }
        }
        let levels = player.statistics()["levels"].take();
        assert_eq!((levels.as_array().unwrap().len(), easy), (19, 19));
        levels
            .as_array()
            .unwrap()
            .iter()
            .for_each(|level| has(level, json!({"games_played": 2, "games_completed": 1})));
    });
}

#[test]
fn a_level_that_is_not_listed_is_refused_with_those_that_are() {
    let server = TestServer::start(&[]);
    for (query, named) in [
        ("size=4&difficulty=hard", "size 6: easy, medium;"),
        ("variant=killer&size=16", "size 9: easy, medium, hard, expert"),
    ] {
        let problem = server.get(&format!("/v1/puzzles?{query}")).refused(422, "level_unavailable");
        assert!(problem["detail"].as_str().unwrap().contains(named), "{problem}");
    }
}

#[test]
fn a_puzzles_own_fields_can_be_sent_back_to_be_solved() {
    let server = TestServer::start(&[]);
    for variant in ["classic", "jigsaw", "killer"] {
        let puzzle = server.get(&format!("/v1/puzzles?variant={variant}&difficulty=hard")).ok()["items"][0].take();
        let own = json!({"givens": puzzle["givens"], "regions": puzzle["regions"], "cages": puzzle["cages"]});
        for request in [own, json!({"text": puzzle["code"]})] {
            assert_eq!(server.post("/v1/puzzles/solve", request).ok()["puzzle"], puzzle);
        }
    }
}

#[test]
fn knights_windows_and_sums_make_conflicts() {
    let server = TestServer::start(&[]);
    let conflicts = |mut request: Value, entries: &[(usize, usize, u8)]| {
        request["givens"] = json!(vec![[0; 9]; 9]);
        entries.iter().for_each(|&(row, column, digit)| request["givens"][row][column] = json!(digit));
        server.post("/v1/puzzles/solve", request).ok()["conflicts"].take()
    };
    assert_eq!(conflicts(json!({"variant": "anti_knight"}), &[(2, 2, 5), (3, 4, 5)]), cells(&[(2, 2), (3, 4)]));
    assert_eq!(conflicts(json!({"variant": "windoku"}), &[(1, 1, 5), (3, 3, 5)]), cells(&[(1, 1), (3, 3)]));
    let (members, killer) = ([(2, 2), (2, 3), (3, 3)], |sum| json!({"cages": [cage(sum, &[(2, 2), (2, 3), (3, 3)])]}));
    assert_eq!(conflicts(killer(12), &[(2, 2, 4), (3, 3, 4)]), cells(&[(2, 2), (3, 3)]));
    assert_eq!(conflicts(killer(12), &[(2, 2, 9), (2, 3, 4)]), cells(&members[..2]));
    assert_eq!(conflicts(killer(12), &[(2, 2, 1), (2, 3, 2), (3, 3, 3)]), cells(&members));
    assert_eq!(conflicts(killer(12), &[(2, 2, 1), (2, 3, 2)]), Value::Null);
}

#[test]
fn a_shape_that_cannot_be_is_refused_with_its_cause() {
    let server = TestServer::start(&[]);
    let rows: Vec<Vec<usize>> = (0..9).map(|row| vec![row; 9]).collect();
    let uneven = [&rows[..8], &[vec![7, 8, 8, 8, 8, 8, 8, 8, 8]]].concat();
    let singles: Vec<Value> = (0..81).map(|cell| cage(1, &[(cell / 9, cell % 9)])).collect();
    for (request, field, cause) in [
        (json!({"regions": uneven}), "/regions", "Region 7 has 10 cells"),
        (json!({"regions": rows[1..]}), "/regions", "8 rows"),
        (json!({"regions": vec![[9; 9]; 9]}), "/regions/0/0", "from 0 to 8"),
        (json!({"cages": [cage(3, &[(0, 0), (0, 1)]), cage(4, &[(0, 1), (0, 2)])]}), "/cages/1/cells", "overlaps"),
        (json!({"cages": [cage(18, &[(0, 0), (0, 1)])]}), "/cages/0/sum", "impossible sum"),
        (json!({"cages": [cage(-1, &[(0, 0)])]}), "/cages/0/sum", "impossible sum"),
        (json!({"cages": [cage(1, &[(0, 9)])]}), "/cages/0/cells", "outside"),
        (json!({"cages": [cage(1, &[])]}), "/cages/0/cells", "0 cells"),
        (json!({"cages": singles}), "/cages", "405, not 81"),
        (json!({"variant": "killer", "givens": vec![[0; 9]; 9]}), "/cages", "needs its cages"),
        (json!({"variant": "windoku", "regions": rows}), "/regions", "no regions"),
        (json!({"variant": "windoku", "givens": vec![[0; 4]; 4]}), "/givens", "4 rows"),
    ] {
        let problem = server.post("/v1/puzzles/solve", request).refused(422, "invalid_puzzle");
        assert!(problem["field"] == field && problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
}

#[test]
fn an_import_gives_each_puzzle_its_line_and_verdict_within_its_limits() {
    let server = TestServer::start(&[]);
    let import = |query: &str, file: String| server.send("POST", &format!("/v1/puzzles/import{query}"), file);
    let items = import("?variant=diagonal", format!("Mine\n{}\n\n{EXAMPLE}\n", &EXAMPLE[1..])).ok()["items"].take();
    has(&items[0], json!({"line": 2, "verdict": "unreadable"}));
    has(&items[1], json!({"line": 4, "verdict": "unique", "puzzle": {"variant": "diagonal"}}));
    assert!(
        import("", "Dear all".into()).refused(422, "invalid_puzzle")["detail"].as_str().unwrap().contains("81 cells")
    );
    import("", format!("{EXAMPLE}\n").repeat(1001)).refused(413, "too_large");
    assert_eq!(status_on(&mut server.begin("POST /v1/puzzles/import HTTP/1.1\r\nContent-Length: 1048577")), 413);

    // The other tests may leave this too little of the machine.
    let answer = (0..6).map(|_| import("", HARDEST.repeat(1000))).find(|answer| answer.json["code"] != "busy");
    let items = answer.unwrap().ok()["items"].take();
    let verdicts: Vec<&str> = items.as_array().unwrap().iter().map(|item| item["verdict"].as_str().unwrap()).collect();
    assert_eq!((verdicts.len(), verdicts[0], verdicts[999]), (1000, "unique", "too_complex"));
}

#[cfg(unix)]
#[test]
fn an_import_that_gets_almost_no_time_ends_with_busy() {
    if !has_time_for("an import that starves") {
        return;
    }
    let (store, file) = (TestStore::sqlite(), HARDEST.repeat(1000));
    let server = Process::serve(&store.url);
    let answer = std::thread::scope(|scope| {
        let import = scope.spawn(|| server.send("POST", "/v1/puzzles/import", file));
        // Each stop is shorter than one job may wait.
        while !import.is_finished() {
            for (name, milliseconds) in [("CONT", 50), ("STOP", 3000)] {
                signal(&server.child, name);
                std::thread::sleep(Duration::from_millis(milliseconds));
            }
        }
        import.join().unwrap()
    });
    assert!(answer.refused(503, "busy")["detail"].as_str().unwrap().contains("within 20s"));
}

#[test]
fn pictures_show_the_board_and_give_nothing_away() {
    let server = TestServer::start(&[]);
    let player = server.new_player();
    let picture = |game: &Game, kind: &str| player.get(&format!("{}/image.{kind}", game.path()));
    let [strict, relaxed] = [player.strict_game(), player.relaxed_game()].map(|game| {
        game.place(0, 2, 7).ok();
        game.toggle(0, 3, 4).ok();
        game
    });
    let givens = EXAMPLE.matches(char::is_numeric).count();
    for (game, shows_wrong) in [(&strict, true), (&relaxed, false)] {
        let svg = picture(game, "svg").text;
        assert_eq!((svg.matches("<text").count(), svg.matches("bold").count()), (givens + 2, givens));
        assert_eq!(svg.contains(r##"fill="#c01c28""##), shows_wrong);
    }
    let pixels = |response: Response| {
        assert_eq!(response.header("content-type"), Some("image/png"));
        resvg::tiny_skia::Pixmap::decode_png(&response.bytes).unwrap()
    };
    let puzzle = format!("/v1/puzzles/{}/image", strict.created["puzzle"]["code"].as_str().unwrap());
    let [bare, solved] = ["", "?solution=true"].map(|query| pixels(server.get(&format!("{puzzle}.png{query}"))));
    assert!(bare != solved && bare != pixels(picture(&relaxed, "png")) && bare.width() == 900);
    assert_eq!(server.get(&format!("{puzzle}.svg?solution=true")).text.matches("<text").count(), 81);
    server.get(&format!("{puzzle}.svg?solution=maybe")).invalid("solution");
    strict.act("pause").ok();
    ["svg", "png"].iter().for_each(|kind| drop(picture(&strict, kind).refused(409, "game_paused")));
}
