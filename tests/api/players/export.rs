use crate::harness::*;
use crate::players::reports::report;

/// A player with a record of every kind.
pub fn veteran(server: &Client) -> Client {
    let player = server.player_with(json!({"display_name": "Zoë"}));
    let ended = player.daily_game().win();
    let reports: Vec<Value> = (0..40)
        .map(|id| report(&id.to_string(), &ended["puzzle"]["code"], ended["ended_at"].as_str().unwrap()))
        .collect();
    player.post("/v1/me/attempts", json!({"attempts": reports})).ok();
    player.post("/v1/me/tokens", json!({})).expect(201);
    player.strict_game().act("pause").ok();
    player.patch("/v1/me", json!({"client_data": "dark"})).ok();
    player.new_club();
    player.new_room(json!({"type": "together"}));
    player
}

#[test]
fn the_export_holds_all_that_the_other_routes_show_and_no_secret() {
    on_both_stores(|server| {
        server.without_floor("default");
        assert_eq!(server.new_player().get("/v1/me/export").ok()["games"], json!([]));
        let player = veteran(server);
        (0..110).for_each(|_| drop(player.strict_game()));
        let export = player.get("/v1/me/export").ok();
        let all = |list: &str| player.all_pages(&format!("{list}?limit=100"));
        let expected = json!({
            "player": player.get("/v1/me").ok(), "tokens": all("/v1/me/tokens"), "statistics": player.statistics(),
            "clubs": all("/v1/clubs"), "calendar": player.get("/v1/me/dailies").ok()["items"], "hidden": false,
            "attempts": all("/v1/me/attempts"), "days_played": [{"first_day": "2026-03-10", "last_day": "2026-03-10"}],
        });
        has(&export, expected);
        has(&export["dailies"][0], json!({"date": "2026-03-10", "result": {"elapsed_ms": 0}}));
        let games = export["games"].as_array().unwrap();
        assert_eq!(games.len(), 112);
        for listed in all("/v1/games") {
            assert!(games.contains(&player.get(&format!("/v1/games/{}", listed["id"].as_str().unwrap())).ok()));
        }
        assert!(!export.to_string().contains(&player.token()[20..]));
    });
}

#[test]
fn the_export_holds_the_steps_that_can_be_undone_and_redone() {
    let server = TestServer::start(&[]);
    let game = server.new_player().strict_game();
    game.toggle(0, 2, 1).ok();
    game.place(0, 2, 4).ok();
    game.act("undo").ok();
    let step = |undone: bool, values: [u8; 2], notes: [&[u8]; 2]| {
        let change = json!({"row": 0, "column": 2, "value_before": values[0], "value_after": values[1], "notes_before": notes[0], "notes_after": notes[1]});
        json!({"undone": undone, "changes": [change]})
    };
    let steps = [step(false, [0, 0], [&[], &[1]]), step(true, [0, 4], [&[1], &[]])];
    assert_eq!(
        game.player.get("/v1/me/export").ok()["undo_histories"],
        json!([{"game_id": game.id, "version": 4, "steps": steps}])
    );
}

#[test]
fn a_backup_carries_dailies_boards_tokens_and_history() {
    let stores: Vec<TestStore> = TestStore::both_and_a_cluster().chain([TestStore::sqlite()]).collect();
    let server = Process::serve(&stores[0].url);
    stores[0].without_floor("default", &[&server]);
    let players = [veteran(&server), veteran(&server)];
    let date = players[0].get("/v1/me/export").ok()["dailies"][0]["date"].take();
    let seen_at = |server: &Client| {
        let player = players[0].at(server);
        let mut export = player.get("/v1/me/export").ok();
        export["exported_at"].take();
        let [daily, board] =
            ["", "/leaderboard"].map(|route| player.get(&format!("/v1/daily/{}{route}", date.as_str().unwrap())).ok());
        assert!(
            board["total"] == 2
                && server.get(&format!("/v1/daily/{}/leaderboard", date.as_str().unwrap())).ok()["items"]
                    == board["items"]
        );
        let again = json!({"attempts": [report("0", &daily["puzzle"]["code"], START)]});
        (export, daily, board, player.post("/v1/me/attempts", again).ok())
    };
    for pair in stores.windows(2) {
        let file = pair[0].folder.path().join("backup");
        transfer("backup", &pair[0], &file);
        transfer("restore", &pair[1], &file);
        assert_eq!(seen_at(&Process::serve(&pair[1].url)), seen_at(&server));
    }
}
