//! A store that a later release has written to.

use crate::harness::*;

/// The record as a later release would write it: whole, with a further field.
fn as_a_later_version(record: &[u8]) -> Vec<u8> {
    let content = [&[99], &b"newer id"[..], &record[9..record.len() - 4], b"more"].concat();
    [&content[..], &crc32fast::hash(&content).to_le_bytes()].concat()
}

#[test]
fn a_newer_record_of_any_type_is_refused_and_kept() {
    on_both_stores(|server| {
        let player = server.new_player();
        let (lost, game) = (player.strict_game(), player.daily_game());
        lost.lose();
        let last_move = game.all_but_the_last_move();
        let finish = || game.post("moves", last_move.clone());
        let create = || player.post("/v1/games", json!({"daily_date": "today"}));
        let game_record = format!("game:{}", game.id);
        let uses: [(&str, &dyn Fn() -> Response); 7] = [
            ("account", &finish),
            ("statistics", &finish),
            ("attempts", &finish),
            ("dailies", &finish),
            (&game_record, &finish),
            ("creations", &create),
            ("puzzle", &|| server.get("/v1/daily/today")),
        ];
        for (name, request) in uses {
            let (key, whole) = server.store.records().into_iter().find(|((_, it), _)| it == name).unwrap();
            server.store.overwrite(&key, &as_a_later_version(&whole));
            let before = server.store.records();
            assert!(request().refused(500, "internal")["detail"].as_str().unwrap().contains("newer"), "{name}");
            assert_eq!(server.store.records(), before, "{name}");
            server.store.overwrite(&key, &whole);
        }
        assert_eq!(finish().game()["status"], "completed");
    });
}
