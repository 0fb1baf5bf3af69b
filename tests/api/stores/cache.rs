//! A server decides from what it wrote last, and is never misled by that.

use crate::harness::*;

#[test]
fn a_move_is_one_call_to_the_store_and_one_more_sets_the_timer_that_trims_its_game() {
    for store in TestStore::both() {
        let server = Process::with_metrics(&mut serving(&store.url));
        let game = server.new_player().strict_game();
        let calls = || {
            ["load", "commit"].map(|it| server.metric(&format!(r#"store_duration_seconds_count{{operation="{it}"}}"#)))
        };
        let [loads, commits] = calls();
        (0..40).for_each(|number| drop(game.keyed(&number.to_string()).toggle(0, 2, 1).ok()));
        assert_eq!(calls(), [loads + 1, commits + 40]);
    }
}

#[test]
fn a_stale_cache_shows_in_no_answer() {
    on_both_stores(|server| {
        let twin = server.twin();
        let here = server.new_player().strict_game();
        let there = here.at(&twin);
        let note_of = |game: Value| game["board"]["notes"].as_array().unwrap().len();
        there.toggle(0, 2, 1).ok();
        assert_eq!(note_of(here.toggle(0, 2, 1).game()), 0, "a change");
        there.place(0, 2, 4).ok();
        assert_eq!(here.erase(0, 2).game()["version"], 5, "what looks like no change");
        there.act("pause").ok();
        here.toggle(0, 2, 1).refused(409, "game_paused");
        here.act("resume").ok();
        here.act("pause").ok();
        there.act("resume").ok();
        here.keyed("once").toggle(0, 2, 1).ok();
        there.toggle(0, 3, 1).ok();
        assert_eq!(note_of(here.keyed("once").toggle(0, 2, 1).game()), 2, "a repeat");
        here.toggle(0, 2, 1).ok();
        there.player.delete(&there.path()).expect(204);
        here.toggle(0, 2, 1).refused(404, "not_found");
    });
}

#[test]
fn a_token_that_is_revoked_elsewhere_is_refused_by_a_server_that_has_just_served_it() {
    on_both_stores(|server| {
        let (phone, twin) = (server.new_player(), server.twin());
        let new = phone.post("/v1/me/tokens", json!({})).expect(201);
        let game = twin.with_token(new["token"].as_str().unwrap()).strict_game();
        let before = game.toggle(0, 2, 1).game();
        phone.delete(&format!("/v1/me/tokens/{}", new["id"].as_str().unwrap())).expect(204);
        game.toggle(0, 2, 1).refused(401, "unauthorized");
        game.player.post("/v1/games", json!({})).refused(401, "unauthorized");
        assert_eq!(phone.get(&game.path()).ok(), before);
    });
}

/// After a failover, two tries of one commit can have left different bytes under one commit id.
#[test]
fn a_patch_is_never_applied_to_other_bytes_than_it_was_made_for() {
    let Some(store) = TestStore::redis() else { return };
    let server = TestServer::on(store.into(), &[]);
    let game = server.new_player().strict_game();
    let stored = || server.store.records().into_iter().find(|((_, name), _)| name.ends_with(&game.id)).unwrap();
    (0..30).for_each(|number| drop(game.keyed(&number.to_string()).toggle(0, 2, 1).ok()));
    let (key, mut earlier) = stored();
    game.keyed("later").toggle(0, 3, 1).ok();
    earlier[1..9].copy_from_slice(&stored().1[1..9]);
    let (content, checksum) = earlier.split_last_chunk_mut().unwrap();
    *checksum = crc32fast::hash(content).to_le_bytes();
    server.store.overwrite(&key, &earlier);
    let after = game.keyed("last").toggle(0, 2, 1).game();
    assert_eq!(after["board"]["notes"].as_array().unwrap().len(), 1);
    assert_eq!(game.read(), after);
}
