use crate::harness::*;

#[test]
fn a_race_goes_from_an_invitation_to_places_and_a_rematch_on_every_store() {
    for store in TestStore::both_and_a_cluster().chain(TestStore::sentinel()) {
        let server = TestServer::on(store.into(), &[]);
        let [ada, ben, eve] = server.room_of(json!({"type": "race", "size": 4}));
        let mut events = ben.follow();
        ben.act("start").refused(403, "forbidden");
        has(&ada.act("start").ok(), json!({"status": "playing", "starts_at": server.time_in(3 * SECOND)}));
        assert_eq!(events.until("started")["game_id"], ben.read()["game_id"]);
        server.new_player().try_to_join(&ada).refused(409, "room_started");
        server.advance(3 * SECOND);
        let games = [&ada, &ben, &eve].map(Room::game);
        assert!(games.iter().all(|game| game.solution == games[0].solution && game.created["room_id"] == ada.id));

        games[0].post("moves", games[0].remaining_moves().remove(0)).ok();
        has(&events.until("progress"), json!({"player_id": ada.player.id(), "filled": 1, "mistakes": 0}));
        server.advance(20 * SECOND);
        has(&games[1].win(), json!({"elapsed_ms": 20 * SECOND}));
        games[2].lose();
        ada.act("rematch").refused(409, "room_not_ended");
        server.advance(5 * SECOND);
        games[0].win();
        assert_eq!(ada.of_members("place"), json!([2, 1, null]));
        assert_eq!(ada.of_members("status"), json!(["completed", "completed", "game_over"]));
        assert_eq!(ada.of_members("elapsed_ms"), json!([25 * SECOND, 20 * SECOND, 20 * SECOND]));

        let next = eve.act("rematch").ok();
        has(&next, json!({"type": "race", "size": 4, "status": "waiting", "host_id": eve.player.id()}));
        assert_eq!(events.until("rematch")["next_room_id"], next["id"]);
        has(&ben.act("rematch").ok(), json!({"id": next["id"], "version": 2}));
        events.catch_up(&ben.read());
        assert_eq!(events.room["status"], "ended");
        has(&ben.player.statistics(), json!({"games_played": 1, "games_completed": 1}));
        has(&eve.player.statistics(), json!({"games_played": 1, "games_completed": 0}));
    }
}

#[test]
fn a_race_has_no_pause_restart_or_hint_and_keeps_its_own_time() {
    let server = TestServer::start(&[]);
    let ([ada, _], [game, _]) = server.race(json!({}));
    for route in ["pause", "restart", "hints", "rewind", "check", "share"] {
        game.act(route).refused(409, "not_in_a_race");
    }
    ["hints", "undo"].iter().for_each(|route| drop(ada.act(route).refused(409, "not_in_a_race")));
    let mut moves = game.remaining_moves();
    let reveal = json!({"type": "reveal", "row": moves[1]["row"], "column": moves[1]["column"]});
    for barred in [reveal, json!({"type": "pause"}), json!({"type": "restart"}), json!({"type": "check"})] {
        assert_eq!(game.batch(json!([moves[0], barred])).refused(409, "not_in_a_race")["field"], "/moves/1");
    }
    game.player.patch(&game.path(), json!({"hint_limit": 5})).refused(409, "not_in_a_race");
    game.act("hints").refused(409, "not_in_a_race");

    server.advance(MINUTE);
    let mut first = moves.remove(0);
    first["elapsed_ms"] = json!(1);
    has(&game.post("moves", first).game(), json!({"elapsed_ms": MINUTE}));
    server.advance(MINUTE);
    game.post("moves/batch", json!({"moves": moves, "elapsed_ms": 1, "played_at": START})).ok();
    assert_eq!(ada.of_members("elapsed_ms"), json!([2 * MINUTE, null]));
}

/// The room is put back as it was, which is what a server leaves that dies between a game's commit and the room's.
#[test]
fn places_follow_the_commits_whatever_news_was_lost() {
    on_both_stores(|server| {
        server.without_floor("default");
        let (seats, games) = server.race::<3>(json!({}));
        let record = (seats[0].id.clone(), "room".to_owned());
        let before = server.store.records().remove(&record).unwrap();
        for racer in [2, 0] {
            server.advance(SECOND);
            games[racer].batch(json!(games[racer].remaining_moves())).ok();
            server.store.overwrite(&record, &before);
        }
        server.advance(SECOND);
        games[1].batch(json!(games[1].remaining_moves())).ok();
        assert_eq!(seats[0].of_members("place"), json!([2, 3, 1]));
    });
}

#[test]
fn racers_who_finish_at_once_on_two_servers_get_places_in_the_order_of_their_times() {
    let Some(store) = TestStore::redis() else { return };
    let servers = [(); 2].map(|()| Process::spawn(serving(&store.url).args(["--rate-limit", "off"])));
    store.without_floor("default", &[&servers[0], &servers[1]]);
    let races: Vec<[Room; 6]> = (0..8).map(|_| servers[0].room_of(json!({"type": "race", "size": 4}))).collect();
    races.iter().for_each(|seats| drop(seats[0].act("start").ok()));
    for seats in &races {
        until(|| seats[0].player.get(&seats[0].game_path()).ok()["board"].is_object());
        let games: Vec<_> = (0..6).map(|seat| seats[seat].game().at(&servers[seat % 2])).collect();
        let moves = json!(games[0].remaining_moves());
        in_parallel(6, |seat| games[seat].batch(moves.clone()).ok());
        let mut members = seats[0].read()["members"].as_array().unwrap().clone();
        members.sort_by_key(|member| member["place"].as_u64());
        assert!(members.iter().zip(1..).all(|(member, place)| member["place"] == place), "{members:?}");
        assert!(members.is_sorted_by_key(|member| member["elapsed_ms"].as_u64()), "{members:?}");
    }
}

#[test]
fn two_servers_that_make_the_racers_games_at_once_take_none_for_deleted() {
    let Some(store) = TestStore::redis() else { return };
    let servers = [(); 2].map(|()| Process::spawn(serving(&store.url).args(["--rate-limit", "off"])));
    for _ in 0..30 {
        let seats: [Room; 8] = servers[0].room_of(json!({"type": "race", "size": 6}));
        in_parallel(4, |number| seats[0].at(&servers[number % 2]).act("start").ok());
        assert_eq!(seats[0].of_members("status"), json!(["playing"; 8].to_vec()));
    }
}

#[test]
fn whoever_looks_after_the_time_limit_settles_it_once() {
    on_both_stores(|server| {
        let ([ada, _, _], games) = server.race(json!({"time_limit_ms": MINUTE}));
        assert_eq!(ada.read()["ends_at"], server.time_in(MINUTE));
        let late = games[1].all_but_the_last_move();
        server.advance(MINUTE - 1);
        games[0].win();
        server.advance(HOUR);
        games[1].post("moves", late).refused(409, "game_ended");
        has(&games[1].read(), json!({"status": "game_over", "elapsed_ms": MINUTE}));
        in_parallel(4, |_| has(&ada.read(), json!({"status": "ended"})));
        assert_eq!(ada.of_members("elapsed_ms"), json!([MINUTE - 1, MINUTE, MINUTE]));
        games.iter().for_each(|game| assert_eq!(game.player.statistics()["games_played"], 1));
    });
}

#[test]
fn the_list_of_games_and_the_export_settle_a_time_limit_too() {
    let server = TestServer::start(&[]);
    let ([ada, ben], _) = server.race(json!({"time_limit_ms": MINUTE}));
    [&ada, &ben].iter().for_each(|racer| drop(racer.act("leave").expect(204)));
    server.advance(HOUR);
    assert_eq!(ada.player.get("/v1/games?status=playing").ok()["items"], json!([]));
    assert_eq!(ben.player.get("/v1/me/export").ok()["games"][0]["status"], "game_over");
}

#[test]
fn a_races_ban_on_hints_stays_out_of_the_next_game() {
    let server = TestServer::start(&[]);
    let ([ada, _], games) = server.race(json!({}));
    ada.player.new_game(json!({"replaces": games[0].id})).act("hints").ok();
}

#[test]
fn a_server_that_last_saw_the_room_before_the_others_came_settles_it() {
    let server = TestServer::start(&[]);
    let ([ada], twin) = (server.room_of(json!({"type": "race", "time_limit_ms": MINUTE})), server.twin());
    twin.new_player().join(&ada);
    ada.at(&twin).act("start").ok();
    server.advance(HOUR);
    assert_eq!(ada.of_members("status"), json!(["game_over", "game_over"]));
}

#[test]
fn a_stream_hears_of_the_time_limit_though_nobody_asks() {
    let store = TestStore::sqlite();
    let server = Process::serve(&store.url);
    let [board] = server.shared_board(json!({"time_limit_ms": 1000}));
    let [ada, _] = server.room_of(json!({"type": "race", "time_limit_ms": 1000}));
    ada.act("start").ok();
    for mut events in [board.follow(), ada.follow()] {
        while events.room["status"] != "ended" {
            events.next().unwrap();
        }
        assert_eq!(events.room["members"][0]["status"], "game_over");
    }
}

#[test]
fn a_racer_can_give_up_or_leave_and_a_result_stays() {
    let server = TestServer::start(&[]);
    server.without_floor("default");
    let ([ada, ben, eve, _], games) = server.race(json!({}));
    games[0].win();
    ada.act("leave").expect(204);
    eve.act("leave").expect(204);
    has(&games[2].win(), json!({"status": "completed"}));
    has(&ben.read(), json!({"status": "playing", "host_id": ben.player.id()}));
    games[3].player.delete(&games[3].path()).expect(204);
    games[1].win();
    assert_eq!(ben.of_members("status"), json!(["completed", "completed", "left", "game_over"]));
    assert_eq!(ben.of_members("place"), json!([1, 2, null, null]));
    assert_eq!(ben.of_members("has_left"), json!([true, false, true, false]));
    games[3].player.get(&games[3].path()).refused(404, "not_found");
}
