//! What an app's key and a club cost.

use std::process::Command;

use serde_json::{Value, json};

use crate::http::{Connection, path_of};
use crate::load::{Action, Player, drive};
use crate::measure::{alternate, ninefold};
use crate::scale::{on_both_stores, ratio, with_result};
use crate::server::Server;

/// The server's processor time for a move, flat out.
fn microseconds(server: &Server, players: &mut [Player]) -> f64 {
    let before = server.cpu_seconds();
    let moves = drive(players, None, Action::Move).count;
    (server.cpu_seconds() - before) * 1e6 / moves as f64
}

/// Lets the default app rank a program, which wins too fast otherwise. Gives a connection with a key of that app.
pub fn rank_any_time(server: &Server, store: &str) -> Connection {
    run_apps(store, &["set", "default", "--min-ranked-ms-per-cell", "0"]);
    let mut key = Connection::new(&server.address, run_apps(store, &["add-key", "default"])["key"].as_str().unwrap());
    // A key that the server does not know makes it read its apps again at once.
    key.get("/v1/app");
    key
}

/// `ninefold apps` with these words.
pub fn run_apps(store: &str, words: &[&str]) -> Value {
    let output = ninefold()
        .env("NINEFOLD_DURABILITY", "relaxed")
        .arg("apps")
        .args(words)
        .args(["--json", "--store", store])
        .output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

pub fn keys() {
    let redis = Server::redis();
    let (server, url) = (Server::on(Some(&redis)), redis.redis_url());
    let key = run_apps(&url, &["create", "bench"])["key"].take();
    let acting = |number: usize| {
        let mut connection = Connection::new(&server.address, key.as_str().unwrap());
        connection.headers = format!("Ninefold-Player: user-{number}\r\n");
        Player::on(connection)
    };
    let mut with_token = Player::many(&server);
    let mut through_key: Vec<Player> = (0..with_token.len()).map(acting).collect();
    server.wait_until_idle();
    let [of_token, of_key] =
        alternate([&mut || microseconds(&server, &mut with_token), &mut || microseconds(&server, &mut through_key)]);
    let latency = ratio(&mut [Player::new(&server), acting(999)], Player::make_move);
    println!(
        "a move through a key against one with a token: {:.2}× the processor time, {latency:.2}× the latency",
        of_key / of_token
    );

    let Some(program) = std::env::var_os("BENCH_BASELINE") else { return };
    // Two releases cannot share a store. Here the app has a feed, which the baseline's lacks.
    let other_redis = Server::redis();
    run_apps(&url, &["add-key", "default"]);
    let flags = ["--listen", "127.0.0.1:0", "--rate-limit", "off", "--store", &other_redis.redis_url()];
    let earlier = Server::spawn(Command::new(program).env("NINEFOLD_DURABILITY", "relaxed").args(flags));
    // A game's record grows with its log, so each round has new games. They still get several times a real game's moves.
    let in_new_games = |server: &Server| {
        let mut players = Player::many(server);
        server.wait_until_idle();
        microseconds(server, &mut players)
    };
    let [then, now] = alternate([&mut || in_new_games(&earlier), &mut || in_new_games(&server)]);
    let latency = ratio(&mut [Player::new(&earlier), Player::new(&server)], Player::make_move);
    println!(
        "a move with a token against the baseline's: {:.2}× the processor time, {latency:.2}× the latency",
        now / then
    );
}

pub fn clubs() {
    on_both_stores(|store, [(server, url), _]| {
        let (mut owner, path) = with_result(&server, &url, 99_000);
        let club = owner.post("/v1/clubs", &json!({"name": "Bench"}));
        let mut moves = Vec::new();
        for _ in 1..1000 {
            let mut member = Connection::as_new_player(&server.address);
            member.post("/v1/clubs/join", &json!({"invite_code": club["invite_code"]}));
            let game = member.post("/v1/games", &json!({"daily_date": "today"}));
            if moves.is_empty() {
                moves = member.winning_moves(&game);
            }
            moves.iter().for_each(|next| _ = member.send("POST", &path_of(&game, "moves"), &next.to_string()));
        }
        let of_club = format!("{path}?club={}", club["id"].as_str().unwrap());
        assert_eq!([&path, &of_club].map(|path| owner.get(path)["total"].take()), [100_000, 1000]);
        server.wait_until_idle();
        let mut readers = [path, of_club].map(|path| (Connection::new(&server.address, &owner.token), path));
        let times = ratio(&mut readers, |(reader, path)| _ = reader.send("GET", path, ""));
        println!("{store}, a club of 1,000 on a board of 100,000: {times:.2}× the plain first page");
    });
}
