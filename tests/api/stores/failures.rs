//! A store that is down, hangs, is full or holds a damaged record.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::harness::*;

fn outlasts(server: &TestServer, begin: impl Fn(), end: impl Fn()) {
    let game = server.new_player().strict_game();
    let (keyed, before) = (game.keyed("once"), game.toggle(0, 3, 1).game());
    begin();
    let mut waits = in_parallel(5, |number| {
        let start = Instant::now();
        let answer = match number {
            0 => server.get("/health/ready"),
            1 => server.post("/v1/players", json!({})),
            _ => keyed.toggle(0, 2, 1),
        };
        assert!(answer.header("retry-after").is_some());
        answer.refused(503, "store_unavailable");
        start.elapsed()
    });
    waits.sort_unstable();
    assert!(waits[2] < Duration::from_secs(3), "{waits:?}");
    for path in ["/health/live", "/v1/variants", "/v1/puzzles"] {
        server.get(path).ok();
    }
    end();
    until(|| server.get("/health/ready").status == 200);
    until(|| keyed.toggle(0, 2, 1).status == 200);
    assert_eq!(game.read()["version"], before["version"].as_u64().unwrap() + 1);
}

#[test]
fn games_wait_and_puzzles_go_on_while_redis_is_down_or_hangs() {
    let Some(store) = TestStore::redis() else { return };
    let server = TestServer::on(Arc::new(store), &[]);
    let redis = &server.store.nodes[0];
    outlasts(&server, || redis.kill(), || redis.restart());
    outlasts(&server, || redis.signal("STOP"), || redis.signal("CONT"));
}

#[test]
fn the_same_while_another_program_holds_the_sqlite_file() {
    let server = TestServer::start(&[]);
    let other = server.store.sql();
    outlasts(&server, || other.execute_batch("BEGIN IMMEDIATE").unwrap(), || other.execute_batch("ROLLBACK").unwrap());
}

#[test]
fn a_redis_out_of_memory_refuses_the_write_and_damages_nothing() {
    let Some(store) = TestStore::redis() else { return };
    let server = TestServer::on(Arc::new(store), &[]);
    let (redis, game) =
        (&server.store.nodes[0], server.new_player().example_game(json!({"mode": "strict", "mistake_limit": 1})));
    let before = server.store.records();
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    game.place(0, 2, 1).refused(503, "store_unavailable");
    game.player.post("/v1/games", json!({"replaces": game.id})).refused(503, "store_unavailable");
    assert_eq!((game.read(), server.store.records()), (game.created.clone(), before));
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "0"]);
    assert_eq!(game.place(0, 2, 1).game()["status"], "game_over");
}

/// A limit on the size of files makes writes fail as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_the_write_and_damages_nothing() {
    use rustix::process::Resource;
    let store = TestStore::sqlite();
    let mut command = std::process::Command::new("sh");
    command.args(["-c", r#"trap "" XFSZ; exec "$@""#, "sh", env!("CARGO_BIN_EXE_ninefold"), "--listen", "127.0.0.1:0"]);
    let server = Process::spawn(command.args(["--pool-depth", "1", "--store", &store.url]).env("RUST_LOG", "off"));
    let game = server.new_player().strict_game();
    // A reader keeps SQLite from making room by starting its log again.
    let reader = store.sql();
    reader.execute_batch("BEGIN").unwrap();
    reader.query_row("SELECT count(*) FROM records", [], |_| Ok(())).unwrap();
    server.set_limit(Resource::Fsize, Some(300_000));
    let stored = (0..1000).take_while(|_| game.toggle(0, 2, 1).status == 200).count();
    game.toggle(0, 2, 1).refused(503, "store_unavailable");
    assert_eq!(game.read()["version"], stored + 1);
    server.set_limit(Resource::Fsize, None);
    assert_eq!(game.toggle(0, 2, 1).game()["version"], stored + 2);
    drop(server);
    assert_eq!(store.sql().query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
}

fn can_still_leave(game: &Game) {
    game.player.post("/v1/games", json!({})).refused(503, "store_unavailable");
    game.player.delete(&game.path()).expect(204);
    game.player.delete("/v1/me").expect(204);
    game.player.get("/v1/me").refused(401, "unauthorized");
}

#[test]
fn players_can_delete_their_games_and_themselves_from_a_full_redis() {
    let Some(store) = TestStore::redis() else { return };
    let server = Process::serve(&store.url);
    let game = server.new_player().daily_game();
    game.win();
    store.nodes[0].run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    can_still_leave(&game);
    assert!(store.players().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn and_from_a_full_disk() {
    let store = TestStore::sqlite();
    let on_a_small_disk = || {
        let mut command = std::process::Command::new("unshare");
        command.args([
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            r#"mount -t tmpfs -o size=4m tmpfs "$0" && exec "$@""#,
        ]);
        command.arg(store.folder.path()).env("RUST_LOG", "off");
        command
    };
    if !on_a_small_disk().arg("true").output().is_ok_and(|output| output.status.success()) {
        return crate::common::say_skipped("a full disk; it needs unshare, and a system that lets it mount one");
    }
    let flags = ["--listen", "127.0.0.1:0", "--pool-depth", "1", "--rate-limit", "off", "--store", &store.url];
    let server = Process::spawn(on_a_small_disk().arg(env!("CARGO_BIN_EXE_ninefold")).args(flags));
    let game = server.new_player().strict_game();
    assert!((0..100_000).any(|_| server.post("/v1/players", json!({})).status == 503));
    can_still_leave(&game);
}

#[test]
fn a_damaged_or_newer_record_fails_alone_and_is_never_overwritten() {
    on_both_stores(|server| {
        let player = server.new_player();
        let (game, other) = (player.strict_game(), player.strict_game());
        let (key, whole) = server.store.records().into_iter().find(|((_, name), _)| name.ends_with(&game.id)).unwrap();
        let flipped = whole.iter().enumerate().map(|(at, byte)| byte ^ u8::from(at == 60)).collect();
        for (bytes, cause) in
            [(flipped, "damaged"), (whole[..40].to_vec(), "damaged"), ([&[99], &whole[1..]].concat(), "newer")]
        {
            server.store.overwrite(&key, &bytes);
            let replace = player.post("/v1/games", json!({"replaces": game.id}));
            for answer in [player.get(&game.path()), game.act("restart"), player.delete(&game.path()), replace] {
                assert!(answer.refused(500, "internal")["detail"].as_str().unwrap().contains(cause));
            }
            other.toggle(0, 2, 1).ok();
            assert_eq!(player.get("/v1/games").ok()["items"][0]["id"], other.id);
            assert_eq!(server.store.records()[&key], bytes);
        }
    });
}
