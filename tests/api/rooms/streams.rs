use std::io::Read;

use crate::harness::*;

fn note(room: &Room, count: usize) {
    let toggle = json!({"type": "toggle_note", "row": 0, "column": 2, "value": 1});
    (0..count).for_each(|_| drop(room.post("moves", toggle.clone()).ok()));
}

#[test]
fn a_stream_resumes_on_another_server_with_exactly_what_it_missed() {
    for store in TestStore::both_and_a_cluster() {
        let server = TestServer::on(store.into(), &[]);
        let ([ada, ben], twin) = (server.shared_board(json!({})), server.twin());
        let mut events = ben.follow();
        events.disconnect();
        for (missed, expected) in [(0, "move"), (128, "move"), (129, "room")] {
            note(&ada, missed);
            events.types.clear();
            events.connect(&twin, ben.events_url()).unwrap();
            events.catch_up(&ben.read());
            note(&ada.at(&twin), 1);
            events.catch_up(&ben.read());
            assert_eq!((&*events.types[0], events.types.len()), (expected, if missed == 129 { 2 } else { missed + 1 }));
            events.disconnect();
        }
        let first_after = |last: &str| {
            let mut events = Events::default();
            events.connect(&ben.player, &format!("{}/events?last_event_id={last}", ben.path())).unwrap();
            events.next().unwrap()["type"].take()
        };
        assert_eq!(["99999", "x", "", "18446744073709551615"].map(first_after), ["room"; 4]);
    }
}

#[test]
fn another_server_is_woken_through_redis_also_after_a_restart_and_looks_by_itself_where_it_is_not() {
    let Some(store) = TestStore::redis() else { return };
    let (redis, servers) = (&store.nodes[0], [(); 2].map(|()| Process::serve(&store.url)));
    let [ada, ben] = servers[0].shared_board(json!({}));
    redis.run::<()>(&["CONFIG", "RESETSTAT"]);
    let mut events = ben.at(&servers[1]).follow();
    let listeners = || redis.run::<(String, usize)>(&["PUBSUB", "NUMSUB", "nf:rooms"]).1;
    let published = || redis.run::<String>(&["INFO", "commandstats"]).contains("cmdstat_publish:calls=1,");
    // The stream makes its member present.
    until(published);
    for _ in 0..2 {
        redis.restart();
        until(|| listeners() == 1 && servers[0].get("/health/ready").status == 200);
        ada.player.strict_game().place(0, 2, 4).ok();
        note(&ada, 1);
        assert!(published(), "only the room's move is published");
        events.catch_up(&ben.read());
    }
    redis.run::<()>(&["ACL", "SETUSER", "default", "resetchannels"]);
    until(|| listeners() == 0);
    note(&ada, 1);
    events.catch_up(&ben.read());
}

#[test]
fn a_stream_ends_at_once_when_its_player_loses_access() {
    let Some(store) = TestStore::redis() else { return };
    let server = TestServer::on(store.into(), &[]);
    let (twin, made) = (server.twin(), server.store.apps(&["create", "own"]));
    let key = server.with_token(made["key"].as_str().unwrap());
    let [ada, removed, leaver, deleted, revoked] = key.shared_board(json!({}));
    let through_key = key.acting_for("bot").join(&ada);
    let others = [&removed, &leaver, &deleted, &revoked, &through_key];
    let (mut stays, mut streams) = (ada.at(&twin).follow(), others.map(|member| member.at(&twin).follow()));

    ada.remove(&removed).expect(204);
    note(&ada, 1);
    assert_eq!(streams[0].rest(), ["left"]);
    leaver.act("leave").expect(204);
    assert_eq!(streams[1].rest(), ["left", "move", "left"]);
    streams[2].catch_up(&deleted.read());
    deleted.player.delete("/v1/me").expect(204);
    assert!(streams[2].rest().is_empty());

    let first = revoked.player.get("/v1/me/tokens").ok()["items"][0]["id"].take();
    let second =
        server.with_token(revoked.player.post("/v1/me/tokens", json!({})).expect(201)["token"].as_str().unwrap());
    let mut on_second = second.in_room(second.get(&ada.path()).ok()).follow();
    second.delete(&format!("/v1/me/tokens/{}", first.as_str().unwrap())).expect(204);
    streams[3].rest();
    server.store.apps(&["revoke-key", "own", made["key_id"].as_str().unwrap()]);
    streams[4].rest();

    let refusals = others.map(|member| Events::default().connect(&twin, member.events_url()));
    assert_eq!(refusals, [404, 404, 404, 401, 401].map(Err));
    note(&ada, 1);
    stays.catch_up(&ada.read());
    on_second.catch_up(&second.get(&ada.path()).ok());
}

#[test]
fn streams_are_limited_by_player_address_and_server() {
    let store = TestStore::sqlite();
    let server = Process::with_metrics(serving(&store.url).args(BEHIND_A_PROXY).args(["--max-streams", "40"]));
    let seats: [Room; 4] = server.shared_board(json!({}));
    let open = |seat: usize, address: usize| {
        let mut events = Events::default();
        events.connect(&server.with_address(address as u8), seats[seat].events_url()).map(|()| events)
    };
    let mut streams: Vec<Events> = (0..16).map(|number| open(0, number / 2).unwrap()).collect();
    assert_eq!([open(0, 100).err(), open(1, 0).err()], [Some(429); 2]);
    server.get(seats[0].events_url()).refused(429, "too_many_streams");
    streams.extend((16..40).map(|number| open(1 + number % 2, number).unwrap()));
    assert_eq!(open(3, 100).err(), Some(503));
    assert_eq!([server.metric("streams_open"), server.metric(r#"rooms_opened_total{type="together"}"#)], [40, 1]);
    streams.truncate(1);
    until(|| server.metric("streams_open") == 1);
    assert!(open(0, 0).is_ok() && server.metric("stream_events_total") >= 40);
}

#[test]
fn a_reader_that_falls_too_far_behind_is_let_go() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let [room] = server.room_of(json!({"type": "together", "size": 16}));
    room.act("start").ok();
    let mut stalled = server.begin(&format!("GET {} HTTP/1.1", room.events_url()));
    assert_eq!(status_on(&mut stalled), 200);
    for _ in 0..150 {
        room.post("moves", json!({"type": "fill_notes"})).ok();
        room.act("undo").ok();
    }
    let mut text = String::new();
    stalled.read_to_string(&mut text).unwrap();
    assert!((1..300).contains(&text.matches("event: move").count()) && text.ends_with("0\r\n\r\n"));
}

#[cfg(unix)]
#[test]
fn streams_end_when_the_server_drains_and_their_tickets_are_never_logged() {
    let store = TestStore::sqlite();
    let log = store.folder.path().join("log");
    let mut server =
        Process::spawn(serving(&store.url).env("RUST_LOG", "debug").stderr(std::fs::File::create(&log).unwrap()));
    let [room] = server.shared_board(json!({}));
    let mut events = room.follow();
    server.get(&format!("{}x", room.events_url())).refused(404, "not_found");
    signal(&server.child, "TERM");
    assert!(events.rest().is_empty() && server.child.wait().unwrap().success());
    let logged = std::fs::read_to_string(&log).unwrap();
    assert!(
        logged.contains("/v1/rooms/{id}/events 200") && !logged.contains(room.events_url().split_once('=').unwrap().1)
    );

    let next = Process::serve(&store.url);
    note(&room.at(&next), 1);
    events.connect(&next, room.events_url()).unwrap();
    assert_eq!(events.next().unwrap()["type"], "move");
}
