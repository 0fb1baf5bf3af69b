use crate::harness::*;

const JOIN: &str = "/v1/clubs/join";

#[test]
fn the_owner_runs_a_club_and_hands_it_on_by_leaving() {
    on_both_stores(|server| {
        let [owner, second, third, stranger] = [(); 4].map(|()| server.new_player());
        let (club, invite) = owner.new_club();
        for (member, count) in [(&second, 2), (&second, 2), (&third, 3)] {
            has(&member.post(JOIN, invite.clone()).ok(), json!({"member_count": count, "owner_id": owner.id()}));
        }
        let member = |player: &Client| format!("{club}/members/{}", player.id());
        let ids = |members: Vec<Value>| members.iter().map(|it| it["player_id"].clone()).collect::<Vec<_>>();
        assert_eq!(ids(third.all_pages(&format!("{club}/members?limit=2"))), [&owner, &second, &third].map(Client::id));
        stranger.get(&club).refused(404, "not_found");
        for refused in
            [second.patch(&club, json!({"name": "Mine"})), second.delete(&club), second.delete(&member(&third))]
        {
            refused.refused(403, "forbidden");
        }
        owner.patch(&club, json!({"name": "\u{200b}"})).invalid("/name");
        assert_eq!(owner.patch(&club, json!({"name": "<Tea>", "new_invite_code": true})).ok()["name"], "<Tea>");
        owner.delete(&member(&third)).expect(204);
        third.post(JOIN, invite).refused(404, "not_found");
        assert_eq!(third.get("/v1/clubs").ok()["items"], json!([]));

        owner.delete("/v1/me").expect(204);
        has(&second.get("/v1/clubs").ok()["items"][0], json!({"member_count": 1, "owner_id": second.id()}));
        second.delete(&member(&second)).expect(204);
        assert!(server.store.records().keys().all(|(_, name)| name != "club"));
    });
}

#[test]
fn boards_rank_the_members_alone_by_day_and_by_iso_week() {
    on_both_stores(|server| {
        let key = server.new_app("bot");
        server.without_floor("bot");
        let join = |user: &str| key.acting_for(user).post(JOIN, json!({"external_id": "chat", "name": user})).ok();
        let club = ["ada", "bob", "eve", "idle"].map(join)[3].clone();
        has(&club, json!({"name": "ada", "owner_id": null, "member_count": 4}));
        // The eighth is a Sunday.
        for (day, user, time) in
            [(8, "eve", 1), (9, "ada", 900), (9, "bob", 500), (15, "stranger", 1), (15, "ada", 800), (15, "eve", 300)]
        {
            server.set_time(&format!("2026-03-{day:02}T12:00:00Z"));
            let game = key.acting_for(user).new_game(json!({"daily_date": "today", "size": 4}));
            server.advance(time);
            game.win();
        }
        let (id, ada) = (club["id"].as_str().unwrap(), key.acting_for("ada"));
        let column = |items: &[Value], name: &str| items.iter().map(|it| it[name].clone()).collect::<Vec<_>>();
        let day = format!("/v1/daily/today/leaderboard?size=4&club={id}&limit=1");
        assert_eq!(column(&ada.all_pages(&day), "external_id"), ["eve", "ada"]);
        has(&ada.get(&day).ok(), json!({"total": 2, "me": {"rank": 2}}));
        key.acting_for("stranger").get(&day).refused(404, "not_found");
        server.get(&day).refused(401, "unauthorized");

        let week = format!("/v1/clubs/{id}/week/2026-03-11?size=4&limit=2");
        let standings = key.all_pages(&week);
        assert_eq!(column(&standings, "external_id"), ["ada", "eve", "bob"]);
        has(&standings[0], json!({"rank": 1, "days": 2, "elapsed_ms": 1700}));
        has(
            &key.signed_in("bob").get(&week).ok(),
            json!({"first_day": "2026-03-09", "total": 3, "me": {"rank": 3, "external_id": null}}),
        );
    });
}

#[test]
fn a_board_that_was_read_before_shows_each_change_through_any_server() {
    for store in TestStore::both().map(std::sync::Arc::new) {
        let [server, twin] = [(); 2].map(|()| TestServer::on(store.clone(), &[]));
        let key = server.new_app("bot");
        store.without_floor("bot", &[&server, &twin]);
        let join = |user: &str| key.acting_for(user).post(JOIN, json!({"external_id": "chat", "name": user})).ok();
        let club = ["ada", "bob"].map(join)[1]["id"].take();
        let total = || {
            key.get(&format!("/v1/daily/today/leaderboard?size=4&club={}", club.as_str().unwrap())).ok()["total"].take()
        };
        assert_eq!(total(), 0);
        for (count, player) in [(1, key.acting_for("ada")), (2, key.at(&twin).acting_for("bob"))] {
            player.new_game(json!({"daily_date": "today", "size": 4})).win();
            assert_eq!(total(), count);
        }
        for (count, through, user) in [(1, key.clone(), "ada"), (0, key.at(&twin), "bob")] {
            through.patch(&format!("/v1/app/players/{}", key.acting_for(user).id()), json!({"hidden": true})).ok();
            assert_eq!(total(), count);
        }
    }
}

#[test]
fn parallel_joins_stop_at_fifty_clubs_and_a_thousand_members() {
    for store in TestStore::both() {
        let (store, flags) = (std::sync::Arc::new(store), ["--rate-limit", "off", "--keep-new-players", "1d"]);
        let [server, twin] = [(); 2].map(|()| TestServer::on(store.clone(), &flags));
        let key = server.new_app("bot");
        let join = |number: usize, user: &str, club: &str| {
            key.at([&server, &twin][number % 2]).acting_for(user).post(JOIN, json!({"external_id": club})).json
        };
        let refused = |answers: &[Value], code: &str| answers.iter().filter(|it| it["code"] == code).count();
        let joined = in_parallel(55, |number| join(number, "ada", &number.to_string()));
        assert_eq!(refused(&joined, "too_many_clubs"), 5);
        key.delete(&format!("/v1/clubs/{}", joined.iter().find_map(|it| it["id"].as_str()).unwrap())).expect(204);
        assert_eq!(join(0, "ada", "big")["member_count"], 1);

        (1..990).for_each(|number| assert!(join(0, &number.to_string(), "big")["id"].is_string()));
        assert_eq!(refused(&in_parallel(16, |number| join(number, &format!("late-{number}"), "big")), "club_full"), 6);
        server.advance(2 * DAY);
        assert_eq!(join(0, "after-they-expired", "big")["member_count"], 1);
    }
}

#[test]
fn a_club_sees_results_from_before_leaderboards_had_an_index() {
    let Some(store) = TestStore::redis() else { return };
    let (server, redis) = (Process::serve(&store.url), &store.nodes[0]);
    store.without_floor("default", &[&server]);
    let game = server.new_player().daily_game();
    game.win();
    let board: String = redis.run::<Vec<String>>(&["KEYS", "*:board"]).remove(0);
    let fill = "for number = 1, 4500 do redis.call('ZADD', KEYS[1], 0, '\\0\\0\\0\\0' .. string.format('%021d', number * 10)) end";
    redis.run::<()>(&["EVAL", fill, "1", &board]);
    redis.run::<()>(&["DEL", &format!("{board}-index"), "nf:format-3"]);
    drop(Process::serve(&store.url));
    let week = format!("{}/week/{}", game.player.new_club().0, game.created["daily_date"].as_str().unwrap());
    assert_eq!(game.player.get(&week).ok()["total"], 1);
    assert!(
        redis.run::<i64>(&["HLEN", &format!("{board}-index")]) == 4501
            && redis.run::<i64>(&["TTL", &format!("{board}-index")]) > 0
    );
}
