use crate::harness::*;

#[test]
fn an_ended_attempt_adds_a_game_and_its_time_whatever_its_hints_and_mistakes() {
    on_both_stores(|server| {
        let player = server.new_player();
        let empty = json!({"current": 0, "longest": 0});
        let nothing = json!({"games_played": 0, "games_completed": 0, "total_time_ms": 0, "daily_streak": empty, "win_streak": empty, "levels": []});
        assert_eq!(player.statistics(), nothing);
        let game = player.strict_game();
        for (seconds, end) in [(10, Game::win as fn(&Game) -> Value), (5, Game::lose), (20, Game::win)] {
            game.act("hints").ok();
            game.place(8, 8, 1).ok();
            server.advance(seconds * SECOND);
            end(&game);
            game.act("restart").ok();
        }
        let level = json!({"variant": "diagonal", "size": 9, "difficulty": game.created["difficulty"], "games_played": 3,
            "games_completed": 2, "average_time_ms": 15_000});
        has(
            &player.statistics(),
            json!({"games_played": 3, "games_completed": 2, "total_time_ms": 35_000, "levels": [level]}),
        );
    });
}

#[test]
fn an_attempt_that_is_restarted_replaced_or_deleted_is_not_counted() {
    on_both_stores(|server| {
        let player = server.new_player();
        let (game, before) = (player.strict_game(), player.statistics());
        game.place(0, 2, 1).ok();
        game.act("restart").ok();
        player.delete(&player.new_game(json!({"replaces": game.id})).path()).expect(204);
        assert_eq!(player.statistics(), before);
    });
}

#[test]
fn the_favorite_variant_has_the_most_attempts_and_the_most_recent_wins_a_tie() {
    on_both_stores(|server| {
        let player = server.new_player();
        let favorite_after = |variant| {
            player.new_game(json!({"variant": variant, "mode": "strict"})).lose();
            player.statistics()["favorite_variant"].take()
        };
        let favorites = ["classic", "classic", "diagonal", "diagonal", "classic"].map(favorite_after);
        assert_eq!(favorites, ["classic", "classic", "classic", "diagonal", "classic"]);
    });
}

#[test]
fn a_game_over_resets_the_win_streak() {
    on_both_stores(|server| {
        let player = server.new_player();
        for (end, current, longest) in
            [(Game::win as fn(&Game) -> Value, 1, 1), (Game::win, 2, 2), (Game::lose, 0, 2), (Game::win, 1, 2)]
        {
            end(&player.strict_game());
            assert_eq!(player.statistics()["win_streak"], json!({"current": current, "longest": longest}));
        }
    });
}

fn streak_after_playing_at(server: &TestServer, player: &Client, instant: &str) -> Value {
    server.set_time(instant);
    player.strict_game().lose();
    player.statistics()["daily_streak"]["current"].take()
}

#[test]
fn the_daily_streak_reads_zero_once_a_whole_day_has_passed() {
    on_both_stores(|server| {
        let player = server.new_player();
        let instants = ["2026-03-10T23:59:59Z", "2026-03-11T00:00:00Z", "2026-03-11T23:00:00Z"];
        assert_eq!(instants.map(|at| streak_after_playing_at(server, &player, at)), [1, 2, 2]);
        server.set_time("2026-03-12T23:59:59Z");
        assert_eq!(player.statistics()["daily_streak"]["current"], 2);
        server.advance(SECOND);
        assert_eq!(
            player.statistics()["daily_streak"],
            json!({"current": 0, "longest": 2, "last_played_on": "2026-03-11"})
        );
        assert_eq!(streak_after_playing_at(server, &player, "2026-03-13T01:00:00Z"), 1);
    });
}

#[test]
fn a_change_of_time_zone_alone_neither_breaks_a_streak_nor_keeps_it_for_ever() {
    on_both_stores(|server| {
        let player = server.player_with(json!({"time_zone": "America/Los_Angeles"}));
        let move_to = |zone: &str| player.patch("/v1/me", json!({"time_zone": zone})).ok();
        let instants = ["2026-03-10T17:00:00Z", "2026-03-11T17:00:00Z"];
        assert_eq!(instants.map(|at| streak_after_playing_at(server, &player, at)), [1, 2]);
        move_to("Asia/Tokyo");
        server.set_time("2026-03-12T16:00:00Z");
        assert_eq!(player.statistics()["daily_streak"]["current"], 2);
        let instants = ["2026-03-12T17:00:00Z", "2026-03-13T17:00:00Z"];
        assert_eq!(instants.map(|at| streak_after_playing_at(server, &player, at)), [3, 4]);
        for zone in ["Etc/GMT+12", "Pacific/Kiritimati"].repeat(8) {
            server.advance(DAY / 4);
            move_to(zone);
        }
        has(&player.statistics()["daily_streak"], json!({"current": 0, "longest": 4}));
    });
}

#[test]
fn a_late_attempt_joins_two_runs_of_days() {
    on_both_stores(|server| {
        server.without_floor("default");
        let player = server.new_player();
        let instants = ["2026-03-10T12:00:00Z", "2026-03-12T12:00:00Z"];
        assert_eq!(instants.map(|at| streak_after_playing_at(server, &player, at)), [1, 1]);
        let game = player.strict_game();
        game.post("moves/batch", json!({"moves": game.remaining_moves(), "played_at": "2026-03-11T12:00:00Z"})).ok();
        assert_eq!(
            player.statistics()["daily_streak"],
            json!({"current": 3, "longest": 3, "last_played_on": "2026-03-12"})
        );
    });
}

#[test]
fn days_follow_the_players_zone_through_daylight_saving() {
    on_both_stores(|server| {
        server.set_time("2026-03-28T00:00:00Z");
        let player = server.new_player();
        player.patch("/v1/me", json!({"time_zone": "Europe/Berlin"})).ok();
        // The 29th of March has 23 hours there, and the 25th of October 25.
        let spring = ["2026-03-28T22:59:00Z", "2026-03-28T23:00:00Z", "2026-03-29T21:59:00Z", "2026-03-29T22:00:00Z"];
        assert_eq!(spring.map(|at| streak_after_playing_at(server, &player, at)), [1, 2, 2, 3]);
        let autumn = ["2026-10-24T22:00:00Z", "2026-10-25T22:59:00Z", "2026-10-25T23:00:00Z"];
        assert_eq!(autumn.map(|at| streak_after_playing_at(server, &player, at)), [1, 1, 2]);
    });
}

#[test]
fn a_change_of_zone_neither_moves_a_counted_day_nor_counts_one_twice() {
    on_both_stores(|server| {
        let player = server.new_player();
        player.patch("/v1/me", json!({"time_zone": "Pacific/Auckland"})).ok();
        assert_eq!(streak_after_playing_at(server, &player, "2026-03-10T12:00:00Z"), 1);
        player.patch("/v1/me", json!({"time_zone": "Pacific/Honolulu"})).ok();
        let counted = json!({"current": 1, "longest": 1, "last_played_on": "2026-03-11"});
        assert_eq!(player.statistics()["daily_streak"], counted);
        streak_after_playing_at(server, &player, "2026-03-12T08:00:00Z");
        assert_eq!(player.statistics()["daily_streak"], counted);
    });
}

#[test]
fn a_best_time_needs_a_first_attempt_without_hints_timed_by_the_server() {
    on_both_stores(|server| {
        let player = server.new_player();
        let best_after = |seconds, first: &dyn Fn(&Game) -> Response| {
            let game = player.new_game(json!({}));
            first(&game).ok();
            server.advance(seconds * SECOND);
            game.win();
            player.statistics()["levels"][0]["best_time_ms"].take()
        };
        let right = |game: &Game, number: usize| game.remaining_moves().remove(number);
        let mistake = |game: &Game| {
            let mut wrong = right(game, 0);
            wrong["value"] = json!(wrong["value"].as_u64().unwrap() % 9 + 1);
            game.post("moves", wrong)
        };
        assert_eq!(best_after(60, &mistake), 60_000, "a mistake does not matter");
        assert_eq!(best_after(70, &|game| game.post("moves", right(game, 0))), 60_000);
        assert_eq!(best_after(50, &|game| game.batch(json!([{"type": "fill_notes"}, right(game, 0)]))), 50_000);
        assert_eq!(best_after(1, &|game| game.act("hints")), 50_000);
        assert_eq!(best_after(1, &|game| game.act("rewind")), 50_000);
        assert_eq!(best_after(1, &|game| game.act("restart")), 50_000);
        assert_eq!(best_after(1, &|game| game.batch(json!([right(game, 0), right(game, 1)]))), 50_000);
        assert_eq!(best_after(1, &|game| game.post("moves/batch", json!({"moves": [], "elapsed_ms": 0}))), 50_000);
        let dated = |game: &Game| game.post("moves/batch", json!({"moves": [], "played_at": server.time_in(0)}));
        assert_eq!(best_after(1, &dated), 50_000);
    });
}

#[test]
fn a_replayed_code_or_an_almost_full_grid_sets_no_best_time() {
    on_both_stores(|server| {
        let player = server.new_player();
        let first = player.new_game(json!({}));
        server.advance(MINUTE);
        first.win();
        let almost_full: String =
            std::iter::once('.').chain(first.solution[1..].iter().map(|&it| char::from(b'0' + it))).collect();
        for code in [first.created["puzzle"]["code"].clone(), json!(player.code_of("classic", &almost_full))] {
            player.new_game(json!({"puzzle_code": code})).win();
        }
        has(&player.statistics()["levels"][0], json!({"games_completed": 3, "best_time_ms": MINUTE}));
    });
}
