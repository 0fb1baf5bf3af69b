//! What an explained hint costs beside a move, both over HTTP on one connection.

use reqwest::blocking::Client;
use serde_json::{Value, json};

use crate::measure::{alternate, seconds};
use crate::server::Server;

const GAMES: usize = 20;

pub fn run() {
    let (server, http) = (Server::start(&["--pool-depth", "1"]), Client::new());
    let player: Value = http.post(format!("{}/v1/players", server.base)).send().unwrap().json().unwrap();
    let post = |path: &str, body: Value| {
        let request =
            http.post(format!("{}/v1/games{path}", server.base)).bearer_auth(player["token"].as_str().unwrap());
        request.json(&body).send().unwrap().error_for_status().unwrap().bytes().unwrap()
    };
    let parse = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
    let [ratio] = alternate([&mut || {
        let (mut hints, mut moves) = (0.0, 0.0);
        let games: Vec<Value> = (0..GAMES).map(|_| parse(&post("", json!({"difficulty": "hard"})))).collect();
        for id in games.iter().map(|game| game["id"].as_str().unwrap()) {
            for _ in 0..81 - 24 {
                let mut reply = Default::default();
                hints += seconds(|| reply = post(&format!("/{id}/hints"), json!({"level": "explain"})));
                let hint = parse(&reply)["hint"].take();
                let next =
                    json!({"row": hint["cell"]["row"], "column": hint["cell"]["column"], "value": hint["value"]});
                moves += seconds(|| drop(post(&format!("/{id}/moves"), next)));
            }
        }
        hints / moves
    }]);
    println!("an explained hint on a hard game costs {ratio:.2} moves");
}
