//! Work that spans two owners is finished though its server is killed and nobody asks again.

use std::sync::Arc;
use std::time::Duration;

use crate::harness::*;

/// Runs `scene` with the line to Redis going dead after each number of commits in turn, until one lets it finish. The
/// scene is given a server behind that line, a sound one, and a function that starts the count. `check` gets what the
/// scene gave, once the first server is dead and the other has emptied the outboxes.
fn cut_at_each_commit<T>(
    scene: impl Fn(&TestServer, &TestServer, &dyn Fn()) -> (bool, T) + Sync,
    check: impl Fn(&TestServer, T) + Sync,
) {
    if TestStore::redis().is_none() {
        return;
    }
    let cut_after = |commits| {
        let store = TestStore::redis().unwrap();
        let proxy = Proxy::to(store.nodes[0].port, 0.0, Duration::ZERO);
        let mut behind = TestStore::sqlite();
        behind.url = format!("redis://127.0.0.1:{}", proxy.port);
        let (sound, doomed) = (TestServer::on(Arc::new(store), &[]), TestServer::on(Arc::new(behind), &[]));
        let (has_finished, left) = scene(&doomed, &sound, &|| proxy.go_dead_after(Some(commits)));
        drop(doomed);
        until(|| {
            sound.advance(SECOND);
            sound.store.has_empty_outboxes()
        });
        check(&sound, left);
        has_finished
    };
    let has_finished = |round: usize| in_parallel(4, |number| cut_after(4 * round + number))[3];
    assert!((0..10).any(has_finished));
}

#[test]
fn a_deletion_that_has_begun_is_finished_and_told_once() {
    let scene = |doomed: &TestServer, sound: &TestServer, count: &dyn Fn()| {
        let key = sound.new_app("own");
        let (host, player) = (key.new_player(), key.new_player());
        let (room, daily) = (host.new_room(json!({"type": "race"})), player.daily_game());
        player.join(&room);
        sound.advance(MINUTE);
        daily.win();
        let (id, mut feed) = (player.id(), key.feed());
        feed.next::<3>();
        count();
        (player.at(doomed).delete("/v1/me").status == 204, (player, id, room, feed))
    };
    cut_at_each_commit(scene, |sound, (player, id, room, mut feed)| {
        let is_there = player.get("/v1/me").status == 200;
        assert_eq!(sound.store.players().contains(&id), is_there);
        assert_eq!(room.read().to_string().contains(&id), is_there);
        assert_eq!(types_of(&feed.catch_up()[3..]), vec!["player.deleted"; usize::from(!is_there)]);
    });
}

#[test]
fn a_merge_that_has_begun_is_finished_and_told_once() {
    let scene = |doomed: &TestServer, sound: &TestServer, count: &dyn Fn()| {
        let key = sound.new_app("own");
        let (user, guest) = (key.signed_in("ada"), key.new_player());
        let (daily, mut feed) = (guest.daily_game(), key.feed());
        sound.advance(MINUTE);
        daily.win();
        feed.next::<3>();
        count();
        let signed_in =
            key.at(doomed).post("/v1/sessions", json!({"external_id": "ada", "guest_token": guest.token()}));
        (signed_in.status == 201, (user, guest, feed))
    };
    cut_at_each_commit(scene, |_, (user, guest, mut feed)| {
        let has_merged = guest.get("/v1/me").status == 401;
        assert_eq!(types_of(&feed.catch_up()[3..]), vec!["player.merged"; usize::from(has_merged)]);
        assert_eq!(user.statistics()["games_completed"], usize::from(has_merged));
        let ranked = if has_merged { user.id() } else { guest.id() };
        let leaderboard = feed.key.get("/v1/daily/today/leaderboard").ok();
        assert!(leaderboard["total"] == 1 && leaderboard["items"][0]["player_id"] == ranked, "{leaderboard}");
    });
}

#[test]
fn a_racers_result_reaches_their_room() {
    let scene = |doomed: &TestServer, sound: &TestServer, count: &dyn Fn()| {
        let key = sound.new_app("own");
        let room = key.acting_for("ada").new_room(json!({"type": "race", "size": 4}));
        let rival = key.acting_for("ben").join(&room);
        room.act("start").ok();
        [doomed, sound].iter().for_each(|server| server.advance(MINUTE));
        rival.game().lose();
        let (game, mut feed) = (room.game(), key.feed());
        let last = game.all_but_the_last_move();
        until(|| sound.store.has_empty_outboxes());
        count();
        game.at(doomed).post("moves", last);
        (types_of(feed.catch_up()).contains(&"room.ended"), (game, feed))
    };
    cut_at_each_commit(scene, |_, (game, mut feed)| {
        let has_won = game.read()["status"] == "completed";
        let ended = Vec::from_iter(feed.catch_up().iter().filter(|event| event["type"] == "room.ended"));
        assert_eq!(Vec::from_iter(ended.iter().map(|it| &it["members"][0]["place"])), vec![1; usize::from(has_won)]);
    });
}

/// The store is set to what a server leaves that is killed right after a join's commit, which a deletion has overtaken.
#[test]
fn a_player_who_was_deleted_during_their_own_join_leaves_the_room_and_the_club() {
    let server = TestServer::start(&[]);
    let (host, player) = (server.new_player(), server.player_with(json!({"display_name": "Zoë"})));
    let (room, (club, invite), id) = (host.new_room(json!({"type": "race"})), host.new_club(), player.id());
    until(|| server.store.has_empty_outboxes());
    let sql = server.store.sql();
    sql.execute_batch(
        "CREATE TRIGGER cut BEFORE DELETE ON records WHEN OLD.key = 'outbox' BEGIN SELECT raise(FAIL, 'cut'); END",
    )
    .unwrap();
    player.join(&room);
    player.post("/v1/clubs/join", invite).ok();
    sql.execute("DELETE FROM records WHERE lower(hex(player)) = ? AND key <> 'outbox'", [&id]).unwrap();
    let store = Arc::clone(&server.store);
    drop(server);
    sql.execute_batch("DROP TRIGGER cut").unwrap();
    assert!(store.mentions(&id));

    let server = TestServer::on(store, &[]);
    server.advance(10 * SECOND);
    until(|| !server.store.mentions(&id));
    assert_eq!(host.at(&server).get(&club).ok()["member_count"], 1);
    assert!(!room.at(&server).read().to_string().contains("Zoë"));
}

#[test]
fn a_feed_that_cannot_be_written_holds_up_no_game_and_gets_all_in_order_later() {
    let store = TestStore::sqlite();
    let server = Process::with_metrics(&mut serving(&store.url));
    let key = store.new_app("own", &server);
    let mut games = Vec::new();
    store.without_feeds(|| {
        let player = key.new_player();
        games.extend((0..3).map(|_| player.strict_game().lose()["id"].take()));
        let overdue = |line: &str| line.strip_prefix("ninefold_outbox_overdue_seconds ")?.parse::<f64>().ok();
        until(|| server.metrics().lines().find_map(overdue).unwrap() >= 5.0);
        assert!(key.feed().catch_up().is_empty());
    });
    let [_, ended @ ..] = key.feed().next::<4>();
    assert_eq!(ended.map(|mut event| event["attempt"]["game_id"].take()), games[..]);
    until(|| server.metric("outbox_delay_seconds_count") >= 7);
}

#[test]
fn a_damaged_outbox_does_not_keep_its_player_from_being_deleted() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    let mut player = None;
    // Once feeds work again, a sound outbox may be emptied at any moment.
    server.store.without_feeds(|| {
        let id = player.insert(key.new_player()).id();
        server.store.overwrite(&(id, "outbox".into()), b"\x01damaged beyond repair");
    });
    let (player, id) = player.map(|player| (player.clone(), player.id())).unwrap();
    player.delete("/v1/me").expect(204);
    assert!(!server.store.players().contains(&id));
}
