//! Thermometers, arrows, dots and their mixes, over HTTP.

use crate::common::{EXAMPLE, EXAMPLE_SOLUTION, values};
use crate::harness::*;

/// The worked example, with three more rules that its solution keeps.
pub fn with_thermometer() -> Value {
    json!({"text": EXAMPLE, "variant": "diagonal", "constraints": [
        {"type": "thermometer", "cells": cells(&[(2, 3), (1, 3)])},
        {"type": "arrow", "head": cells(&[(0, 0)]), "cells": cells(&[(1, 1), (1, 2)])},
        {"type": "sum", "cells": cells(&[(0, 2), (0, 3)]), "value": 11},
    ]})
}

fn f_puzzles(fields: Value) -> String {
    let cell = |value: u8| if value == 0 { json!({}) } else { json!({"value": value, "given": true}) };
    let cells: Vec<Value> = values(EXAMPLE).into_iter().map(cell).collect();
    let mut puzzle = json!({"size": 9, "grid": cells.chunks(9).collect::<Vec<_>>()});
    puzzle.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    puzzle.to_string()
}

#[test]
fn all_variants_are_listed_unless_a_client_leaves_out_those_with_constraints() {
    let server = TestServer::start(&[]);
    let ids = |query| {
        server.all_pages(&format!("/v1/variants?{query}")).iter().map(|it| it["id"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(ids("constraints=false").len(), 6);
    let added = ["thermo", "arrow", "kropki", "xv", "whispers", "renban", "sandwich", "greater_than", "mixed"];
    assert_eq!(ids("constraints=true")[6..], added);
    assert_eq!(ids("limit=100"), ids("constraints=true"));
    let problem = server.get("/v1/puzzles?variant=custom").refused(422, "level_unavailable");
    assert!(problem["detail"].as_str().unwrap().contains("by its code"));
    let classic = server.get("/v1/puzzles?variant=killer").ok()["items"][0].take();
    assert!(classic.get("constraints").is_none() && classic.get("rules").is_none());
}

#[test]
fn a_mix_is_proved_played_explained_drawn_and_counted() {
    on_both_stores(|server| {
        let puzzle = server.post("/v1/puzzles/solve", with_thermometer()).ok()["puzzle"].take();
        has(&puzzle, json!({"variant": "custom", "constraints": with_thermometer()["constraints"]}));
        assert_eq!(
            (flat(&puzzle["solution"]), &puzzle["extra_groups"][1]["type"]),
            (values(EXAMPLE_SOLUTION), &json!("diagonal"))
        );
        let fields = ["givens", "regions", "extra_groups", "cages", "leaps", "constraints"];
        let own: Value = fields.into_iter().map(|field| (field, puzzle[field].clone())).collect();
        assert_eq!(server.post("/v1/puzzles/solve", own).ok()["puzzle"], puzzle);

        let player = server.new_player();
        let game = player.new_game(json!({"puzzle_code": puzzle["code"]}));
        assert_eq!(game.place(1, 3, 1).game()["board"]["conflicts"], cells(&[(1, 3), (2, 3)]));
        assert_eq!(game.erase(1, 3).game()["board"]["conflicts"], json!([]));
        let german = player.with("Accept-Language", "de").get(&game.path());
        assert_eq!(german.header("content-language"), Some("de"));
        assert!(german.ok()["puzzle"]["rules"][1].as_str().unwrap().contains("Thermometer steigen"));
        assert!(player.get(&format!("{}/image.svg", game.path())).text.contains("<circle"));

        let steps = json!({"puzzle_code": puzzle["code"], "technique": "constraint_limit"});
        let text = server.post("/v1/puzzles/steps", steps).ok()["items"].to_string();
        assert!(text.contains("from the bulb, r3c4≥2, so r2c4 is at least 3."), "{text}");
        assert_eq!(game.win()["status"], "completed");
        has(&player.statistics()["levels"][0], json!({"variant": "custom", "games_completed": 1}));
        assert_eq!(player.new_game(json!({"replaces": game.id})).created["variant"], "classic");
    });
}

#[test]
fn a_generated_variant_has_dailies_and_its_records_are_newer_than_the_first_release() {
    on_both_stores(|server| {
        let player = server.new_player();
        let game = player.new_game(json!({"daily_date": "today", "variant": "thermo"}));
        let daily = server.get("/v1/daily/today?variant=thermo");
        assert!(daily.header("content-language").is_some());
        assert_eq!(daily.ok()["puzzle"], game.created["puzzle"]);
        server.advance(MINUTE);
        game.batch(json!(game.remaining_moves())).game();
        for name in ["statistics", "attempts", "dailies", "calendar", "puzzle", &format!("game:{}", game.id)] {
            let (_, record) = server.store.records().into_iter().find(|((_, it), _)| it == name).unwrap();
            assert!(record[0] >= 2, "{name}");
        }
    });
}

#[test]
fn a_faulty_constraint_is_pointed_at() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let (two, row) = (cells(&[(0, 0), (0, 1)]), cells(&(0..9).map(|column| (0, column)).collect::<Vec<_>>()));
    let sound = json!({"type": "no_other_sum", "values": [5]});
    for (constraint, field, cause) in [
        (json!({"type": "thermometer", "cells": cells(&[(0, 0), (0, 9)])}), "/cells/1", "outside the grid"),
        (json!({"type": "thermometer", "cells": cells(&[(0, 0)])}), "/cells", "from 2 to 9"),
        (json!({"type": "renban", "cells": cells(&[(0, 0), (0, 1), (0, 0)])}), "/cells", "r1c1 twice"),
        (json!({"type": "thermometer", "cells": two, "value": 3}), "/value", "takes no value"),
        (json!({"type": "arrow", "cells": two}), "/head", "from 1 to 3"),
        (json!({"type": "arrow", "cells": two, "head": cells(&[(0, 0)])}), "/cells", "of its head"),
        (json!({"type": "sum", "cells": two}), "/value", "needs a value"),
        (json!({"type": "difference", "cells": two, "value": 9}), "/value", "from 0 to 8"),
        (json!({"type": "ratio", "cells": two, "value": -2}), "/value", "-2"),
        (json!({"type": "cage", "cells": two, "value": 18}), "/value", "cannot add up to 18"),
        (json!({"type": "candidates", "cells": two, "values": [10]}), "/values", "from 1 to 9"),
        (json!({"type": "quadruple", "cells": row.as_array().unwrap()[..4], "values": [1]}), "/cells", "one corner"),
        (json!({"type": "little_killer", "cells": row, "value": 9}), "/cells", "a diagonal"),
        (json!({"type": "sandwich", "cells": two, "value": 9}), "/cells", "a row or a column"),
        (json!({"type": "anti_king", "cells": two}), "/cells", "takes no cells"),
        (json!({"type": "no_other_sum", "values": [10]}), "", "a second time"),
    ] {
        let problem = server
            .post("/v1/puzzles/solve", json!({"constraints": [sound, constraint]}))
            .refused(422, "invalid_puzzle");
        assert_eq!(problem["field"], format!("/constraints/1{field}"));
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    let unknown = server.post("/v1/puzzles/solve", json!({"constraints": [{"type": "sequence"}]}));
    assert!(unknown.invalid("/constraints/0/type").contains("thermometer"));
    for (constraint, count) in [(json!({"type": "anti_king"}), 601), (json!({"type": "whisper", "cells": row}), 167)] {
        let problem = server
            .post("/v1/puzzles/solve", json!({"constraints": vec![constraint; count]}))
            .refused(422, "invalid_puzzle");
        assert_eq!(problem["field"], format!("/constraints/{}", count - 1));
    }
}

#[test]
fn a_setters_words_stay_text_and_drawings_are_mentioned_where_a_puzzle_is_open() {
    let server = TestServer::start(&[]);
    let (title, line) = ("<script>alert(1)</script>", json!([{"lines": [["R1C1", "R1C2"]]}]));
    let sound =
        f_puzzles(json!({"title": title, "author": "A\nB", "diagonal+": true, "diagonal-": true, "line": line}));
    let file = format!("{sound}\n{}\n{}", f_puzzles(json!({"line": line})), f_puzzles(json!({})));
    let items = server.send("POST", "/v1/puzzles/import", file).ok()["items"].take();
    has(&items[0], json!({"verdict": "unique", "puzzle": {"title": title, "author": "A B"}}));
    let mentions_drawings = |item: &Value| item["detail"].as_str().unwrap().contains("drawings");
    assert_eq!(items.as_array().unwrap().iter().map(mentions_drawings).collect::<Vec<_>>(), [false, true, false]);
}

/// In lz-string, each further code can stand for one more letter than the last. This many would unpack to gigabytes.
fn endless_link(codes: usize) -> String {
    let (mut bits, mut width) = (vec![0, 0, 1, 0, 0, 0, 0, 1, 1, 0], 3);
    for code in 4..codes {
        width += usize::from(code >> width > 0);
        bits.extend((0..width).map(|bit| code >> bit & 1));
    }
    bits.extend((0..width + 12).map(|bit| usize::from(bit == 1)));
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let letter = |six: &[usize]| char::from(alphabet[six.iter().fold(0, |number, bit| number << 1 | bit)]);
    bits.chunks_exact(6).map(letter).collect()
}

#[test]
fn a_link_that_unpacks_to_gigabytes_is_refused_in_little_memory() {
    assert_eq!(lz_str::decompress_from_base64(&endless_link(103)).unwrap().len(), 5050);
    let store = TestStore::sqlite();
    let server = Process::spawn(serving(&store.url).args(["--rate-limit", "off"]));
    for codes in [4000, 100_000] {
        let link = format!("https://f-puzzles.com/?load={}", endless_link(codes));
        let items = server.send("POST", "/v1/puzzles/import", json!({"link": link}).to_string()).ok()["items"].take();
        assert!(
            items[0]["verdict"] == "unreadable" && items[0]["detail"].as_str().unwrap().contains("too large"),
            "{items}"
        );
    }
    assert!(server.peak_mib() < 200, "{} MiB", server.peak_mib());
}

#[test]
fn a_history_of_long_codes_keeps_only_the_latest() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let allowed = |number: usize| json!({"type": "candidates", "cells": cells(&[(0, 0)]), "values": [8, number / 81 % 9 + 1, number / 9 % 9 + 1, number % 9 + 1]});
    let one_move_left = format!("{}.", &EXAMPLE_SOLUTION[..80]);
    let request =
        json!({"text": one_move_left, "variant": "diagonal", "constraints": (0..295).map(allowed).collect::<Vec<_>>()});
    let code = server.post("/v1/puzzles/solve", request).ok()["puzzle"]["code"].take();
    let player = server.new_player();
    let game = player.new_game(json!({"puzzle_code": code}));
    let round = [game.remaining_moves().remove(0), json!({"type": "restart"})];
    game.batch(round.iter().cycle().take(500).cloned().collect()).ok();
    assert_eq!(player.statistics()["games_played"], 250);
    assert_eq!(player.all_pages("/v1/me/attempts?limit=100").len(), (640 << 10) / code.as_str().unwrap().len());
}

#[test]
fn the_manuals_example_is_a_puzzle_and_its_table_has_every_kind() {
    let (server, page) = (TestServer::start(&[]), include_str!("../../../docs/constraints.md"));
    let body = page.split("-d '").nth(1).unwrap().split('\'').next().unwrap().to_owned();
    assert_eq!(server.send("POST", "/v1/puzzles/solve", body).ok()["verdict"], "unique");
    let is_listed =
        |id| page.lines().any(|line| line.split('|').nth(1).is_some_and(|first| first.contains(&format!("`{id}`"))));
    assert!(engine::constraint::kinds::ALL.iter().all(|kind| is_listed(kind.id)));
}

#[test]
fn rules_tell_of_the_marks_that_a_puzzle_has_and_a_picture_names_those_without_a_drawing() {
    let server = TestServer::start(&[]);
    let dot = json!({"type": "difference", "cells": cells(&[(0, 1), (0, 2)])});
    let request = json!({"text": EXAMPLE, "variant": "diagonal", "constraints": [dot]});
    let puzzle = server.post("/v1/puzzles/solve", request).ok()["puzzle"].take();
    assert_eq!(puzzle["rules"][1], "The digits beside a white dot differ by 1. Not all possible white dots are given.");
    let picture = |puzzle: &Value, language| {
        let path = format!("/v1/puzzles/{}/image.svg", puzzle["code"].as_str().unwrap());
        server.with("Accept-Language", language).get(&path).text
    };
    assert!(!picture(&puzzle, "en").contains("Not drawn"));
    let leaping = server.get("/v1/puzzles?variant=anti_knight").ok()["items"][0].take();
    assert!(picture(&leaping, "en").contains("Not drawn: anti-knight"));
    assert!(picture(&leaping, "de").contains("Nicht gezeichnet: Anti-Springer"));
}

#[test]
fn a_wrong_digits_hint_gives_the_constraint_and_the_numbers_that_rule_it_out() {
    let server = TestServer::start(&[]);
    let code = server.post("/v1/puzzles/solve", with_thermometer()).ok()["puzzle"]["code"].take();
    let game = server.new_player().new_game(json!({"puzzle_code": code}));
    game.place(0, 3, 4).ok();
    let hint = game.post("hints", json!({"level": "explain"})).ok()["hint"].take();
    let text = hint["text"].as_str().unwrap();
    assert!(
        text.starts_with("The 4 in r1c4 is wrong. Suppose that r1c4 is 4. ")
            && text.ends_with("The right digit for r1c4 is 7."),
        "{text}"
    );
}
