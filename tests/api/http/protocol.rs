use std::io::{Read, Write};

use crate::harness::*;

#[test]
fn the_routers_own_errors_are_problems() {
    let server = TestServer::start(&[]);
    for path in ["/v2/games", "/v1/games/x/cheat", "/docs/missing.js", "/v1/%00%ff"] {
        server.get(path).refused(404, "not_found");
    }
    for (method, path, allowed) in [
        ("PUT", "/v1/games/x", "GET, DELETE, PATCH"),
        ("PUT", "/v1/me", "GET, DELETE, PATCH"),
        ("GET", "/v1/puzzles/solve", "POST"),
    ] {
        let response = server.send(method, path, "");
        assert_eq!(response.header("allow"), Some(allowed));
        response.refused(405, "method_not_allowed");
    }
}

#[test]
fn a_json_body_is_read_whatever_its_content_type() {
    let server = TestServer::start(&[]);
    let as_curl_sends = server.with("Content-Type", "application/x-www-form-urlencoded");
    assert_eq!(as_curl_sends.post("/v1/players", json!({"display_name": "Ada"})).expect(201)["display_name"], "Ada");
}

#[test]
fn a_pipelined_request_is_answered_even_if_it_comes_while_earlier_answers_wait_to_be_read() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    for method in ["GET", "HEAD"] {
        let head = format!("{method} /v1/nowhere HTTP/1.1");
        let mut stream = server.begin(&head);
        // Their answers are more than the system's buffers take, so the server is still writing when the last comes.
        stream.write_all(format!("{head}\r\nHost: test\r\n\r\n").repeat(2000).as_bytes()).unwrap();
        until(|| stream.peek(&mut [0; 50_000]).unwrap() == 50_000);
        write!(stream, "{head}\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
        let mut answers = String::new();
        stream.read_to_string(&mut answers).unwrap();
        assert_eq!(answers.matches("HTTP/1.1 404").count(), 2002, "{method}");
    }
}

#[test]
fn browsers_may_call_from_anywhere_and_can_read_errors_too() {
    let server = TestServer::start(&[]);
    let browser = server.with("Origin", "https://app.example");
    let asking = browser.with("Access-Control-Request-Method", "PATCH");
    let preflight =
        asking.with("Access-Control-Request-Headers", "authorization,idempotency-key").send("OPTIONS", "/v1/me", "");
    assert!(
        preflight.status < 300 && preflight.header("access-control-allow-headers").unwrap().contains("idempotency-key")
    );
    let errors = [
        browser.get("/v1/me"),
        browser.get("/nothing"),
        browser.get("/v1/variants?x"),
        browser.send("POST", "/v1/players", "{"),
    ];
    for response in errors.iter().chain([&browser.get("/v1/variants")]) {
        assert_eq!(response.header("access-control-allow-origin"), Some("*"));
        assert_eq!(response.header("access-control-allow-credentials"), None);
        let exposed = response.header("access-control-expose-headers").unwrap();
        assert!(
            ["location", "x-request-id", "idempotency-replayed", "retry-after"]
                .iter()
                .all(|name| exposed.contains(name))
        );
    }
}

#[test]
fn cors_origins_narrows_who_may_call() {
    let server = TestServer::start(&["--cors-origins", "https://a.example,https://b.example/"]);
    let from = |origin| server.with("Origin", origin);
    assert_eq!(
        from("https://b.example").get("/v1/variants").header("access-control-allow-origin"),
        Some("https://b.example")
    );
    assert_eq!(from("https://c.example").get("/v1/variants").header("access-control-allow-origin"), None);
    let preflight =
        from("https://c.example").with("Access-Control-Request-Method", "GET").send("OPTIONS", "/v1/me", "");
    preflight.refused(422, "invalid_request");
}

#[test]
fn readiness_follows_the_store_and_liveness_does_not() {
    on_both_stores(|server| {
        server.get("/health/ready").ok();
        let head = server.send("HEAD", "/health/ready", "");
        assert_eq!((head.status, &*head.text), (200, ""));
        if let Some(redis) = server.store.nodes.first() {
            redis.kill();
            server.get("/health/ready").refused(503, "store_unavailable");
            server.get("/health/live").ok();
            redis.restart();
            server.get("/health/ready").ok();
        }
    });
}
