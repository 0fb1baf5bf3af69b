//! Callers who send slowly, or never read.

use std::io::Write;
use std::time::{Duration, Instant};

use crate::harness::*;

#[test]
fn under_a_memory_cap_hostile_requests_are_refused_or_outlasted_while_a_game_goes_on() {
    allow_many_connections();
    let store = TestStore::sqlite();
    let server = Process::spawn(serving(&store.url).args(["--rate-limit", "off"]));
    let game = server.new_player().strict_game();
    let upload = |framing: &str| server.begin(&format!("POST /v1/players HTTP/1.1\r\n{framing}"));

    let open_idle = |_| {
        let mut stream = server.begin("GET /health/live HTTP/1.1");
        assert_eq!(status_on(&mut stream), 200);
        stream
    };
    let idle: Vec<_> = (0..2000).map(open_idle).collect();
    let almost_whole = |_| {
        let mut stream = upload("Content-Length: 65536");
        let _ = stream.write_all(&[b' '; 65_000]);
        stream
    };
    let mut unfinished: Vec<_> = (0..700).map(almost_whole).collect();
    for opening in ["[", r#"{"display_name":"#] {
        // A refusal for lack of room can close the connection while the body is still being sent.
        let answer = server.try_send("POST", "/v1/players", opening.repeat(60_000 / opening.len()));
        assert!(answer.ok().is_none_or(|answer| [400, 503].contains(&answer.status)));
    }
    assert_eq!(status_on(&mut upload("Content-Length: 1073741824")), 413);
    let chunk = format!("8000\r\n{}\r\n", " ".repeat(0x8000));
    for (path, statuses) in [("/v1/players", [413, 503]), ("/v1/nowhere", [404, 404])] {
        let mut endless = server.begin(&format!("POST {path} HTTP/1.1\r\nTransfer-Encoding: chunked"));
        (0..3).for_each(|_| endless.write_all(chunk.as_bytes()).unwrap());
        assert!(statuses.contains(&status_on(&mut endless)));
        until(|| (0..100).any(|_| endless.write_all(chunk.as_bytes()).is_err()));
    }

    assert_eq!(game.win()["status"], "completed");
    let statuses: std::collections::BTreeSet<u16> = unfinished.iter_mut().map(status_on).collect();
    assert_eq!(statuses, [408, 503].into());
    server.send("POST", "/v1/players", "[".repeat(60_000)).refused(400, "malformed_json");
    drop(idle);

    assert!(server.peak_mib() < 256 + 10 * std::thread::available_parallelism().unwrap().get());
}

#[test]
fn stalled_bodies_use_up_only_their_own_addresss_share() {
    allow_many_connections();
    let server = TestServer::start(&BEHIND_A_PROXY);
    let stall = |_| {
        let mut stream = server.with_address(1).begin("POST /v1/players HTTP/1.1\r\nContent-Length: 65536");
        let _ = stream.write_all(&[b' '; 65_000]);
        stream
    };
    let stalled: Vec<_> = (0..530).map(stall).collect();
    until(|| stalled.iter().filter(|stream| is_unanswered(stream)).count() < 200);
    server.with_address(2).send("POST", "/v1/players", format!("{:65000}", "{}")).expect(201);
    assert!(stalled.iter().any(is_unanswered));
}

#[test]
fn unread_answers_hold_little_memory_and_do_not_delay_a_shutdown() {
    allow_many_connections();
    let store = TestStore::sqlite();
    let mut server = Process::spawn(serving(&store.url).args(BEHIND_A_PROXY));
    let bundle = "/docs/swagger-ui-bundle.js";
    let (whole, before) = (server.get(bundle).bytes, server.peak_mib());
    let never_read = |number: usize| {
        let request = format!("GET {bundle} HTTP/1.1\r\nAccept-Encoding: {}", ["identity", "gzip"][number % 2]);
        let mut stream = server.with_address(1).begin(&request);
        // More than the system's own buffers take.
        stream
            .write_all(
                format!("{request}\r\nHost: test\r\nX-Forwarded-For: 198.51.100.1\r\n\r\n")
                    .repeat(if number < 10 { 9 } else { 0 })
                    .as_bytes(),
            )
            .unwrap();
        stream
    };
    let unread: Vec<_> = (0..300).map(never_read).collect();
    until(|| !unread.iter().any(is_unanswered));
    assert!(server.with_address(2).get(bundle).bytes == whole);
    assert!(server.peak_mib() < before + 80, "{} MiB after {before}", server.peak_mib());

    let start = Instant::now();
    signal(&server.child, "TERM");
    // The server would give up on them only after 25 s.
    assert!(server.child.wait().unwrap().success() && start.elapsed() < Duration::from_secs(20));
}
