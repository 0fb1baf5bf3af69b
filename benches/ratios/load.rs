//! Players who each have a connection and a `hard` game of their own.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::collections::lines;
use crate::http::{Connection, field};
use crate::server::Server;

pub const CONNECTIONS: usize = 64;
const RUN_SECONDS: u64 = 3;
const PACED_SECONDS: u64 = 4;

pub struct Player {
    pub connection: Connection,
    pub game: String,
    /// The batch that starts the game again and fills half of it.
    opening: Value,
    /// Two digits for one cell, which in turn each change the game.
    moves: [String; 2],
    /// 0 while it is not known.
    version: u64,
}

impl Player {
    /// The game is half filled and has its full undo history and all its idempotency keys.
    pub fn new(server: &Server) -> Self {
        Self::on(Connection::as_new_player(&server.address))
    }

    pub fn on(connection: Connection) -> Self {
        Self::playing(connection, "classic", 9)
    }

    pub fn playing(mut connection: Connection, variant: &str, size: u8) -> Self {
        let level =
            json!({"variant": variant, "size": size, "difficulty": "hard", "mode": "strict", "mistake_limit": 0});
        let game = connection.post("/v1/games", &level);
        let winning = connection.winning_moves(&game);
        let moves = [1, 2]
            .map(|value| json!({"row": winning[0]["row"], "column": winning[0]["column"], "value": value}).to_string());
        let opening = [&[json!({"type": "restart"})], &winning[1..=winning.len() / 2]].concat();
        let (game, opening) = (game["id"].as_str().unwrap().into(), json!({"moves": opening}));
        let mut player = Self { connection, game, opening, moves, version: 0 };
        player.start_over();
        player
    }

    /// A run makes hundreds of moves in each game, so without this, later runs would have ever longer logs.
    pub fn start_over(&mut self) {
        self.connection.post(&format!("/v1/games/{}/moves/batch", self.game), &self.opening);
        self.version = 0;
        (0..100).for_each(|_| self.make_move());
    }

    pub fn many(server: &Server) -> Vec<Self> {
        (0..CONNECTIONS).map(|_| Self::new(server)).collect()
    }

    pub fn at(&self, server: &Server) -> Self {
        let connection = Connection::new(&server.address, &self.connection.token);
        let mut player =
            Self { connection, game: self.game.clone(), opening: Value::Null, moves: self.moves.clone(), version: 0 };
        // A server soon closes a connection that has sent nothing.
        player.make_move();
        player
    }

    pub fn make_move(&mut self) {
        self.begin(Action::Move);
        self.finish(Action::Move);
    }

    pub fn begin(&mut self, action: Action) {
        match action {
            Action::Move => self.connection.begin("POST", &format!("/v1/games/{}/moves", self.game), &self.moves[0]),
            Action::Replace => {
                self.connection.begin("POST", "/v1/games", &format!(r#"{{"replaces":"{}"}}"#, self.game))
            }
        }
    }

    /// Checks that the action did what it should, and gives the answer.
    pub fn finish(&mut self, action: Action) -> &str {
        let reply = self.connection.finish();
        match action {
            Action::Move => {
                let version = field(reply, "version").parse().unwrap();
                // The first move may repeat the digit that is there.
                assert!(self.version == 0 || version == self.version + 1, "a move did not change its game");
                self.version = version;
                self.moves.swap(0, 1);
            }
            Action::Replace => {
                assert!(field(reply, "id") != self.game && field(reply, "difficulty") == "hard");
                self.game = field(reply, "id").into();
            }
        }
        reply
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Move,
    Replace,
}

/// Moves a second, flat out under wrk.
pub fn peak(server: &Server, players: &mut [Player]) -> f64 {
    under_wrk(server, players, RUN_SECONDS).1
}

/// The number of moves, and how many that is a second.
pub fn under_wrk(server: &Server, players: &mut [Player], seconds: u64) -> (f64, f64) {
    let mut command = Command::new("wrk");
    command.args([
        "-t1",
        &format!("-c{}", players.len()),
        &format!("-d{seconds}s"),
        &format!("http://{}", server.address),
    ]);
    command.args([
        "-s",
        concat!(env!("CARGO_MANIFEST_DIR"), "/benches/moves.lua"),
        "--",
        &format!("{:016x}", rand::random::<u64>()),
    ]);
    for player in players {
        command.args([&player.game, &player.connection.token]).args(&player.moves);
        player.version = 0;
    }
    let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(
        printed.contains("unchanged: 0\n") && !printed.contains("Non-2xx") && !printed.contains("errors"),
        "{printed}"
    );
    let count = printed.split_once(" requests in").unwrap().0.split_whitespace().next_back();
    let rate = printed.split_once("Requests/sec:").unwrap().1.split_whitespace().next();
    (count.unwrap().parse().unwrap(), rate.unwrap().parse().unwrap())
}

pub struct Run {
    pub count: usize,
    pub per_second: f64,
    pub median_ms: f64,
    pub p99_ms: f64,
}

/// All players act at `rate` a second between them, or flat out. At a fixed rate, a request that a
/// slow answer has held up is timed from when it was due.
pub fn drive(players: &mut [Player], rate: Option<f64>, action: Action) -> Run {
    let (start, count) = (Instant::now() + Duration::from_millis(20), players.len() as u32);
    let (end, gap) = (start + Duration::from_secs(PACED_SECONDS), rate.map(|rate| Duration::from_secs_f64(1.0 / rate)));
    let play = async |(number, player): (u32, &mut Player)| {
        let socket = player.connection.to_wait_on();
        let (mut due, mut times) = (start + gap.unwrap_or_default() * number, Vec::new());
        while Instant::now() < end {
            let mut sent = due;
            if due > Instant::now() {
                tokio::time::sleep_until(due.into()).await;
                sent = Instant::now();
            }
            player.begin(action);
            socket.peek(&mut [0]).await.unwrap();
            player.finish(action);
            times.push(sent.elapsed());
            due = gap.map_or_else(Instant::now, |gap| due + gap * count);
        }
        player.connection.block_again();
        times
    };
    // One thread, like wrk, which cannot keep a rate.
    let mut times = actix_web::rt::System::new().block_on(join_all((0..).zip(players).map(play))).concat();
    times.sort_unstable();
    Run {
        count: times.len(),
        per_second: times.len() as f64 / PACED_SECONDS as f64,
        median_ms: times[times.len() / 2].as_secs_f64() * 1000.0,
        p99_ms: times[times.len() * 99 / 100].as_secs_f64() * 1000.0,
    }
}

/// Runs `work` while one caller imports 100 of the hardest puzzles over and over, and another keeps
/// emptying the pool. Also says how many imports and fresh `master` puzzles were finished.
pub fn while_busy<T>(server: &Server, work: impl FnOnce() -> T) -> (T, [f64; 2]) {
    let hardest = lines("classic/forum_hardest_11plus.txt").into_iter().take(100).collect::<Vec<_>>().join("\n");
    let fresh_so_far = || {
        let of = |name| metric(server, name, "master");
        of("pool_depth") - of("pool_copies_total")
    };
    let importer = Caller { method: "POST", path: "/v1/puzzles/import", body: &hardest, pause: Duration::ZERO };
    let taker =
        Caller { method: "GET", path: "/v1/puzzles?difficulty=master", body: "", pause: Duration::from_millis(2) };
    let (before, work) = (fresh_so_far(), || taker.repeat_during(server, work));
    let ((outcome, taken), imports) =
        if hardest.is_empty() { (work(), 0.0) } else { importer.repeat_during(server, work) };
    // The last import ends after the load, so it does not count.
    (outcome, [(imports - 1.0).max(0.0), taken + fresh_so_far() - before])
}

/// Runs `work` while two callers have Arto Inkala's puzzle of 2012 rated over and over, and says how often.
pub fn while_solving<T>(server: &Server, work: impl FnOnce() -> T) -> (T, f64) {
    let body = r#"{"text":"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."}"#;
    let solver = Caller { method: "POST", path: "/v1/puzzles/solve", body, pause: Duration::ZERO };
    let ((outcome, first), second) = solver.repeat_during(server, || solver.repeat_during(server, work));
    (outcome, first + second)
}

struct Caller<'a> {
    method: &'a str,
    path: &'a str,
    body: &'a str,
    pause: Duration,
}

impl Caller<'_> {
    /// Also says how many answers came.
    fn repeat_during<T>(&self, server: &Server, work: impl FnOnce() -> T) -> (T, f64) {
        let is_over = AtomicBool::new(false);
        let repeat = || {
            let (mut connection, mut answers) = (Connection::new(&server.address, ""), 0.0);
            while !is_over.load(Relaxed) {
                sleep(self.pause);
                connection.send(self.method, self.path, self.body);
                answers += 1.0;
            }
            answers
        };
        thread::scope(|scope| {
            let answers = scope.spawn(repeat);
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
            is_over.store(true, Relaxed);
            (outcome.unwrap(), answers.join().unwrap())
        })
    }
}

/// For a level of classic 9×9.
pub fn metric(server: &Server, name: &str, difficulty: &str) -> f64 {
    series(server, &format!(r#"{name}{{variant="classic",size="9",difficulty="{difficulty}"}}"#))
}

/// `name` has its labels, and no prefix.
pub fn series(server: &Server, name: &str) -> f64 {
    let start = format!("ninefold_{name} ");
    let mut connection = Connection::new(&server.metrics_address, "");
    connection
        .send("GET", "/metrics", "")
        .lines()
        .find_map(|line| line.strip_prefix(&start))
        .map_or(0.0, |value| value.parse().unwrap())
}
