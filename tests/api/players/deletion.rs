use std::sync::Arc;

use crate::common::sized;
use crate::harness::*;
use crate::players::export::veteran;

#[test]
fn a_deleted_player_leaves_no_trace_and_others_keep_all() {
    for store in TestStore::both_and_a_cluster() {
        let server = TestServer::on(Arc::new(store), &[]);
        server.without_floor("default");
        let (player, other) = (veteran(&server), veteran(&server));
        (0..210).for_each(|_| drop(player.post("/v1/games", json!({})).expect(201)));
        let (id, kept) = (player.id(), other.get("/v1/me/export").ok());
        assert!(server.store.mentions(&id));
        player.delete("/v1/me").expect(204);
        assert!(!server.store.mentions(&id));
        player.get("/v1/me").refused(401, "unauthorized");
        player.delete("/v1/me").refused(401, "unauthorized");
        has(&other.get("/v1/daily/today/leaderboard").ok(), json!({"total": 1, "me": {"rank": 1}}));
        assert_eq!(other.get("/v1/me/export").ok(), kept);
    }
}

#[test]
fn a_deletion_that_races_a_finishing_game_leaves_no_trace() {
    for store in TestStore::both_and_a_cluster() {
        let server = TestServer::on(Arc::new(store), &[]);
        let twin = server.twin();
        for round in 0..sized(25, 500) {
            let game = server.new_player().new_game(json!({"daily_date": "today", "size": 4}));
            let (id, last, elsewhere) = (game.player.id(), game.all_but_the_last_move(), game.player.at(&twin));
            in_parallel(2, |racer| {
                if racer == 0 {
                    assert!([200, 401].contains(&game.post("moves", last.clone()).status));
                } else {
                    std::thread::sleep(std::time::Duration::from_micros(round as u64 % 25 * 40));
                    elsewhere.delete("/v1/me").expect(204);
                }
            });
            assert!(!server.store.mentions(&id), "round {round}");
        }
    }
}

#[test]
fn a_deletion_that_is_cut_off_locks_the_player_out_and_a_retry_finishes_it() {
    for store in TestStore::both_and_a_cluster() {
        let server = Process::serve(&store.url);
        store.without_floor("default", &[&server]);
        let player = veteran(&server);
        let id = player.id();
        store.without_boards(|| {
            player.delete("/v1/me").refused(503, "store_unavailable");
            drop(server);
        });
        let (server, copy, file) =
            (Process::serve(&store.url), TestStore::sqlite(), store.folder.path().join("backup"));
        player.at(&server).post("/v1/games", json!({})).refused(401, "unauthorized");
        transfer("backup", &store, &file);
        transfer("restore", &copy, &file);
        assert!(store.mentions(&id) && !copy.mentions(&id));
        player.at(&server).delete("/v1/me").expect(204);
        assert!(!store.mentions(&id));
    }
}
