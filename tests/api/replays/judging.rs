//! What an app's key can learn of a ranked result, and voiding one.

use crate::harness::*;

const BOARD: &str = "/v1/daily/today/leaderboard?size=4";

fn void(key: &Client, player: &Client, game: &Value) -> Response {
    key.delete(&format!("/v1/app/players/{}/results/{}", player.id(), game.as_str().unwrap()))
}

/// It takes a minute, and the player claims ten seconds.
fn win_daily(server: &TestServer, player: &Client) -> Game {
    let game = player.new_game(json!({"daily_date": "today", "size": 4}));
    let mut moves = game.remaining_moves();
    moves.iter_mut().for_each(|next| next["elapsed_ms"] = json!(10_000));
    server.advance(MINUTE);
    assert_eq!(game.batch(json!(moves)).game()["ranked"], true);
    game
}

#[test]
fn a_ranked_replay_outlasts_its_game_for_a_week_and_goes_with_its_player() {
    for store in TestStore::both() {
        let server = TestServer::on(store.into(), &["--keep-ended-games", "1h"]);
        let key = server.new_app("own");
        let (guest, account) = (key.new_player(), key.signed_in("ada"));
        let game = win_daily(&server, &guest);
        let evidence = json!({"elapsed_ms": 10_000, "server_elapsed_ms": 60_000, "game_id": game.id});
        has(&key.get(BOARD).ok()["items"][0], evidence.clone());
        has(&guest.get(BOARD).ok()["me"], json!({"elapsed_ms": 10_000, "server_elapsed_ms": null, "game_id": null}));
        let (ranked, review) = (game.replay().ok(), game.review().ok());
        has(&ranked, json!({"attempt": 1, "ranked": true}));
        assert_eq!(guest.get("/v1/me/export").ok()["replays"], json!([ranked]));

        let of_support = |player: &Client| Game { player: key.acting_for_id(&player.id()), ..game.clone() };
        game.act("restart").ok();
        assert_eq!(game.replay().ok(), ranked);
        game.win();
        assert_eq!(
            (game.replay().ok()["attempt"].take(), of_support(&guest).replay().ok()),
            (json!(2), ranked.clone())
        );
        guest.delete(&game.path()).expect(204);
        assert_eq!(guest.get("/v1/games").ok()["items"], json!([]));
        key.post("/v1/sessions", json!({"external_id": "ada", "guest_token": guest.token()})).expect(201);
        has(&key.get(BOARD).ok()["items"][0], evidence);
        server.advance(7 * DAY);
        assert_eq!((of_support(&account).replay().ok(), of_support(&account).review().ok()), (ranked.clone(), review));
        let export = account.get("/v1/me/export").ok();
        assert_eq!((&export["replays"], &export["games"]), (&json!([ranked]), &json!([])));

        let is_kept = || server.store.records().into_keys().any(|(_, name)| name.starts_with("game:"));
        assert!(is_kept());
        account.delete("/v1/me").expect(204);
        assert!(!is_kept());
    }
}

#[test]
fn a_voided_daily_result_stays_off_its_leaderboard_and_the_app_hears_of_it_once() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        let (cheat, honest, guest) = (key.signed_in("eve"), key.signed_in("ada"), key.new_player());
        let games = [&cheat, &honest, &guest].map(|player| win_daily(server, player));
        void(&key, &honest, &json!(games[0].id)).refused(404, "not_found");
        void(&key, &cheat, &json!(games[0].id)).expect(204);
        void(&key, &cheat, &json!(games[0].id)).expect(204);
        has(&games[0].read(), json!({"status": "completed", "ranked": false, "unranked_reason": "voided"}));
        has(&cheat.get(BOARD).ok(), json!({"total": 2, "me": null}));
        has(&cheat.get("/v1/me/export").ok()["dailies"][0]["result"], json!({"voided": true, "game_id": games[0].id}));
        assert_eq!(games[0].replay().ok()["ranked"], true);

        // Neither being shown again nor a guest's result brings one back.
        for hidden in [true, false] {
            key.patch(&format!("/v1/app/players/{}", cheat.id()), json!({"hidden": hidden})).ok();
        }
        key.post("/v1/sessions", json!({"external_id": "eve", "guest_token": guest.token()})).expect(201);
        let board = key.get(BOARD).ok();
        assert_eq!((&board["total"], &board["items"][0]["player_id"]), (&json!(1), &json!(honest.id())));
        let mut feed = key.feed();
        until(|| types_of(feed.catch_up()).contains(&"player.merged"));
        feed.events.retain(|event| event["type"] == "result.voided");
        assert_eq!(feed.events.len(), 1);
        has(&feed.events[0], json!({"game_id": games[0].id, "external_id": "eve"}));
    });
}

#[test]
fn voiding_lowers_a_total_even_if_the_leaderboard_is_down_or_a_result_arrives_at_once() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        key.new_cup(4, json!({"ranked": true}));
        let eve = key.signed_in("eve");
        let won =
            [(0, 10), (1, 20), (2, 40)].map(|(index, seconds)| server.win_cup_game(&eve, index, seconds)["id"].take());
        has(
            &key.get("/v1/collections/cup/leaderboard").ok()["items"][0],
            json!({"server_elapsed_ms": 70_000, "game_id": null}),
        );
        assert_eq!(key.get("/v1/collections/cup/leaderboard?index=1").ok()["items"][0]["game_id"], won[1]);

        let last = eve.cup_game(3);
        server.advance(5 * SECOND);
        let next = last.all_but_the_last_move();
        in_parallel(2, |number| match number {
            0 => void(&key, &eve, &won[1]).expect(204),
            _ => last.post("moves", next.clone()).ok(),
        });
        assert_eq!([key.cup_rows(""), key.cup_rows("&index=1")], [vec![(eve.id(), 3, 55)], vec![]]);
        server.store.without_boards(|| drop(void(&key, &eve, &won[0]).expect(204)));
        until(|| {
            server.advance(SECOND);
            key.cup_rows("") == [(eve.id(), 2, 45)]
        });
        [&won[2], &json!(last.id)].iter().for_each(|game| drop(void(&key, &eve, game).expect(204)));
        assert_eq!(key.cup_rows(""), []);
    });
}
