//! A client of a room's stream. It rebuilds the room from the events as `docs/rooms.md` says, and fails at a gap or a repeat.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use super::Client;

const OF_A_MEMBER: [&str; 10] = [
    "player_id",
    "display_name",
    "external_id",
    "filled",
    "mistakes",
    "status",
    "has_left",
    "present",
    "place",
    "elapsed_ms",
];

#[derive(Default)]
pub struct Events {
    stream: Option<BufReader<reqwest::blocking::Response>>,
    pub room: Value,
    /// The types of all events so far.
    pub types: Vec<String>,
    /// All that the server has sent.
    pub text: String,
}

impl Events {
    /// Resumes where it was. Fails with the status, or with 0 for no answer.
    pub fn connect(&mut self, client: &Client, path: &str) -> Result<(), u16> {
        let last = self.room["version"].as_u64();
        let client = last.map_or(client.clone(), |last| client.with("Last-Event-ID", &last.to_string()));
        let response = client.open("GET", path, Vec::new()).map_err(|_| 0_u16)?;
        if response.status() != 200 {
            return Err(response.status().as_u16());
        }
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        self.stream = Some(BufReader::new(response));
        Ok(())
    }

    pub fn disconnect(&mut self) {
        self.stream = None;
    }

    /// `None` when the stream has ended or broken off.
    pub fn next(&mut self) -> Option<Value> {
        let (mut fields, start) = (json!({}), std::time::Instant::now());
        loop {
            assert!(start.elapsed().as_secs() < 150, "no event came after {:?}", self.types);
            let mut line = String::new();
            self.stream.as_mut()?.read_line(&mut line).ok().filter(|_| line.ends_with('\n'))?;
            self.text.push_str(&line);
            match (line.trim_end().split_once(": "), fields["data"].as_str()) {
                (Some((name, value)), _) => fields[name] = json!(value),
                (None, Some(data)) => {
                    let event: Value = serde_json::from_str(data).unwrap();
                    assert_eq!(
                        [&fields["event"], &fields["id"]],
                        [event["type"].as_str().unwrap(), &event["version"].to_string()]
                    );
                    self.apply(&event);
                    return Some(event);
                }
                (None, None) => {}
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, kind: &str) -> Value {
        std::iter::from_fn(|| self.next()).find(|event| event["type"] == kind).expect(kind)
    }

    /// The types of the events that are left before the stream ends.
    pub fn rest(&mut self) -> Vec<Value> {
        std::iter::from_fn(|| self.next()).map(|mut event| event["type"].take()).collect()
    }

    /// Reads up to the version of `stored`, and must then have exactly that room.
    #[track_caller]
    pub fn catch_up(&mut self, stored: &Value) {
        while self.room["version"].as_u64() < stored["version"].as_u64() {
            self.next().expect("the stream has ended");
        }
        let [mut rebuilt, mut stored] = [self.room.clone(), stored.clone()];
        (rebuilt["now"], stored["now"]) = (Value::Null, Value::Null);
        assert_eq!(rebuilt, stored);
    }

    fn apply(&mut self, event: &Value) {
        let (room, kind) = (&mut self.room, event["type"].as_str().unwrap());
        self.types.push(kind.into());
        if kind == "room" {
            return room.clone_from(&event["room"]);
        }
        assert_eq!(event["version"], room["version"].as_u64().unwrap() + 1, "a gap or a repeat: {event}");
        room["status"] = event["room_status"].clone();
        let plain =
            ["version", "host_id", "starts_at", "ends_at", "game_id", "next_room_id", "total_mistakes", "hints"];
        copy(event, room, &plain);
        let members = room["members"].as_array_mut().unwrap();
        if event["player_id"].is_string() {
            let mut member = json!({});
            copy(event, &mut member, &OF_A_MEMBER);
            match members.iter_mut().find(|known| known["player_id"] == event["player_id"]) {
                Some(known) => *known = member,
                None => members.push(member),
            }
        }
        for member in members.iter_mut().filter(|member| kind == "started" && member["status"] == "waiting") {
            member["status"] = json!("playing");
        }
        if kind == "move" {
            copy(event, &mut room["board"], &["wrong", "conflicts"]);
            event["cells"].as_array().unwrap().iter().for_each(|cell| change_cell(room, cell));
        }
    }
}

fn copy(from: &Value, to: &mut Value, fields: &[&str]) {
    fields.iter().filter(|&field| !from[field].is_null()).for_each(|&field| to[field] = from[field].clone());
}

fn change_cell(room: &mut Value, cell: &Value) {
    let place = |cell: &Value| ["row", "column"].map(|field| cell[field].as_u64().unwrap() as usize);
    let [row, column] = place(cell);
    room["board"]["values"][row][column] = cell["value"].clone();
    let set = |list: &mut Value, field: &str, value: &Value| {
        let list = list.as_array_mut().unwrap();
        list.retain(|known| place(known) != [row, column]);
        list.extend(
            (!value.is_null() && *value != json!([])).then(|| json!({"row": row, "column": column, field: value})),
        );
        list.sort_by_key(place);
    };
    set(&mut room["board"]["notes"], "values", &cell["notes"]);
    set(&mut room["authors"], "player_id", &cell["author_id"]);
}
