use rand::prelude::*;

use crate::common::sized;
use crate::harness::*;

#[test]
fn entries_have_authors_and_undo_takes_back_only_ones_own() {
    on_both_stores(|server| {
        let [ada, ben] = server.shared_board(json!({"auto_clean_notes": true}));
        let authors = |authors: &[(u8, &Room)]| -> Value {
            authors
                .iter()
                .map(|(column, by)| json!({"row": 0, "column": column, "player_id": by.player.id()}))
                .collect()
        };
        ben.act("undo").refused(409, "nothing_to_undo");
        assert_eq!(ada.place(0, 2, 4).ok()["result"], "correct");
        assert_eq!(ben.place(0, 3, 1).ok()["result"], "wrong");
        has(&ada.read(), json!({"authors": authors(&[(2, &ada), (3, &ben)]), "total_mistakes": 1}));
        assert_eq!(ada.act("undo").ok()["room"]["authors"], authors(&[(3, &ben)]));

        ada.place(0, 3, 7).ok();
        ben.act("undo").refused(409, "changed_since");
        assert_eq!([ada.of_members("filled"), ada.of_members("mistakes")], [json!([1, 0]), json!([0, 1])]);
        has(
            &ada.act("undo").ok()["room"],
            json!({"authors": authors(&[(3, &ben)]), "board": {"wrong": cells(&[(0, 3)])}}),
        );
        has(&ben.act("undo").ok()["room"], json!({"authors": [], "total_mistakes": 1}));
        ada.place(0, 0, 1).refused(409, "cell_is_given");
        ada.post("moves", json!({"row": 0, "column": 2, "value": 4, "version": 1})).refused(409, "version_conflict");
    });
}

#[test]
fn the_end_counts_once_for_each_who_moved_and_sets_no_best_time() {
    on_both_stores(|server| {
        let [ada, ben, gone, idle] = server.shared_board(json!({}));
        let mut moves = server.moves_to_solve(&ada.read());
        let (last, record) = (moves.pop().unwrap(), (ada.id.clone(), "room".to_owned()));
        for (next, member) in moves.into_iter().zip([&ada, &ben, &gone].into_iter().cycle()) {
            member.post("moves", next).ok();
        }
        gone.act("leave").expect(204);
        server.advance(MINUTE);
        // Put back, the room ends a second time, as if the note that all were counted had been lost.
        let before = server.store.records().remove(&record).unwrap();
        ben.post("moves", last.clone()).ok();
        server.store.overwrite(&record, &before);
        has(&ben.post("moves", last.clone()).ok()["room"], json!({"status": "ended"}));
        ada.post("moves", last).refused(409, "game_ended");
        assert_eq!(ada.of_members("status"), json!(["completed", "completed", "left", "completed"]));
        for member in [&ada, &ben, &gone] {
            let statistics = member.player.statistics();
            has(&statistics, json!({"games_played": 1, "games_completed": 1, "total_time_ms": MINUTE}));
            assert!(!statistics.to_string().contains("best_time_ms"), "{statistics}");
            assert_eq!(member.player.get("/v1/me/attempts").ok()["items"][0]["game_id"], ada.id);
        }
        assert_eq!(idle.player.statistics()["games_played"], 0);
    });
}

#[test]
fn mistakes_and_hints_are_shared() {
    let server = TestServer::start(&[]);
    let [ada, ben] = server.shared_board(json!({"hint_limit": 1}));
    let plain = ben.player.get(&format!("{}/image.svg?hint=true", ben.path())).text;
    assert!(ada.post("hints", json!({"level": "explain"})).ok()["hint"]["text"].is_string());
    assert_ne!(ben.player.get(&format!("{}/image.svg?hint=true", ben.path())).text, plain);
    has(&ben.act("hints").ok()["room"], json!({"hints": 1}));
    assert_eq!(ben.of_members("filled"), json!([0, 1]));
    ada.act("hints").refused(409, "no_hints_left");
    for (member, mut wrong) in [&ada, &ben, &ada].into_iter().zip(server.moves_to_solve(&ada.read())) {
        wrong["value"] = json!(if wrong["value"] == 1 { 2 } else { 1 });
        member.post("moves", wrong).ok();
    }
    has(&ben.read(), json!({"status": "ended", "total_mistakes": 3}));
    has(&ben.player.statistics(), json!({"games_played": 1, "games_completed": 0}));
}

#[test]
fn a_repeat_changes_nothing_and_keys_are_each_members_own() {
    let server = TestServer::start(&[]);
    let [ada, ben] = server.shared_board(json!({})).map(|member| member.keyed("same"));
    let (first, hint) = (ada.place(0, 2, 1).ok(), ben.act("hints").ok());
    for (repeat, field, expected) in [(ada.place(0, 2, 1), "result", &first), (ben.act("hints"), "hint", &hint)] {
        assert_eq!(repeat.header("idempotency-replayed"), Some("true"));
        let repeat = repeat.ok();
        assert_eq!(repeat[field], expected[field]);
        has(&repeat["room"], json!({"version": hint["room"]["version"], "board": hint["room"]["board"], "hints": 1}));
    }
    ada.place(0, 3, 1).refused(422, "idempotency_key_reused");
}

#[test]
fn a_full_room_plays_at_once_through_two_servers_and_loses_no_move() {
    on_both_stores(|server| {
        let (twin, seats) = (server.twin(), server.shared_board::<32>(json!({})));
        let moves = server.moves_to_solve(&seats[0].read());
        in_parallel(32, |seat| {
            let member = if seat % 2 == 0 { seats[seat].clone() } else { seats[seat].at(&twin) };
            moves.iter().skip(seat).step_by(32).for_each(|next| drop(member.post("moves", next.clone()).ok()));
        });
        assert_eq!(seats[0].of_members("status"), json!(vec!["completed"; 32]));
        assert!(seats.iter().all(|member| member.player.statistics()["games_played"] == 1));
    });
}

#[test]
fn whatever_members_do_the_events_rebuild_the_room() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..sized(8, 200) {
        let mut rng = StdRng::seed_from_u64(seed as u64);
        let mode = json!(*["strict", "relaxed"].choose(&mut rng).unwrap());
        let seats: [Room; 4] =
            server.room_of(json!({"type": "together", "size": 4, "mode": mode, "auto_clean_notes": true}));
        let (mut events, right) = (seats[3].follow(), server.moves_to_solve(&seats[0].read()));
        for step in 0..120 {
            let (member, mut next) = (seats[..3].choose(&mut rng).unwrap(), right.choose(&mut rng).unwrap().clone());
            let answer = match rng.random_range(0..20) {
                0 => member.act("leave"),
                1 | 2 => member.player.try_to_join(member),
                3 => member.player.patch("/v1/me", json!({"display_name": format!("Ada {step}")})),
                4 => seats.choose(&mut rng).unwrap().act("start"),
                5 => member.post("hints", json!({"use_notes": rng.random::<bool>()})),
                6 => member.post("moves", json!({"type": "fill_notes"})),
                7..=10 => member.act("undo"),
                11 => member.act("rematch"),
                choice => {
                    match choice {
                        12 => next["value"] = json!(rng.random_range(1..=4)),
                        13 | 14 => next["type"] = json!("toggle_note"),
                        15 => (next["type"], next["value"]) = (json!("erase"), Value::Null),
                        _ => {}
                    }
                    member.post("moves", next)
                }
            };
            assert!([200, 204, 403, 404, 409].contains(&answer.status), "seed {seed}: {answer:?}");
            // A name is told as it is now, so the events are read before the next one.
            events.catch_up(&seats[3].read());
        }
        kinds.extend(events.types);
    }
    assert!(["joined", "left", "started", "progress", "move"].iter().all(|kind| kinds.contains(*kind)), "{kinds:?}");
}

#[test]
fn whoever_has_seen_the_daily_puzzle_on_a_shared_board_is_not_ranked_in_it() {
    let server = TestServer::start(&[]);
    let [ada, ben, eve] = [(); 3].map(|()| server.new_player());
    let under_way = ben.daily_game();
    ben.join(&ada.new_room(json!({"type": "together", "daily_date": "today"})));
    eve.new_room(json!({"type": "together"}));
    let ranked = [ada.daily_game(), under_way, eve.daily_game()].map(|game| game.read()["ranked"].take());
    assert_eq!(ranked, [false, false, true]);
}

#[test]
fn a_teammates_digit_is_not_replaced_unseen_and_one_wrong_digit_is_one_mistake() {
    let server = TestServer::start(&[]);
    let [ada, ben] = server.shared_board(json!({}));
    ada.place(0, 2, 4).ok();
    ben.place(0, 2, 1).refused(409, "changed_since");
    ben.post("moves", json!({"type": "erase", "row": 0, "column": 2})).refused(409, "changed_since");
    for member in [&ada, &ben] {
        has(&member.place(0, 3, 1).ok(), json!({"result": "wrong", "room": {"total_mistakes": 1}}));
    }

    let code = server.code_of("diagonal", crate::common::EXAMPLE);
    let [ada, ben] = server.room_of(json!({"type": "together", "mode": "relaxed", "puzzle_code": code}));
    ada.act("start").ok();
    ada.place(0, 2, 4).ok();
    let other = json!({"row": 0, "column": 2, "value": 1});
    ben.post("moves?replaces=0", other.clone()).refused(409, "changed_since");
    assert_eq!(ben.post("moves?replaces=4", other).ok()["room"]["board"]["values"][0][2], 1);
}

#[test]
fn somebody_who_has_left_is_not_given_a_later_loss() {
    on_both_stores(|server| {
        let [ada, gone] = server.shared_board(json!({"mistake_limit": 1}));
        gone.place(0, 2, 4).ok();
        gone.act("leave").expect(204);
        assert_eq!(ada.place(0, 3, 1).ok()["room"]["status"], "ended");
        assert_eq!([ada, gone].map(|member| member.player.statistics()["games_played"].take()), [1, 0]);
    });
}
