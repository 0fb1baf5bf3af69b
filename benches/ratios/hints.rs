//! What an explained hint costs beside a move, both over HTTP on one connection.

use serde_json::{Value, json};

use crate::http::{Connection, path_of};
use crate::measure::{alternate, seconds};
use crate::server::Server;

const GAMES: usize = 20;

pub fn run() {
    let server = Server::start(&[]);
    let mut player = Connection::as_new_player(&server.address);
    let [ratio] = alternate([&mut || {
        let (mut hints, mut moves) = (0.0, 0.0);
        let games: Vec<Value> = (0..GAMES).map(|_| player.post("/v1/games", &json!({"difficulty": "hard"}))).collect();
        server.wait_until_idle();
        for game in &games {
            for _ in 0..81 - 24 {
                let mut reply = String::new();
                hints += seconds(|| reply += player.send("POST", &path_of(game, "hints"), r#"{"level":"explain"}"#));
                let hint = serde_json::from_str::<Value>(&reply).unwrap()["hint"].take();
                let next =
                    json!({"row": hint["cell"]["row"], "column": hint["cell"]["column"], "value": hint["value"]})
                        .to_string();
                moves += seconds(|| _ = player.send("POST", &path_of(game, "moves"), &next));
            }
        }
        hints / moves
    }]);
    println!("an explained hint on a hard game costs {ratio:.2} moves");
}
