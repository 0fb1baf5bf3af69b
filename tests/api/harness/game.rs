use serde_json::{Value, json};

use super::{Client, Response};
use crate::common::EXAMPLE;

/// A game as its player holds it, with the solution at hand.
#[derive(Clone)]
pub struct Game {
    pub player: Client,
    pub id: String,
    pub created: Value,
    pub solution: Vec<u8>,
}

pub fn flat(grid: &Value) -> Vec<u8> {
    serde_json::from_value::<Vec<Vec<u8>>>(grid.clone()).unwrap().concat()
}

pub fn cells(cells: &[(usize, usize)]) -> Value {
    cells.iter().map(|&(row, column)| json!({"row": row, "column": column})).collect()
}

impl Client {
    pub fn code_of(&self, variant: &str, line: &str) -> String {
        let analysis = self.post("/v1/puzzles/solve", json!({"variant": variant, "text": line})).ok();
        analysis["puzzle"]["code"].as_str().unwrap().into()
    }

    pub fn new_game(&self, settings: Value) -> Game {
        // On a busy machine the pool may be behind, and a client then asks again.
        let mut answers = std::iter::repeat_with(|| self.post("/v1/games", settings.clone())).take(5);
        self.holding(answers.find(|answer| answer.json["code"] != "busy").expect("a puzzle is ready").expect(201))
    }

    pub fn holding(&self, created: Value) -> Game {
        let puzzle = self.get(&format!("/v1/puzzles/{}", created["puzzle"]["code"].as_str().unwrap())).ok();
        Game {
            player: self.clone(),
            id: created["id"].as_str().unwrap().into(),
            solution: flat(&puzzle["solution"]),
            created,
        }
    }

    /// The worked example, whose rows begin `85..63129`, `9.2.8....` and `1732...6.`, and are solved
    /// as `854763129`, `962481357` and `173295864`.
    pub fn example_game(&self, mut settings: Value) -> Game {
        settings["puzzle_code"] = json!(self.code_of("diagonal", EXAMPLE));
        self.new_game(settings)
    }

    pub fn daily_game(&self) -> Game {
        self.new_game(json!({"daily_date": "today"}))
    }

    pub fn strict_game(&self) -> Game {
        self.example_game(json!({"mode": "strict"}))
    }

    pub fn relaxed_game(&self) -> Game {
        self.example_game(json!({"mode": "relaxed"}))
    }
}

impl Game {
    pub fn path(&self) -> String {
        format!("/v1/games/{}", self.id)
    }

    pub fn keyed(&self, key: &str) -> Self {
        Self { player: self.player.keyed(key), ..self.clone() }
    }

    pub fn at(&self, server: &Client) -> Self {
        Self { player: self.player.at(server), ..self.clone() }
    }

    pub fn read(&self) -> Value {
        self.player.get(&self.path()).ok()
    }

    pub fn post(&self, route: &str, body: Value) -> Response {
        self.player.post(&format!("{}/{route}", self.path()), body)
    }

    /// An action without a body.
    pub fn act(&self, route: &str) -> Response {
        self.player.send("POST", &format!("{}/{route}", self.path()), "")
    }

    pub fn place(&self, row: usize, column: usize, value: u8) -> Response {
        self.post("moves", json!({"row": row, "column": column, "value": value}))
    }

    pub fn erase(&self, row: usize, column: usize) -> Response {
        self.post("moves", json!({"type": "erase", "row": row, "column": column}))
    }

    pub fn toggle(&self, row: usize, column: usize, value: u8) -> Response {
        self.post("moves", json!({"type": "toggle_note", "row": row, "column": column, "value": value}))
    }

    pub fn batch(&self, moves: Value) -> Response {
        self.post("moves/batch", json!({"moves": moves}))
    }

    /// A correct move for each cell that is not yet right.
    pub fn remaining_moves(&self) -> Vec<Value> {
        let (values, size) = (flat(&self.read()["board"]["values"]), self.solution.len().isqrt());
        let open = (0..values.len()).filter(|&cell| values[cell] != self.solution[cell]);
        open.map(|cell| json!({"row": cell / size, "column": cell % size, "value": self.solution[cell]})).collect()
    }

    /// Plays the remaining moves one by one, and returns the game.
    pub fn win(&self) -> Value {
        self.remaining_moves().into_iter().fold(Value::Null, |_, next| self.post("moves", next).game())
    }

    /// Plays all but one of the remaining moves, and returns that one.
    pub fn all_but_the_last_move(&self) -> Value {
        let mut moves = self.remaining_moves();
        let last = moves.pop().unwrap();
        moves.into_iter().for_each(|next| drop(self.post("moves", next).ok()));
        last
    }

    /// Makes three mistakes, and returns the game.
    pub fn lose(&self) -> Value {
        let mut wrong = self.remaining_moves().remove(0);
        wrong["value"] = json!(if wrong["value"] == 1 { 2 } else { 1 });
        self.batch(json!([wrong, wrong, wrong])).game()
    }
}

impl crate::common::oracle::Rules {
    /// A bit for each digit from 1 to 9 that no rival of the cell shows.
    pub fn options(&self, grid: &[u8], cell: usize) -> u32 {
        self.rivals[cell].iter().fold(0b11_1111_1110, |options, &rival| options & !(1 << grid[rival]))
    }
}
