//! `ninefold apps`, while servers run.

use crate::harness::*;
use crate::players::export::veteran;

#[test]
fn keys_rotate_and_settings_reach_a_running_server() {
    on_both_stores(|server| {
        let (made, store) = (server.store.apps(&["create", "studio"]), &server.store);
        let [old, new] =
            [made.clone(), store.apps(&["add-key", "studio"])].map(|it| server.with_token(it["key"].as_str().unwrap()));
        has(&new.get("/v1/app").ok(), json!({"name": "studio", "signup": "open", "min_ranked_ms_per_cell": 200}));
        let (guest, sign_up) = (old.new_player(), || server.post("/v1/players", json!({"app": "studio"})));
        assert_eq!(sign_up().expect(201)["app"], "studio");
        let listed = store.apps(&["list"]);
        assert_eq!(
            [&listed["items"][0]["name"], &listed["items"][1]["keys"][0]["id"]],
            [&json!("default"), &made["key_id"]]
        );
        assert!(!listed.to_string().contains(&old.token()[25..]));

        store.apps(&["set", "studio", "--signup", "closed"]);
        store.apps(&["revoke-key", "studio", made["key_id"].as_str().unwrap()]);
        until(|| old.get("/v1/app").status == 401);
        sign_up().refused(403, "signup_closed");
        guest.post("/v1/players", json!({})).refused(403, "signup_closed");
        assert_eq!(new.post("/v1/players", json!({})).expect(201)["app"], "studio");
        server.post("/v1/players", json!({"app": "nobodys"})).refused(404, "not_found");

        let (earlier, key) = (server.new_player(), store.apps(&["add-key", "default"])["key"].take());
        server.with_token(key.as_str().unwrap()).get(&format!("/v1/app/players/{}", earlier.id())).ok();
    });
}

#[test]
fn a_command_that_cannot_work_says_why() {
    let store = TestStore::sqlite();
    store.apps(&["create", "studio"]);
    for (words, cause) in [
        ("create studio", "already"),
        ("create default", "already"),
        ("create Studio", "a-z"),
        ("delete default", "cannot be deleted"),
        ("add-key nobodys", "no app of that name"),
        ("revoke-key studio ffffffffffffffffffffffff", "no key with that id"),
        ("set studio --jwks-url http://keys.example/jwks", "https://"),
        ("set studio --jwks-url http://localhost@keys.example/", "https://"),
    ] {
        let output = ninefold().arg("apps").args(words.split(' ')).args(["--store", &store.url]).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn deleting_an_app_removes_all_that_it_owned_and_nothing_else() {
    let stores: Vec<TestStore> = TestStore::both_and_a_cluster().collect();
    in_parallel(stores.len(), |number| {
        let (store, server) = (&stores[number], Process::serve(&stores[number].url));
        store.without_floor("default", &[&server]);
        let bystander = veteran(&server);
        until(|| store.has_empty_outboxes());
        // The server stores the default app's solving times when it likes.
        let names =
            || Vec::from_iter(store.records().into_keys().filter(|(owner, _)| *owner != hex::encode("daily__times")));
        let (kept, players) = (names(), store.players());
        let key = store.new_app("doomed", &server);
        store.without_floor("doomed", &[&server]);
        let (guest, user) = (veteran(&key), key.acting_for("ada"));
        user.post("/v1/clubs/join", json!({"external_id": "chat"})).ok();
        user.post("/v1/rooms/match", json!({})).ok();
        user.daily_game().win();
        let ids = [guest.id(), user.id()];
        key.get("/v1/app").ok();
        store.apps(&["delete", "doomed"]);
        [&guest, &user].iter().for_each(|caller| drop(caller.get("/v1/me").refused(401, "unauthorized")));
        assert_eq!(names(), kept);
        assert!(store.players() == players && ids.iter().all(|id| !store.mentions(id)));
        assert_eq!(bystander.get("/v1/daily/today/leaderboard").ok()["total"], 1);
        assert_eq!(store.new_app("doomed", &server).acting_for("ada").statistics()["games_played"], 0);
    });
}

#[test]
fn one_key_plays_for_five_thousand_users_and_is_held_to_its_apps_rate() {
    let server = TestServer::start(&[]);
    let key = server.new_app("bot");
    // Two and a half times what an address may use at once.
    in_parallel(4, |thread| {
        for number in 0..1250 {
            let user = key.acting_for(&format!("{thread}-{number}"));
            let game = user.post("/v1/games", json!({"daily_date": "today"})).expect(201);
            user.post(&format!("/v1/games/{}/moves", game["id"].as_str().unwrap()), json!({"type": "fill_notes"})).ok();
            user.get("/v1/daily/today/leaderboard").ok();
        }
    });
    let day = json!({"date": "2026-03-10", "new_players": 5000, "games_started": 5000, "games_ended": 0});
    until(|| key.get("/v1/app").ok()["days"] == json!([day]));

    server.store.apps(&["set", "bot", "--rate-limit", "1"]);
    until(|| key.get("/v1/app").json["detail"].as_str().is_some_and(|it| it.contains("from this app")));
    server.new_app("another").get("/v1/app").ok();
    server.new_player();
}

#[test]
fn a_move_through_a_key_is_one_call_to_the_store() {
    let store = TestStore::sqlite();
    let server = Process::with_metrics(&mut serving(&store.url));
    let game = store.new_app("bot", &server).acting_for("ada").strict_game();
    let loads = || server.metric(r#"store_duration_seconds_count{operation="load"}"#);
    let before = loads();
    (0..40).for_each(|_| drop(game.toggle(0, 2, 1).ok()));
    // The eighth move reads the outbox, to set the timer that trims its game.
    assert_eq!(loads(), before + 1);
}
