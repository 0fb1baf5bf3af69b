use std::sync::Arc;

use ninefold::outbox::Messages;
use ninefold::store::record;

use crate::harness::*;

fn memory_usage(play: impl Fn(&Client) -> Game) -> Option<usize> {
    let server = TestServer::on(Arc::new(TestStore::redis()?), &["--rate-limit", "off"]);
    let (game, redis) = (play(&server.new_player()), &server.store.nodes[0]);
    let bytes = redis.run(&["MEMORY", "USAGE", &redis.run::<Vec<String>>(&["KEYS", &format!("*{}", game.id)])[0]]);
    println!("{bytes} bytes");
    Some(bytes)
}

#[test]
fn a_game_after_a_hundred_keyed_moves_takes_at_most_3_kib() {
    let play = |player: &Client| {
        let game = player.new_game(json!({"difficulty": "hard"}));
        for (number, next) in game.remaining_moves().into_iter().cycle().take(100).enumerate() {
            let mut note = next;
            (note["type"], note["value"]) = (json!("toggle_note"), json!(number % 9 + 1));
            game.keyed(&format!("{number:036}")).post("moves", note).ok();
        }
        game
    };
    assert!(memory_usage(play).is_none_or(|bytes| bytes <= 3 << 10));
}

/// The widest undo step fills in notes, and the next widest enters a digit that cleans them away.
/// The largest receipt is the board of a hint.
#[test]
fn the_worst_game_takes_at_most_128_kib() {
    let play = |player: &Client| {
        let game =
            player.new_game(json!({"size": 16, "difficulty": "hard", "mode": "relaxed", "auto_clean_notes": true}));
        let (fill, mut entry) = (json!({"type": "fill_notes"}), game.remaining_moves().remove(0));
        for round in 0..50 {
            entry["value"] = json!(round % 16 + 1);
            game.batch(json!([fill, entry])).ok();
        }
        for key in 0..64 {
            game.keyed(&key.to_string()).post("hints", json!({"level": "nudge"})).ok();
        }
        game
    };
    assert!(memory_usage(play).is_none_or(|bytes| bytes <= 128 << 10));
}

/// A note before every other digit, and some seconds between moves. Gives the last move, and its answer.
fn play_in_earnest(server: &TestServer, game: &Game, digits: usize) -> (Value, Value) {
    let mut last = (Value::Null, Value::Null);
    for (number, mut next) in game.remaining_moves().into_iter().take(digits).enumerate() {
        for kind in &["toggle_note", "place"][number % 2..] {
            server.advance(7_000);
            next["type"] = json!(kind);
            last = (next.clone(), game.keyed(&format!("{kind} {number}")).post("moves", next.clone()).ok());
        }
    }
    last
}

#[test]
fn a_game_is_trimmed_within_an_hour_of_its_last_move_and_no_answer_changes() {
    for (digits, most_bytes) in [(51, 700), (26, 1000)] {
        for store in TestStore::both() {
            let server = TestServer::on(Arc::new(store), &["--rate-limit", "off"]);
            let player = server.new_player();
            let received = || server.store.nodes.first().map_or(0, |redis| redis.figure("total_net_input_bytes:"));
            let (before, game) = (received(), player.new_game(json!({"difficulty": "medium"})));
            let (last_move, answer) = play_in_earnest(&server, &game, digits);
            assert!(received() - before <= 60 << 10, "{}", received() - before);

            let stored =
                || server.store.records().into_iter().find(|((_, name), _)| name.ends_with(&game.id)).unwrap().1;
            let views =
                || [game.read(), player.get("/v1/games").ok(), player.get("/v1/me/export").ok()["replays"].take()];
            server.advance(40 * 60_000);
            let (whole, seen) = (stored(), views());
            server.advance(20 * 60_000);
            until(|| stored().len() < whole.len() / 2);
            assert_eq!(views(), seen);
            if let Some(redis) = server.store.nodes.first() {
                let bytes: usize =
                    redis.run(&["MEMORY", "USAGE", &redis.run::<Vec<String>>(&["KEYS", &format!("*{}", game.id)])[0]]);
                assert!(bytes <= most_bytes, "{bytes}, for a record of {}", stored().len());
            }
            let again = game.keyed(&format!("place {}", digits - 1)).post("moves", last_move);
            assert_eq!(again.header("idempotency-replayed"), Some("true"));
            assert_eq!(again.ok()["result"], answer["result"]);
            if digits < 51 {
                assert_eq!(game.act("undo").game()["filled"], digits - 1);
            }
            until(|| server.store.records().keys().all(|(_, name)| name != "outbox"));
        }
    }
}

#[test]
fn the_timers_for_trimming_are_bounded_and_a_damaged_outbox_refuses_no_move() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let player = server.new_player();
    let play = |game: Game| (0..9).for_each(|_| drop(game.toggle(0, 2, 1).ok()));
    let outbox = || server.store.records().into_iter().find(|((_, name), _)| name == "outbox").unwrap();
    (0..260).for_each(|_| play(player.strict_game()));
    assert_eq!(record::read::<Messages>(outbox().1).unwrap().tasks.len(), 256);
    server.store.overwrite(&outbox().0, b"\x01damaged beyond repair");
    play(player.strict_game());
}
