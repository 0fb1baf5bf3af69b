//! Players whom an app knows by its own ids.

use std::collections::HashSet;

use crate::harness::*;
use crate::players::export::veteran;

#[test]
fn fifty_first_requests_through_two_servers_make_one_player() {
    for store in TestStore::both_and_a_cluster() {
        let server = TestServer::on(store.into(), &[]);
        let (key, twin) = (server.new_app("bot"), server.twin());
        let ids = in_parallel(50, |number| match (key.at([&server, &twin][number % 2]), number % 10 < 2) {
            (key, true) => key.signed_in("ada").id(),
            (key, false) => key.acting_for("ada").id(),
        });
        assert_eq!((ids.iter().collect::<HashSet<_>>().len(), server.store.players().len()), (1, 1));
    }
}

#[test]
fn a_session_gives_a_named_token_and_the_oldest_of_ten_gives_way() {
    on_both_stores(|server| {
        let key = server.new_app("studio");
        let sign_in = |name: &str| key.post("/v1/sessions", json!({"external_id": "ada", "name": name})).expect(201);
        let first = sign_in("Phone");
        has(&first, json!({"created": true, "player": {"app": "studio", "external_id": "ada"}}));
        let phone = server.with_token(first["token"].as_str().unwrap());
        (0..9).for_each(|_| has(&sign_in("Tablet"), json!({"created": false, "player": first["player"]})));
        has(&phone.get("/v1/me/tokens").ok()["items"][0], json!({"name": "Phone", "current": true}));
        sign_in("");
        phone.get("/v1/me").refused(401, "unauthorized");

        let bob = key.signed_in("bob");
        bob.delete(&format!("/v1/me/tokens/{}", bob.get("/v1/me/tokens").ok()["items"][0]["id"].as_str().unwrap()))
            .expect(204);
        for bad in ["two words", "", &"x".repeat(129)] {
            key.acting_for(bad).get("/v1/me").invalid("Ninefold-Player");
        }
        key.signed_in("bob").acting_for("ada").get("/v1/me").refused(403, "forbidden");
    });
}

#[test]
fn a_deleted_user_leaves_no_trace_and_starts_afresh_on_every_server() {
    on_both_stores(|server| {
        let (key, twin) = (server.new_app("bot"), server.twin());
        let (here, there) = (key.acting_for("ada"), key.acting_for("ada").at(&twin));
        let (id, game) = (here.id(), there.daily_game());
        game.win();
        here.post("/v1/clubs/join", json!({"external_id": "chat"})).ok();
        key.delete(&format!("/v1/app/players/{id}")).expect(204);
        // The app's feed keeps the id for its seven days.
        [server, &twin].iter().for_each(|server| server.advance(8 * DAY));
        until(|| !server.store.mentions(&id));
        game.act("restart").refused(404, "not_found");
        assert!(there.id() != id && there.id() == here.id());
    });
}

/// Moves the server's clock. Redis expires keys by its own clock, so their lifetimes are shortened by as much.
fn pass_time(server: &TestServer, milliseconds: i64) {
    let shorten = "for _, key in ipairs(redis.call('KEYS', '*')) do \
                   local left = redis.call('PTTL', key) \
                   if left > 0 then redis.call('PEXPIRE', key, left - ARGV[1]) end end";
    server.advance(milliseconds);
    for node in &server.store.nodes {
        node.run::<()>(&["EVAL", shorten, "0", &milliseconds.to_string()]);
    }
}

#[test]
fn a_user_and_their_club_last_while_they_play_and_then_go_from_the_store() {
    let periods = ["--keep-players", "4h", "--keep-new-players", "4h", "--keep-unfinished-games", "4h"];
    // No game ends here, but the shortest period sets how often SQLite is swept, in real time.
    let flags = [&periods[..], &["--keep-ended-games", "1s", "--rate-limit", "off"][..]].concat();
    for store in TestStore::both() {
        let server = TestServer::on(store.into(), &flags);
        let key = server.new_app("bot");
        let (user, idle_id) = (key.acting_for("ada"), key.acting_for("bob").id());
        let (id, (club, _), game) = (user.id(), user.new_club(), user.strict_game());
        for _ in 0..35 {
            pass_time(&server, 12 * MINUTE);
            game.toggle(0, 2, 1).ok();
            user.get(&club).ok();
        }
        // Once the idle user has gone, the store has had its chance to drop the active one too.
        until(|| !server.store.players().contains(&idle_id));
        user.get(&club).ok();
        let twin = TestServer::on(server.store.clone(), &flags);
        twin.set_time(&server.time_in(0));
        assert_eq!(user.at(&twin).id(), id);
        drop(twin);
        pass_time(&server, 5 * HOUR);
        until(|| server.store.records_outside_feeds().keys().all(|(_, name)| name == "apps"));
    }
}

#[test]
fn a_backup_carries_apps_users_clubs_and_moderation_between_any_two_stores() {
    let stores: Vec<TestStore> = TestStore::both_and_a_cluster().chain([TestStore::sqlite()]).collect();
    let server = Process::serve(&stores[0].url);
    let key = stores[0].new_app("studio", &server);
    stores[0].without_floor("studio", &[&server]);
    let (guest, hidden) = (veteran(&key), veteran(&key));
    key.post("/v1/sessions", json!({"external_id": "ada", "guest_token": guest.token()})).expect(201);
    key.patch(&format!("/v1/app/players/{}", hidden.id()), json!({"hidden": true})).ok();
    let club = key.acting_for("ada").post("/v1/clubs/join", json!({"external_id": "chat"})).ok()["id"].take();
    let date = guest.get("/v1/me/export").ok()["dailies"][0]["date"].take();
    let (club, date) = (club.as_str().unwrap(), date.as_str().unwrap());
    let own = json!({"puzzle_code": key.code_of("diagonal", crate::common::EXAMPLE)});
    key.send("PUT", &format!("/v1/app/daily/{date}"), own.to_string()).ok();
    let seen_at = |server: &Client| {
        let paths = [
            "/v1/app".into(),
            "/v1/app/events".into(),
            "/v1/me".into(),
            "/v1/clubs".into(),
            format!("/v1/me/dailies?month={}", &date[..7]),
            format!("/v1/daily/{date}?variant=diagonal"),
            format!("/v1/daily/{date}/leaderboard"),
            format!("/v1/clubs/{club}/week/{date}"),
        ];
        paths.map(|path| key.at(server).acting_for("ada").get(&path).ok())
    };
    until(|| stores[0].has_empty_outboxes());
    for pair in stores.windows(2) {
        let file = pair[0].folder.path().join("backup");
        transfer("backup", &pair[0], &file);
        transfer("restore", &pair[1], &file);
        let seen = seen_at(&Process::serve(&pair[1].url));
        assert!(seen[6]["total"] == 1 && seen[7]["total"] == 1);
        assert_eq!(seen, seen_at(&server));
    }
}
