use crate::harness::*;

#[test]
fn reveal_enters_one_correct_digit_at_a_time_until_the_game_is_completed() {
    on_both_stores(|server| {
        let game = server.new_player().new_game(json!({"difficulty": "hard"}));
        let mut remaining = game.remaining_moves();
        for count in 1..=remaining.len() {
            let Value::Object(mut outcome) = game.act("hints").ok() else { panic!() };
            let (hint, state) = (outcome["hint"].take(), outcome["game"].take());
            has(&hint, json!({"level": "reveal", "type": "deduction"}));
            has(&state, json!({"hints": count, "mistakes": 0, "undo_steps": count}));
            let entered = json!({"row": hint["cell"]["row"], "column": hint["cell"]["column"], "value": hint["value"]});
            assert_eq!(hint["steps"].as_array().unwrap().last().unwrap()["placements"], json!([entered]));
            remaining.retain(|next| *next != entered);
            assert_eq!(game.remaining_moves(), remaining);
        }
        assert_eq!(game.read()["status"], "completed");
    });
}

#[test]
fn reveal_corrects_a_wrong_entry_first_exactly_as_place_would() {
    on_both_stores(|server| {
        for mode in ["strict", "relaxed"] {
            let [revealed, placed] = [(); 2].map(|()| {
                let game = server.new_player().example_game(json!({"mode": mode, "auto_clean_notes": true}));
                game.post("moves", json!({"type": "fill_notes"})).ok();
                game.place(8, 8, 1).ok();
                game
            });
            let outcome = revealed.act("hints").ok();
            has(&outcome["hint"], json!({"type": "mistake", "cell": {"row": 8, "column": 8}, "value": 2, "steps": []}));
            assert_eq!(outcome["game"]["board"], placed.place(8, 8, 2).game()["board"]);
        }
    });
}

#[test]
fn a_hint_is_free_after_a_nudge_or_an_explanation_until_a_digit_changes() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let hints_after = |level: &str| game.post("hints", json!({"level": level})).game()["hints"].take();
        assert_eq!(hints_after("nudge"), 1);
        game.toggle(8, 8, 1).ok();
        assert_eq!(["nudge", "explain", "reveal"].map(hints_after), [1, 1, 1]);
        assert_eq!(["reveal", "explain"].map(hints_after), [2, 3]);
        game.place(8, 8, 2).ok();
        game.act("undo").ok();
        assert_eq!(hints_after("explain"), 4);
    });
}

#[test]
fn the_three_levels_speak_of_one_placement_and_a_nudge_names_no_cell() {
    let server = TestServer::start(&[]);
    let game = server.new_player().new_game(json!({"difficulty": "expert"}));
    while game.read()["status"] == "playing" {
        let board = game.read()["board"].take();
        let [nudge, explain, mut reveal] =
            ["nudge", "explain", "reveal"].map(|level| game.post("hints", json!({"level": level})).ok());
        assert_eq!([&nudge["game"]["board"], &explain["game"]["board"]], [&board, &board]);
        let (nudge, explain) = (&nudge["hint"], &explain["hint"]);
        let steps = explain["steps"].as_array().unwrap();
        has(nudge, json!({"technique": steps[0]["technique"], "cell": null, "value": null, "steps": []}));
        assert!(steps[0]["groups"].as_array().unwrap().first().is_none_or(|group| *group == nudge["group"]));
        assert!(
            explain["text"].as_str().unwrap().split("\n\n").eq(steps.iter().map(|it| it["text"].as_str().unwrap()))
        );
        let without_name = nudge["text"].as_str().unwrap().replace(steps[0]["name"].as_str().unwrap(), "");
        assert_eq!(without_name.matches(|symbol: char| symbol.is_ascii_digit()).count(), 1, "{nudge}");
        reveal["hint"]["level"] = json!("explain");
        assert_eq!(reveal["hint"], *explain);
    }
}

#[test]
fn a_bot_that_does_what_explain_says_wins_every_level_despite_wrong_entries_and_misleading_notes() {
    let server = TestServer::start(&[]);
    for variant in server.get("/v1/variants?constraints=false").ok()["items"].as_array().unwrap() {
        for level in variant["levels"].as_array().unwrap() {
            let settings = json!({"variant": variant["id"], "size": level["size"], "difficulty": level["difficulty"], "mode": "strict"});
            let game = server.new_player().new_game(settings);
            let misleading = |next: &Value| {
                let wrong = if next["value"] == 1 { 2 } else { 1 };
                json!({"type": "toggle_note", "row": next["row"], "column": next["column"], "value": wrong})
            };
            let mut planted: Vec<Value> = game.remaining_moves().iter().map(misleading).collect();
            planted.iter_mut().rev().take(2).for_each(|next| next["type"] = json!("place"));
            let (mut state, mut kinds) = (game.batch(json!(planted)).game(), Vec::new());
            while state["status"] == "playing" {
                let hint = game.post("hints", json!({"level": "explain"})).ok()["hint"].take();
                let next =
                    json!({"row": hint["cell"]["row"], "column": hint["cell"]["column"], "value": hint["value"]});
                kinds.push(hint["type"].clone());
                state = game.post("moves", next).game();
            }
            has(&state, json!({"status": "completed", "mistakes": 2}));
            assert_eq!(kinds[..2], ["mistake", "mistake"]);
            assert!(!kinds[2..].contains(&json!("mistake")));
        }
    }
}

#[test]
fn a_walkthrough_fills_the_grid_with_listed_techniques() {
    let server = TestServer::start(&[]);
    let puzzle = server.get("/v1/puzzles?difficulty=master").ok()["items"][0].take();
    let walkthrough = server.get(&format!("/v1/puzzles/{}/walkthrough", puzzle["code"].as_str().unwrap())).ok();
    let (steps, techniques) =
        (walkthrough["steps"].as_array().unwrap(), server.get("/v1/techniques").ok()["items"].take());
    let mut grid = puzzle["givens"].clone();
    for step in steps {
        let technique = techniques.as_array().unwrap().iter().find(|it| it["id"] == step["technique"]).unwrap();
        assert!(technique["name"] == step["name"] && technique["min_rating"].as_f64() <= step["rating"].as_f64());
        for placed in step["placements"].as_array().unwrap() {
            grid[placed["row"].as_u64().unwrap() as usize][placed["column"].as_u64().unwrap() as usize] =
                placed["value"].clone();
        }
    }
    assert_eq!((&walkthrough["solved"], &grid), (&json!(true), &puzzle["solution"]));
    assert_eq!(steps.iter().map(|step| step["rating"].as_f64().unwrap()).reduce(f64::max), puzzle["rating"].as_f64());
    server.get("/v1/puzzles/made-up/walkthrough").refused(422, "invalid_puzzle");
}
