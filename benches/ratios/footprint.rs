//! How soon a server answers, and the memory that it uses idle and under load.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::http::Connection;
use crate::load::{Action, Player, drive, while_busy};
use crate::measure::alternate;
use crate::server::Server;

pub fn run() {
    let [first_game] = alternate([&mut || {
        let (start, server) = (Instant::now(), Server::start(&[]));
        Connection::as_new_player(&server.address).post("/v1/games", &json!({}));
        start.elapsed().as_secs_f64()
    }]);
    println!("from start to a first game: {:.0} ms", first_game * 1000.0);

    let server = Server::start(&[]);
    let (filling, idle) = (server.wait_until_idle(), server.cpu_share_over(10) * 100.0);
    println!("pool full within {filling} s; then {:.0} MiB and {idle:.1}% of a core", server.resident_mib());
}

/// Both stores at once, for ten minutes: moves and new games in turn, while the pool refills and imports run.
pub fn under_load() {
    let redis = Server::redis();
    let measure = |store: &str, server: Server| {
        let (mut movers, mut creators, start) = (Player::many(&server), Player::many(&server), Instant::now());
        let highest_in_minute = |minute: u64| {
            let mut highest: f64 = 0.0;
            while start.elapsed() < Duration::from_secs(60 * minute) {
                drive(&mut movers, Some(4000.0), Action::Move);
                drive(&mut creators, Some(4000.0), Action::Replace);
                highest = highest.max(server.resident_mib());
            }
            highest.round()
        };
        let (samples, [imports, _]) = while_busy(&server, || (1..=10).map(highest_in_minute).collect::<Vec<_>>());
        println!("MiB on {store}, minute by minute, with {imports} imports: {samples:?}");
    };
    std::thread::scope(|scope| {
        scope.spawn(|| measure("Redis", Server::on(Some(&redis))));
        measure("SQLite", Server::on(None));
    });
}
