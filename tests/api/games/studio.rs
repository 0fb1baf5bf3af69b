//! What a studio's game sells and shows: second chances, hint limits, checks and a client's own data.

use crate::harness::*;

#[test]
fn at_the_mistake_limit_a_revive_is_offered_and_nothing_is_counted_until_it_is_settled() {
    on_both_stores(|server| {
        let game = server.new_player().example_game(json!({"mode": "strict", "revives": 2}));
        game.act("revive").refused(409, "no_revive_offered");
        has(&game.lose(), json!({"status": "paused", "revive_offered": true, "revives_left": 2, "board": null}));
        server.advance(MINUTE);
        game.act("resume").refused(409, "revive_offered");
        game.place(0, 2, 4).refused(409, "game_paused");
        assert_eq!(game.player.statistics()["games_played"], 0);
        for _ in 0..2 {
            let revived = json!({"status": "playing", "revive_offered": false, "mistake_limit": 4, "revives_left": 1, "elapsed_ms": 0});
            has(&game.keyed("once").act("revive").game(), revived);
        }
        let wrong = json!({"row": 0, "column": 2, "value": 1});
        has(
            &game.batch(json!([wrong, {"type": "revive"}, wrong])).game(),
            json!({"status": "game_over", "mistakes": 5}),
        );

        has(&game.act("restart").game(), json!({"mistake_limit": 3, "revives_left": 2}));
        game.lose();
        has(&game.act("give-up").game(), json!({"status": "game_over", "revive_offered": false}));
        game.act("give-up").refused(409, "game_ended");
        let answer = game.batch(json!([{"type": "restart"}, wrong, wrong, wrong, {"type": "give_up"}, wrong])).ok();
        assert_eq!((&answer["results"][5], &game.player.statistics()["games_played"]), (&json!("skipped"), &json!(3)));
        has(&game.player.new_game(json!({"replaces": game.id})).created, json!({"revives": 2, "mistake_limit": 3}));
    });
}

#[test]
fn only_a_revive_that_is_used_costs_the_rank_and_the_best_time() {
    let server = TestServer::start(&[]);
    server.without_floor("default");
    let [revived, unharmed] =
        [(); 2].map(|()| server.new_player().new_game(json!({"daily_date": "today", "revives": 1})));
    let mut wrong = revived.remaining_moves().remove(0);
    wrong["value"] = json!(wrong["value"].as_u64().unwrap() % 9 + 1);
    (0..3).for_each(|_| drop(revived.post("moves", wrong.clone()).ok()));
    revived.act("revive").ok();
    for (game, reason, best) in [(revived, json!("revived"), Value::Null), (unharmed, Value::Null, json!(0))] {
        assert_eq!(
            [&game.win()["unranked_reason"], &game.player.statistics()["levels"][0]["best_time_ms"]],
            [&reason, &best]
        );
    }
}

#[test]
fn nothing_counts_a_hint_beyond_the_limit_until_it_is_raised() {
    on_both_stores(|server| {
        let game = server.new_player().example_game(json!({"hint_limit": 1}));
        game.post("hints", json!({"level": "nudge"})).ok();
        let before = game.act("hints").game();
        let reveal = json!([{"type": "reveal", "row": 0, "column": 3}]);
        for refused in [game.act("hints"), game.act("rewind"), game.act("check"), game.batch(reveal)] {
            refused.refused(409, "no_hints_left");
        }
        assert_eq!((game.read(), &before["hints"]), (before.clone(), &json!(1)));
        game.player.patch(&game.path(), json!({"hint_limit": 0})).invalid("/hint_limit");
        assert_eq!(game.player.patch(&game.path(), json!({"hint_limit": 2})).ok()["hint_limit"], 2);
        game.act("check").ok();
        game.player.new_game(json!({"hint_limit": 0})).act("hints").refused(409, "no_hints_left");
    });
}

#[test]
fn a_check_names_the_wrong_entries_and_its_repeat_names_the_same() {
    on_both_stores(|server| {
        let game = server.new_player().relaxed_game();
        game.place(0, 3, 4).ok();
        has(&game.place(1, 1, 6).game(), json!({"filled": 2, "to_fill": 45}));
        let first = game.keyed("once").act("check").ok();
        has(&first, json!({"wrong": cells(&[(0, 3)]), "game": {"hints": 1, "board": {"wrong": []}}}));
        game.erase(0, 3).ok();
        has(&game.keyed("once").act("check").ok(), json!({"wrong": first["wrong"], "game": {"hints": 1}}));
        has(&game.act("check").ok(), json!({"wrong": [], "game": {"hints": 2}}));
        has(&game.player.get("/v1/games").ok()["items"][0], json!({"filled": 1, "to_fill": 45}));
    });
}

#[test]
fn client_data_is_kept_as_it_is_and_a_games_tag_follows_every_change() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let (player, data) = (&game.player, format!("\0<\"{}", "é".repeat(2046)) + "!");
        let is_known = |tag: &str| player.with("If-None-Match", tag).get(&game.path()).status == 304;
        let tag = player.get(&game.path()).header("etag").unwrap().to_owned();
        server.advance(MINUTE);
        assert!(is_known(&tag));
        for path in ["/v1/me", &game.path()] {
            player.patch(path, json!({"client_data": format!("{data}!")})).invalid("/client_data");
            player.patch(path, json!({"client_data": data})).ok();
            assert_eq!(player.patch(path, json!({})).ok()["client_data"], data);
        }
        assert!(!is_known(&tag));
        has(&game.act("restart").game(), json!({"client_data": data, "version": 3}));
        player.patch(&game.path(), json!({"client_data": "", "version": 2})).refused(409, "version_conflict");
        for path in ["/v1/me", &game.path()] {
            player.patch(path, json!({"client_data": ""})).ok();
            assert_eq!(player.get(path).ok()["client_data"], Value::Null);
        }
    });
}
