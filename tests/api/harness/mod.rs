//! Starts real servers and stores for a test, and stops them after it.

mod app;
mod certificates;
mod client;
mod collection;
mod events;
mod feed;
mod game;
mod nginx;
mod process;
mod proxy;
mod receiver;
mod redis;
mod room;
mod store;
mod upsets;

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::thread::JoinHandle;
use std::time::Duration;

use clap::Parser;
use jiff::Timestamp;
use ninefold::cli::Cli;
use ninefold::clock::Clock;
use ninefold::server::Server;
pub use serde_json::{Value, json};

pub use self::app::Scene;
pub use self::certificates::Certificates;
pub use self::client::{Client, Response, is_unanswered, spec, status_on};
pub use self::collection::small_puzzles;
pub use self::events::Events;
pub use self::feed::{FeedReader, types_of};
pub use self::game::{Game, cells, flat};
pub use self::nginx::Nginx;
pub use self::process::*;
pub use self::proxy::Proxy;
pub use self::receiver::{Manner, Receiver};
pub use self::redis::Redis;
pub use self::room::{Room, moves_between};
pub use self::store::{PASSWORD, TestStore};
use crate::common::{is_long, say_skipped};

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
pub const START: &str = "2026-03-10T12:00:00Z";
/// With this, a test's callers can say which address they are from.
pub const BEHIND_A_PROXY: [&str; 2] = ["--trusted-proxies", "127.0.0.1"];

/// A `solve_request` that uses up a request's work budget, and a `slow_hint_code`.
pub fn costly(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../../../benches/costly.json")).unwrap()[name].take()
}

/// For the runs that only `scripts/test-long` has the time for.
pub fn has_time_for(what: &str) -> bool {
    if !is_long() {
        say_skipped(&format!("{what}; scripts/test-long runs it"));
    }
    is_long()
}

/// A server inside the test's process, whose clock stands still until the test moves it.
pub struct TestServer {
    client: Client,
    now_ms: Arc<AtomicI64>,
    stop: Option<tokio::sync::oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
    pub store: Arc<TestStore>,
}

pub fn on_both_stores(test: impl Fn(&TestServer)) {
    TestStore::both().for_each(|store| test(&TestServer::on(Arc::new(store), &[])));
}

impl TestServer {
    /// For what does not depend on the store.
    pub fn start(flags: &[&str]) -> Self {
        Self::on(Arc::new(TestStore::sqlite()), flags)
    }

    pub fn on(store: Arc<TestStore>, flags: &[&str]) -> Self {
        let fixed = ["ninefold", "--listen", "127.0.0.1:0", "--pool-depth", "1", "--store", &store.url];
        let config = Cli::parse_from(fixed.iter().chain(flags)).config;
        let now_ms = Arc::new(AtomicI64::new(START.parse::<Timestamp>().unwrap().as_millisecond()));
        let read = Arc::clone(&now_ms);
        let clock = Clock::new(move || Timestamp::from_millisecond(read.load(Ordering::SeqCst)).unwrap());
        let ((started, wait), (stop, stopped)) = (std::sync::mpsc::channel(), tokio::sync::oneshot::channel());
        let thread = std::thread::spawn(move || {
            actix_web::rt::System::new().block_on(async {
                let server = Server::start(&config, clock).await.unwrap();
                started.send(server.address).unwrap();
                server.serve_until(async { drop(stopped.await) }, Duration::ZERO).await.unwrap();
            });
        });
        let address = wait.recv().unwrap();
        Self {
            client: Client::new(&format!("http://{address}")),
            now_ms,
            stop: Some(stop),
            thread: Some(thread),
            store,
        }
    }

    /// A second server on the same store, with a clock of its own.
    pub fn twin(&self) -> Self {
        Self::on(Arc::clone(&self.store), &[])
    }

    pub fn advance(&self, milliseconds: i64) {
        self.now_ms.fetch_add(milliseconds, Ordering::SeqCst);
    }

    pub fn set_time(&self, instant: &str) {
        self.now_ms.store(instant.parse::<Timestamp>().unwrap().as_millisecond(), Ordering::SeqCst);
    }

    /// The instant so many milliseconds from now, as the API writes it.
    pub fn time_in(&self, milliseconds: i64) -> String {
        format!("{:.3}", Timestamp::from_millisecond(self.now_ms.load(Ordering::SeqCst) + milliseconds).unwrap())
    }
}

impl Deref for TestServer {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.stop.take();
        let _ = self.thread.take().unwrap().join();
    }
}

/// Whether `actual` has at least the fields of `expected`. `null` stands for a missing field.
pub fn covers(actual: &Value, expected: &Value) -> bool {
    match expected.as_object() {
        Some(fields) => actual.is_object() && fields.iter().all(|(name, value)| covers(&actual[name], value)),
        None => actual == expected,
    }
}

#[track_caller]
pub fn has(actual: &Value, expected: Value) {
    assert!(covers(actual, &expected), "expected {expected}\n     got {actual}");
}

/// Waits for something outside the test's control.
#[track_caller]
pub fn until(mut condition: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Runs `work` on so many threads at once, each with its number.
pub fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(count), &work);
    std::thread::scope(|scope| {
        let spawn = |number| {
            scope.spawn(move || {
                start.wait();
                work(number)
            })
        };
        (0..count).map(spawn).collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
