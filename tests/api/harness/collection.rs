//! Collections of small puzzles.

use serde_json::{Value, json};

use super::{Client, Game, Response, SECOND, TestServer};

/// 4×4 puzzles that differ in their givens. Each has one solution, because it lacks only two cells of its first row.
pub fn small_puzzles(server: &Client, count: usize) -> Vec<Value> {
    let lines = ["..34", ".2.4", ".23.", "1..4", "1.3.", "12.."].map(|row| format!("{row}341221434321"));
    lines[..count].iter().map(|line| json!({"puzzle_code": server.code_of("classic", line)})).collect()
}

impl Client {
    pub fn put(&self, path: &str, body: &Value) -> Response {
        self.send("PUT", path, body.to_string())
    }

    /// With a key: makes the collection `cup` of so many puzzles, and gives the request that did.
    pub fn new_cup(&self, count: usize, mut settings: Value) -> Value {
        (settings["title"], settings["puzzles"]) = (json!("Cup"), json!(small_puzzles(self, count)));
        self.put_cup(&settings).expect(201);
        settings
    }

    pub fn put_cup(&self, settings: &Value) -> Response {
        self.put("/v1/app/collections/cup", settings)
    }

    pub fn try_cup(&self, index: usize) -> Response {
        self.post("/v1/games", json!({"collection": "cup", "index": index}))
    }

    pub fn cup_game(&self, index: usize) -> Game {
        self.holding(self.try_cup(index).expect(201))
    }

    pub fn cup_statuses(&self) -> Value {
        let cup = self.get("/v1/collections/cup").ok();
        cup["puzzles"].as_array().unwrap().iter().map(|puzzle| puzzle["status"].clone()).collect()
    }

    /// Each row of the leaderboard as its player's id, the puzzles solved and the seconds.
    pub fn cup_rows(&self, query: &str) -> Vec<(String, u64, u64)> {
        let row = |it: Value| {
            let number = |name: &str| it[name].as_u64().unwrap();
            (it["player_id"].as_str().unwrap().into(), number("solved"), number("elapsed_ms") / 1000)
        };
        self.all_pages(&format!("/v1/collections/cup/leaderboard?limit=2{query}")).into_iter().map(row).collect()
    }
}

impl TestServer {
    pub fn win_cup_game(&self, player: &Client, index: usize, seconds: i64) -> Value {
        let game = player.cup_game(index);
        self.advance(seconds * SECOND);
        game.win()
    }
}
