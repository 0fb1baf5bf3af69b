use jiff::{SignedDuration, Timestamp};
use rand::prelude::*;

use crate::common::{EXAMPLE, assert_checked, collection, sized};
use crate::harness::*;

const ATTEMPTS: &str = "/v1/me/attempts";

pub fn report(id: &str, code: &Value, ended_at: &str) -> Value {
    json!({"id": id, "puzzle_code": code, "outcome": "completed", "elapsed_ms": 1000, "mistakes": 1, "hints": 0, "ended_at": ended_at})
}

fn results(player: &Client, reports: &[Value]) -> Vec<Value> {
    let answer = player.post(ATTEMPTS, json!({"attempts": reports})).ok();
    answer["items"].as_array().unwrap().iter().map(|item| item["result"].clone()).collect()
}

#[test]
fn a_pack_is_played_offline_and_reported_without_a_best_time_or_a_win_streak() {
    on_both_stores(|server| {
        server.without_floor("default");
        let (player, pack) = (server.new_player(), server.all_pages("/v1/puzzles?count=50"));
        let reports: Vec<Value> =
            pack.iter().enumerate().map(|(id, it)| report(&id.to_string(), &it["code"], START)).collect();
        let answer = player.post(ATTEMPTS, json!({"attempts": reports})).ok();
        assert_eq!(
            (&answer["items"][49], &answer["statistics"]),
            (&json!({"id": "49", "result": "counted"}), &player.statistics())
        );
        let level = json!({"variant": "classic", "size": 9, "difficulty": "easy", "games_played": 50, "games_completed": 50, "average_time_ms": 1000});
        has(
            &answer["statistics"],
            json!({"win_streak": {"longest": 0}, "daily_streak": {"current": 1}, "levels": [level]}),
        );
        player.post(ATTEMPTS, json!({"attempts": vec![&reports[0]; 51]})).invalid("/attempts");
    });
}

#[test]
fn a_bad_report_is_refused_alone_with_its_reason() {
    on_both_stores(|server| {
        let (player, code) = (server.new_player(), json!(server.code_of("diagonal", EXAMPLE)));
        let faults = [
            ("id", json!(""), "64"),
            ("id", json!("é".repeat(65)), "64"),
            ("puzzle_code", json!("nonsense"), "not a puzzle code"),
            ("outcome", json!("paused"), "completed, game_over"),
            ("elapsed_ms", json!(-1), "elapsed_ms"),
            ("mistakes", json!(i64::MAX), "mistakes"),
            ("hints", json!(-1), "hints"),
            ("ended_at", json!("noon"), "RFC 3339"),
            ("ended_at", json!(server.time_in(-30 * DAY - 1)), "30 days"),
            ("ended_at", json!(server.time_in(5 * MINUTE + 1)), "5 minutes"),
        ];
        for (number, (field, value, reason)) in faults.into_iter().enumerate() {
            let (mut bad, edge) = (report("bad", &code, START), server.time_in([-30 * DAY, 5 * MINUTE][number % 2]));
            bad[field] = value;
            let good = report(&"é".repeat(64 - number), &code, &edge);
            let items = player.post(ATTEMPTS, json!({"attempts": [good, bad, good]})).ok()["items"].take();
            assert_eq!([0, 1, 2].map(|at| &items[at]["result"]), ["counted", "refused", "duplicate"]);
            assert!(items[1]["detail"].as_str().unwrap().contains(reason), "{items}");
        }
        assert_eq!(results(&player, &[report("bad", &code, START)]), ["counted"]);
        assert_eq!(player.statistics()["games_played"], 11);
    });
}

#[test]
fn reports_of_the_hardest_puzzles_all_count_in_the_end() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let (player, lines) = (server.new_player(), collection("rated/exchange.txt"));
    let code = |line: &String| json!(server.code_of("classic", line));
    let mut open: Vec<Value> =
        lines.iter().rev().step_by(3).take(50).map(|line| report(&line[..12], &code(line), START)).collect();
    let count = open.len();
    assert_checked(count, 50);
    while !open.is_empty() {
        let items = player.post(ATTEMPTS, json!({"attempts": open})).ok()["items"].take();
        assert_eq!(items[0]["result"], "counted");
        open = open.into_iter().enumerate().filter(|(at, _)| items[at]["code"] == "busy").map(|(_, it)| it).collect();
    }
    assert_eq!(player.statistics()["games_played"], count);
}

/// Each span of 24 days holds a change of the clocks.
#[test]
fn reports_that_come_twice_out_of_order_or_late_count_as_if_each_came_once_and_on_time() {
    let spans =
        [("America/New_York", "2026-02-25"), ("Europe/Berlin", "2026-10-15"), ("Australia/Lord_Howe", "2026-03-25")];
    TestStore::both().for_each(|store| {
        let server = TestServer::on(store.into(), &["--rate-limit", "off"]);
        server.without_floor("default");
        let codes = ["classic", "diagonal"]
            .map(|variant| server.get(&format!("/v1/puzzles?variant={variant}")).ok()["items"][0]["code"].take());
        for seed in 0..sized(6, 60) {
            let (rng, (zone, start)) = (&mut StdRng::seed_from_u64(seed as u64), spans[seed % 3]);
            let start: Timestamp = format!("{start}T00:00Z").parse().unwrap();
            let at = |minutes: i64| start + SignedDuration::from_mins(minutes);
            let (mut sendings, mut days) = (Vec::new(), Vec::new());
            for id in 0..30 {
                let ended = rng.random_range(0..24 * 48) * 30 + id;
                let mut sent = report(
                    &id.to_string(),
                    codes.choose(rng).unwrap(),
                    &(at(ended) + SignedDuration::from_secs(id)).to_string(),
                );
                (sent["outcome"], sent["elapsed_ms"]) =
                    (json!(["completed", "game_over"].choose(rng)), json!(rng.random::<u16>()));
                days.push(at(ended).in_tz(zone).unwrap().date());
                sendings.push((ended, 0, sent.clone()));
                sendings.extend(
                    (0..rng.random_range(1..4)).map(|_| (ended + rng.random_range(0..29 * 1440), 1, sent.clone())),
                );
            }
            sendings.sort_by_key(|&(minute, ..)| minute);
            server.set_time(&start.to_string());
            let players = [(); 2].map(|()| server.player_with(json!({"time_zone": zone})));
            for (minute, player, sent) in sendings {
                server.set_time(&at(minute).to_string());
                assert_ne!(results(&players[player], &[sent]), ["refused"]);
            }
            server.set_time(&at(24 * 1440).to_string());
            assert_eq!(players[0].statistics(), players[1].statistics(), "seed {seed}");
            assert_eq!(players[0].get(ATTEMPTS).ok()["items"], players[1].get(ATTEMPTS).ok()["items"]);
            let run_from = |&day| {
                std::iter::successors(Some(day), |day: &jiff::civil::Date| day.tomorrow().ok())
                    .take_while(|day| days.contains(day))
                    .count()
            };
            let streak = json!({"longest": days.iter().map(run_from).max(), "last_played_on": days.iter().max()});
            has(&players[1].statistics(), json!({"games_played": 30, "daily_streak": streak}));
        }
    });
}

#[test]
fn a_report_is_still_a_duplicate_after_it_has_left_the_last_thousand_attempts() {
    on_both_stores(|server| {
        let (player, code) = (server.new_player(), json!(server.code_of("diagonal", EXAMPLE)));
        let reports: Vec<Value> =
            (0..1020).map(|id| report(&id.to_string(), &code, &server.time_in(id - 2000))).collect();
        reports.chunks(25).for_each(|some| assert_eq!(results(&player, some), vec!["counted"; some.len()]));
        let history = player.all_pages(&format!("{ATTEMPTS}?limit=100"));
        assert!(history.iter().map(|it| &it["id"]).eq(reports[20..].iter().rev().map(|it| &it["id"])));
        server.advance(30 * DAY + HOUR);
        assert_eq!(results(&player, &reports[..1]), ["duplicate"]);
        assert_eq!(player.statistics()["games_played"], 1020);
    });
}

#[test]
fn reports_of_one_instant_give_the_same_favorite_in_either_order() {
    let server = TestServer::start(&[]);
    let [one, other] = ["classic", "diagonal"]
        .map(|it| report(it, &server.get(&format!("/v1/puzzles?variant={it}")).ok()["items"][0]["code"], START));
    let [forth, back] =
        [[&one, &other], [&other, &one]].map(|sent| server.new_player().post(ATTEMPTS, json!({"attempts": sent})).ok());
    assert_eq!(forth["statistics"], back["statistics"]);
}

#[test]
fn one_report_sent_to_two_servers_at_once_counts_once() {
    on_both_stores(|server| {
        let (player, twin) = (server.new_player(), server.twin());
        let sent = [report("one", &json!(server.code_of("diagonal", EXAMPLE)), START)];
        let answers = in_parallel(8, |number| results(&player.at([server, &twin][number % 2]), &sent)).concat();
        assert_eq!(answers.iter().filter(|&result| result == "counted").count(), 1);
        assert_eq!(player.statistics()["games_played"], 1);
    });
}

#[test]
fn the_history_holds_every_ended_attempt_newest_first() {
    on_both_stores(|server| {
        let game = server.new_player().daily_game();
        let code = &game.created["puzzle"]["code"];
        game.lose();
        game.act("restart").ok();
        server.advance(MINUTE);
        game.act("hints").ok();
        game.win();
        results(&game.player, &[report("mine", code, &server.time_in(-SECOND))]);
        game.player.delete(&game.path()).expect(204);
        let history = game.player.all_pages(&format!("{ATTEMPTS}?limit=2"));
        let expected = json!({
            "id": format!("{}-2", game.id), "game_id": game.id, "puzzle_code": code, "variant": "classic", "size": 9,
            "difficulty": "easy", "mode": "strict", "daily_date": "2026-03-10", "outcome": "completed",
            "elapsed_ms": MINUTE, "mistakes": 0, "hints": 1, "ended_at": server.time_in(0),
        });
        assert_eq!((history.len(), &history[0]), (3, &expected));
        has(&history[1], json!({"id": "mine", "game_id": null, "mode": null, "mistakes": 1}));
        has(&history[2], json!({"outcome": "game_over", "mistakes": 3}));
    });
}
