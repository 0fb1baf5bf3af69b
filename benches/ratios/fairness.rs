//! What one address can do to another, with rate limits on.

use std::collections::BTreeMap;
use std::io::Write;
use std::net::TcpStream;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::http::{Connection, field, path_of};
use crate::measure::{median, seconds};
use crate::server::Server;

const LOAD_FOR: Duration = Duration::from_secs(20);
const HOG: &str = "X-Forwarded-For: 198.51.100.1\r\n";

/// One of the hog's threads.
type Load = fn(&Hog);

const LOADS: [(&str, usize, Load); 8] = [
    ("nothing", 0, |_| ()),
    ("5 costly puzzles a second", 50, costly_puzzles),
    ("90 PNGs a second", 180, pictures),
    ("8 books of 100 at a time", 8, books),
    ("200 players' slow hints", 200, slow_hints),
    ("batches that fill the store", 4, filling_batches),
    ("530 stalled bodies", 1, stalled_bodies),
    ("300 unread answers", 1, unread_answers),
];

struct Hog<'a> {
    server: &'a Server,
    /// A 16×16 with one open cell, and the move that wins it.
    almost_solved: (Value, Value),
    is_over: AtomicBool,
    answers: Mutex<BTreeMap<String, usize>>,
}

fn costly(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../costly.json")).unwrap()[name].take()
}

pub fn run() {
    let (mut budget, mut quiet) = (0.0, 0.0);
    for (name, threads, load) in LOADS {
        let redis = Server::redis();
        let server = Server::with_limits(&redis);
        server.wait_until_idle();
        let mut other = Connection::as_new_player(&server.address);
        if threads == 0 {
            let mut solve = || other.post("/v1/puzzles/solve", &costly("too_complex_request"))["verdict"].take();
            budget = median((0..3).map(|_| seconds(|| assert_eq!(solve(), "too_complex"))).collect());
            println!("one work budget: {:.0} ms", budget * 1000.0);
        }
        let hog = Hog {
            server: &server,
            almost_solved: almost_solved(&mut other),
            is_over: false.into(),
            answers: Mutex::default(),
        };
        let (slowest, memory) = scope(|scope| {
            (0..threads).for_each(|_| _ = scope.spawn(|| load(&hog)));
            let slowest = scope.spawn(|| slowest_answer(&mut other)).join();
            let memory = server.resident_mib();
            hog.is_over.store(true, Relaxed);
            (slowest.unwrap(), memory)
        });
        quiet = if threads == 0 { slowest } else { quiet };
        let stored: String = redis.ask_redis(&["INFO", "memory"]);
        println!(
            "beside {name}: no error, the slowest answer {:.0} ms = {:.2} budgets more; {memory:.0} MiB, Redis {}; the hog got {:?}",
            slowest * 1000.0,
            (slowest - quiet) / budget,
            stored.lines().find_map(|line| line.strip_prefix("used_memory_human:")).unwrap(),
            hog.answers.lock().unwrap(),
        );
    }
}

/// Asks for something from each queue in turn, and says how long the slowest took. Any error panics.
fn slowest_answer(player: &mut Connection) -> f64 {
    let (start, mut slowest) = (Instant::now(), 0.0_f64);
    let first = player.post("/v1/games", &json!({"difficulty": "hard"}));
    let (code, moves) = (first["puzzle"]["code"].as_str().unwrap(), player.winning_moves(&first));
    while start.elapsed() < LOAD_FOR {
        let mut timed = |method: &str, path: &str, body: String| {
            let mut answer = String::new();
            slowest = slowest.max(seconds(|| answer += player.send(method, path, &body)));
            answer
        };
        let game = serde_json::from_str(&timed("POST", "/v1/games", json!({"puzzle_code": code}).to_string())).unwrap();
        let report = json!({"id": rand::random::<u64>().to_string(), "puzzle_code": code, "outcome": "completed", "elapsed_ms": 1, "mistakes": 0, "hints": 0, "ended_at": jiff::Timestamp::now()});
        timed("POST", "/v1/me/attempts", json!({"attempts": [report]}).to_string());
        timed("GET", &path_of(&game, "image.png"), String::new());
        timed("POST", &path_of(&game, "hints"), json!({"level": "explain"}).to_string());
        timed("POST", &path_of(&game, "moves"), moves[0].to_string() + &" ".repeat(60_000));
        timed("GET", "/openapi.json", String::new());
        sleep(Duration::from_millis(200));
    }
    slowest
}

fn almost_solved(player: &mut Connection) -> (Value, Value) {
    let mut givens = player.get("/v1/puzzles?size=16")["items"][0]["solution"].take();
    let win = json!({"row": 0, "column": 0, "value": std::mem::replace(&mut givens[0][0], json!(0))});
    (player.post("/v1/puzzles/solve", &json!({"givens": givens}))["puzzle"]["code"].take(), win)
}

impl Hog<'_> {
    /// Counts the answer by its code, and gives the body of a success.
    fn send(&self, token: &str, method: &str, path: &str, body: &Value) -> Option<Value> {
        let mut connection = Connection::new(&self.server.address, token);
        connection.headers = HOG.into();
        connection.begin(method, path, &body.to_string());
        let answer = connection.try_finish();
        *self
            .answers
            .lock()
            .unwrap()
            .entry(answer.map_or_else(|it| field(it, "code"), |_| "ok").into())
            .or_default() += 1;
        answer.ok().map(|body| serde_json::from_str(body).unwrap_or_default())
    }

    /// A new player's token, and their game.
    fn play(&self, code: &Value) -> Option<(String, Value)> {
        let token = self.send("", "POST", "/v1/players", &json!({}))?["token"].as_str()?.to_owned();
        let game = self.send(&token, "POST", "/v1/games", &json!({"puzzle_code": code}))?;
        Some((token, game))
    }

    /// From a random start, so that the threads spread out.
    fn every<T>(&self, period: Duration, mut act: impl FnMut() -> T) {
        let mut due = Instant::now() + period.mul_f64(rand::random());
        while !self.is_over.load(Relaxed) {
            match due.checked_duration_since(Instant::now()) {
                Some(wait) => sleep(wait.min(Duration::from_millis(100))),
                None => due = (Instant::now() + period, act()).0,
            }
        }
    }

    /// Sends `request` on so many connections and never reads, anew before the server gives up on them.
    fn hold(&self, connections: usize, request: &str) {
        let open = |_| {
            let mut stream = TcpStream::connect(&self.server.address).unwrap();
            // The server may refuse it halfway.
            let _ = stream.write_all(request.as_bytes());
            stream
        };
        let mut held = Vec::new();
        self.every(Duration::from_secs(5), || {
            held.clear();
            held.extend((0..connections).map(open));
        });
    }
}

fn costly_puzzles(hog: &Hog) {
    hog.every(Duration::from_secs(10), || hog.send("", "POST", "/v1/puzzles/solve", &costly("too_complex_request")));
}

fn pictures(hog: &Hog) {
    let path = format!("/v1/puzzles/{}/image.png?solution=true", hog.almost_solved.0.as_str().unwrap());
    hog.every(Duration::from_secs(2), || hog.send("", "GET", &path, &json!({})));
}

fn books(hog: &Hog) {
    let book = json!({"sections": [{"difficulty": "expert", "count": 100}], "symmetry": "half_turn"});
    hog.every(Duration::from_millis(100), || hog.send("", "POST", "/v1/books", &book));
}

fn slow_hints(hog: &Hog) {
    let mut playing = None;
    hog.every(Duration::from_secs(1), || {
        playing = playing.take().or_else(|| hog.play(&costly("slow_hint_code")));
        let (token, game) = playing.as_ref()?;
        hog.send(token, "POST", &path_of(game, "hints"), &json!({"level": "explain"}))
    });
}

fn filling_batches(hog: &Hog) {
    let (code, win) = &hog.almost_solved;
    let pair = [win, &json!({"type": "restart"})];
    let batch = json!({"moves": pair.iter().cycle().take(500).collect::<Vec<_>>()});
    hog.every(Duration::from_millis(80), || {
        let (token, game) = hog.play(code)?;
        (0..4).try_for_each(|_| hog.send(&token, "POST", &path_of(&game, "moves/batch"), &batch).map(drop))
    });
}

fn stalled_bodies(hog: &Hog) {
    hog.hold(
        530,
        &format!(
            "POST /v1/players HTTP/1.1\r\nHost: bench\r\n{HOG}Content-Length: 65536\r\n\r\n{}",
            " ".repeat(65_000)
        ),
    );
}

fn unread_answers(hog: &Hog) {
    hog.hold(300, &format!("GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: bench\r\n{HOG}\r\n").repeat(3));
}

/// As the example bots play, on one connection and without a pause: a hint, then its digit.
pub fn bot() {
    let redis = Server::redis();
    let server = Server::with_limits(&redis);
    server.wait_until_idle();
    let (mut player, start) = (Connection::as_new_player(&server.address), Instant::now());
    let mut play = || {
        let mut game = player.post("/v1/games", &json!({"difficulty": "hard"}));
        while game["status"] != "completed" {
            player.begin("POST", &path_of(&game, "hints"), r#"{"level":"explain"}"#);
            let hint = serde_json::from_str::<Value>(player.try_finish().ok()?).unwrap()["hint"].take();
            let next = json!({"row": hint["cell"]["row"], "column": hint["cell"]["column"], "value": hint["value"]});
            player.begin("POST", &path_of(&game, "moves"), &next.to_string());
            game = serde_json::from_str::<Value>(player.try_finish().ok()?).unwrap()["game"].take();
        }
        Some(())
    };
    let games = (0..30).take_while(|_| play().is_some()).count();
    println!("a bot won {games} of 30 games before any limit, in {:.1} s", start.elapsed().as_secs_f64());
}
