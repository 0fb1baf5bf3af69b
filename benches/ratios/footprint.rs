//! How soon a server answers, and what it uses when it has nothing to do.

use std::thread::sleep;
use std::time::{Duration, Instant};

use reqwest::blocking::Client;
use serde_json::Value;

use crate::measure::alternate;
use crate::server::Server;

pub fn run() {
    let http = Client::new();
    let [first_game] = alternate([&mut || {
        let (start, server) = (Instant::now(), Server::start(&[]));
        let player: Value = http.post(format!("{}/v1/players", server.base)).send().unwrap().json().unwrap();
        let game = http.post(format!("{}/v1/games", server.base)).bearer_auth(player["token"].as_str().unwrap()).send();
        assert_eq!(game.unwrap().status(), 201);
        start.elapsed().as_secs_f64()
    }]);
    println!("from start to a first game: {:.0} ms", first_game * 1000.0);

    let server = Server::start(&[]);
    let cpu_share_over = |seconds| {
        let before = server.cpu_seconds();
        sleep(Duration::from_secs(seconds));
        (server.cpu_seconds() - before) / seconds as f64
    };
    let filling = (0..300).take_while(|_| cpu_share_over(1) > 0.05).count();
    let idle = cpu_share_over(10) * 100.0;
    println!("pool full within {filling} s; then {:.0} MiB and {idle:.1}% of a core", server.resident_mib());
}
