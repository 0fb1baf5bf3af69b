//! What one caller can make the store keep.

use crate::harness::*;

#[test]
fn an_address_that_fills_the_store_is_told_to_wait_and_can_still_make_moves() {
    let Some(store) = TestStore::redis() else { return };
    let server = TestServer::on(store.into(), &BEHIND_A_PROXY);
    let (hog, before) = (server.with_address(1), server.store.nodes[0].figure("used_memory:"));
    let under_way = hog.new_player().strict_game();
    let mut givens =
        hog.get(&format!("/v1/puzzles/{}", costly("slow_hint_code").as_str().unwrap())).ok()["solution"].take();
    let win = json!({"row": 0, "column": 0, "value": std::mem::replace(&mut givens[0][0], json!(0))});
    let code = hog.post("/v1/puzzles/solve", json!({"givens": givens})).ok()["puzzle"]["code"].take();
    let pair = [win, json!({"type": "restart"})];
    let batch = json!({"moves": pair.iter().cycle().take(500).collect::<Vec<_>>()});
    let succeeding = |answer: Response| if answer.status < 300 { Ok(answer.json) } else { Err(Box::new(answer)) };
    let fill = |_| {
        let player = hog.with_token(succeeding(hog.post("/v1/players", json!({})))?["token"].as_str().unwrap());
        let game = succeeding(player.post("/v1/games", json!({"puzzle_code": code})))?;
        let path = format!("/v1/games/{}/moves/batch", game["id"].as_str().unwrap());
        (0..4).try_for_each(|_| succeeding(player.post(&path, batch.clone())).map(drop))
    };
    let refusal = (0..200).try_for_each(fill).unwrap_err().refused(429, "rate_limited");
    assert!(refusal["detail"].as_str().unwrap().starts_with("Too much new data"), "{refusal}");
    assert!(server.store.nodes[0].figure("used_memory:") - before < 32 << 20);
    (0..10).for_each(|_| drop(under_way.toggle(0, 2, 4).ok()));
    under_way.place(0, 2, 4).ok();
    assert_eq!(server.with_address(2).new_player().strict_game().win()["status"], "completed");
}

#[test]
fn a_player_keeps_the_newest_thousand_ended_games() {
    for store in TestStore::both() {
        let server = TestServer::on(store.into(), &["--rate-limit", "off"]);
        let player = server.new_player();
        let unfinished = player.strict_game();
        let lose = |_| {
            let settings =
                json!({"puzzle_code": unfinished.created["puzzle"]["code"], "mode": "strict", "mistake_limit": 1});
            let id = player.post("/v1/games", settings).expect(201)["id"].as_str().unwrap().to_owned();
            Game { id, ..unfinished.clone() }.place(0, 2, 1).game()["id"].take()
        };
        let ended: Vec<Value> = (0..1070).map(lose).collect();
        let kept: Vec<Value> =
            player.all_pages("/v1/games?status=game_over&limit=100").iter().rev().map(|it| it["id"].clone()).collect();
        assert!((1000..=1016).contains(&kept.len()) && ended.ends_with(&kept));
        assert_eq!(server.store.records().keys().filter(|(_, name)| name.starts_with("game:")).count(), kept.len() + 1);
        assert_eq!((unfinished.read(), &player.statistics()["games_played"]), (unfinished.created, &json!(1070)));
    }
}

#[test]
fn no_write_is_small_enough_to_escape_an_allowance_that_is_spent() {
    let server = TestServer::start(&[]);
    let (player, data) = (server.new_player(), |length: usize| json!({"client_data": "x".repeat(length)}));
    let (games, under_way): (Vec<Game>, _) = ((0..8).map(|_| player.strict_game()).collect(), player.relaxed_game());
    let board = player.new_room(json!({"type": "together"}));
    board.act("start").ok();
    let large = player.new_game(json!({"size": 16}));
    // One request may overdraw the allowance, and this one takes it several seconds into debt.
    let report = |id| crate::players::reports::report(&format!("{id}"), &large.created["puzzle"]["code"], START);
    let overdraw = |round: usize| {
        while [4096, 0].iter().all(|&length| player.patch("/v1/me", data(length)).status == 200) {}
        until(|| {
            player
                .post(
                    "/v1/me/attempts",
                    json!({"attempts": (50 * round..50 * round + 50).map(report).collect::<Vec<_>>()}),
                )
                .status
                == 200
        });
        std::time::Instant::now()
    };
    let is_refused = |round, write: &dyn Fn(usize) -> Response| {
        let since = overdraw(round);
        // A machine so slow that the debt is paid off by now cannot tell.
        write(round).json["code"] == "rate_limited" || since.elapsed().as_secs() >= 1
    };
    assert!(is_refused(0, &|round| player.patch(&games[round].path(), data(1))));
    assert!(is_refused(1, &|_| player.patch("/v1/me", json!({"display_name": "A"}))));
    assert!(is_refused(2, &|_| player.post("/v1/games", json!({"size": 4}))));
    // Moves are paid ahead only up to a game's usual size, and the receipts of these hints take the game beyond that.
    large.post("moves", json!({"type": "fill_notes"})).ok();
    let hint = |key: u8| large.keyed(&key.to_string()).post("hints", json!({"use_notes": true, "level": "nudge"}));
    (0..12).for_each(|key| until(|| hint(key).status == 200));
    assert!(is_refused(3, &|_| large.keyed("more").post("moves", json!({"type": "fill_notes"}))));
    overdraw(4);
    (1..=9).for_each(|digit| drop(under_way.keyed(&digit.to_string()).toggle(0, 2, digit).ok()));
    board.post("moves", json!({"type": "fill_notes"})).ok();
    player.delete(&games[0].path()).expect(204);
}
