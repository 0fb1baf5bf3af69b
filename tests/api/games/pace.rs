//! A result that is faster than people are is counted as played, and earns nothing.

use crate::harness::*;
use crate::players::reports::report;

const BOARD: &str = "/v1/daily/today/leaderboard";

fn floor_of(game: &Game) -> i64 {
    200 * game.created["to_fill"].as_i64().unwrap()
}

#[test]
fn by_default_a_rank_and_a_best_time_take_a_fifth_of_a_second_for_each_cell() {
    let server = TestServer::start(&[]);
    for (short_by, reason) in [(1, json!("too_fast")), (0, Value::Null)] {
        let game = server.new_player().daily_game();
        let time = floor_of(&game) - short_by;
        server.advance(time);
        has(&game.win(), json!({"status": "completed", "unranked_reason": reason}));
        let statistics = game.player.statistics();
        has(&statistics, json!({"games_completed": 1, "daily_streak": {"current": 1}}));
        assert_eq!(statistics["levels"][0]["best_time_ms"], json!((short_by == 0).then_some(time)));
    }
    assert_eq!(server.get(BOARD).ok()["total"], 1);
    let ordinary = server.new_player().new_game(json!({}));
    ordinary.win();
    has(&ordinary.player.statistics()["levels"][0], json!({"best_time_ms": null}));

    assert_eq!(server.store.apps(&["list"])["items"][0]["min_ranked_ms_per_cell"], 200);
    server.without_floor("default");
    assert_eq!(server.new_player().daily_game().win()["ranked"], true);
}

#[test]
fn a_claimed_clock_passes_the_floor_only_if_the_servers_does_too() {
    let server = TestServer::start(&[]);
    for (short_by, reason) in [(1, json!("too_fast")), (0, Value::Null)] {
        let game = server.new_player().daily_game();
        server.advance(floor_of(&game) - short_by);
        for (mut next, number) in game.remaining_moves().into_iter().zip(1..) {
            next["elapsed_ms"] = json!(1000 * number);
            game.post("moves", next).ok();
        }
        has(&game.read(), json!({"status": "completed", "elapsed_ms": 5 * floor_of(&game), "unranked_reason": reason}));
        assert_eq!(game.player.statistics()["levels"][0]["best_time_ms"].is_null(), short_by > 0);
    }
}

#[test]
fn a_racer_who_is_too_fast_gets_no_place_and_takes_none_away() {
    let server = TestServer::start(&[]);
    let (seats, [script, person]) = server.race(json!({}));
    script.win();
    server.advance(200 * seats[0].entered["to_fill"].as_i64().unwrap());
    person.win();
    assert_eq!(
        (seats[0].of_members("status"), seats[0].of_members("place")),
        (json!(["completed", "completed"]), json!([null, 1]))
    );
    has(&script.player.statistics(), json!({"games_completed": 1}));
    assert_eq!(seats[0].read()["status"], "ended");
}

#[test]
fn a_day_that_a_client_names_counts_for_a_streak_only_with_a_time_that_a_person_needs() {
    let server = TestServer::start(&[]);
    for (elapsed_ms, days) in [(1, 0), (MINUTE, 5)] {
        for outcome in ["completed", "game_over"] {
            let (reporter, batcher) = (server.new_player(), server.new_player());
            for at in (0..5).map(|days_ago| server.time_in(-days_ago * DAY)) {
                let code = server.get(&format!("/v1/daily/{}", &at[..10])).ok()["puzzle"]["code"].take();
                let mut attempt = report(&at, &code, &at);
                (attempt["elapsed_ms"], attempt["outcome"], attempt["daily_date"]) =
                    (json!(elapsed_ms), json!(outcome), json!(at[..10]));
                assert_eq!(
                    reporter.post("/v1/me/attempts", json!({"attempts": [attempt]})).ok()["items"][0]["result"],
                    "counted"
                );
                let game = batcher.new_game(json!({"daily_date": at[..10]}));
                let moves =
                    if outcome == "completed" { game.remaining_moves() } else { vec![json!({"type": "mistake"}); 3] };
                game.post("moves/batch", json!({"moves": moves, "elapsed_ms": elapsed_ms, "played_at": at})).ok();
            }
            for player in [reporter, batcher] {
                has(&player.statistics(), json!({"games_played": 5, "daily_streak": {"current": days}}));
                assert_eq!(
                    player.get("/v1/me/dailies").ok()["streak"]["current"],
                    if outcome == "completed" { days } else { 0 }
                );
            }
        }
    }
}
