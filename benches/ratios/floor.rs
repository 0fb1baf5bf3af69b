//! The floor: a bare Actix handler that does one Redis `GET` and one `SET` of a game-sized value,
//! and answers with a game-sized body.

use std::process::Command;

use actix_web::web::{self, Bytes, Data};
use actix_web::{App, HttpRequest, HttpResponse, HttpServer};
use redis::AsyncCommands;
use redis::aio::MultiplexedConnection;

use crate::server::Server;

struct Floor {
    redis: MultiplexedConnection,
    value_length: usize,
    /// What follows the version in a real answer.
    rest: String,
}

pub fn start(redis: &Server, value_length: usize, answer: &str) -> Server {
    let rest = &answer[answer.find(r#","variant""#).unwrap()..];
    Server::spawn(Command::new(std::env::current_exe().unwrap()).args([
        "be-the-floor",
        &redis.redis_url(),
        &value_length.to_string(),
        rest,
    ]))
}

pub fn serve(arguments: &[String]) {
    let [url, value_length, rest] = <[String; 3]>::try_from(arguments.to_vec()).unwrap();
    let (client, value_length) = (redis::Client::open(url).unwrap(), value_length.parse().unwrap());
    let app = move || {
        let (client, rest) = (client.clone(), rest.clone());
        let floor = move || {
            let (client, rest) = (client.clone(), rest.clone());
            async move { client.get_multiplexed_async_connection().await.map(|redis| Floor { redis, value_length, rest }) }
        };
        // Without a route, whose pattern this build of Actix would be slow to match.
        App::new().data_factory(floor).default_service(web::to(make_move))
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
async fn make_move(floor: Data<Floor>, request: HttpRequest, _: Bytes) -> HttpResponse {
    let (mut redis, id) = (floor.redis.clone(), request.path().split('/').nth(3).unwrap());
    let value: Option<Vec<u8>> = redis.get(id).await.unwrap();
    let mut value = value.unwrap_or_else(|| vec![0; floor.value_length]);
    let version = u64::from_le_bytes(value[..8].try_into().unwrap()) + 1;
    value[..8].copy_from_slice(&version.to_le_bytes());
    let () = redis.set(id, value).await.unwrap();
    let start = format!(r#"{{"result":"correct","game":{{"id":"{id}","version":{version}"#);
    HttpResponse::Ok().content_type("application/json").body([&*start, &floor.rest].concat())
}
