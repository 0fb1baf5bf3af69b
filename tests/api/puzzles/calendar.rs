use crate::harness::*;
use crate::players::reports::report;

fn month(player: &Client, month: &str) -> (Vec<String>, Value) {
    let mut calendar = player.get(&format!("/v1/me/dailies?month={month}")).ok();
    let line = |it: &Value| format!("{} {}", &it["date"].as_str().unwrap()[8..], it["status"].as_str().unwrap());
    (calendar["items"].as_array().unwrap().iter().map(line).collect(), calendar["streak"].take())
}

#[test]
fn the_calendar_shows_each_daily_and_its_streak_counts_those_completed_on_time() {
    on_both_stores(|server| {
        let player = server.new_player();
        let daily = |date: &str| player.new_game(json!({"daily_date": date, "size": 4}));
        for date in ["2026-02-27", "2026-02-28", "2026-03-01", "2026-03-03"] {
            server.set_time(&format!("{date}T12:00:00Z"));
            let game = daily(date);
            game.act("hints").ok();
            game.win();
        }
        daily("2026-03-02").win();
        daily("2026-03-03").lose();
        server.set_time("2026-03-04T12:00:00Z");
        let lost = daily("2026-03-04");
        lost.lose();
        let (lines, streak) = month(&player, "2026-03");
        assert_eq!(lines, ["01 completed", "02 completed", "03 completed", "04 game_over"]);
        assert_eq!(streak, json!({"current": 1, "longest": 3}));
        lost.act("restart").ok();
        has(
            &player.get("/v1/me/dailies").ok()["items"][3],
            json!({"status": "playing", "game_id": lost.id, "size": 4}),
        );

        server.set_time("2027-06-01T12:00:00Z");
        let code = player.daily_game().created["puzzle"]["code"].take();
        for batch in 0..21 {
            let reports: Vec<Value> =
                (0..50).map(|id| report(&format!("{batch}-{id}"), &code, &server.time_in(0))).collect();
            player.post("/v1/me/attempts", json!({"attempts": reports})).ok();
        }
        assert_eq!(
            month(&player, "2026-02"),
            (vec!["27 completed".into(), "28 completed".into()], json!({"current": 0, "longest": 3}))
        );
        ["2026-13", "2026-3", "2026-03-01"]
            .iter()
            .for_each(|it| drop(player.get(&format!("/v1/me/dailies?month={it}")).invalid("month")));
    });
}

#[test]
fn a_report_marks_the_calendar_only_with_that_days_puzzle_and_is_never_ranked() {
    on_both_stores(|server| {
        let player = server.new_app("studio").new_player();
        server.without_floor("studio");
        let code = server.get("/v1/daily/today").ok()["puzzle"]["code"].take();
        for date in ["2026-03-09", "2026-03-10", "2031-01-01"] {
            let mut attempt = report(date, &code, START);
            attempt["daily_date"] = json!(date);
            assert_eq!(
                player.post("/v1/me/attempts", json!({"attempts": [attempt]})).ok()["items"][0]["result"],
                "counted"
            );
        }
        assert_eq!(month(&player, "2026-03"), (vec!["10 completed".into()], json!({"current": 1, "longest": 1})));
        assert_eq!(player.get("/v1/daily/today/leaderboard").ok()["total"], 0);
    });
}
