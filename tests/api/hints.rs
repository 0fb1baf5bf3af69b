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
