//! Moves and new games over HTTP, on the whole machine, beside the floor.

use std::thread::{available_parallelism, scope, sleep};
use std::time::{Duration, Instant};

use crate::floor;
use crate::http::Connection;
use crate::load::{Action, CONNECTIONS, Player, drive, metric, peak, under_wrk, while_busy, while_solving};
use crate::measure::{alternate, in_turns, median};
use crate::server::Server;

/// A floor on the same Redis for games like those of the `players`, and the same players at it.
pub fn floor_beside(redis: &Server, url: &str, players: &mut [Player]) -> (Server, Vec<Player>) {
    let key = redis.ask_redis::<Vec<String>>(&["KEYS", &format!("*{}", players[0].game)]).remove(0);
    players[0].begin(Action::Move);
    let (value_length, answer) = (redis.ask_redis(&["STRLEN", &key]), players[0].finish(Action::Move).to_owned());
    println!("a game is {value_length} bytes, and an answer {}", answer.len());
    let floor = floor::start(url, value_length, &answer);
    let floor_players = players.iter().map(|player| player.at(&floor)).collect();
    (floor, floor_players)
}

pub fn rates() {
    let redis = Server::redis();
    let (on_redis, on_sqlite) = (Server::on(Some(&redis)), Server::on(None));
    let (mut players, mut sqlite_players) = (Player::many(&on_redis), Player::many(&on_sqlite));
    let (floor, mut floor_players) = floor_beside(&redis, &redis.redis_url(), &mut players);
    on_redis.wait_until_idle();
    on_sqlite.wait_until_idle();

    let [lowest, with_redis, with_sqlite] = alternate([
        &mut || peak(&floor, &mut floor_players),
        &mut || peak(&on_redis, started_over(&mut players)),
        &mut || peak(&on_sqlite, started_over(&mut sqlite_players)),
    ]);
    println!("the floor: {lowest:.0} a second");
    for (store, rate) in [("Redis", with_redis), ("SQLite", with_sqlite)] {
        println!("moves on {store}: {rate:.0} a second = {:.0}% of the floor", 100.0 * rate / lowest);
    }
    in_variants(&on_redis);
}

fn started_over(players: &mut [Player]) -> &mut [Player] {
    players.iter_mut().for_each(Player::start_over);
    players
}

/// The server's processor time for a move, with the whole puzzle in each answer.
///
/// A machine's speed drifts by more than the variants differ, so the rounds are short, and each gives its own ratios.
fn in_variants(server: &Server) {
    const ROUNDS: usize = 21;
    const LEVELS: [(&str, u8); 5] = [("classic", 9), ("killer", 9), ("mixed", 9), ("greater_than", 9), ("classic", 16)];
    let runs = LEVELS.map(|(variant, size)| {
        let player = |_| Player::playing(Connection::as_new_player(&server.address), variant, size);
        let mut players = Vec::from_iter((0..CONNECTIONS).map(player));
        move || {
            let (players, before) = (started_over(&mut players), server.cpu_seconds());
            let moves = under_wrk(server, players, 1).0;
            (server.cpu_seconds() - before) * 1e6 / moves
        }
    });
    server.wait_until_idle();
    let rounds = in_turns(ROUNDS, runs);
    for (index, (variant, size)) in LEVELS.into_iter().enumerate() {
        let (own, ratios) = rounds.iter().map(|micros| (micros[index], micros[index] / micros[0])).unzip();
        println!("a move in {variant} {size}×{size}: {:.1} µs = {:.2}× a classic one", median(own), median(ratios));
    }
}

pub fn latencies() {
    let redis = Server::redis();
    let on_redis = Server::on(Some(&redis));
    let mut players = Player::many(&on_redis);
    let (_floor, mut floor_players) = floor_beside(&redis, &redis.redis_url(), &mut players);
    on_redis.wait_until_idle();
    let with_redis = peak(&on_redis, &mut players);

    let (half, mut progress, mut solved) = (Some(with_redis / 2.0), [0.0; 2], 0.0);
    let (mut others, mut solving_players) = (Player::many(&on_redis), Player::many(&on_redis));
    let [of_floor, quiet, solving, busy] = alternate([
        &mut || {
            on_redis.wait_until_idle();
            drive(&mut floor_players, half, Action::Move).p99_ms
        },
        &mut || drive(started_over(&mut players), half, Action::Move).p99_ms,
        &mut || {
            started_over(&mut solving_players);
            let (run, done) = while_solving(&on_redis, || drive(&mut solving_players, half, Action::Move));
            solved += done;
            run.p99_ms
        },
        &mut || {
            started_over(&mut others);
            let (run, done) = while_busy(&on_redis, || drive(&mut others, half, Action::Move));
            progress = [progress[0] + done[0], progress[1] + done[1]];
            run.p99_ms
        },
    ]);
    println!("p99 at half the peak: {quiet:.2} ms against the floor's {of_floor:.2} ms = {:.2}×", quiet / of_floor);
    println!("p99 beside heavy solving: {solving:.2} ms = {:.2}× the quiet one, with {solved} solved", solving / quiet);
    println!(
        "p99 while busy: {busy:.2} ms = {:.2}× the quiet one, with {} imports and {} master puzzles done",
        busy / quiet,
        progress[0],
        progress[1]
    );

    solving_on_a_crowded_machine(&on_redis);

    let counts = || ["pool_copies_total", "games_started_total"].map(|name| metric(&on_redis, name, "hard"));
    let (before, mut rates) = (counts(), Vec::new());
    let [of_moves, of_games] = alternate([
        &mut || {
            on_redis.wait_until_idle();
            drive(&mut players, None, Action::Move).p99_ms
        },
        &mut || {
            let run = drive(&mut others, None, Action::Replace);
            rates.push(run.per_second);
            run.p99_ms
        },
    ]);
    let (copies, rate) = (100.0 * (counts()[0] - before[0]) / (counts()[1] - before[1]), median(rates));
    println!("new hard games flat out: {rate:.0} a second, {copies:.1}% copies");
    println!("their p99: {of_games:.2} ms = {:.2}× that of moves flat out", of_games / of_moves);
}

/// The solvers give way to other threads, and still have to get their share when those never rest.
fn solving_on_a_crowded_machine(server: &Server) {
    const LASTS: Duration = Duration::from_secs(4);
    let crowd = || {
        let (start, threads) = (Instant::now(), 2 * available_parallelism().unwrap().get());
        scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(move || while start.elapsed() < LASTS {})));
    };
    server.wait_until_idle();
    let [alone, crowded] =
        alternate([&mut || while_solving(server, || sleep(LASTS)).1, &mut || while_solving(server, crowd).1]);
    println!("solving beside two busy threads for each core: {:.1}% of its rate alone", 100.0 * crowded / alone);
}
