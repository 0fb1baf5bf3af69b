//! What one game takes: a `medium` one, won by keyed moves with a note before every other digit.

use std::time::Duration;

use clap::Parser;
use jiff::{SignedDuration, Timestamp};
use ninefold::cli::Cli;
use ninefold::clock::Clock;
use serde_json::json;

use crate::http::{Connection, path_of};
use crate::server::Server;

const PLAYERS: usize = 50;
const GAMES_EACH: usize = 10;

/// Plays the `share` of a game's digits.
fn play(player: &mut Connection, share: f32) {
    let game = player.post("/v1/games", &json!({"difficulty": "medium"}));
    let winning = player.winning_moves(&game);
    let count = (winning.len() as f32 * share) as usize;
    for (number, mut next) in winning.into_iter().take(count).enumerate() {
        for kind in &["toggle_note", "place"][number % 2..] {
            next["type"] = json!(kind);
            player.send("POST", &path_of(&game, "moves"), &next.to_string());
        }
    }
}

/// Has the timers run that are due in an hour, by a server whose clock is that far ahead.
fn let_an_hour_pass(redis: &Server) {
    let flags = ["ninefold", "--listen", "127.0.0.1:0", "--durability", "relaxed", "--store", &redis.redis_url()];
    let clock = Clock::new(|| Timestamp::now() + SignedDuration::from_hours(1));
    let until_done = async {
        while !redis.ask_redis::<Vec<String>>(&["KEYS", "*:outbox"]).is_empty() {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    actix_web::rt::System::new().block_on(async {
        let server = ninefold::server::Server::start(&Cli::parse_from(flags).config, clock).await.unwrap();
        server.serve_until(until_done, Duration::ZERO).await.unwrap();
    });
}

pub fn run() {
    for (game, share) in [("an ended game", 1.0), ("a game left half played", 0.5)] {
        measure(game, share);
    }
}

fn measure(game: &str, share: f32) {
    let redis = Server::redis();
    let (server, games) = (Server::on(Some(&redis)), (PLAYERS * GAMES_EACH) as f64);
    server.wait_until_idle();
    let cpu_before = [&server, &redis].map(Server::cpu_seconds);
    std::thread::scope(|scope| {
        for _ in 0..PLAYERS {
            let mut player = Connection::as_new_player(&server.address);
            scope.spawn(move || (0..GAMES_EACH).for_each(|_| play(&mut player, share)));
        }
    });
    let_an_hour_pass(&redis);
    let [in_server, in_redis] =
        [0, 1].map(|at| ([&server, &redis][at].cpu_seconds() - cpu_before[at]) * 1000.0 / games);
    let info: String = redis.ask_redis(&["INFO", "all"]);
    let figure = |start: &str| -> f64 {
        let rest = info.lines().find_map(|line| line.strip_prefix(start));
        rest.map_or(0.0, |rest| rest.split(',').next().unwrap().parse().unwrap()) / games
    };
    let commands: f64 = ["mget", "evalsha", "zlexcount", "zrangebylex"]
        .map(|name| figure(&format!("cmdstat_{name}:calls=")))
        .iter()
        .sum();
    println!(
        "{game}: {commands:.0} commands, {:.0} KiB sent to Redis, {in_server:.1} ms of the server and {in_redis:.1} ms of Redis",
        figure("total_net_input_bytes:") / 1024.0
    );
    for (what, pattern, count) in [
        ("the game an hour later", "*:game*", games),
        ("an attempt in the history", "*attempts", games),
        ("a player", "*:account *:creations *:statistics", PLAYERS as f64),
    ] {
        let keys = pattern.split(' ').flat_map(|pattern| redis.ask_redis::<Vec<String>>(&["KEYS", pattern]));
        let bytes: f64 = keys.map(|key| redis.ask_redis::<f64>(&["MEMORY", "USAGE", &key])).sum();
        println!("  {what}: {:.0} bytes", bytes / count);
    }
}
