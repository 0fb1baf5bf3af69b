//! A key acts for a player by their id, and follows rooms by itself.

use crate::harness::*;

#[test]
fn a_key_acts_for_any_player_of_its_app_by_their_id_and_creates_none() {
    on_both_stores(|server| {
        let (key, other_key) = (server.new_app("own"), server.new_app("other"));
        let (guest, user, gone) = (key.new_player(), key.signed_in("ada"), key.new_player());
        let gone_id = gone.id();
        gone.delete("/v1/me").expect(204);
        let players = server.store.players();
        for player in [&guest, &user] {
            let game = key.acting_for_id(&player.id()).example_game(json!({"hint_limit": 1}));
            assert_eq!(player.get("/v1/games").ok()["items"][0]["id"], game.id);
            player.patch(&game.path(), json!({"hint_limit": 2})).refused(403, "forbidden");
            other_key.acting_for_id(&player.id()).get("/v1/me").refused(404, "not_found");
        }
        for unknown in [gone_id, "f".repeat(24)] {
            key.acting_for_id(&unknown).post("/v1/games", json!({})).refused(404, "not_found");
        }
        key.acting_for_id("ada").get("/v1/me").invalid("Ninefold-Player-Id");
        key.acting_for("ada").acting_for_id(&guest.id()).get("/v1/me").invalid("Ninefold-Player");
        user.acting_for_id(&guest.id()).get("/v1/me").refused(403, "forbidden");
        assert!(key.acting_for(&guest.id()).get("/v1/me").invalid("Ninefold-Player").contains("Ninefold-Player-Id"));
        assert_eq!(server.store.players(), players);
        // An app's own ids may look like players' ids.
        assert_eq!(other_key.acting_for(&guest.id()).get("/v1/me").ok()["external_id"], guest.id());
    });
}

#[test]
fn a_key_follows_a_room_without_a_seat_until_it_is_revoked() {
    on_both_stores(|server| {
        let made = server.store.apps(&["create", "own"]);
        let key = server.with_token(made["key"].as_str().unwrap());
        let room = key.acting_for("ada").new_room(json!({"type": "race", "size": 4}));
        let mut events = Events::default();
        events.connect(&key, &format!("{}/events", room.path())).unwrap();
        assert!(events.until("room")["room"]["puzzle"].is_null());
        key.acting_for("ben").join(&room);
        has(&events.until("joined"), json!({"external_id": "ben"}));
        room.act("start").ok();
        has(&events.until("started"), json!({"game_id": null}));
        assert_eq!(room.of_members("external_id"), json!(["ada", "ben"]));
        server.store.apps(&["revoke-key", "own", made["key_id"].as_str().unwrap()]);
        events.rest();
    });
}
