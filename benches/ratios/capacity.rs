//! What one game takes: a `medium` one, won by keyed moves with a note before every other digit.

use serde_json::json;

use crate::http::{Connection, path_of};
use crate::server::Server;

const PLAYERS: usize = 50;
const GAMES_EACH: usize = 10;

fn play(player: &mut Connection) {
    let game = player.post("/v1/games", &json!({"difficulty": "medium"}));
    for (number, mut next) in player.winning_moves(&game).into_iter().enumerate() {
        for kind in &["toggle_note", "place"][number % 2..] {
            next["type"] = json!(kind);
            player.send("POST", &path_of(&game, "moves"), &next.to_string());
        }
    }
}

pub fn run() {
    let redis = Server::redis();
    let (server, games) = (Server::on(Some(&redis)), (PLAYERS * GAMES_EACH) as f64);
    server.wait_until_idle();
    let cpu_before = [&server, &redis].map(Server::cpu_seconds);
    std::thread::scope(|scope| {
        for _ in 0..PLAYERS {
            let mut player = Connection::as_new_player(&server.address);
            scope.spawn(move || (0..GAMES_EACH).for_each(|_| play(&mut player)));
        }
    });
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
        "a game: {commands:.0} commands, {:.0} KiB sent to Redis, {in_server:.1} ms of the server and {in_redis:.1} ms of Redis",
        figure("total_net_input_bytes:") / 1024.0
    );
    for (what, pattern, count) in [
        ("an ended game", "*:game*", games),
        ("an attempt in the history", "*attempts", games),
        ("a player", "*:account *:creations *:statistics", PLAYERS as f64),
    ] {
        let keys = pattern.split(' ').flat_map(|pattern| redis.ask_redis::<Vec<String>>(&["KEYS", pattern]));
        let bytes: f64 = keys.map(|key| redis.ask_redis::<f64>(&["MEMORY", "USAGE", &key])).sum();
        println!("{what}: {:.0} bytes", bytes / count);
    }
}
