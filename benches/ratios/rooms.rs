//! How soon a room's events arrive, and what its streams cost.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use rustix::process::{Resource, getrlimit, setrlimit};
use serde_json::{Value, json};

use crate::http::Connection;
use crate::load::{Action, Player, drive};
use crate::measure::alternate;
use crate::server::Server;

const MOVES_A_SECOND: u32 = 1000;
const MOVES_IN_A_RUN: u32 = 4000;
const STREAMS: usize = 10_000;

/// A started room. Gives it as each of its two new members sees it.
fn open_room(caller: &mut Connection, options: &Value) -> [Value; 2] {
    let [host, guest] = [(); 2].map(|()| caller.post("/v1/players", &json!({}))["token"].as_str().unwrap().to_owned());
    caller.token.clone_from(&host);
    let made = caller.post("/v1/rooms", options);
    caller.token = guest;
    let joined = caller.post("/v1/rooms/join", &json!({"invite_code": made["invite_code"]}));
    caller.token = host;
    let started = caller.send("POST", &room_path(&made, "start"), "");
    [serde_json::from_str(started).unwrap(), joined]
}

fn room_path(room: &Value, route: &str) -> String {
    format!("/v1/rooms/{}/{route}", room["id"].as_str().unwrap())
}

/// Opens the stream, and reads its first event.
fn follow(server: &Server, room: &Value) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let request = format!("GET {} HTTP/1.1\r\nHost: bench\r\n\r\n", room["events_url"].as_str().unwrap());
    stream.write_all(request.as_bytes()).unwrap();
    let (mut text, mut buffer) = (String::new(), [0; 8192]);
    while !text.contains("}\n\n") {
        let length = stream.read(&mut buffer).unwrap();
        assert!(length > 0, "{text}");
        text += std::str::from_utf8(&buffer[..length]).unwrap();
    }
    stream
}

/// A member who enters a digit and erases it in turn, and the other's stream on another server.
struct Pair {
    mover: Connection,
    path: String,
    moves: [String; 2],
    stream: TcpStream,
}

impl Pair {
    fn many(kind: &str, count: usize, [near, far]: [&Server; 2]) -> Vec<Self> {
        let options = json!({"type": kind, "difficulty": "hard", "mistake_limit": 0});
        let open = |_| {
            let mut mover = Connection::new(&near.address, "");
            (open_room(&mut mover, &options), mover)
        };
        let rooms: Vec<_> = (0..count).map(open).collect();
        sleep(Duration::from_secs(3));
        let pair = |([room, of_guest], mut mover): ([Value; 2], Connection)| {
            let game = room["game_id"].as_str().map(|id| format!("/v1/games/{id}"));
            let board = game.as_ref().map_or_else(|| room.clone(), |game| mover.get(game));
            let path = game.map_or_else(|| room_path(&room, "moves"), |game| format!("{game}/moves"));
            let place = mover.winning_moves(&board).remove(0);
            let erase = json!({"type": "erase", "row": place["row"], "column": place["column"]});
            Self { mover, path, moves: [place, erase].map(|it| it.to_string()), stream: follow(far, &of_guest) }
        };
        rooms.into_iter().map(pair).collect()
    }

    /// For each move, the times until its answer and until its event.
    async fn play(&mut self, first: Instant, gap: Duration, moves: u32) -> Vec<[Duration; 2]> {
        self.stream.set_nonblocking(true).unwrap();
        let stream = tokio::net::TcpStream::from_std(self.stream.try_clone().unwrap()).unwrap();
        let (socket, mut times) = (self.mover.to_wait_on(), Vec::new());
        for mut sent in (0..moves).map(|number| first + gap * number) {
            if sent > Instant::now() {
                tokio::time::sleep_until(sent.into()).await;
                sent = Instant::now();
            }
            self.mover.begin("POST", &self.path, &self.moves[0]);
            self.moves.swap(0, 1);
            let answer = async {
                socket.peek(&mut [0]).await.unwrap();
                self.mover.finish();
                sent.elapsed()
            };
            let event = async {
                next_event(&stream).await;
                sent.elapsed()
            };
            times.push(join(answer, event).await.into());
        }
        self.mover.block_again();
        times
    }
}

/// Passes over keep-alive comments.
async fn next_event(stream: &tokio::net::TcpStream) {
    let mut buffer = [0; 8192];
    loop {
        stream.readable().await.unwrap();
        let Ok(length) = stream.try_read(&mut buffer) else { continue };
        assert!(length > 0, "a stream has ended");
        match std::str::from_utf8(&buffer[..length]).unwrap().matches("event: ").count() {
            0 => {}
            count => return assert_eq!(count, 1, "a move has several events"),
        }
    }
}

/// The p99 of the answers and of the events, in milliseconds.
fn play_all(pairs: &mut [Pair]) -> [f64; 2] {
    let (start, gap) = (Instant::now() + Duration::from_millis(20), Duration::from_secs(1) / MOVES_A_SECOND);
    let count = pairs.len() as u32;
    let plays =
        (0..).zip(pairs).map(|(number, pair)| pair.play(start + gap * number, gap * count, MOVES_IN_A_RUN / count));
    let mut times = actix_web::rt::System::new().block_on(join_all(plays)).concat();
    [0, 1].map(|which| {
        times.sort_unstable_by_key(|time| time[which]);
        times[times.len() * 99 / 100][which].as_secs_f64() * 1000.0
    })
}

pub fn events() {
    let redis = Server::redis();
    let [near, far] = [(); 2].map(|()| Server::on(Some(&redis)));
    let mut players = Player::many(&near);
    for kind in ["together", "race"] {
        let mut pairs = Pair::many(kind, players.len(), [&near, &far]);
        near.wait_until_idle();
        far.wait_until_idle();
        let event = std::cell::Cell::new(0.0);
        let [plain, answer, event] = alternate([
            &mut || drive(&mut players, Some(MOVES_A_SECOND.into()), Action::Move).p99_ms,
            &mut || {
                let [answer, of_event] = play_all(&mut pairs);
                event.set(of_event);
                answer
            },
            &mut || event.get(),
        ]);
        println!(
            "{kind}, p99 at {MOVES_A_SECOND} moves a second: {event:.2} ms to the event on another server, which is {:.2}× \
             the move's own {answer:.2} ms and {:.2}× the {plain:.2} ms of a move outside rooms",
            event / answer,
            event / plain
        );
    }
}

pub fn streams() {
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, rustix::process::Rlimit { current: limit.maximum, ..limit }).unwrap();
    let redis = Server::redis();
    // The rooms are made elsewhere, so that no stream takes memory which that has left free.
    let [maker, server, empty] = [(); 3].map(|()| Server::on(Some(&redis)));
    let mut caller = Connection::new(&maker.address, "");
    let seats: Vec<Value> =
        (0..STREAMS / 2).flat_map(|_| open_room(&mut caller, &json!({"type": "together"}))).collect();
    [&maker, &server, &empty].iter().for_each(|server| _ = server.wait_until_idle());

    let before = server.resident_mib();
    let streams: Vec<TcpStream> = seats.iter().map(|seat| follow(&server, seat)).collect();
    let each = || (server.resident_mib() - before) * 1024.0 / STREAMS as f64;
    let at_first = each();
    sleep(Duration::from_secs(120));
    let (redis_before, share) = (redis.cpu_seconds(), server.cpu_share_over(60));
    println!(
        "{STREAMS} streams of {} rooms: {at_first:.1} KiB each, and {:.1} later; in their third idle minute {:.1}% of a core, \
         and {:.1}% of Redis's",
        STREAMS / 2,
        each(),
        share * 100.0,
        (redis.cpu_seconds() - redis_before) / 60.0 * 100.0
    );
    let (with, without) = (server.seconds_to_stop(), empty.seconds_to_stop());
    println!("stopping with them: {with:.2} s, which is {:.2}× the {without:.2} s without", with / without);
    drop(streams);
    stalled_readers(&maker, &Server::on(Some(&redis)));
}

/// Each event has the notes of a whole 16×16.
fn stalled_readers(near: &Server, far: &Server) {
    const READERS: usize = 200;
    let mut mover = Connection::new(&near.address, "");
    let [room, of_guest] = open_room(&mut mover, &json!({"type": "together", "size": 16}));
    far.wait_until_idle();
    let before = far.resident_mib();
    let _streams: Vec<TcpStream> = (0..READERS).map(|_| follow(far, &of_guest)).collect();
    for events in [1000, 2000, 3000] {
        for _ in 0..500 {
            mover.send("POST", &room_path(&room, "moves"), r#"{"type": "fill_notes"}"#);
            mover.send("POST", &room_path(&room, "undo"), "{}");
            sleep(Duration::from_millis(20));
        }
        let each = (far.resident_mib() - before) * 1024.0 / READERS as f64;
        println!("{READERS} readers that stall, after {events} large events: {each:.0} KiB each");
    }
}
