use crate::harness::*;
use crate::players::reports::report;

const BOARD: &str = "/v1/daily/2026-03-10/leaderboard";

#[track_caller]
fn assert_unranked(game: &Game, reason: &str) {
    has(&game.read(), json!({"ranked": false, "unranked_reason": reason}));
    has(&game.win(), json!({"status": "completed", "ranked": false, "unranked_reason": reason}));
    has(&game.player.get(BOARD).ok(), json!({"total": 0, "me": null}));
}

#[test]
fn lower_time_ranks_first_then_the_earlier_finish_and_names_show_at_once() {
    on_both_stores(|server| {
        server.without_floor("default");
        let play = |name: &str, time: i64| {
            let game = server.player_with(json!({"display_name": name})).daily_game();
            server.advance(time);
            has(&game.win(), json!({"ranked": true, "unranked_reason": null}));
            game.player
        };
        let (slow, early, _) = (play("slow", 70_000), play("early", 300), play("late", 300));
        let careless = server.new_player().daily_game();
        let mut wrong = careless.remaining_moves().remove(0);
        wrong["value"] = json!(wrong["value"].as_u64().unwrap() % 9 + 1);
        careless.post("moves", wrong).ok();
        server.advance(299);
        careless.win();

        let entry = |rank: u8, name: &str, time: u32| json!({"rank": rank, "display_name": name, "elapsed_ms": time, "mistakes": 0});
        let items = json!([{"rank": 1, "elapsed_ms": 299, "mistakes": 1}, entry(2, "early", 300), entry(3, "late", 300), entry(4, "slow", 70_000)]);
        let whole =
            json!({"date": "2026-03-10", "ranked_until": "2026-03-11T12:00:00.000Z", "total": 4, "items": items});
        let mut board = server.get(BOARD).ok();
        let ids: Vec<_> = board["items"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .map(|it| it.as_object_mut().unwrap().remove("player_id").unwrap())
            .collect();
        assert_eq!((board, &ids[1], &ids[3]), (whole, &json!(early.id()), &json!(slow.id())));
        has(&slow.get(&format!("{BOARD}?limit=1")).ok()["me"], items[3].clone());
        for (sent, shown) in [("<b>new</b>", json!("<b>new</b>")), ("", Value::Null)] {
            early.patch("/v1/me", json!({"display_name": sent})).ok();
            assert_eq!(server.twin().get(BOARD).ok()["items"][1]["display_name"], shown);
        }
        server.with_token("nonsense").get(BOARD).refused(401, "unauthorized");
        assert_eq!(server.get(&format!("{BOARD}?difficulty=hard")).ok()["total"], 0);
    });
}

#[test]
fn pages_hold_each_entry_once_even_among_exact_ties() {
    on_both_stores(|server| {
        server.without_floor("default");
        let play = |number: usize| {
            server
                .player_with(json!({"display_name": number.to_string()}))
                .new_game(json!({"daily_date": "today", "size": 4}))
        };
        let games: Vec<Game> = (0..9).map(play).collect();
        for (number, game) in games.iter().enumerate() {
            server.advance(i64::from(number % 6 == 1));
            game.win();
        }
        let all = server.all_pages(&format!("{BOARD}?size=4&limit=100"));
        assert!(all.iter().map(|entry| entry["rank"].as_u64().unwrap()).eq(1..=9));
        (1..5).for_each(|limit| assert_eq!(server.all_pages(&format!("{BOARD}?size=4&limit={limit}")), all));
    });
}

#[test]
fn only_the_first_attempt_is_ranked() {
    on_both_stores(|server| {
        let restarted = server.new_player().daily_game();
        restarted.act("restart").ok();
        assert_unranked(&restarted, "not_first_attempt");

        let deleted = server.new_player().daily_game();
        deleted.player.delete(&deleted.path()).expect(204);
        assert_unranked(&deleted.player.daily_game(), "not_first_attempt");

        let replaced = server.new_player().daily_game();
        has(&replaced.player.new_game(json!({"replaces": replaced.id})).created, json!({"daily_date": null}));
        assert_unranked(&replaced.player.daily_game(), "not_first_attempt");

        let lost = server.new_player().daily_game();
        has(&lost.lose(), json!({"ranked": false, "unranked_reason": "game_over"}));
        assert_unranked(
            &lost.player.new_game(json!({"daily_date": "today", "replaces": lost.id})),
            "not_first_attempt",
        );
    });
}

#[test]
fn a_puzzle_that_was_met_by_its_code_or_played_offline_is_no_first_attempt() {
    on_both_stores(|server| {
        let code = server.get("/v1/daily/today").ok()["puzzle"]["code"].take();
        let by_code = |player: &Client| player.new_game(json!({"puzzle_code": code}));
        let before = by_code(&server.new_player());
        before.player.delete(&before.path()).expect(204);
        assert_unranked(&before.player.daily_game(), "not_first_attempt");

        let beside = server.new_player().daily_game();
        by_code(&beside.player);
        assert_unranked(&beside, "not_first_attempt");

        let offline = server.new_player();
        offline.post("/v1/me/attempts", json!({"attempts": [report("1", &code, START)]})).ok();
        assert_unranked(&offline.daily_game(), "not_first_attempt");
    });
}

#[test]
fn digits_that_are_entered_between_resume_and_pause_in_one_batch_are_not_timed() {
    let server = TestServer::start(&[]);
    let game = server.new_player().daily_game();
    let moves = game.remaining_moves();
    game.act("pause").ok();
    moves.iter().for_each(|next| drop(game.batch(json!([{"type": "resume"}, next, {"type": "pause"}])).ok()));
    has(&game.read(), json!({"status": "completed", "ranked": false, "unranked_reason": "not_timed_by_server"}));
    assert_eq!(game.player.statistics()["levels"][0]["best_time_ms"], Value::Null);
}

#[test]
fn a_result_stays_when_its_game_is_played_again_or_deleted() {
    on_both_stores(|server| {
        let relaxed = server.new_player().new_game(json!({"mode": "relaxed"}));
        let game = relaxed.player.new_game(json!({"daily_date": "today", "replaces": relaxed.id}));
        server.advance(MINUTE);
        game.win();
        game.act("restart").ok();
        game.win();
        game.player.delete(&game.path()).expect(204);
        game.player.daily_game().win();
        has(&game.player.get(BOARD).ok(), json!({"total": 1, "me": {"rank": 1, "elapsed_ms": MINUTE}}));
    });
}

#[test]
fn other_rules_hints_and_a_clients_clock_are_not_ranked() {
    on_both_stores(|server| {
        for (field, value) in [("mode", json!("relaxed")), ("mistake_limit", json!(0)), ("mistake_limit", json!(2))] {
            assert_unranked(&server.new_player().new_game(json!({"daily_date": "today", field: value})), "other_rules");
        }
        let moves = server.new_player().daily_game().remaining_moves();
        for (route, body, reason) in [
            ("hints", json!({"level": "nudge"}), "hints_used"),
            ("rewind", json!({}), "hints_used"),
            ("moves/batch", json!({"moves": [], "elapsed_ms": 1}), "not_timed_by_server"),
            ("moves/batch", json!({"moves": [], "played_at": START}), "not_timed_by_server"),
            ("moves/batch", json!({"moves": moves[..2]}), "not_timed_by_server"),
        ] {
            let game = server.new_player().daily_game();
            game.post(route, body).ok();
            assert_unranked(&game, reason);
        }
    });
}

/// The moves that win the game, each `step_ms` after the one before.
fn timed_moves(game: &Game, step_ms: i64) -> Vec<Value> {
    let mut moves = game.remaining_moves();
    (1..).zip(&mut moves).for_each(|(count, next)| next["elapsed_ms"] = json!(count * step_ms));
    moves
}

#[test]
fn a_batch_whose_moves_carry_their_times_is_judged_as_those_moves_sent_singly() {
    on_both_stores(|server| {
        for (step_ms, wait_ms, reason) in [
            (2000, 5 * MINUTE, None),
            (1, 5 * MINUTE, Some("too_fast")),
            (2000, 0, Some("too_fast")),
            (2000, 2 * DAY, Some("too_late")),
        ] {
            let (batched, single) = (server.new_player().daily_game(), server.new_player().daily_game());
            let (moves, played_at) = (timed_moves(&batched, step_ms), server.time_in(wait_ms.min(2 * MINUTE)));
            server.advance(wait_ms);
            let game = batched.post("moves/batch", json!({"moves": moves, "played_at": played_at})).game();
            moves.into_iter().for_each(|next| drop(single.post("moves", next).ok()));
            for field in ["elapsed_ms", "ranked", "unranked_reason"] {
                assert_eq!(game[field], single.read()[field], "{field} with {step_ms} ms a move");
            }
            assert_eq!((game["unranked_reason"].as_str(), &game["ended_at"]), (reason, &json!(played_at)));
        }
        let game = server.new_player().daily_game();
        let mut moves = timed_moves(&game, 2000);
        moves[5] = game.remaining_moves().swap_remove(5);
        server.advance(5 * MINUTE);
        assert_eq!(game.batch(json!(moves)).game()["unranked_reason"], "not_timed_by_server");
    });
}

#[test]
fn a_date_ranks_from_its_start_in_utc_plus_14_to_its_end_in_utc_minus_12() {
    on_both_stores(|server| {
        server.without_floor("default");
        let play =
            |zone: &str| server.player_with(json!({"time_zone": zone})).new_game(json!({"daily_date": "2026-03-10"}));
        server.set_time("2026-03-10T00:00:00+14:00");
        assert_eq!(play("Pacific/Kiritimati").win()["ranked"], true);
        server.set_time("2026-03-10T23:59:59.999-12:00");
        let (in_time, late) = (play("Etc/GMT+12"), play("Etc/GMT+12"));
        in_time.win();
        let last = late.all_but_the_last_move();
        server.advance(1);
        has(&late.post("moves", last).game(), json!({"status": "completed", "unranked_reason": "too_late"}));
        assert_eq!((&in_time.read()["ranked"], &server.get(BOARD).ok()["total"]), (&json!(true), &json!(2)));
    });
}

#[test]
fn a_server_killed_between_the_commit_and_the_board_leaves_exactly_one_entry() {
    let stores: Vec<TestStore> = TestStore::both_and_a_cluster().collect();
    in_parallel(stores.len(), |number| {
        let (store, server) = (&stores[number], Process::serve(&stores[number].url));
        store.without_floor("default", &[&server]);
        let games = [(); 2].map(|()| server.new_player().daily_game());
        let board = format!("/v1/daily/{}/leaderboard", games[0].created["daily_date"].as_str().unwrap());
        let [last, _] = games.each_ref().map(Game::all_but_the_last_move);
        store.without_boards(|| {
            games.iter().for_each(|game| drop(game.keyed("last").post("moves", last.clone()).ok()));
            assert_eq!(server.get(&board).json["total"].as_u64().unwrap_or(0), 0);
            drop(server);
        });

        // One player sends their move again, and the other never comes back.
        let server = Process::serve(&store.url);
        let returning = games[0].at(&server);
        for _ in 0..2 {
            returning.keyed("last").post("moves", last.clone()).ok();
            assert!(returning.player.get(&board).ok()["me"].is_object());
        }
        until(|| store.has_empty_outboxes());
        assert_eq!(server.get(&board).ok()["total"], 2);
    });
}

#[test]
fn the_entry_of_an_expired_player_is_dropped_when_it_is_read() {
    for store in TestStore::both() {
        let server = TestServer::on(store.into(), &["--keep-players", "1d", "--keep-new-players", "1d"]);
        server.without_floor("default");
        server.new_player().daily_game().win();
        server.advance(20 * HOUR);
        let later = server.new_player();
        later.new_game(json!({"daily_date": "2026-03-10"})).win();
        server.advance(20 * HOUR);
        has(
            &server.get(BOARD).ok(),
            json!({"total": 1, "items": [{"rank": 1, "elapsed_ms": 0, "mistakes": 0, "player_id": later.id()}]}),
        );
    }
}
