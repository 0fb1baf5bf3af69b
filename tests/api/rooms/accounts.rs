//! What becomes of a room when a member's account changes, and when the store is moved.

use crate::harness::*;

#[test]
fn a_deleted_member_leaves_their_entries_and_no_trace() {
    for store in TestStore::both_and_a_cluster() {
        let server = TestServer::on(store.into(), &[]);
        let [ada, ben] = server.shared_board(json!({}));
        let (mut events, id, name) = (ben.follow(), ada.player.id(), "Ada Lovelace");
        ada.player.patch("/v1/me", json!({"display_name": name})).ok();
        assert_eq!(events.until("progress")["display_name"], name);
        ada.place(0, 2, 4).ok();
        let left = ada.player.new_room(json!({"type": "race"}));
        left.act("leave").expect(204);
        let member = json!({"player_id": id, "display_name": name, "filled": 1, "mistakes": 0, "status": "playing", "has_left": false, "present": true});
        let exported = ada.player.get("/v1/me/export").ok()["rooms"].take();
        assert_eq!(exported[0], json!({"id": ada.id, "type": "together", "member": member}));
        has(&exported[1], json!({"id": left.id, "member": {"status": "left"}}));

        ada.player.delete("/v1/me").expect(204);
        assert!(!server.store.mentions(&id) && !server.store.mentions(&hex::encode(name)));
        events.catch_up(&ben.read());
        has(&events.room, json!({"host_id": ben.player.id(), "status": "playing"}));
        assert_eq!(events.room["authors"][0]["player_id"], events.room["members"][0]["player_id"]);
    }
}

#[test]
fn a_deletion_that_races_a_joining_leaves_no_trace() {
    on_both_stores(|server| {
        let (twin, [host]) = (server.twin(), server.shared_board(json!({})));
        for round in 0..25 {
            let player = server.new_player();
            let (id, elsewhere) = (player.id(), player.at(&twin));
            in_parallel(2, |racer| {
                if racer == 0 {
                    assert!([200, 401].contains(&player.try_to_join(&host).status));
                } else {
                    std::thread::sleep(std::time::Duration::from_micros(round * 100));
                    elsewhere.delete("/v1/me").expect(204);
                }
            });
            until(|| server.store.has_empty_outboxes());
            assert!(!server.store.mentions(&id), "round {round}");
        }
    });
}

#[test]
fn a_guest_who_signs_in_during_a_race_races_on_as_the_account() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        server.without_floor("own");
        let ([guest, rival], account) = (key.room_of(json!({"type": "race", "size": 4})), key.signed_in("ada"));
        let (mut events, guest_id) = (rival.follow(), guest.player.id());
        guest.act("start").ok();
        server.advance(3 * SECOND);
        let game = guest.game();
        let last = game.all_but_the_last_move();
        key.post("/v1/sessions", json!({"external_id": "ada", "guest_token": guest.player.token()})).expect(201);
        has(&account.get("/v1/rooms").ok()["items"][0], json!({"id": guest.id, "game_id": game.id}));
        Game { player: account.clone(), ..game }.post("moves", last).ok();
        events.catch_up(&rival.read());
        has(&events.room["members"][0], json!({"player_id": account.id(), "place": 1}));
        assert!(account.statistics()["games_played"] == 1 && !rival.read().to_string().contains(&guest_id));
    });
}

#[test]
fn rooms_go_on_after_a_backup_is_restored_into_another_kind_of_store() {
    let (store, Some(other)) = (TestStore::sqlite(), TestStore::redis()) else { return };
    let (server, file) = (Process::serve(&store.url), store.folder.path().join("backup"));
    let [room] = server.shared_board(json!({}));
    let (mut events, waiting) = (room.follow(), server.new_player().post("/v1/rooms/match", json!({})).ok());
    room.place(0, 2, 4).ok();
    transfer("backup", &store, &file);
    transfer("restore", &other, &file);
    let moved = Process::serve(&other.url);
    room.at(&moved).act("undo").ok();
    events.connect(&moved, room.events_url()).unwrap();
    events.catch_up(&room.at(&moved).read());
    assert_eq!(events.types, ["room", "move", "move"]);
    assert_eq!(moved.new_player().post("/v1/rooms/match", json!({})).ok()["id"], waiting["id"]);
}
