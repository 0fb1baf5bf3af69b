//! How the web client is served. `tests/web` plays it in a browser.

use crate::harness::*;

#[test]
fn the_page_comes_with_a_strict_policy_and_can_be_revalidated() {
    let server = TestServer::start(&[]);
    let page = server.get("/");
    // That one word allows WebAssembly, and no `eval`.
    let policy = page.header("content-security-policy").unwrap().replace("'wasm-unsafe-eval'", "");
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe") && !policy.contains("http"));
    assert_eq!(server.with("If-None-Match", page.header("etag").unwrap()).get("/").status, 304);
    assert!(server.get("/sw.js").text.contains(r#""app/main.js""#));
    assert!(server.get("/sw.js").text.contains(r#""sdk/engine.wasm""#));
    assert_eq!(server.get("/sdk/engine.wasm").header("content-type"), Some("application/wasm"));
    server.get("/sdk/package.json").refused(404, "not_found");
    server.get("/app/..%2f..%2fCargo.toml").refused(404, "not_found");
}

#[test]
fn only_the_named_sites_may_frame_the_client() {
    let policy = |flags| TestServer::start(flags).get("/").header("content-security-policy").unwrap().to_owned();
    assert!(policy(&[]).ends_with("frame-ancestors 'none'"));
    let sites = policy(&["--frame-ancestors", "https://News.example/,self,https://*.example.org"]);
    assert!(sites.ends_with("frame-ancestors https://news.example 'self' https://*.example.org"), "{sites}");
    let smuggled = ninefold().args(["--frame-ancestors", "https://a.example;script-src"]).output().unwrap();
    assert!(String::from_utf8_lossy(&smuggled.stderr).contains("origins such as"));
}

#[test]
fn web_off_removes_the_client_and_leaves_the_docs() {
    let server = TestServer::start(&["--web", "off"]);
    assert_eq!(["/", "/sw.js", "/app/main.js", "/docs"].map(|path| server.get(path).status), [404, 404, 404, 200]);
}
