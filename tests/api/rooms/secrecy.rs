//! What a racer, a stranger or the holder of a ticket must not get.

use crate::harness::*;

const SIGNS_OF_A_BOARD: [&str; 7] =
    ["\"givens\"", "\"values\"", "\"puzzle\"", "\"puzzle_code\"", "\"cells\"", "<svg", "+---"];

/// Every operation on a game, a room or a player, with its path for these and its first example.
fn calls(game: &str, room: &Room, player_id: &str) -> Vec<(String, String, String)> {
    let own = ["/v1/games", "/v1/rooms", "/v1/me", "/v1/app/players/"];
    let call = |(template, method, operation): (&str, &str, &Value)| {
        let path = template.replace("/v1/games/{id}", game).replace("/v1/rooms/{id}", &room.path());
        let body = Some(Scene::examples(operation).remove(0)).filter(|body| !body.is_null());
        let path = path.replace("{player_id}", player_id).replace("{id}", player_id);
        (method.to_uppercase(), path, body.map(|body| body.to_string()).unwrap_or_default())
    };
    Scene::operations(spec()).filter(|(path, ..)| own.iter().any(|start| path.starts_with(start))).map(call).collect()
}

/// Those that make or end something have nothing to show.
fn assert_no_board_for(caller: &Client, game: &str, room: &Room, player_id: &str) {
    let makes = ["/v1/games", "/v1/rooms", "/v1/rooms/join", "/v1/rooms/match"];
    let calls = calls(game, room, player_id).into_iter().filter(|(method, path, _)| {
        method != "DELETE" && !(method == "POST" && makes.contains(&&**path)) && !path.ends_with("/leave")
    });
    let answers = calls.filter(|(_, path, _)| !path.ends_with("/events") && path != "/v1/me/attempts");
    let answers: Vec<_> = answers.map(|(method, path, body)| (caller.send(&method, &path, body), path)).collect();
    assert!(answers.len() > 35);
    for (answer, path) in answers {
        let is_picture = answer.header("content-type") == Some("image/png");
        assert!(!is_picture && SIGNS_OF_A_BOARD.iter().all(|sign| !answer.text.contains(sign)), "{path}: {answer:?}");
    }
}

#[test]
fn nobody_sees_a_races_puzzle_before_its_start() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let key = server.new_app("own");
    let [ada, ben] = key.room_of(json!({"type": "race", "variant": "killer"}));
    let mut events = ada.follow();
    ada.act("start").ok();
    server.advance(3 * SECOND - 1);
    let game = ada.game_path();
    [&ada.player, &key].iter().for_each(|caller| assert_no_board_for(caller, &game, &ada, &ada.player.id()));
    // A refusal for a given would tell where the givens are.
    for cell in 0..81 {
        let entry = json!({"row": cell / 9, "column": cell % 9, "value": 1});
        ada.player.post(&format!("{game}/moves"), entry).refused(409, "room_not_started");
    }
    ben.act("leave").expect(204);
    assert_no_board_for(&ben.player, "/v1/games/none", &ben, &ben.player.id());
    assert_eq!(ben.player.get("/v1/me/attempts").ok()["items"], json!([]));
    events.until("left");
    assert!(SIGNS_OF_A_BOARD.iter().all(|sign| !events.text.contains(sign)), "{}", events.text);

    let early = ada.player.get(&game);
    server.advance(1);
    assert!(ada.player.with("If-None-Match", early.header("etag").unwrap()).get(&game).ok()["puzzle"].is_object());
}

#[test]
fn nobody_sees_a_rivals_digits() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let ([ada, ben, _], games) = server.race(json!({}));
    let mut events = ben.follow();
    // Without a game of his own, any board that Ben gets is another's.
    ben.player.delete(&games[1].path()).expect(204);
    games[2].all_but_the_last_move();
    games[0].win();
    for rival in [&games[0], &games[2]] {
        assert_no_board_for(&ben.player, &rival.path(), &ben, &rival.player.id());
    }
    events.catch_up(&ben.read());
    assert!(SIGNS_OF_A_BOARD.iter().all(|sign| !events.text.contains(sign)), "{}", events.text);
    assert!([&games[0].id, ada.events_url()].iter().all(|secret| !events.text.contains(*secret)));
}

#[test]
fn a_ticket_opens_its_stream_and_nothing_else() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let [ada, ben] = server.shared_board(json!({}));
    let (ticket, other) = (ada.events_url().split_once('=').unwrap().1, ada.player.new_room(json!({"type": "race"})));
    for (method, path, body) in calls(&ada.player.strict_game().path(), &ada, &ada.player.id()) {
        assert_eq!(server.with_token(ticket).send(&method, &path, body.clone()).status, 401, "{path}");
        if !path.ends_with("/events") {
            server.send(&method, &format!("{path}?ticket={ticket}"), body).invalid("ticket");
        }
    }
    server.post("/v1/sessions", json!({"id_token": "x", "guest_token": ticket})).expect(422);
    server.new_player().post("/v1/rooms/join", json!({"invite_code": ticket})).refused(404, "not_found");
    server.get(&format!("{}/events?ticket={ticket}", other.path())).refused(404, "not_found");
    // Ben's name with Ada's proof, and each part of it damaged.
    let forged = format!("{}{}", &ben.events_url().split_once('=').unwrap().1[..32], &ticket[32..]);
    let damaged = |at: usize| {
        format!("{}{}{}", &ticket[..at], if &ticket[at..=at] == "A" { "B" } else { "A" }, &ticket[at + 1..])
    };
    for wrong in [forged, damaged(0), damaged(20), damaged(40), ada.entered["invite_code"].as_str().unwrap().into()] {
        server.get(&format!("{}/events?ticket={wrong}", ada.path())).refused(404, "not_found");
    }
    ada.follow();
}

#[test]
fn to_a_stranger_and_to_another_app_a_room_looks_like_none() {
    let server = TestServer::start(&[]);
    let ([ada], key) = (server.shared_board(json!({})), server.new_app("other"));
    key.acting_for("eve").try_to_join(&ada).refused(404, "not_found");
    let (stranger, nowhere) = (server.new_player(), "f".repeat(24));
    for (method, path, body) in calls("", &ada, &ada.player.id()).into_iter().filter(|it| it.1.contains(&ada.id)) {
        let [real, made_up] =
            [&ada.id, &nowhere].map(|id| stranger.send(&method, &path.replace(&ada.id, id), body.clone()));
        assert_eq!(real.refused(404, "not_found"), made_up.json, "{path}");
    }
}
