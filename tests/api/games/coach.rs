//! Hints that start from the player's notes.

use crate::harness::*;

/// A master puzzle whose way to the next digit is once more than twenty steps long.
const HARD_CODE: &str = "AQAJRROBqoBBLRCERQGCAYA3QnBRRzgBdkeCpI8";

fn coach(game: &Game, level: &str) -> Value {
    game.post("hints", json!({"level": level, "use_notes": true})).ok()
}

/// Plays until the coach's next step is an elimination, and returns that hint.
fn until_stuck(game: &Game) -> Value {
    loop {
        let hint = coach(game, "explain")["hint"].take();
        if hint["cell"].is_null() {
            return hint;
        }
        coach(game, "reveal");
    }
}

fn notes_at(board: &Value, cell: &Value) -> Vec<Value> {
    let is_there = |notes: &&Value| (&notes["row"], &notes["column"]) == (&cell["row"], &cell["column"]);
    board["notes"]
        .as_array()
        .unwrap()
        .iter()
        .find(is_there)
        .map_or(Vec::new(), |it| it["values"].as_array().unwrap().clone())
}

#[test]
fn reveals_finish_a_game_one_new_step_and_one_undo_step_at_a_time() {
    on_both_stores(|server| {
        for settings in [json!({"puzzle_code": HARD_CODE}), json!({"variant": "killer", "difficulty": "hard"})] {
            let (game, mut seen) = (server.new_player().new_game(settings), Vec::new());
            let mut state = game.created.clone();
            while state["status"] == "playing" {
                let [nudge, explain, mut reveal] = ["nudge", "explain", "reveal"].map(|level| coach(&game, level));
                let (hint, step) = (&reveal["hint"], &reveal["hint"]["steps"][0]);
                assert_eq!(hint["steps"].as_array().unwrap().len(), 1);
                has(&nudge["hint"], json!({"technique": step["technique"], "cell": null, "steps": []}));
                assert_eq!((&explain["hint"]["steps"], &explain["game"]["board"]), (&hint["steps"], &state["board"]));
                assert_eq!(
                    (hint["cell"].is_null(), hint["value"].is_null()),
                    (step["placements"] == json!([]), step["placements"] == json!([]))
                );
                for gone in step["eliminations"].as_array().unwrap() {
                    let left = notes_at(&reveal["game"]["board"], gone);
                    assert!(
                        !left.is_empty()
                            && !left.contains(&gone["value"])
                            && notes_at(step, gone).contains(&gone["value"])
                    );
                }
                assert!(!seen.contains(&step["summary"]), "{step}");
                seen.push(step["summary"].clone());
                state = reveal["game"].take();
                has(&state, json!({"hints": seen.len(), "undo_steps": seen.len().min(100), "mistakes": 0}));
            }
            assert_eq!(state["status"], "completed");
        }
    });
}

#[test]
fn an_elimination_is_undone_whole_and_a_repeated_request_gets_the_same_step() {
    on_both_stores(|server| {
        let game = server.new_player().new_game(json!({"puzzle_code": HARD_CODE}));
        until_stuck(&game);
        coach(&game, "reveal");
        let (before, keyed) = (game.read(), game.keyed("once"));
        let [first, again] = [(); 2].map(|()| coach(&keyed, "reveal"));
        assert_eq!((&first["hint"], &first["game"]["version"]), (&again["hint"], &again["game"]["version"]));
        assert_ne!(first["game"]["board"], before["board"]);
        keyed.post("hints", json!({"level": "reveal"})).refused(422, "idempotency_key_reused");
        assert_eq!(game.act("undo").game()["board"], before["board"]);
    });
}

#[test]
fn a_step_that_the_player_takes_by_hand_is_followed_by_another_that_counts() {
    on_both_stores(|server| {
        let game = server.new_player().new_game(json!({"puzzle_code": HARD_CODE, "hint_limit": 1000}));
        let hint = until_stuck(&game);
        let hints = game.post("moves", json!({"type": "fill_notes"})).game()["hints"].as_u64().unwrap();
        has(&coach(&game, "nudge")["game"], json!({"hints": hints}));
        for gone in hint["steps"][0]["eliminations"].as_array().unwrap() {
            game.post(
                "moves",
                json!({"type": "toggle_note", "row": gone["row"], "column": gone["column"], "value": gone["value"]}),
            )
            .ok();
        }
        let next = coach(&game, "explain");
        assert!(next["hint"]["steps"] != hint["steps"] && next["game"]["hints"] == hints + 1);
        // A hint without notes in between does not make a further step free.
        game.post("hints", json!({"level": "nudge"})).ok();
        game.post("moves", json!({"type": "fill_notes"})).ok();
        assert_eq!(coach(&game, "nudge")["game"]["hints"], hints + 2);
    });
}

#[test]
fn a_wrong_entry_comes_first_and_then_a_wrong_note_while_stale_notes_are_passed_over() {
    on_both_stores(|server| {
        let game = server.new_player().example_game(json!({"mode": "relaxed", "hint_limit": 3}));
        game.post("moves", json!({"type": "fill_notes"})).ok();
        game.post("moves", json!({"type": "set_notes", "row": 0, "column": 3, "values": [4, 8]})).ok();
        game.place(8, 8, 1).ok();
        assert_eq!(coach(&game, "reveal")["hint"]["type"], "mistake");
        has(&coach(&game, "nudge")["hint"], json!({"type": "wrong_note", "cell": null, "value": null}));
        let mended = coach(&game, "reveal");
        has(&mended["hint"], json!({"type": "wrong_note", "cell": {"row": 0, "column": 3}, "value": 7, "steps": []}));
        assert_eq!(mended["game"]["board"]["notes"][1], json!({"row": 0, "column": 3, "values": [4, 7, 8]}));
        // The 8 in r1c1 rules that note out, which is no step.
        assert!(coach(&game, "reveal")["hint"]["cell"].is_object());
        game.post("hints", json!({"use_notes": true})).refused(409, "no_hints_left");
    });
}

#[test]
fn smart_notes_leave_out_what_no_combination_of_the_cage_allows() {
    let server = TestServer::start(&[]);
    let game = server.new_player().new_game(json!({"variant": "killer", "difficulty": "medium"}));
    let plain = game.post("moves", json!({"type": "fill_notes", "smart": false})).game()["board"].take();
    let smart = game.batch(json!([{"type": "fill_notes", "smart": true}])).game()["board"].take();
    for cage in game.created["puzzle"]["cages"].as_array().unwrap() {
        let cells = cage["cells"].as_array().unwrap();
        let value = |cell: &Value| {
            plain["values"][cell["row"].as_u64().unwrap() as usize][cell["column"].as_u64().unwrap() as usize].as_u64()
        };
        let sets = (0..512).map(|bits| (1..=9_u64).filter(|digit| bits >> (digit - 1) & 1 == 1).collect::<Vec<_>>());
        let fits = |set: &Vec<u64>| {
            let has_entries = cells.iter().filter_map(value).all(|digit| digit == 0 || set.contains(&digit));
            set.len() == cells.len() && cage["sum"] == set.iter().sum::<u64>() && has_entries
        };
        let allowed: Vec<u64> = sets.filter(fits).flatten().collect();
        for cell in cells {
            let mut expected = notes_at(&plain, cell);
            expected.retain(|digit| allowed.contains(&digit.as_u64().unwrap()));
            assert_eq!(notes_at(&smart, cell), expected);
        }
    }
    assert_ne!(plain, smart);
    game.post("moves", json!({"type": "erase", "row": 0, "column": 0, "smart": true})).invalid("/smart");
}
