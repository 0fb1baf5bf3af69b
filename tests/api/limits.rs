use std::io::Write;

use crate::harness::*;

/// A request that counts as dear and is quickly answered.
const DEAR: &str = "/v1/puzzles/nonsense";

fn first_refusal(caller: impl Fn(usize) -> Client) -> Option<Response> {
    (0..6000).map(|number| caller(number).get(DEAR)).find(|answer| answer.status == 429)
}

#[test]
fn a_player_who_floods_is_told_to_wait_and_others_are_not() {
    let server = TestServer::start(&[]);
    let (flooder, other) = (server.new_player(), server.new_player());
    let refusal = first_refusal(|_| flooder.clone()).unwrap();
    assert_eq!(refusal.header("retry-after"), Some("1"));
    assert!(refusal.refused(429, "rate_limited")["detail"].as_str().unwrap().contains("this player"));
    assert_eq!(other.strict_game().win()["status"], "completed");
    flooder.get("/health/ready").ok();
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    let from_many = |server: &Client, number: usize| server.with("X-Forwarded-For", &format!("2001:db8:{number:x}::1"));
    let (open, behind_proxy) = (TestServer::start(&[]), TestServer::start(&["--trusted-proxies", "127.0.0.0/8"]));
    assert!(first_refusal(|number| from_many(&open, number)).is_some());
    assert!(first_refusal(|number| from_many(&behind_proxy, number)).is_none());
    let one_network = |number| behind_proxy.with("X-Forwarded-For", &format!("2001:db8:ffff::{number:x}"));
    assert!(first_refusal(one_network).unwrap().text.contains("your address"));
}

#[test]
fn rate_limits_can_be_turned_off() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let player = server.new_player();
    assert!(first_refusal(|_| player.clone()).is_none());
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_memory_cap_hostile_requests_are_refused_or_outlasted_while_a_game_goes_on() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).unwrap();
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

    // The cap is on resident memory, as a container's is. A limit on addresses would count the allocator's reserve.
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<usize>().ok());
    let cap_mib = 256 + 10 * std::thread::available_parallelism().unwrap().get();
    assert!(peak.unwrap() >> 10 < cap_mib, "{peak:?} KiB");
}
