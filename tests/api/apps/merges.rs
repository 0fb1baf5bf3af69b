//! A guest who signs in loses nothing, and doubles nothing.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::harness::*;
use crate::players::reports::report;

fn signing_in(external_id: &str, guest: &Client) -> Value {
    json!({"external_id": external_id, "guest_token": guest.token()})
}

#[test]
fn a_guest_becomes_a_new_account_as_they_are() {
    on_both_stores(|server| {
        let key = server.new_app("studio");
        let (game, other) = (key.new_player().strict_game(), key.new_player());
        let session = key.post("/v1/sessions", signing_in("ada", &game.player)).expect(201);
        has(&session, json!({"created": true, "player": {"id": game.player.id(), "external_id": "ada"}}));
        assert_eq!(key.acting_for("ada").get(&game.path()).ok(), game.read());
        has(&key.post("/v1/sessions", signing_in("ada", &game.player)).expect(201), json!({"created": false}));
        key.post("/v1/sessions", signing_in("bob", &game.player)).invalid("/guest_token");

        // Of two accounts that reach for one guest, one gets them.
        let game = other.strict_game();
        in_parallel(2, |number| key.post("/v1/sessions", signing_in(["ada", "eve"][number], &other)));
        assert_eq!(["ada", "eve"].iter().filter(|id| key.acting_for(id).get(&game.path()).status == 200).count(), 1);
    });
}

#[test]
fn a_merge_joins_statistics_calendars_and_clubs_and_the_accounts_rank_stands() {
    on_both_stores(|server| {
        let key = server.new_app("studio");
        server.without_floor("studio");
        let (account, guest) = (key.acting_for("ada"), key.player_with(json!({"display_name": "Guest"})));
        let win = |player: &Client, settings: Value, time| {
            let game = player.new_game(settings);
            server.advance(time);
            game.win()
        };
        let today = |size: u8| json!({"daily_date": "today", "size": size});
        win(&account, today(9), 5000);
        server.advance(DAY);
        win(&account, today(9), 3000);
        let outranked = win(&guest, today(9), 1000);
        win(&guest, today(4), 2000);
        let offline = json!({"attempts": [report("1", &outranked["puzzle"]["code"], START)]});
        guest.post("/v1/me/attempts", offline.clone()).ok();
        let (club, guest_id) = (guest.new_club().0, guest.id());

        has(
            &key.post("/v1/sessions", signing_in("ada", &guest)).expect(201),
            json!({"created": false, "player": {"display_name": "Guest"}}),
        );
        guest.get("/v1/me").refused(401, "unauthorized");
        assert!(!server.store.players().contains(&guest_id));
        let statistics = account.statistics();
        has(&statistics, json!({"games_played": 5, "total_time_ms": 12_000, "daily_streak": {"current": 2}}));
        assert_eq!([&statistics["levels"][0]["best_time_ms"], &statistics["levels"][1]["best_time_ms"]], [2000, 1000]);
        assert_eq!(account.all_pages("/v1/me/attempts?limit=1").len(), 5);
        assert_eq!(account.post("/v1/me/attempts", offline).ok()["items"][0]["result"], "duplicate");
        for (size, time) in [(9, 3000), (4, 2000)] {
            has(
                &account.get(&format!("/v1/daily/today/leaderboard?size={size}")).ok(),
                json!({"total": 1, "me": {"elapsed_ms": time}}),
            );
        }
        assert_eq!(account.get(&format!("/v1/games/{}", outranked["id"].as_str().unwrap())).ok()["ranked"], false);
        assert_eq!(account.get("/v1/me/dailies").ok()["items"].as_array().unwrap().len(), 3);
        has(&account.get(&club).ok(), json!({"owner_id": account.id(), "member_count": 1}));
    });
}

/// What a guest and an account have been told that they have.
struct Model {
    account: Client,
    guest: Client,
    request: Value,
    games: BTreeSet<String>,
    ended: usize,
    club: String,
}

impl Model {
    fn new(key: &Client) -> Self {
        let external_id = rand::random::<u64>().to_string();
        let (account, guest) = (key.acting_for(&external_id), key.new_player());
        let (lost, won) = (account.strict_game(), guest.new_game(json!({"daily_date": "today", "size": 4})));
        lost.lose();
        won.win();
        let more = (0..22).map(|_| guest.post("/v1/games", json!({})).expect(201)["id"].as_str().unwrap().to_owned());
        let (games, request) = (more.chain([lost.id, won.id]).collect(), signing_in(&external_id, &guest));
        Self { club: guest.new_club().0, account, guest, request, games, ended: 2 }
    }

    /// Runs `work` while the guest loses one game after another, until they are shut out.
    fn while_the_guest_plays<T: Send>(&mut self, work: impl FnOnce() -> T + Send) -> T {
        let game = self.guest.strict_game();
        self.games.insert(game.id.clone());
        let wrong = json!({"row": 0, "column": 2, "value": 1});
        std::thread::scope(|scope| {
            let worker = scope.spawn(work);
            while !worker.is_finished() {
                let answer = game.batch(json!([{"type": "restart"}, wrong, wrong, wrong]));
                assert!([200, 401].contains(&answer.status), "{answer:?}");
                self.ended += usize::from(answer.status == 200);
                std::thread::sleep(Duration::from_millis(1));
            }
            worker.join().unwrap()
        })
    }

    fn check(&self, key: &Client, store: &TestStore) {
        let (account, attempts) = (&self.account, self.account.all_pages("/v1/me/attempts?limit=100"));
        let games = account.all_pages("/v1/games?limit=100");
        assert!(
            games.len() == self.games.len()
                && games.iter().all(|game| self.games.contains(game["id"].as_str().unwrap()))
        );
        has(&account.statistics(), json!({"games_played": self.ended, "games_completed": 1}));
        assert_eq!(
            attempts.iter().map(|it| &it["id"]).collect::<std::collections::HashSet<_>>().len(),
            self.ended.min(1000)
        );
        has(&account.get(&self.club).ok(), json!({"owner_id": account.id(), "member_count": 1}));
        let date = attempts.iter().find_map(|it| it["daily_date"].as_str()).unwrap();
        let board = key.get(&format!("/v1/daily/{date}/leaderboard?size=4")).ok();
        assert!(board["total"] == 1 && board["items"][0]["player_id"] == account.id(), "{board}");
        assert_eq!(store.players(), [account.id()].into());
        account.delete("/v1/me").expect(204);
    }
}

#[test]
fn a_merge_that_is_killed_after_each_commit_while_the_guest_plays_is_finished_by_sending_it_again() {
    let Some(store) = TestStore::redis() else { return };
    let healthy = Process::spawn(serving(&store.url).args(["--rate-limit", "off"]));
    let (key, proxy) = (store.new_app("studio", &healthy), Proxy::to(store.nodes[0].port, 0.0, Duration::ZERO));
    store.without_floor("studio", &[&healthy]);
    let steps = (0..100).take_while(|&commits| {
        let (mut model, doomed) = (Model::new(&key), Process::serve(&format!("redis://127.0.0.1:{}", proxy.port)));
        let (request, key) = (model.request.clone(), &key);
        proxy.go_dead_after(Some(commits));
        let status = model.while_the_guest_plays(move || {
            let status = key.at(&doomed).post("/v1/sessions", request.clone()).status;
            drop(doomed);
            in_parallel(2, |_| key.post("/v1/sessions", request.clone()).expect(201));
            status
        });
        model.check(key, &store);
        status == 503
    });
    assert!((15..100).contains(&steps.count()));
}

#[test]
fn the_same_on_sqlite_where_the_next_sign_in_finishes_it_even_without_the_guests_token() {
    let store = TestStore::sqlite();
    let server = Process::spawn(serving(&store.url).args(["--rate-limit", "off"]));
    let key = store.new_app("studio", &server);
    store.without_floor("studio", &[&server]);
    let cut = |event: &str, row: &str| {
        format!(
            "CREATE TRIGGER cut_{event} AFTER {event} ON records WHEN {row}.key IN ('account', 'merges', 'memberships', 'club')
             BEGIN UPDATE fuse SET writes = writes - 1; SELECT raise(FAIL, 'cut') FROM fuse WHERE writes < 0; END;"
        )
    };
    let triggers = cut("INSERT", "new") + &cut("UPDATE", "new") + &cut("DELETE", "old");
    store.sql().execute_batch(&format!("CREATE TABLE fuse (writes); {triggers}")).unwrap();
    let steps = (0..100).take_while(|writes| {
        let mut model = Model::new(&key);
        store.sql().execute("INSERT INTO fuse VALUES (?)", [writes]).unwrap();
        let status = key.post("/v1/sessions", model.request.clone()).status;
        store.sql().execute("DELETE FROM fuse", []).unwrap();
        // From its third write on, the account knows of the guest.
        if *writes >= 3 && writes % 2 == 1 {
            model.request["guest_token"].take();
        }
        key.post("/v1/sessions", model.request.clone()).expect(201);
        model.check(&key, &store);
        status == 503
    });
    assert!((10..100).contains(&steps.count()));
}

#[test]
fn a_backup_that_is_under_way_during_merges_holds_each_guests_games_once() {
    let Some(store) = TestStore::redis() else { return };
    let (server, file) =
        (Process::spawn(serving(&store.url).args(["--rate-limit", "off"])), store.folder.path().join("backup"));
    let (key, far) = (store.new_app("studio", &server), Proxy::delayed(store.nodes[0].port, Duration::from_millis(40)));
    let pair = |number: usize| (key.signed_in(&number.to_string()), key.new_player().strict_game());
    let pairs: Vec<_> = (0..16).map(pair).collect();
    let before = store.nodes[0].figure("cmdstat_zrangebylex:calls=");
    let said = in_parallel(2, |thread| {
        if thread == 0 {
            let url = format!("redis://127.0.0.1:{}", far.port);
            return output_of(&["backup", "--store", &url, file.to_str().unwrap()]);
        }
        until(|| store.nodes[0].figure("cmdstat_zrangebylex:calls=") >= before + 16);
        for (number, (_, game)) in pairs.iter().enumerate() {
            key.post("/v1/sessions", signing_in(&number.to_string(), &game.player)).expect(201);
        }
        String::new()
    });
    let (copy, total) =
        (TestStore::sqlite(), |text: &str| -> u32 { text.split_whitespace().flat_map(str::parse::<u32>).sum() });
    assert_eq!(total(&output_of(&["restore", "--store", &copy.url, file.to_str().unwrap()])), total(&said[0]));
    let restored = Process::serve(&copy.url);
    for (account, game) in &pairs {
        assert_eq!(
            [account, &game.player].iter().filter(|it| it.at(&restored).get(&game.path()).status == 200).count(),
            1
        );
    }
}

#[test]
fn of_two_sign_ins_with_one_guest_one_wins_and_a_restore_keeps_every_account() {
    for store in TestStore::both() {
        let (server, file) =
            (Process::spawn(serving(&store.url).args(["--rate-limit", "off"])), store.folder.path().join("backup"));
        let key = store.new_app("studio", &server);
        let race = |number: usize| {
            let (ids, game) = ([format!("old-{number}"), format!("new-{number}")], key.new_player().strict_game());
            key.signed_in(&ids[0]);
            let mut answers = in_parallel(2, |which| key.post("/v1/sessions", signing_in(&ids[which], &game.player)));
            answers.sort_by_key(|answer| answer.status);
            answers.pop().unwrap().invalid("/guest_token");
            let winner = key.with_token(answers.pop().unwrap().expect(201)["token"].as_str().unwrap());
            Game { player: winner, ..game }
        };
        let games: Vec<Game> = (0..20).map(race).collect();
        transfer("backup", &store, &file);
        let copy = TestStore::restored_from(&file);
        assert_eq!(copy.players(), store.players());
        let restored = Process::serve(&copy.url);
        games.iter().for_each(|game| drop(game.at(&restored).read()));
    }
}

/// The mark that a lost race for a guest used to leave, in the bytes of that release.
fn mark_as_merged(store: &TestStore, account: &Client, guests: &[&Client]) {
    let mut record = [&[1][..], b"commitid", &[0, guests.len() as u8]].concat();
    guests.iter().for_each(|guest| record.extend(hex::decode(guest.id()).unwrap().into_iter().chain([2])));
    record.extend(crc32fast::hash(&record).to_le_bytes());
    let insert = "INSERT INTO records SELECT player, 'merges', expires_at, ? FROM records WHERE lower(hex(player)) = ? AND key = 'account'";
    assert_eq!(store.sql().execute(insert, (record, account.id())).unwrap(), 1);
}

#[test]
fn a_false_mark_of_a_finished_merge_costs_nobody_their_games() {
    let store = TestStore::sqlite();
    let (server, file) = (Process::serve(&store.url), store.folder.path().join("backup"));
    let key = store.new_app("studio", &server);
    let (ada, of_account, of_guest) =
        (key.signed_in("ada"), key.signed_in("eve").strict_game(), key.new_player().strict_game());
    mark_as_merged(&store, &ada, &[&of_account.player, &of_guest.player]);
    transfer("backup", &store, &file);
    let copy = TestStore::restored_from(&file);
    let restored = Process::serve(&copy.url);
    assert_eq!(copy.players(), store.players());
    for server in [&restored, &server] {
        [&of_account, &of_guest].iter().for_each(|game| drop(game.at(server).read()));
        key.at(server).post("/v1/sessions", signing_in("ada", &of_guest.player)).expect(201);
        ada.at(server).get(&of_guest.path()).ok();
    }
}

#[test]
fn a_merge_is_charged_to_the_account_which_can_add_nothing_over_its_limits() {
    let server = TestServer::start(&[]);
    let (key, unlimited) = (server.new_app("studio"), TestServer::on(server.store.clone(), &["--rate-limit", "off"]));
    let (ada, mut merged) = (key.signed_in("ada"), 0);
    let (guest, refusal) = loop {
        let guest = key.at(&unlimited).new_player();
        in_parallel(20, |_| (0..50).for_each(|_| drop(guest.post("/v1/games", json!({"size": 4})).expect(201))));
        (0..30).for_each(|_| drop(guest.new_club()));
        // Each of these merges takes over half a megabyte of the account's four.
        (merged == 0).then(|| spend_megabytes(&ada, 3));
        match key.post("/v1/sessions", signing_in("ada", &guest)) {
            answer if answer.status == 201 && merged < 12 => merged += 1,
            answer => break (guest, answer.refused(429, "rate_limited")),
        }
    };
    assert!(refusal["detail"].as_str().unwrap().contains("this player"), "{refusal}");
    assert_eq!(guest.all_pages("/v1/games?limit=100").len(), 1000);

    key.at(&unlimited).post("/v1/sessions", signing_in("ada", &guest)).expect(201);
    let ada = ada.at(&unlimited);
    assert_eq!(ada.all_pages("/v1/games?limit=100").len(), 1000 * (merged + 1));
    assert_eq!(ada.all_pages("/v1/clubs?limit=100").len(), 30 * (merged + 1));
    ada.post("/v1/games", json!({})).refused(409, "too_many_games");
    ada.post("/v1/rooms", json!({"type": "race"})).refused(409, "too_many_games");
    ada.post("/v1/clubs", json!({"name": "More"})).refused(409, "too_many_clubs");
}

fn spend_megabytes(player: &Client, count: usize) {
    for data in ["x".repeat(4096), String::new()].iter().cycle().take(2 * 256 * count) {
        player.patch("/v1/me", json!({"client_data": data})).ok();
    }
}
