use std::time::{Duration, Instant};

use crate::harness::*;

fn search(player: &Client) -> Room {
    player.in_room(player.post("/v1/rooms/match", json!({"size": 4})).ok())
}

/// Moves the server's clock on until the room shows that, because a stream's end takes real time to be noticed.
fn until_present_is(server: &TestServer, room: &Room, wanted: Value) {
    let start = Instant::now();
    while room.of_members("present") != wanted {
        assert!(start.elapsed() < Duration::from_secs(40), "{}", room.read());
        std::thread::sleep(Duration::from_millis(500));
        server.advance(SECOND);
    }
}

#[test]
fn a_member_without_a_stream_is_present_by_their_requests_and_an_event_tells_of_each_change() {
    on_both_stores(|server| {
        let [ada, ben] = server.room_of(json!({"type": "race"}));
        let mut events = ada.follow();
        for _ in 0..4 {
            server.advance(15 * SECOND);
            assert_eq!((ben.of_members("present")[1].take(), ada.read()["version"].take()), (json!(true), json!(2)));
        }
        server.advance(31 * SECOND);
        assert_eq!(ada.of_members("present"), json!([true, false]));
        has(&events.until("presence"), json!({"player_id": ben.player.id(), "present": false}));
        assert_eq!(ben.of_members("present"), json!([true, true]));
        has(&events.until("presence"), json!({"player_id": ben.player.id(), "present": true}));
        events.catch_up(&ada.read());
    });
}

#[test]
fn a_member_is_present_until_their_last_stream_closes() {
    let server = TestServer::start(&[]);
    let [ada, ben] = server.room_of(json!({"type": "together"}));
    let (first, second) = (ben.follow(), ben.follow());
    drop(first);
    std::thread::sleep(Duration::from_secs(7));
    server.advance(MINUTE);
    assert_eq!(ada.of_members("present"), json!([true, true]));
    drop(second);
    until_present_is(&server, &ada, json!([true, false]));
}

#[test]
fn a_host_who_is_away_hands_over_only_after_three_minutes() {
    on_both_stores(|server| {
        let [ada, ben, eve] = server.room_of(json!({"type": "race"}));
        server.advance(3 * MINUTE);
        eve.act("start").refused(403, "forbidden");
        assert_eq!(eve.read()["host_id"], ada.player.id());
        server.advance(31 * SECOND);
        assert_eq!(eve.read()["host_id"], eve.player.id(), "{} is away too", ben.player.id());
        eve.act("start").ok();
    });
}

#[test]
fn a_stranger_who_has_gone_is_not_matched_and_their_search_shows_as_over() {
    on_both_stores(|server| {
        let gone = search(&server.new_player());
        server.advance(31 * SECOND);
        let next = search(&server.new_player());
        assert_eq!((&next.entered["status"], next.id == gone.id), (&json!("waiting"), false));
        assert_eq!((gone.read()["status"].take(), gone.of_members("status")), (json!("ended"), json!(["left"])));
        server.advance(5 * MINUTE);
        assert_eq!((next.read()["status"].take(), next.of_members("status")), (json!("ended"), json!(["left"])));
    });
}

/// Two strangers who have both given their race up.
fn after_a_match(server: &TestServer) -> [Room; 2] {
    let rooms = [search(&server.new_player()), search(&server.new_player())];
    server.advance(3 * SECOND);
    rooms.iter().for_each(|room| drop(room.player.delete(&room.game_path()).expect(204)));
    rooms
}

#[test]
fn a_rematch_with_a_stranger_who_has_left_is_a_real_search() {
    on_both_stores(|server| {
        let [ada, ben] = after_a_match(server);
        ben.act("leave").expect(204);
        let next = ada.act("rematch").ok();
        has(&search(&server.new_player()).entered, json!({"id": next["id"], "status": "playing"}));

        let [ada, ben] = after_a_match(server);
        let next = ada.player.in_room(ada.act("rematch").ok());
        ben.act("leave").expect(204);
        assert_eq!(next.read()["status"], "ended");

        // Each finds the other away or searching, and they meet all the same.
        let [ada, ben] = after_a_match(server);
        server.advance(MINUTE);
        let next = ada.act("rematch").ok();
        has(&ben.act("rematch").ok(), json!({"id": next["id"], "status": "playing"}));
    });
}
