//! What a collection's size costs: its entrants, and its puzzles.

use jiff::Timestamp;
use ninefold::collections::{Total, collection_owner, totals_board};
use ninefold::store::LeaderboardEntry;
use play::ids::AppId;
use serde_json::{Value, json};

use crate::apps::rank_any_time;
use crate::http::{Connection, field, path_of};
use crate::scale::{add_rivals, on_both_stores, ratio};
use crate::server::Server;

const BOARD: &str = "/v1/collections/cup/leaderboard";

pub fn run() {
    on_both_stores(|store, [small, large]| {
        let sides = [(&small, 10, 10_000), (&large, 1000, 100_000)];
        sides.iter().for_each(|&((server, url), puzzles, _)| add_collection(server, url, puzzles));
        let tokens = sides.map(|((server, url), _, entrants)| (server, entrant_among(server, url, entrants)));
        let mut players = tokens.map(|(server, token)| Connection::new(&server.address, &token));
        let [page, own, around] = ["", "?limit=1", "?around=me"]
            .map(|query| ratio(&mut players, |player| _ = player.send("GET", &format!("{BOARD}{query}"), "")));
        println!(
            "{store}, 100,000 entrants against 10,000: the first page {page:.2}×, one's own place {own:.2}×, the page around it {around:.2}×"
        );
        let start = ratio(&mut players, |player| {
            let id = field(player.send("POST", "/v1/games", r#"{"collection": "cup", "index": 9}"#), "id").to_owned();
            player.send("DELETE", &format!("/v1/games/{id}"), "");
        });
        println!("{store}, a collection of 1,000 puzzles against one of 10: starting and deleting a game {start:.2}×");
    });
}

fn add_collection(server: &Server, url: &str, count: usize) {
    let mut key = rank_any_time(server, url);
    let puzzle = |_| json!({"puzzle_code": key.get("/v1/puzzles")["items"][0]["code"], "title": "A title", "author": "A setter"});
    let body = json!({"title": "Cup", "ranked": true, "puzzles": Value::from_iter((0..count).map(puzzle))});
    key.send("PUT", "/v1/app/collections/cup", &body.to_string());
}

/// The token of a player who has solved one puzzle, as a third of the others have. The rest have solved more.
fn entrant_among(server: &Server, url: &str, others: usize) -> String {
    let created = Connection::new(&server.address, "").post("/v1/players", &json!({}));
    let token = created["token"].as_str().unwrap();
    let mut player = Connection::new(&server.address, token);
    let game = player.post("/v1/games", &json!({"collection": "cup", "index": 0}));
    server.wait_until_idle();
    player.winning_moves(&game).iter().for_each(|next| _ = player.post(&path_of(&game, "moves"), next));
    let own_ms = player.get(BOARD)["me"]["elapsed_ms"].as_u64().unwrap();
    add_rivals(url, created["id"].as_str().unwrap(), others, |player| {
        let (solved, elapsed_ms) = (rand::random_range(1..=3), rand::random_range(0..=2 * own_ms));
        let position = Total { solved, elapsed_ms, finished_at: Timestamp::now() }.position();
        (totals_board(collection_owner(AppId::default(), "cup")), LeaderboardEntry { position, player, mistakes: 0 })
    });
    assert_eq!(Connection::new(&server.address, token).get(BOARD)["total"], others + 1);
    token.into()
}
