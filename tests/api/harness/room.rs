use serde_json::{Value, json};

use super::{Client, Events, Game, Response, SECOND, TestServer, flat};

/// A room as one member holds it.
#[derive(Clone)]
pub struct Room {
    pub player: Client,
    pub id: String,
    /// As it was when they came in.
    pub entered: Value,
}

impl Client {
    pub fn new_room(&self, settings: Value) -> Room {
        self.in_room(self.post("/v1/rooms", settings).expect(201))
    }

    pub fn in_room(&self, entered: Value) -> Room {
        Room { player: self.clone(), id: entered["id"].as_str().unwrap().into(), entered }
    }

    pub fn try_to_join(&self, room: &Room) -> Response {
        self.post("/v1/rooms/join", json!({"invite_code": room.entered["invite_code"]}))
    }

    pub fn join(&self, room: &Room) -> Room {
        self.in_room(self.try_to_join(room).ok())
    }

    /// A waiting room of new players, with the host first.
    pub fn room_of<const N: usize>(&self, settings: Value) -> [Room; N] {
        let first = self.new_player().new_room(settings);
        std::array::from_fn(|seat| if seat == 0 { first.clone() } else { self.new_player().join(&first) })
    }

    /// The worked example, started.
    pub fn shared_board<const N: usize>(&self, mut settings: Value) -> [Room; N] {
        (settings["type"], settings["mode"]) = (json!("together"), json!("strict"));
        settings["puzzle_code"] = json!(self.code_of("diagonal", crate::common::EXAMPLE));
        let seats = self.room_of(settings);
        seats[0].act("start").ok();
        seats
    }

    /// A correct move for each empty cell of a game or a shared board.
    pub fn moves_to_solve(&self, shown: &Value) -> Vec<Value> {
        let puzzle = self.get(&format!("/v1/puzzles/{}", shown["puzzle"]["code"].as_str().unwrap())).ok();
        moves_between(&shown["board"]["values"], &puzzle["solution"])
    }
}

pub fn moves_between(values: &Value, solution: &Value) -> Vec<Value> {
    let (values, solution) = (flat(values), flat(solution));
    let (open, size) = ((0..values.len()).filter(|&cell| values[cell] != solution[cell]), values.len().isqrt());
    open.map(|cell| json!({"row": cell / size, "column": cell % size, "value": solution[cell]})).collect()
}

impl TestServer {
    /// A race on a 4×4 that has begun.
    pub fn race<const N: usize>(&self, mut settings: Value) -> ([Room; N], [Game; N]) {
        (settings["type"], settings["size"]) = (json!("race"), json!(4));
        let seats: [Room; N] = self.room_of(settings);
        seats[0].act("start").ok();
        self.advance(3 * SECOND);
        let games = seats.each_ref().map(Room::game);
        (seats, games)
    }
}

impl Room {
    pub fn path(&self) -> String {
        format!("/v1/rooms/{}", self.id)
    }

    pub fn at(&self, server: &Client) -> Self {
        Self { player: self.player.at(server), ..self.clone() }
    }

    pub fn keyed(&self, key: &str) -> Self {
        Self { player: self.player.keyed(key), ..self.clone() }
    }

    pub fn read(&self) -> Value {
        self.player.get(&self.path()).ok()
    }

    /// One field of each member.
    pub fn of_members(&self, field: &str) -> Value {
        self.read()["members"].as_array().unwrap().iter().map(|member| member[field].clone()).collect()
    }

    pub fn post(&self, route: &str, body: Value) -> Response {
        self.player.post(&format!("{}/{route}", self.path()), body)
    }

    pub fn act(&self, route: &str) -> Response {
        self.player.send("POST", &format!("{}/{route}", self.path()), "")
    }

    pub fn place(&self, row: usize, column: usize, value: u8) -> Response {
        self.post("moves", json!({"row": row, "column": column, "value": value}))
    }

    pub fn remove(&self, other: &Self) -> Response {
        self.player.delete(&format!("{}/members/{}", self.path(), other.player.id()))
    }

    pub fn game_path(&self) -> String {
        format!("/v1/games/{}", self.read()["game_id"].as_str().unwrap())
    }

    /// The racer's, once the race has begun.
    pub fn game(&self) -> Game {
        self.player.holding(self.player.get(&self.game_path()).ok())
    }

    pub fn events_url(&self) -> &str {
        self.entered["events_url"].as_str().unwrap()
    }

    /// By its ticket, as a browser does, and with its opening event read.
    pub fn follow(&self) -> Events {
        let mut events = Events::default();
        events.connect(&Client::new(&self.player.base), self.events_url()).unwrap();
        assert_eq!(events.next().unwrap()["type"], "room");
        events
    }
}
