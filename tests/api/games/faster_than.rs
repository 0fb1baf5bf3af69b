use std::sync::Arc;

use crate::harness::*;

fn win_in(server: &TestServer, player: &Client, seconds: i64) -> Game {
    let game = player.new_game(json!({"size": 4}));
    server.advance(seconds * SECOND);
    game.win();
    game
}

#[test]
fn a_completed_game_is_compared_with_its_apps_results_at_its_level_once_there_are_twenty() {
    for store in TestStore::both().map(Arc::new) {
        let server = TestServer::on(Arc::clone(&store), &[]);
        let (key, other_key) = (server.new_app("own"), server.new_app("other"));
        let (player, hidden) = (key.new_player(), key.new_player());
        key.patch(&format!("/v1/app/players/{}", hidden.id()), json!({"hidden": true})).ok();
        // None of these is comparable.
        let too_fast = win_in(&server, &player, 0).read();
        let again = player.new_game(json!({"puzzle_code": too_fast["puzzle"]["code"]}));
        server.advance(100 * SECOND);
        again.win();
        win_in(&server, &hidden, 100);
        let hinted = player.new_game(json!({"size": 4}));
        hinted.post("hints", json!({"level": "nudge"})).ok();
        server.advance(100 * SECOND);
        hinted.win();
        (1..=20).for_each(|tens| has(&win_in(&server, &player, 10 * tens).read(), json!({"faster_than": null})));

        let game = win_in(&server, &player, 55);
        assert_eq!(game.read()["faster_than"], 0.75);
        has(&win_in(&server, &other_key.new_player(), 55).read(), json!({"faster_than": null}));
        has(&player.new_game(json!({"size": 6})).win(), json!({"faster_than": null}));
        has(&player.new_game(json!({"size": 4})).lose(), json!({"faster_than": null}));

        drop(server);
        let server = TestServer::on(store, &[]);
        let (game, player) = (game.at(&server), player.at(&server));
        assert_eq!(game.read()["faster_than"], 0.75);
        has(&game.act("restart").game(), json!({"faster_than": null}));
        until(|| player.new_game(json!({"size": 4})).win()["faster_than"] == 1.0);
        assert_eq!(win_in(&server, &player, 250).read()["faster_than"], 0.0);
    }
}
