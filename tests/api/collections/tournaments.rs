//! A ranked collection's standings, up to its close and after it.

use crate::harness::*;

fn sign_in(key: &Client, guest: &Client, external_id: &str) {
    key.post("/v1/sessions", json!({"external_id": external_id, "guest_token": guest.token()})).expect(201);
}

fn wait_until_final(server: &TestServer, key: &Client) {
    until(|| {
        server.advance(SECOND);
        key.get("/v1/collections/cup").ok()["final"] == true
    });
}

#[test]
fn more_puzzles_rank_first_and_then_the_lower_total_also_across_a_merge_a_deletion_and_hiding() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        key.new_cup(3, json!({"ranked": true}));
        let [ada, bob, eve] = ["ada", "bob", "eve"].map(|name| key.signed_in(name));
        let guest = key.new_player();
        for (player, index, seconds) in
            [(&ada, 0, 50), (&bob, 0, 10), (&bob, 1, 70), (&eve, 2, 5), (&eve, 1, 60), (&guest, 0, 2), (&guest, 2, 20)]
        {
            assert_eq!(server.win_cup_game(player, index, seconds)["ranked"], true);
        }
        let [a, b, e, g] = [&ada, &bob, &eve, &guest].map(Client::id);
        assert_eq!(key.cup_rows(""), [(g, 2, 22), (e.clone(), 2, 65), (b.clone(), 2, 80), (a.clone(), 1, 50)]);
        assert_eq!(key.cup_rows("&index=1"), [(e.clone(), 1, 60), (b.clone(), 1, 70)]);
        let (club, invite) = ada.new_club();
        bob.post("/v1/clubs/join", invite).ok();
        has(
            &ada.get(&format!("/v1/collections/cup/leaderboard?club={}", &club[10..])).ok(),
            json!({"total": 2, "me": {"rank": 2}}),
        );

        sign_in(&key, &guest, "ada");
        assert_eq!(key.cup_rows(""), [(e.clone(), 2, 65), (a.clone(), 2, 70), (b.clone(), 2, 80)]);
        key.patch(&format!("/v1/app/players/{e}"), json!({"hidden": true})).ok();
        server.win_cup_game(&eve, 0, 1);
        has(&eve.get("/v1/collections/cup/leaderboard").ok()["me"], json!({"rank": 1, "solved": 3}));
        bob.delete("/v1/me").expect(204);
        assert_eq!((key.cup_rows(""), key.cup_rows("&index=1")), (vec![(a.clone(), 2, 70)], vec![]));
        key.patch(&format!("/v1/app/players/{e}"), json!({"hidden": false})).ok();
        assert_eq!(key.cup_rows(""), [(e.clone(), 3, 66), (a.clone(), 2, 70)]);
        assert_eq!(key.cup_rows("&index=0"), [(e, 1, 1), (a, 1, 50)]);
        let (owner, _) = server.store.records().into_keys().find(|(_, name)| name == "collection").unwrap();
        assert!(server.store.nodes.iter().all(|node| {
            !node
                .run::<Vec<Vec<u8>>>(&["HKEYS", &format!("nf:{{{owner}}}:1:board-index")])
                .contains(&hex::decode(&b).unwrap())
        }));
    });
}

#[test]
fn the_close_can_move_and_waits_for_every_result_and_is_then_final() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        let mut cup = key.new_cup(2, json!({"ranked": true, "closes_at": server.time_in(MINUTE)}));
        let [ada, bob] = ["ada", "bob"].map(|name| key.signed_in(name));
        let (guest, in_time, late) = (key.new_player(), ada.cup_game(0), bob.cup_game(0));
        cup["closes_at"] = json!(server.time_in(HOUR));
        key.put_cup(&cup).ok();
        server.win_cup_game(&guest, 1, 90);
        server.store.without_boards(|| {
            server.advance(SECOND);
            assert_eq!(in_time.win()["ranked"], true);
            server.advance(SECOND);
            cup["closes_at"] = json!(server.time_in(-DAY));
            has(&key.put_cup(&cup).ok(), json!({"closes_at": server.time_in(0), "status": "closed", "final": false}));
            assert_eq!(late.win()["unranked_reason"], "too_late");
            ada.try_cup(1).refused(409, "puzzle_locked");
            server.advance(MINUTE);
            std::thread::sleep(std::time::Duration::from_millis(2500));
            assert_eq!(key.get("/v1/collections/cup").ok()["final"], false);
        });
        wait_until_final(server, &key);
        assert_eq!(key.cup_rows(""), [(guest.id(), 1, 90), (ada.id(), 1, 91)]);
        let mut feed = key.feed();
        until(|| types_of(feed.catch_up()).contains(&"collection.closed"));
        has(feed.events.last().unwrap(), json!({"type": "collection.closed", "collection": "cup", "player_id": null}));

        key.put_cup(&cup).ok();
        cup["closes_at"] = json!(server.time_in(HOUR));
        key.put_cup(&cup).refused(409, "collection_in_use");
        sign_in(&key, &guest, "ada");
        assert_eq!([key.cup_rows(""), key.cup_rows("&index=0")], [vec![(ada.id(), 1, 90)], vec![]]);
    });
}

#[test]
fn a_guests_result_does_not_count_for_an_account_that_saw_the_puzzle_first() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    key.new_cup(2, json!({"ranked": true}));
    let (ada, guest) = (key.signed_in("ada"), key.new_player());
    (0..2).for_each(|index| drop(ada.cup_game(index)));
    server.advance(HOUR);
    server.win_cup_game(&guest, 0, 1);
    let unfinished = guest.cup_game(1);
    sign_in(&key, &guest, "ada");
    server.advance(SECOND);
    assert_eq!(Game { player: ada, ..unfinished }.win()["unranked_reason"], "not_first_attempt");
    assert_eq!(key.cup_rows(""), []);
}

#[test]
fn signed_in_only_keeps_guests_from_a_collections_puzzles_and_off_the_daily_leaderboard() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    let cup = key.new_cup(1, json!({"signed_in_only": true}));
    assert_eq!(key.patch("/v1/app", json!({"signed_in_only": true})).ok()["signed_in_only"], true);
    let (guest, newcomer) = (key.new_player(), key.new_player());
    guest.try_cup(0).refused(409, "puzzle_locked");
    let code =
        |player: &Client| player.get("/v1/collections/cup?download=true").ok()["puzzles"][0]["puzzle_code"].take();
    assert_eq!((guest.cup_statuses(), code(&guest)), (json!(["locked"]), Value::Null));

    let games = [&guest, &newcomer].map(|player| player.new_game(json!({"daily_date": "today", "size": 4})));
    assert_eq!(games[1].created["unranked_reason"], "not_signed_in");
    sign_in(&key, &newcomer, "ada");
    server.advance(MINUTE);
    assert_eq!(games.map(|game| game.win()["ranked"].take()), [false, true]);
    assert_eq!(key.get("/v1/daily/today/leaderboard?size=4").ok()["total"], 1);
    assert_eq!((newcomer.cup_statuses(), &code(&newcomer)), (json!(["open"]), &cup["puzzles"][0]["puzzle_code"]));
    assert_eq!(server.store.apps(&["set", "own", "--signed-in-only", "false"])["signed_in_only"], false);
}

#[test]
fn around_me_gives_a_full_page_with_the_own_row_on_every_leaderboard() {
    on_both_stores(|server| {
        let key = server.new_app("own");
        key.new_cup(1, json!({"ranked": true}));
        let players = Vec::from_iter((0..8).map(|_| key.new_player()));
        let (club, invite) = players[0].new_club();
        let start = |player: &Client| {
            player.post("/v1/clubs/join", invite.clone()).ok();
            [player.cup_game(0), player.new_game(json!({"daily_date": "today", "size": 4}))]
        };
        // Those in the middle tie, in their time and in their finish.
        for (games, seconds) in Vec::from_iter(players.iter().map(start)).iter().zip([9, 1, 1, 0, 0, 0, 1, 1]) {
            server.advance(seconds * SECOND);
            games.iter().for_each(|game| drop(game.win()));
        }
        let of_club = format!("/v1/collections/cup/leaderboard?index=0&club={}", &club[10..]);
        let week = format!("{club}/week/today?size=4");
        for board in ["/v1/daily/today/leaderboard?size=4", "/v1/collections/cup/leaderboard?app=own", &of_club, &week]
        {
            let all = players[0].all_pages(&format!("{board}&limit=100"));
            for player in &players {
                let page = player.get(&format!("{board}&around=me&limit=3")).ok();
                let first = (page["me"]["rank"].as_u64().unwrap() as usize).clamp(2, 7) - 2;
                assert_eq!(page["items"], json!(all[first..first + 3]), "{board}");
                let next = page["next_cursor"]
                    .as_str()
                    .map(|cursor| player.get(&format!("{board}&around=me&cursor={cursor}")).ok());
                assert_eq!(next.map_or(json!([]), |mut next| next["items"].take()), json!(all[first + 3..]), "{board}");
            }
        }
        let around = "/v1/collections/cup/leaderboard?around=me&limit=3";
        let ranks = |player: &Client| {
            Vec::from_iter(player.get(around).ok()["items"].as_array().unwrap().iter().map(|it| it["rank"].clone()))
        };
        key.patch(&format!("/v1/app/players/{}", players[6].id()), json!({"hidden": true})).ok();
        assert_eq!([ranks(&players[6]), ranks(&key.new_player())], [[6, 7, 8], [1, 2, 3]]);
        server.get(around).refused(401, "unauthorized");
        key.get(around).invalid("around");
        players[0].get("/v1/daily/today/leaderboard?around=you").invalid("around");
    });
}
