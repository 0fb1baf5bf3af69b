//! Moderation, support, and an app's own daily puzzles.

use crate::common::EXAMPLE;
use crate::harness::*;

const BOARD: &str = "/v1/daily/today/leaderboard";

#[test]
fn a_hidden_player_plays_on_and_is_on_no_leaderboard_until_shown_again() {
    on_both_stores(|server| {
        let (key, twin) = (server.new_app("studio"), server.twin());
        [server, &twin].iter().for_each(|server| server.without_floor("studio"));
        let (spammer, honest) = (key.acting_for("spam"), key.signed_in("ada"));
        let (club, invite) = honest.new_club();
        spammer.post("/v1/clubs/join", invite).ok();
        for player in [&spammer, &honest] {
            server.advance(1);
            player.daily_game().win();
        }
        let path = format!("/v1/app/players/{}", spammer.id());
        let boards =
            [format!("{BOARD}?limit=1"), format!("{BOARD}?club={}", &club[10..]), format!("{club}/week/today")];
        let totals = || boards.each_ref().map(|board| honest.at(&twin).get(board).ok()["total"].take());
        has(
            &key.patch(&path, json!({"hidden": true})).ok(),
            json!({"hidden": true, "statistics": {"games_played": 1}}),
        );
        assert_eq!((totals(), &honest.get(BOARD).ok()["me"]["rank"]), ([1; 3].map(Value::from), &json!(1)));
        spammer.new_game(json!({"daily_date": "today", "size": 4})).win();
        has(&honest.get(&format!("{BOARD}?size=4")).ok(), json!({"total": 0}));

        key.patch(&path, json!({"hidden": false})).ok();
        assert_eq!(totals(), [2; 3]);
        assert_eq!(key.get(&format!("{BOARD}?size=4")).ok()["items"][0]["external_id"], "spam");
        has(&honest.get(BOARD).ok()["items"][0], json!({"player_id": spammer.id(), "external_id": null}));
    });
}

#[test]
fn a_hidden_player_sees_every_page_as_they_did_before() {
    on_both_stores(|server| {
        let key = server.new_app("studio");
        let players: Vec<Client> = (0..5).map(|number| key.signed_in(&number.to_string())).collect();
        let (club, invite) = players[0].new_club();
        for (player, minutes) in players.iter().zip(1..) {
            player.post("/v1/clubs/join", invite.clone()).ok();
            let game = player.daily_game();
            server.advance(minutes * MINUTE);
            game.win();
        }
        let boards = [format!("{BOARD}?"), format!("{BOARD}?club={}&", &club[10..]), format!("{club}/week/today?")];
        let paths: Vec<String> =
            boards.iter().flat_map(|board| [1, 2, 5].map(|limit| format!("{board}limit={limit}"))).collect();
        for player in &players {
            let seen = || paths.iter().map(|path| (player.get(path).ok(), player.all_pages(path))).collect::<Vec<_>>();
            let (before, hide) = (seen(), |hidden| {
                key.patch(&format!("/v1/app/players/{}", player.id()), json!({"hidden": hidden})).ok()
            });
            hide(true);
            assert_eq!(seen(), before);
            assert!(paths.iter().all(|path| key.all_pages(path).len() == 4));
            hide(false);
        }
    });
}

#[test]
fn hidden_players_race_only_each_other() {
    let server = TestServer::start(&[]);
    let key = server.new_app("studio");
    let hide =
        |player: &Client| drop(key.patch(&format!("/v1/app/players/{}", player.id()), json!({"hidden": true})).ok());
    let seek = |player: &Client| player.in_room(player.post("/v1/rooms/match", json!({"size": 4})).ok());
    let [early, late, other, ada, ben] = std::array::from_fn(|_| key.new_player());
    [&early, &other].into_iter().for_each(hide);
    let (of_early, of_late) = (seek(&early), seek(&late));
    hide(&late);
    let (of_ada, of_other, of_ben) = (seek(&ada), seek(&other), seek(&ben));
    assert!(of_early.id == of_other.id && of_ada.id == of_ben.id && ![&of_early.id, &of_ada.id].contains(&&of_late.id));

    server.advance(3 * SECOND);
    [&of_ada, &of_ben, &of_early, &of_other].iter().for_each(|seat| drop(seat.game().win()));
    hide(&ben);
    let rematch = |seat: &Room| seat.act("rematch").ok()["id"].take();
    assert!(rematch(&of_ben) != rematch(&of_ada) && rematch(&of_early) == rematch(&of_other));
}

#[test]
fn only_the_key_raises_a_limit_that_it_has_set() {
    let server = TestServer::start(&[]);
    let key = server.new_app("studio");
    let (backend, phone) = (key.acting_for("ada"), key.signed_in("ada"));
    let (sold, own) =
        (backend.new_game(json!({"hint_limit": 1, "revives": 1})), phone.new_game(json!({"hint_limit": 1})));
    phone.patch(&own.path(), json!({"hint_limit": 2})).ok();
    backend.patch(&own.path(), json!({"hint_limit": 2})).ok();
    phone.patch(&own.path(), json!({"hint_limit": 3})).refused(403, "forbidden");

    let next = phone.new_game(json!({"replaces": sold.id, "hint_limit": 1}));
    assert_eq!(phone.patch(&next.path(), json!({"hint_limit": 2})).refused(403, "forbidden")["field"], "/hint_limit");
    for field in ["hint_limit", "revives"] {
        phone.post("/v1/games", json!({"replaces": next.id, field: 2})).refused(403, "forbidden");
    }
    has(&phone.patch(&next.path(), json!({"hint_limit": 1, "client_data": "dark"})).ok(), json!({"hint_limit": 1}));
    has(&backend.patch(&next.path(), json!({"hint_limit": 2})).ok(), json!({"hint_limit": 2}));
    has(&backend.new_game(json!({"replaces": next.id, "hint_limit": 3})).created, json!({"hint_limit": 3}));
}

#[test]
fn support_finds_renames_exports_and_lets_a_player_back_in() {
    on_both_stores(|server| {
        let key = server.new_app("studio");
        let user = key.acting_for("a/b?c");
        user.patch("/v1/me", json!({"display_name": "Rude"})).ok();
        let found = key.get("/v1/app/players?external_id=a%2Fb%3Fc").ok()["items"][0].take();
        let path = format!("/v1/app/players/{}", found["id"].as_str().unwrap());
        assert_eq!(key.get(&path).ok(), found);
        key.get("/v1/app/players").invalid("external_id");

        key.patch(&path, json!({"display_name": "Polite", "name_locked": true})).ok();
        user.patch("/v1/me", json!({"display_name": "Rude"})).refused(403, "name_locked");
        has(
            &user.patch("/v1/me", json!({"display_name": "Polite", "time_zone": "Asia/Tokyo"})).ok(),
            json!({"name_locked": true}),
        );
        assert_eq!(key.get(&format!("{path}/export")).ok(), user.get("/v1/me/export").ok());
        let token = key.post(&format!("{path}/tokens"), json!({})).expect(201)["token"].take();
        assert_eq!(server.with_token(token.as_str().unwrap()).id(), found["id"]);
    });
}

#[test]
fn a_result_that_is_too_fast_is_not_ranked() {
    on_both_stores(|server| {
        let key = server.new_app("studio");
        key.patch("/v1/app", json!({"min_ranked_ms_per_cell": 500})).ok();
        for (short_by, reason) in [(1, json!("too_fast")), (0, Value::Null)] {
            let game = key.new_player().daily_game();
            has(&game.created, json!({"ranked": true}));
            server.advance(500 * game.created["to_fill"].as_i64().unwrap() - short_by);
            assert_eq!([&game.win()["unranked_reason"], &game.read()["unranked_reason"]], [&reason; 2]);
        }
        assert_eq!(key.get(BOARD).ok()["total"], 1);
        let elsewhere = server.new_player().daily_game();
        server.advance(200 * elsewhere.created["to_fill"].as_i64().unwrap());
        assert_eq!(elsewhere.win()["ranked"], true);
    });
}

#[test]
fn an_apps_own_daily_is_its_alone_and_can_change_until_a_game_of_it_starts() {
    on_both_stores(|server| {
        let (studio, other) = (server.new_app("studio"), server.new_app("other"));
        let default = server.with_token(server.store.apps(&["add-key", "default"])["key"].as_str().unwrap());
        server.without_floor("studio");
        let code = server.code_of("diagonal", EXAMPLE);
        let put = |key: &Client, date: &str| {
            key.send("PUT", &format!("/v1/app/daily/{date}"), json!({"puzzle_code": code}).to_string())
        };
        let served = |caller: &Client, date: &str| {
            caller.get(&format!("/v1/daily/{date}?variant=diagonal")).ok()["puzzle"]["code"].take()
        };
        let common = served(&other, "today");
        assert_eq!(other.get("/v1/daily/today?variant=diagonal").header("cache-control"), Some("private, max-age=0"));
        put(&other, "today").ok();
        other.delete("/v1/app/daily/today?variant=diagonal").expect(204);
        assert_eq!(
            other.new_player().new_game(json!({"daily_date": "today", "variant": "diagonal"})).created["puzzle"]["code"],
            common
        );
        put(&other, "today").refused(409, "daily_in_use");
        [&studio, &default].iter().for_each(|key| drop(put(key, "today").ok()));
        assert_eq!([&studio, &studio.new_player(), server].map(|it| served(it, "today")), [&*code; 3]);
        assert_eq!(served(&server.new_app("late"), "today"), common);
        assert_eq!(
            studio.acting_for("ada").new_game(json!({"daily_date": "today", "variant": "diagonal"})).win()["ranked"],
            true
        );
        put(&studio, "today").ok();
        studio.delete("/v1/app/daily/today?variant=diagonal").refused(409, "daily_in_use");

        put(&studio, "2027-03-10").ok();
        put(&studio, "2027-04-10").invalid("date");
        put(&studio, "2026-03-11?variant=killer").invalid("/variant");
        put(&studio, "2026-03-11").ok();
        let schedule = studio.all_pages("/v1/app/daily?from=2026-03-01&to=2027-03-10");
        let shown = schedule.iter().map(|it| json!([it["date"], it["locked"], it["puzzle"]["code"] == code]));
        assert_eq!(
            Value::from_iter(shown),
            json!([["2026-03-10", true, true], ["2026-03-11", false, true], ["2027-03-10", false, true]])
        );
        assert_eq!(other.get("/v1/app/daily").ok(), json!({"items": []}));
        studio.get("/v1/app/daily?from=today&to=2026-03-09").invalid("to");
        let custom = server.post(
            "/v1/puzzles/solve",
            json!({"text": "..34341221434321", "constraints": [{"type": "odd", "cells": cells(&[(0, 0)])}]}),
        );
        let refusal = studio.put("/v1/app/daily/2026-03-12", &json!({"puzzle_code": custom.ok()["puzzle"]["code"]}));
        assert!(refusal.refused(422, "level_unavailable")["detail"].as_str().unwrap().contains("collection"));
        studio.delete("/v1/app/daily/2026-03-11?variant=diagonal").expect(204);
        assert_eq!(served(&studio, "2026-03-11"), served(server, "2026-03-11"));

        for (caller, sharing) in [(&studio, "private"), (server, "public")] {
            let answer = caller.get("/v1/daily/today?app=studio");
            assert!(answer.header("cache-control").unwrap().starts_with(sharing));
            assert!(answer.headers.get_all("vary").iter().any(|it| it.to_str().unwrap().contains("Authorization")));
        }
    });
}
