use crate::harness::*;

fn place(row: u8, column: u8, value: u8) -> Value {
    json!({"row": row, "column": column, "value": value})
}

#[test]
fn a_batch_is_one_commit_with_a_result_for_each_move() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let [undo, redo, pause, resume] = ["undo", "redo", "pause", "resume"].map(|name| json!({"type": name}));
        let reveal = json!({"type": "reveal", "row": 1, "column": 1});
        let outcome = game.batch(json!([place(0, 2, 4), place(0, 3, 1), undo, redo, pause, resume, reveal])).ok();
        assert_eq!(
            outcome["results"],
            json!(["correct", "wrong", "recorded", "recorded", "recorded", "recorded", "recorded"])
        );
        has(&outcome["game"], json!({"version": 2, "undo_steps": 3, "mistakes": 1, "hints": 1}));
        assert_eq!(outcome["game"]["board"]["values"][1][1], 6);
    });
}

#[test]
fn one_refused_move_refuses_all_and_is_pointed_at() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let refused =
            |second: Value, code| game.batch(json!([place(0, 2, 1), second, place(0, 3, 7)])).refused(409, code);
        assert_eq!(refused(place(0, 0, 1), "cell_is_given")["field"], "/moves/1");
        assert_eq!(refused(json!({"type": "redo"}), "nothing_to_redo")["field"], "/moves/1");
        assert_eq!(refused(json!({"type": "pause"}), "game_paused")["field"], "/moves/2");
        game.batch(json!([place(0, 2, 4), place(9, 0, 1)])).invalid("/moves/1/row");
        game.batch(json!([place(0, 2, 4), {"row": 0, "column": "3"}])).invalid("/moves/1/column");
        game.batch(json!([place(0, 2, 4), {"type": "backflip"}])).invalid("/moves/1/type");
        game.batch(json!([["place", 0, 2, 4, null]])).invalid("/moves/0");
        game.batch(json!(vec![place(0, 2, 4); 501])).invalid("/moves");
        game.post("moves/batch", json!({})).invalid("/moves");
        assert_eq!(game.read(), game.created);
        game.batch(json!(vec![place(0, 2, 4); 500])).ok();
    });
}

#[test]
fn moves_between_the_end_of_an_attempt_and_a_restart_are_skipped() {
    on_both_stores(|server| {
        let game = server.new_player().example_game(json!({"mode": "strict", "mistake_limit": 1}));
        let (right, wrong, restart) = (place(0, 3, 7), place(0, 2, 1), json!({"type": "restart"}));
        let outcome = game.batch(json!([wrong, right, restart, right, wrong, {"type": "undo"}])).ok();
        assert_eq!(outcome["results"], json!(["wrong", "skipped", "recorded", "correct", "wrong", "skipped"]));
        has(&outcome["game"], json!({"status": "game_over", "attempt": 2}));
        assert_eq!(game.player.statistics()["games_played"], 2);
        assert_eq!(game.batch(json!([right])).refused(409, "game_ended")["field"], "/moves/0");
        assert_eq!(
            game.batch(json!([right, restart, right])).ok()["results"],
            json!(["skipped", "recorded", "correct"])
        );
    });
}

#[test]
fn elapsed_ms_sets_the_clock_but_never_below_the_stored_time() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let elapsed_after = |moves, elapsed: i64| {
            game.post("moves/batch", json!({"moves": moves, "elapsed_ms": elapsed})).game()["elapsed_ms"].take()
        };
        server.advance(MINUTE);
        game.toggle(0, 2, 1).ok();
        server.advance(DAY);
        assert_eq!(elapsed_after(json!([place(0, 2, 4)]), 5 * MINUTE), 5 * MINUTE);
        assert_eq!(elapsed_after(json!([]), MINUTE), 5 * MINUTE);
        assert_eq!(elapsed_after(json!([{"type": "restart"}, {"type": "pause"}]), SECOND), SECOND);
    });
}

#[test]
fn played_at_sets_the_day_of_the_ending_within_its_bounds() {
    on_both_stores(|server| {
        server.without_floor("default");
        let game = server.new_player().strict_game();
        let finish = |at: &str| game.post("moves/batch", json!({"moves": game.remaining_moves(), "played_at": at}));
        for at in [server.time_in(-30 * DAY - 1), server.time_in(5 * MINUTE + 1), "yesterday".into()] {
            finish(&at).invalid("/played_at");
        }
        assert_eq!(finish("2026-03-08T01:00:00+02:00").game()["ended_at"], "2026-03-07T23:00:00.000Z");
        assert_eq!(
            game.player.statistics()["daily_streak"],
            json!({"current": 0, "longest": 1, "last_played_on": "2026-03-07"})
        );
    });
}

#[test]
fn a_batch_carries_over_mistakes_and_hints_that_the_board_does_not_show() {
    on_both_stores(|server| {
        let (player, counts) =
            (server.new_player(), json!([{"type": "mistake"}, {"type": "check"}, {"type": "mistake"}]));
        let game = player.strict_game();
        let expected =
            json!({"mistakes": 2, "hints": 1, "board": game.created["board"], "undo_steps": 0, "version": 2});
        has(&game.batch(counts.clone()).game(), expected);
        has(&game.batch(counts.clone()).game(), json!({"mistakes": 3, "hints": 1, "status": "game_over"}));
        has(&player.relaxed_game().batch(counts).game(), json!({"mistakes": 0, "hints": 1}));
    });
}

#[test]
fn a_minimal_answer_lacks_only_the_puzzle() {
    let server = TestServer::start(&[]);
    let game = server.new_player().strict_game();
    let (path, first) = (game.path(), game.remaining_moves().swap_remove(0));
    for (route, body) in
        [("moves", first), ("moves/batch", json!({"moves": []})), ("hints", json!({})), ("undo", json!({}))]
    {
        let answer = game.player.with("Prefer", "wait=5, return=minimal").post(&format!("{path}/{route}"), body);
        let mut whole = game.read();
        assert!(whole.as_object_mut().unwrap().remove("puzzle").is_some());
        assert_eq!(answer.game(), whole, "{route}");
    }
    let answer = game.player.with("Prefer", "return=representation").post(&format!("{path}/redo"), json!({}));
    assert_eq!(answer.game(), game.read());
}
