//! How soon a webhook hears of a result, and what a long feed costs.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use ninefold::clock::Clock;
use ninefold::features::Features;
use ninefold::outbox::{Event, Happening};
use ninefold::store;
use play::ids::{AppId, PlayerId};
use serde_json::json;

use crate::apps::run_apps;
use crate::http::{Connection, path_of};
use crate::receiver::{Manner, Receiver};
use crate::scale::{on_both_stores, ratio};
use crate::server::Server;

const PLAYERS: usize = 16;
const GAMES_EACH: usize = 250;

pub fn webhooks() {
    on_both_stores(|store, [(server, url), _]| {
        let (receiver, hung) = (Receiver::start(Manner::Well), Receiver::start(Manner::Hangs));
        run_apps(&url, &["set", "default", "--webhook-url", &receiver.url]);
        let other_key = run_apps(&url, &["create", "other"])["key"].take();
        run_apps(&url, &["set", "other", "--webhook-url", &hung.url]);
        Connection::new(&server.address, other_key.as_str().unwrap()).post("/v1/players", &json!({}));
        server.wait_until_idle();
        let start = Instant::now();
        let last_moves: HashMap<String, Instant> = std::thread::scope(|scope| {
            let players = Vec::from_iter((0..PLAYERS).map(|_| scope.spawn(|| finish_games(&server))));
            players.into_iter().flat_map(|player| player.join().unwrap()).collect()
        });
        let rate = last_moves.len() as f64 / start.elapsed().as_secs_f64();
        while receiver.events().len() < last_moves.len() + PLAYERS {
            std::thread::sleep(Duration::from_millis(500));
        }
        let mut delays = Vec::new();
        for post in receiver.posts() {
            let sent =
                post.events().into_iter().filter_map(|event| last_moves.get(event["attempt"]["game_id"].as_str()?));
            delays.extend(sent.map(|&sent| (post.at - sent).as_secs_f64() * 1000.0));
        }
        delays.sort_by(f64::total_cmp);
        let (median, p99) = (delays[delays.len() / 2], delays[delays.len() * 99 / 100]);
        println!(
            "{store}, from a last move to its webhook at {rate:.0} results a second: median {median:.1} ms, p99 {p99:.1} ms"
        );
    });
}

/// Gives each game's id, with the moment at which its last move was sent.
fn finish_games(server: &Server) -> Vec<(String, Instant)> {
    let mut player = Connection::as_new_player(&server.address);
    let finish = |_| {
        let (game, mut sent) = (player.post("/v1/games", &json!({"size": 6})), Instant::now());
        for next in player.winning_moves(&game) {
            sent = Instant::now();
            player.send("POST", &path_of(&game, "moves"), &next.to_string());
        }
        (game["id"].as_str().unwrap().to_owned(), sent)
    };
    (0..GAMES_EACH).map(finish).collect()
}

pub fn pages() {
    on_both_stores(|store, [small, large]| {
        let mut readers = [(&small, 100_000), (&large, 1_000_000)]
            .map(|((server, url), events)| {
                let mut key =
                    Connection::new(&server.address, run_apps(url, &["add-key", "default"])["key"].as_str().unwrap());
                let player =
                    Connection::as_new_player(&server.address).get("/v1/me")["id"].as_str().unwrap().parse().unwrap();
                let first = key.get("/v1/app/events?limit=1")["next_cursor"].take();
                actix_web::rt::System::new().block_on(fill(url, player, events + 2));
                // The oldest have given way if the feed is full.
                key.begin("GET", &format!("/v1/app/events?after={}", first.as_str().unwrap()), "");
                assert_eq!(key.try_finish().is_err(), events == 1_000_000);
                (key.token, server)
            })
            .map(|(key, server)| {
                server.wait_until_idle();
                (Connection::new(&server.address, &key), String::new())
            });
        // Each reader goes through its feed, and starts again at its end.
        let times = ratio(&mut readers, |(key, query)| {
            let page = key.send("GET", &format!("/v1/app/events{query}"), "");
            *query = if page.len() < 1000 {
                String::new()
            } else {
                format!("?after={}", crate::http::field(page, "next_cursor"))
            };
        });
        println!("{store}, a page of 100 with 1,000,000 events against 100,000: {times:.2}×");
    });
}

async fn fill(url: &str, player: PlayerId, events: u32) {
    let safety = store::Safety { durability: store::Durability::Relaxed, ..store::Safety::READING };
    let features =
        Features::for_operator(store::open(&url.parse().unwrap(), safety).await.unwrap(), Clock::system()).unwrap();
    let event =
        |number: u32| Event::new(Timestamp::now(), Some(player), &number.to_be_bytes(), Happening::PlayerCreated);
    features.feed.append(AppId::default(), &Vec::from_iter((0..events).map(event))).await.unwrap();
}
