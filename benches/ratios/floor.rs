//! The floor: a bare Actix handler that is routed by a path parameter, does one Redis `GET` and one `SET` of a
//! game-sized value, and writes a game with serde_json.

use std::process::Command;

use actix_web::web::{self, Bytes, Data, Path};
use actix_web::{App, HttpResponse, HttpServer};
use redis::AsyncCommands;
use redis::aio::MultiplexedConnection;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::server::Server;

struct Floor {
    redis: MultiplexedConnection,
    value_length: usize,
    game: Game,
}

#[derive(Serialize)]
struct Answer<'a> {
    result: &'a str,
    game: Versioned<'a>,
}

#[derive(Serialize)]
struct Versioned<'a> {
    id: &'a str,
    version: u64,
    #[serde(flatten)]
    game: &'a Game,
}

/// The rest of a real answer. It is ready-made, so the floor pays only for writing it.
#[derive(Clone, Default, Serialize, Deserialize)]
// An earlier build's answer has fewer fields.
#[serde(default)]
struct Game {
    variant: String,
    size: u8,
    difficulty: String,
    mode: String,
    status: String,
    attempt: u32,
    elapsed_ms: u64,
    mistakes: u32,
    mistake_limit: u16,
    hints: u32,
    undo_steps: u16,
    redo_steps: u16,
    has_progress: bool,
    auto_clean_notes: bool,
    filled: u16,
    to_fill: u16,
    revives: u8,
    revives_left: u8,
    revive_offered: bool,
    puzzle: Puzzle,
    board: Board,
    clock_stops_at: String,
    created_at: String,
    updated_at: String,
    expires_at: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Puzzle {
    code: String,
    variant: String,
    size: u8,
    difficulty: String,
    rating: f64,
    clues: u16,
    givens: Vec<Vec<u8>>,
    regions: Vec<Vec<u8>>,
    extra_groups: Vec<Value>,
    cages: Vec<Value>,
    leaps: Vec<Value>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Board {
    values: Vec<Vec<u8>>,
    notes: Vec<Value>,
    wrong: Vec<Value>,
    conflicts: Vec<Value>,
}

/// `answer` is a real one, to a move.
pub fn start(redis_url: &str, value_length: usize, answer: &str) -> Server {
    let game = serde_json::from_str::<Value>(answer).unwrap()["game"].to_string();
    let arguments = ["be-the-floor", redis_url, &value_length.to_string(), &game];
    Server::spawn(Command::new(std::env::current_exe().unwrap()).args(arguments))
}

pub fn serve(arguments: &[String]) {
    let [url, value_length, game] = <[String; 3]>::try_from(arguments.to_vec()).unwrap();
    let (client, value_length) = (redis::Client::open(url).unwrap(), value_length.parse().unwrap());
    let game: Game = serde_json::from_str(&game).unwrap();
    let app = move || {
        let (client, game) = (client.clone(), game.clone());
        let floor = move || {
            let (client, game) = (client.clone(), game.clone());
            async move { client.get_multiplexed_async_connection().await.map(|redis| Floor { redis, value_length, game }) }
        };
        App::new().data_factory(floor).route("/v1/games/{id}/moves", web::post().to(make_move))
    };
    let server = HttpServer::new(app)
        .tcp_nodelay(true)
        .keep_alive(std::time::Duration::from_secs(75))
        .bind("127.0.0.1:0")
        .unwrap();
    println!("http://{}", server.addrs()[0]);
    actix_web::rt::System::new().block_on(async { server.run().await }).unwrap();
}

/// The value begins with a version, so that the load can check the floor as it checks Ninefold.
async fn make_move(floor: Data<Floor>, id: Path<String>, _: Bytes) -> HttpResponse {
    let (mut redis, id) = (floor.redis.clone(), id.as_str());
    let value: Option<Vec<u8>> = redis.get(id).await.unwrap();
    let mut value = value.unwrap_or_else(|| vec![0; floor.value_length]);
    let version = u64::from_le_bytes(value[..8].try_into().unwrap()) + 1;
    value[..8].copy_from_slice(&version.to_le_bytes());
    let () = redis.set(id, value).await.unwrap();
    HttpResponse::Ok().json(Answer { result: "correct", game: Versioned { id, version, game: &floor.game } })
}
