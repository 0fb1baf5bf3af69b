use std::collections::BTreeMap;

use crate::harness::*;

#[test]
fn a_room_fills_hands_over_and_ends_with_its_last_member() {
    on_both_stores(|server| {
        let [ada, ben, eve] = server.room_of(json!({"type": "together", "max_players": 3}));
        let late = server.new_player();
        late.try_to_join(&ada).refused(409, "room_full");
        assert_eq!(late.get("/v1/rooms").ok()["items"], json!([]));
        assert_eq!(eve.player.join(&ada).entered["version"], 3);
        ada.place(0, 0, 1).refused(409, "room_not_started");

        ben.remove(&eve).refused(403, "forbidden");
        ada.remove(&eve).expect(204);
        eve.player.try_to_join(&ada).refused(403, "forbidden");
        ada.act("leave").expect(204);
        ada.player.get(&ada.path()).refused(404, "not_found");
        has(&ada.player.join(&ben).entered, json!({"host_id": ben.player.id()}));
        assert_eq!(ben.of_members("status"), json!(["waiting", "waiting", "left"]));
        [&ada, &ben].iter().for_each(|member| drop(member.act("leave").expect(204)));
        late.try_to_join(&ada).refused(409, "room_ended");
    });
}

#[test]
fn what_a_room_cannot_be_is_refused_by_its_field() {
    let server = TestServer::start(&[]);
    let (player, code) = (server.new_player(), server.code_of("diagonal", crate::common::EXAMPLE));
    for (field, value) in [
        ("type", json!("duel")),
        ("max_players", json!(1)),
        ("max_players", json!(33)),
        ("time_limit_ms", json!(0)),
        ("puzzle_code", json!(code)),
        ("daily_date", json!("today")),
        ("technique", json!("x_wing")),
        ("hint_limit", json!(1)),
        ("revives", json!(1)),
    ] {
        let mut body = json!({"type": "race"});
        body[field] = value;
        player.post("/v1/rooms", body).invalid(&format!("/{field}"));
    }
    let alone = player.new_room(json!({"type": "race"}));
    alone.act("start").refused(409, "too_few_players");
    let with_options = json!({"invite_code": alone.entered["invite_code"], "size": 4});
    player.post("/v1/rooms/join", with_options).invalid("/invite_code");
    let daily = player.new_room(json!({"type": "together", "daily_date": "today"}));
    assert_eq!(daily.entered["puzzle"]["code"], player.get("/v1/daily/today").ok()["puzzle"]["code"]);
}

#[test]
fn a_keyed_creation_makes_one_room_and_the_list_has_the_newest_first() {
    let server = TestServer::start(&[]);
    let (player, settings) = (server.new_player(), json!({"type": "together", "size": 4}));
    let copies = in_parallel(4, |_| player.keyed("one").new_room(settings.clone()).id);
    assert!(copies.iter().all(|id| *id == copies[0]));
    assert_eq!(player.keyed("one").post("/v1/rooms", settings.clone()).header("idempotency-replayed"), Some("true"));
    player.keyed("one").post("/v1/rooms", json!({"type": "race"})).refused(422, "idempotency_key_reused");
    assert_ne!(server.new_player().keyed("one").new_room(settings.clone()).id, copies[0]);

    let rooms: Vec<Room> = (0..5).map(|_| player.new_room(settings.clone())).collect();
    rooms[3].act("leave").expect(204);
    let listed: Vec<Value> = player.all_pages("/v1/rooms?limit=2").iter().map(|room| room["id"].clone()).collect();
    assert_eq!(json!(listed), json!([rooms[4].id, rooms[2].id, rooms[1].id, rooms[0].id, copies[0]]));
}

#[test]
fn a_room_expires_a_day_after_its_last_action_and_then_frees_its_place() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let [room] = server.shared_board(json!({}));
    let another =
        || room.player.post("/v1/rooms", json!({"type": "together", "puzzle_code": room.entered["puzzle"]["code"]}));
    (1..1000).for_each(|_| drop(another().expect(201)));
    another().refused(409, "too_many_rooms");
    server.advance(DAY - 1);
    room.place(0, 2, 4).ok();
    server.advance(DAY - 1);
    another().expect(201);
    assert_eq!(room.player.all_pages("/v1/rooms?limit=5")[1]["id"], room.id);
    server.advance(1);
    room.player.get(&room.path()).refused(404, "not_found");
    server.new_player().try_to_join(&room).refused(404, "not_found");
}

#[test]
fn a_key_finds_a_room_by_its_own_id_and_gets_a_new_one_after_the_end() {
    on_both_stores(|server| {
        let (key, twin) = (server.new_app("chat"), server.twin());
        let join =
            |user: Client| user.in_room(user.post("/v1/rooms/join", json!({"external_id": "hall", "size": 4})).ok());
        let seats = in_parallel(8, |user| {
            join(key.at(if user % 2 == 0 { server } else { &twin }).acting_for(&user.to_string()))
        });
        assert!(seats.iter().all(|member| member.id == seats[0].id));
        assert_ne!(join(server.new_app("other").acting_for("0")).id, seats[0].id);

        let by_key = Room { player: key.clone(), ..seats[0].clone() };
        let started = by_key.act("start").ok();
        assert!(started["members"][0]["external_id"].is_string() && started["events_url"].is_null());
        assert!(!key.signed_in("1").get(&by_key.path()).text.contains("external_id"));
        by_key.remove(&seats[7]).expect(204);
        server.moves_to_solve(&started).into_iter().for_each(|next| drop(seats[1].post("moves", next).ok()));
        let next = join(key.acting_for("7"));
        assert!(next.id != seats[0].id && next.entered["status"] == "waiting");
    });
}

#[test]
fn a_match_waits_starts_when_full_and_is_found_again() {
    on_both_stores(|server| {
        let [ada, ben, eve] = [(); 3].map(|()| server.new_player());
        let ask = |player: &Client| player.in_room(player.post("/v1/rooms/match", json!({"size": 4})).ok());
        let stale = ask(&eve);
        server.advance(5 * MINUTE);
        let first = ask(&ada);
        has(&stale.read(), json!({"status": "ended"}));
        has(&ask(&ada).entered, json!({"id": first.id, "status": "waiting", "matched": true}));
        assert_ne!(eve.post("/v1/rooms/match", json!({})).ok()["id"], first.id);
        let second = ask(&ben);
        has(&second.entered, json!({"id": first.id, "status": "playing"}));
        first.remove(&second).refused(403, "forbidden");
        let waiting = ask(&eve);
        assert!(waiting.id != first.id && ask(&ben).id == first.id);

        server.advance(3 * SECOND);
        first.game().win();
        has(&ask(&ada).entered, json!({"id": waiting.id, "status": "playing"}));
        second.game().lose();
        first.act("rematch").ok();
        has(&second.act("rematch").ok(), json!({"status": "playing", "matched": true}));
    });
}

#[test]
fn a_rematch_that_nobody_takes_up_keeps_nobody_from_another_or_from_a_stranger() {
    let server = TestServer::start(&[]);
    let ask = |player: &Client| player.in_room(player.post("/v1/rooms/match", json!({"size": 4})).ok());
    let [ada, ben] = [(); 2].map(|()| ask(&server.new_player()));
    server.advance(3 * SECOND);
    [&ada, &ben].iter().for_each(|racer| drop(racer.game().win()));
    let mut events = ben.follow();

    let left = ada.player.in_room(ada.act("rematch").ok());
    left.act("leave").expect(204);
    let timed_out = ben.act("rematch").ok();
    assert_eq!(ask(&ben.player).id, ask(&server.new_player()).id);
    server.advance(5 * MINUTE);
    assert_eq!(ada.of_members("present")[0], true);
    let taken_up = ben.act("rematch").ok();
    assert!(timed_out["id"] != left.id && taken_up["id"] != timed_out["id"]);
    has(&ada.act("rematch").ok(), json!({"id": taken_up["id"], "status": "playing"}));
    events.catch_up(&ben.read());
    assert_eq!(events.room["next_room_id"], taken_up["id"]);
}

#[test]
fn two_hundred_players_who_ask_at_once_through_two_servers_get_a_hundred_races() {
    for store in TestStore::both_and_a_cluster() {
        let servers = [(); 2].map(|()| Process::spawn(serving(&store.url).args(["--rate-limit", "off"])));
        let players: Vec<Client> = (0..200).map(|number| servers[number % 2].new_player()).collect();
        // Each tenth asks twice, on both servers. Like any client, they ask again after a 503.
        in_parallel(220, |number| {
            let player =
                if number < 200 { players[number].clone() } else { players[number % 200 * 10].at(&servers[1]) };
            until(|| match player.post("/v1/rooms/match", json!({"size": 6})) {
                busy if busy.status == 503 => false,
                answer => answer.ok().is_object(),
            });
        });
        let mut races = BTreeMap::<String, usize>::new();
        for player in &players {
            let listed = player.get("/v1/rooms").ok()["items"].take();
            assert!(listed[1].is_null() && listed[0]["status"] == "playing", "{listed}");
            assert_eq!(player.get("/v1/games").ok()["items"][0]["room_id"], listed[0]["id"]);
            *races.entry(listed[0]["id"].to_string()).or_default() += 1;
        }
        assert_eq!(races.into_values().collect::<Vec<_>>(), [2; 100]);
    }
}
