//! Webhooks: what is posted, and what a bad receiver can and cannot do.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::harness::*;

fn status_of(key: &Client) -> Value {
    key.get("/v1/app").ok()["webhook"].take()
}

#[test]
fn two_servers_post_every_event_once_and_in_order() {
    for store in TestStore::both_and_a_cluster() {
        let (servers, receiver) = (
            [(); 2].map(|()| Process::spawn(serving(&store.url).args(["--rate-limit", "off"]))),
            Receiver::start(Manner::Well),
        );
        let key = store.new_app("own", &servers[0]);
        // A new webhook starts at the oldest event, with full posts.
        (0..120).for_each(|_| drop(key.new_player()));
        key.feed().next::<120>();
        store.apps(&["set", "own", "--webhook-url", &receiver.url]);
        until(|| !receiver.posts().is_empty());
        in_parallel(8, |number| {
            (0..10).for_each(|_| drop(key.at(&servers[number % 2]).new_player().strict_game().lose()))
        });
        let all = key.feed().next::<280>();
        until(|| status_of(&key) == json!({"events_behind": 0, "delay_ms": 0}));
        assert_eq!((receiver.events(), receiver.posts()[0].events().len()), (all.into(), 100));
    }
}

#[test]
fn only_the_operator_sets_an_address_which_is_https_or_loopback() {
    let server = TestServer::start(&[]);
    let key = server.new_app("own");
    key.patch("/v1/app", json!({"webhook_url": "http://127.0.0.1:1/"})).invalid("/webhook_url");
    let refused = ninefold()
        .args(["apps", "set", "own", "--webhook-url", "http://hooks.invalid/", "--store", &server.store.url])
        .output();
    assert!(String::from_utf8(refused.unwrap().stderr).unwrap().contains("https://"));
    let receiver = Receiver::start(Manner::Well);
    let set = |url: &str| server.store.apps(&["set", "own", "--webhook-url", url])["webhook_secret"].take();
    let secret = set(&receiver.url);
    assert!(secret.as_str().unwrap().starts_with("whsec_") && set(&format!("{}2", receiver.url)) == secret);
    until(|| status_of(&key).is_object());
    assert!(!(key.get("/v1/app").text + &server.store.apps(&["list"]).to_string()).contains("whsec_"));
    assert!(set("").is_null() && set(&receiver.url) != secret);
}

#[test]
fn pauses_double_up_to_an_hour_and_a_new_address_ends_one() {
    let (server, receiver) = (TestServer::start(&[]), Receiver::start(Manner::Refuses));
    let key = server.new_app("own");
    server.store.apps(&["set", "own", "--webhook-url", &receiver.url]);
    let mut waited = 0;
    for (failures, seconds) in (1..).zip([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 3600, 3600]) {
        // An event wakes the sender, which otherwise looks only every other second.
        key.new_player();
        until(|| status_of(&key)["next_try_at"] == server.time_in(seconds * SECOND));
        has(&status_of(&key), json!({"delay_ms": waited, "last_failure": {"at": server.time_in(0)}}));
        assert_eq!(receiver.posts().len(), failures);
        let pause = if failures < 14 { seconds * SECOND } else { 0 };
        server.advance(pause);
        waited += pause;
    }
    let mended = Receiver::start(Manner::Well);
    server.store.apps(&["set", "own", "--webhook-url", &mended.url]);
    until(|| status_of(&key)["events_behind"] == 0);
    assert_eq!(mended.events().len(), 14);
    has(
        &status_of(&key),
        json!({"next_try_at": null, "last_failure": {"reason": "The receiver answered 500 Internal Server Error."}}),
    );
}

#[test]
fn a_bad_receiver_holds_up_no_move_and_no_other_app_and_gets_everything_once_it_is_well() {
    let (store, elsewhere) = (TestStore::sqlite(), Receiver::start(Manner::Well));
    let server = Process::with_metrics(&mut serving(&store.url));
    let manners = [
        (Manner::Hangs, "did not answer within 10 s"),
        (Manner::HangsUp, "could not be reached"),
        (Manner::Refuses, "answered 500"),
        (Manner::RedirectsTo(elsewhere.url.clone()), "no redirect is followed"),
        (Manner::Babbles(503), "answered 503"),
        (Manner::Babbles(200), ""),
        (Manner::Well, ""),
    ];
    let apps = Vec::from_iter(manners.into_iter().enumerate().map(|(number, (manner, reason))| {
        let (name, receiver) = (format!("app-{number}"), Receiver::start(manner));
        let key = store.new_app(&name, &server);
        store.apps(&["set", &name, "--webhook-url", &receiver.url]);
        (name, key, receiver, reason)
    }));
    let play = || apps.iter().for_each(|(_, key, ..)| drop(key.new_player().strict_game().lose()));
    play();
    until(|| apps.iter().all(|(_, _, receiver, _)| !receiver.posts().is_empty()));
    play();
    until(|| apps[5..].iter().all(|(_, _, receiver, _)| receiver.events().len() == 4));
    // All that has happened while the first post to the first receiver was still open.
    has(&status_of(&apps[0].1), json!({"events_behind": 4, "last_failure": null}));

    for (name, key, receiver, reason) in &apps[..5] {
        until(|| status_of(key)["last_failure"]["reason"].as_str().is_some_and(|it| it.contains(reason)));
        assert!(server.metric(&format!(r#"webhook_failures_total{{app="{name}"}}"#)) > 0);
        assert!(!server.metrics().contains(&format!("webhook_delay_seconds{{app=\"{name}\"}} 0.0\n")));
        receiver.behave(Manner::Well);
    }
    for (name, key, receiver, _) in &apps {
        until(|| server.metrics().contains(&format!("webhook_delay_seconds{{app=\"{name}\"}} 0.0\n")));
        assert_eq!(receiver.events(), key.feed().next::<4>());
    }
    assert!(elsewhere.posts().is_empty());
    #[cfg(target_os = "linux")]
    assert!(server.peak_mib() < 256);
}

#[test]
fn a_post_that_a_killed_server_had_begun_is_made_again_by_another() {
    let (store, receiver) = (TestStore::sqlite(), Receiver::start(Manner::Hangs));
    let server = Process::serve(&store.url);
    store.new_app("own", &server).new_player();
    store.apps(&["set", "own", "--webhook-url", &receiver.url]);
    until(|| receiver.posts().len() == 1);
    drop(server);
    receiver.behave(Manner::Well);
    let other = TestServer::on(store.into(), &[]);
    other.set_time(&jiff::Timestamp::now().to_string());
    other.advance(15 * SECOND);
    until(|| receiver.events().len() == 1);
    let posts = receiver.posts();
    assert!(posts[0].headers["webhook-id"] == posts[1].headers["webhook-id"] && posts[0].at < posts[1].at);
}

#[test]
fn the_example_receiver_verifies_posts_and_grants_points_once() {
    let Some(tools) = std::env::var_os("TEST_TOOLS") else {
        return crate::common::say_skipped("the example receiver; scripts/test installs Python and runs it");
    };
    let (server, recorder) = (TestServer::start(&[]), Receiver::start(Manner::Refuses));
    let (key, file) = (server.new_app("own"), server.store.folder.path().join("points.db"));
    let set = |url: &str| server.store.apps(&["set", "own", "--webhook-url", url])["webhook_secret"].take();
    let (user, guest, leaver) = (key.signed_in("ada"), key.new_player(), key.new_player());
    [&user, &guest, &leaver].iter().for_each(|player| drop(player.new_game(json!({"size": 4})).win()));
    user.strict_game().lose();
    key.post("/v1/sessions", json!({"external_id": "ada", "guest_token": guest.token()})).expect(201);
    leaver.delete("/v1/me").expect(204);
    key.feed().next::<9>();
    let secret = set(&recorder.url);
    until(|| recorder.posts().len() == 1);

    let mut command = Command::new(std::path::Path::new(&tools).join("python"));
    command.args(["examples/points/receiver.py", "0"]).arg(&file).env("WEBHOOK_SECRET", secret.as_str().unwrap());
    let mut example = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let url = BufReader::new(example.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    set(&url);
    until(|| status_of(&key)["events_behind"] == 0 && key.get("/v1/app").ok()["webhook_url"] == url);
    let (post, http) = (recorder.posts().remove(0), reqwest::blocking::Client::builder().no_proxy().build().unwrap());
    let send = |body: String| {
        let signed = post.headers.iter().filter(|(name, _)| name.starts_with("webhook-"));
        signed
            .fold(http.post(&url).body(body), |request, (name, value)| request.header(name, value))
            .send()
            .unwrap()
            .status()
    };
    assert_eq!([post.body.clone(), post.body.replace("easy", "hard")].map(send), [204, 401]);
    let sum = "SELECT group_concat(DISTINCT player_id), sum(points) FROM grants";
    let granted: (String, u32) =
        rusqlite::Connection::open(file).unwrap().query_row(sum, [], |row| row.try_into()).unwrap();
    assert_eq!(granted, (user.id(), 20));
}

struct Running(std::process::Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}
