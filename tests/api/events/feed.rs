//! What an app's feed has, and how its cursors behave.

use std::sync::Arc;

use crate::harness::*;
use crate::players::reports::report;

#[test]
fn a_players_life_is_in_the_feed_in_order_and_in_no_other_apps() {
    for store in TestStore::both_and_a_cluster() {
        let server = TestServer::on(Arc::new(store), &[]);
        let (key, other_key) = (server.new_app("own"), server.new_app("other"));
        let (mut feed, mut other_feed) = (key.feed(), other_key.feed());
        assert!(feed.catch_up().is_empty() && feed.cursor.is_some());
        let guest = key.player_with(json!({"display_name": "Zoë"}));
        let id = guest.id();
        has(&feed.next::<1>()[0], json!({"type": "player.created", "player_id": id, "at": server.time_in(0)}));

        let daily = guest.daily_game();
        server.advance(2 * MINUTE);
        daily.win();
        let [ended] = feed.next();
        assert_eq!(ended["attempt"], guest.get("/v1/me/attempts").ok()["items"][0]);
        assert_eq!(ended["daily_streak"], guest.statistics()["daily_streak"]);
        has(&ended, json!({"type": "attempt.ended", "source": "server", "ranked": true, "external_id": null}));

        let reports = json!({"attempts": [report("offline", &daily.created["puzzle"]["code"], START)]});
        (0..2).for_each(|_| drop(guest.post("/v1/me/attempts", reports.clone()).ok()));
        has(&feed.next::<1>()[0], json!({"source": "report", "ranked": false, "attempt": {"id": "offline"}}));

        let user = key.signed_in("ada");
        has(&feed.next::<1>()[0], json!({"type": "player.created", "external_id": "ada"}));
        key.post("/v1/sessions", json!({"external_id": "ada", "guest_token": guest.token()})).expect(201);
        has(&feed.next::<1>()[0], json!({"type": "player.merged", "player_id": id, "into_player_id": user.id()}));
        let user_id = user.id();
        user.delete("/v1/me").expect(204);
        has(&feed.next::<1>()[0], json!({"type": "player.deleted", "player_id": user_id}));

        let all = json!(key.feed().catch_up()).to_string();
        assert!(!all.contains("external_id") && !all.contains("Zoë"), "{all}");
        let counts = json!([{"date": &START[..10], "new_players": 2, "games_started": 2, "games_ended": 2}]);
        assert_eq!(key.get("/v1/app").ok()["days"], counts);
        assert!(other_feed.catch_up().is_empty());
        other_key.get(&feed.next_path()).refused(410, "cursor_expired");
        key.get("/v1/app/events?after=x").invalid("after");
    }
}

#[test]
fn an_attempt_with_progress_is_abandoned_by_a_restart_a_replacement_or_a_deletion() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    let (player, mut feed) = (key.new_player(), key.feed());
    let game = player.new_game(json!({"size": 4}));
    let (moves, restart) = (game.remaining_moves(), vec![json!({"type": "restart"})]);
    game.act("restart").ok();
    player.delete(&player.strict_game().path()).expect(204);
    server.advance(5 * SECOND);
    game.batch(json!([&moves[..2], &restart, &moves, &restart, &moves[..1]].concat())).ok();
    let next = player.new_game(json!({"replaces": game.id}));
    next.batch(json!(next.remaining_moves()[..3])).ok();
    player.delete(&next.path()).expect(204);
    let [_, restarted, ended, replaced, deleted] = feed.next();
    let level = json!({"type": "attempt.abandoned", "variant": "classic", "size": 4, "difficulty": "easy"});
    [&restarted, &replaced, &deleted].iter().for_each(|event| has(event, level.clone()));
    has(&restarted, json!({"game_id": game.id, "filled": 2, "to_fill": moves.len(), "elapsed_ms": 5000}));
    assert_eq!(
        (&ended["type"], &replaced["filled"], &deleted["filled"]),
        (&json!("attempt.ended"), &json!(1), &json!(3))
    );
}

#[test]
fn rooms_end_at_their_time_limit_though_nobody_looks() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        let (mut feed, users) = (key.feed(), ["ada", "ben"].map(|name| key.acting_for(name)));
        let start = |kind: &str| {
            let room = users[0].new_room(json!({"type": kind, "size": 4, "time_limit_ms": MINUTE}));
            users[1].join(&room);
            room.act("start").ok();
            room
        };
        let (race, board) = (start("race"), start("together"));
        server.advance(30 * SECOND);
        race.game().win();
        board.post("moves", key.moves_to_solve(&board.read()).remove(0)).ok();
        has(&feed.next::<3>()[2], json!({"source": "room", "room_id": race.id, "external_id": "ada"}));

        server.advance(MINUTE);
        until(|| feed.catch_up().len() >= 6);
        server.advance(10 * SECOND);
        until(|| feed.catch_up().len() == 7);
        let of = |kind: &str, room: &Room| {
            feed.events[3..].iter().find(|it| it["type"] == kind && it["room_id"] == room.id).unwrap()
        };
        let members = &of("room.ended", &race)["members"];
        has(&members[0], json!({"external_id": "ada", "status": "completed", "place": 1, "elapsed_ms": 27_000}));
        has(&members[1], json!({"external_id": "ben", "status": "game_over", "place": null}));
        has(of("attempt.ended", &race), json!({"external_id": "ben", "attempt": {"outcome": "game_over"}}));
        has(&of("room.ended", &board)["members"][0], json!({"status": "game_over"}));
        has(of("attempt.ended", &board), json!({"external_id": "ada", "source": "room"}));
        assert_eq!(users.each_ref().map(|user| user.statistics()["games_played"].take()), [2, 1]);
        until(|| server.store.has_empty_outboxes());
    });
}

#[test]
fn events_go_after_seven_days_and_only_a_cursor_that_would_skip_some_is_refused() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        let [mut at_start, mut behind, mut ahead] = [(); 3].map(|()| key.feed());
        at_start.catch_up();
        key.new_player().strict_game();
        behind.next::<1>();
        key.new_player();
        ahead.next::<2>();
        server.advance(6 * DAY);
        let kept = key.new_player().id();
        until(|| key.feed().catch_up().len() == 3);
        server.advance(DAY + 2 * MINUTE);
        until(|| key.feed().catch_up().len() == 1);
        [at_start, behind].iter().for_each(|old| drop(key.get(&old.next_path()).refused(410, "cursor_expired")));
        assert_eq!(ahead.next::<1>()[0]["player_id"], kept);

        server.advance(7 * DAY);
        until(|| server.store.records().keys().all(|(_, name)| !name.starts_with("event") && name != "outbox"));
        let mut late = key.feed();
        assert!(late.catch_up().is_empty() && late.cursor == ahead.cursor);
        key.new_player();
        assert_eq!(ahead.next::<1>(), late.next::<1>());
        has(&key.get("/v1/app").ok()["days"][0], json!({"new_players": 2, "games_started": 1}));
    });
}

#[test]
fn a_restore_keeps_what_was_not_delivered_and_refuses_a_cursor_that_is_ahead_of_it() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let (key, file) = (server.new_app("own"), server.store.folder.path().join("backup"));
    let (mut early, mut late) = (key.feed(), key.feed());
    server.set_time(&jiff::Timestamp::now().to_string());
    let (player, leaver) = (key.new_player(), key.new_player());
    let code = player.new_game(json!({"size": 4})).created["puzzle"]["code"].take();
    // More than one entry of a backup holds.
    for batch in 0..22 {
        let reports = (0..50).map(|number| report(&format!("{batch}-{number}"), &code, &server.time_in(0)));
        until(|| server.store.has_empty_outboxes());
        player.post("/v1/me/attempts", json!({"attempts": Vec::from_iter(reports)})).ok();
    }
    early.next::<1102>();
    server.store.without_feeds(|| {
        player.strict_game().lose();
        leaver.delete("/v1/me").refused(503, "store_unavailable");
        transfer("backup", &server.store, &file);
    });
    server.advance(10 * SECOND);
    key.new_player();
    late.next::<1105>();

    for target in TestStore::both_and_a_cluster() {
        transfer("restore", &target, &file);
        let restored = Process::serve(&target.url);
        let key = key.at(&restored);
        let mut resumed = FeedReader { key: key.clone(), cursor: early.cursor.clone(), events: Vec::new() };
        assert_eq!(types_of(&resumed.next::<2>()), ["player.deleted", "attempt.ended"]);
        (0..3).for_each(|_| drop(key.new_player()));
        resumed.next::<3>();
        key.get(&late.next_path()).refused(410, "cursor_expired");
        assert_eq!(key.feed().catch_up()[..1102], early.events);
        assert_eq!(target.players().len(), 4);
    }
}

#[test]
fn a_deleted_app_takes_its_feed_along() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        server.store.apps(&["set", "own", "--webhook-url", &Receiver::start(Manner::Well).url]);
        let player = key.new_player();
        player.strict_game().lose();
        key.feed().next::<2>();
        server.store.apps(&["delete", "own"]);
        assert_eq!(Vec::from_iter(server.store.records().into_keys().map(|(_, name)| name)), ["apps"]);
    });
}
