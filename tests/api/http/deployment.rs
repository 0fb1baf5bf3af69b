//! What proxies, load balancers and hosting platforms expect.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::harness::*;

fn gunzip(bytes: Vec<u8>) -> Vec<u8> {
    let mut child = Command::new("gzip").arg("-d").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    std::thread::spawn(move || input.write_all(&bytes));
    child.wait_with_output().unwrap().stdout
}

#[test]
fn large_answers_are_compressed_on_request_and_moves_never() {
    let server = TestServer::start(&[]);
    let game = server.new_player().with("Accept-Encoding", "br, gzip").strict_game();
    for path in ["/openapi.json", "/docs/swagger-ui-bundle.js", "/", "/v1/me/export", "/v1/puzzles?count=5"] {
        let (packed, plain) = (game.player.get(path), game.player.with("Accept-Encoding", "identity").get(path));
        assert_eq!(
            (packed.header("content-encoding"), plain.header("content-encoding")),
            (Some("gzip"), None),
            "{path}"
        );
        assert!(packed.headers.get_all("vary").iter().any(|it| it.to_str().unwrap().contains("accept-encoding")));
        let unpacked = gunzip(packed.bytes);
        assert!(unpacked == plain.bytes || (path.contains("count") && unpacked.ends_with(b"]}")), "{path}");
    }
    assert_eq!(game.place(0, 2, 4).header("content-encoding"), None);
}

#[test]
fn http_1_0_gets_no_chunks() {
    let server = TestServer::start(&[]);
    let player = server.new_player();
    for (path, encoding) in [("/v1/me/export", "identity"), ("/v1/me/export", "gzip"), ("/openapi.json", "gzip")] {
        let mut answer = Vec::new();
        player.begin(&format!("GET {path} HTTP/1.0\r\nAccept-Encoding: {encoding}")).read_to_end(&mut answer).unwrap();
        let body = answer.split_off(answer.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
        assert!(!String::from_utf8(answer).unwrap().contains("chunked"));
        let body = if encoding == "gzip" { gunzip(body) } else { body };
        assert!(serde_json::from_slice::<Value>(&body).unwrap().is_object());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_thousand_connections_can_wait_to_be_accepted() {
    allow_many_connections();
    let store = TestStore::sqlite();
    let server = Process::serve(&store.url);
    let address = server.base.trim_start_matches("http://").parse().unwrap();
    signal(&server.child, "STOP");
    let connect = |_| std::net::TcpStream::connect_timeout(&address, std::time::Duration::from_secs(5)).unwrap();
    let mut waiting: Vec<_> = (0..1000).map(connect).collect();
    waiting.iter_mut().for_each(|stream| stream.write_all(b"GET /health/live HTTP/1.1\r\nHost: test\r\n\r\n").unwrap());
    signal(&server.child, "CONT");
    assert!(waiting.iter_mut().all(|stream| status_on(stream) == 200));
}

#[test]
fn the_images_entry_point_listens_on_port_unless_told_otherwise() {
    let line = include_str!("../../../Dockerfile").lines().find_map(|line| line.strip_prefix("ENTRYPOINT ")).unwrap();
    let words: Vec<String> = serde_json::from_str(line).unwrap();
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap();
    for (listen, expected) in [("", "0.0.0.0:4321"), ("127.0.0.1:5", "127.0.0.1:5")] {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(["serve", "--help"]).envs([("PORT", "4321"), ("NINEFOLD_LISTEN", listen)]);
        let output = command.env("PATH", format!("{}:/bin", folder.display())).output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains(&format!("NINEFOLD_LISTEN={expected}]")));
    }
}

#[test]
fn compose_publishes_to_this_machine_alone_and_the_images_data_is_on_a_volume() {
    let (_, after_ports) = include_str!("../../../docker-compose.yml").split_once("ports:").unwrap();
    let ports: Vec<&str> = after_ports.lines().map(str::trim).filter(|line| line.starts_with("- \"")).collect();
    assert_eq!(ports, ["- \"127.0.0.1:8080:8080\""]);
    assert!(include_str!("../../../Dockerfile").lines().any(|line| line == "VOLUME /data"));
}

#[test]
fn a_proxy_that_is_not_trusted_is_named_in_the_log_once() {
    for (flags, warnings) in [(&[][..], 1), (&BEHIND_A_PROXY[..], 0)] {
        let (store, log) = (TestStore::sqlite(), tempfile::NamedTempFile::new().unwrap());
        let server =
            Process::spawn(serving(&store.url).args(flags).env("RUST_LOG", "info").stderr(log.reopen().unwrap()));
        let last = (1..=3).map(|number| server.with_address(number).get("/v1/variants")).collect::<Vec<_>>().remove(2);
        let logged = || std::fs::read_to_string(log.path()).unwrap();
        until(|| logged().contains(last.header("x-request-id").unwrap()));
        assert_eq!(logged().matches("--trusted-proxies 127.0.0.1").count(), warnings);
    }
}
