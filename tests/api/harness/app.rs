//! Apps, and a scene in which every route has something to act on.

use serde_json::{Value, json};

use super::{Client, Game, Response, Room, TestServer, TestStore, output_of};

impl TestStore {
    /// `ninefold apps` with these words.
    pub fn apps(&self, words: &[&str]) -> Value {
        serde_json::from_str(&output_of(&[&["apps"], words, &["--json", "--store", &self.url]].concat())).unwrap()
    }

    /// For a test whose players finish faster than people do.
    pub fn without_floor(&self, app: &str, servers: &[&Client]) {
        self.apps(&["set", app, "--min-ranked-ms-per-cell", "0"]);
        // A server reads the apps at once when it is asked for one that it does not know.
        servers.iter().for_each(|server| drop(server.get("/v1/daily/today?app=unknown").refused(404, "not_found")));
    }

    /// A caller with its key.
    pub fn new_app(&self, name: &str, server: &Client) -> Client {
        server.with_token(self.apps(&["create", name])["key"].as_str().unwrap())
    }
}

impl TestServer {
    pub fn without_floor(&self, app: &str) {
        self.store.without_floor(app, &[self]);
    }

    pub fn new_app(&self, name: &str) -> Client {
        self.store.new_app(name, self)
    }
}

impl Client {
    pub fn acting_for(&self, external_id: &str) -> Self {
        self.with("Ninefold-Player", external_id)
    }

    /// With a key: a caller with a new token of that user's.
    pub fn signed_in(&self, external_id: &str) -> Self {
        self.with_token(
            self.post("/v1/sessions", json!({"external_id": external_id})).expect(201)["token"].as_str().unwrap(),
        )
    }

    pub fn id(&self) -> String {
        self.get("/v1/me").ok()["id"].as_str().unwrap().into()
    }

    /// The new club's path, and the body that joins it.
    pub fn new_club(&self) -> (String, Value) {
        let club = self.post("/v1/clubs", json!({"name": "Club"})).expect(201);
        (format!("/v1/clubs/{}", club["id"].as_str().unwrap()), json!({"invite_code": club["invite_code"]}))
    }
}

/// A new user of an app, with a token, a game and a club.
pub struct Scene {
    pub with_token: Client,
    pub through_key: Client,
    pub player_id: String,
    pub game: Game,
    pub club: String,
}

impl Scene {
    /// `settings` are those of the game.
    pub fn new(key: &Client, mut settings: Value) -> Self {
        let external_id = rand::random::<u64>().to_string();
        let with_token = key.signed_in(&external_id);
        settings["revives"] = json!(1);
        let game = with_token.new_game(settings);
        game.batch(json!([{"type": "fill_notes"}, game.remaining_moves()[9], {"type": "undo"}])).ok();
        Self {
            through_key: key.acting_for(&external_id),
            player_id: with_token.id(),
            game,
            club: with_token.new_club().0,
            with_token,
        }
    }

    /// Calls an operation of the spec, with the example values of its parameters.
    pub fn call(&self, caller: &Client, (template, method, operation): (&str, &str, &Value), body: &Value) -> Response {
        if template.ends_with("/revive") || template.ends_with("/give-up") {
            self.game.lose();
        }
        if template.ends_with("/replay") || template.ends_with("/review") {
            self.game.batch(json!(self.game.remaining_moves())).ok();
        }
        let ranked = if template.contains("{game_id}") { self.ranked_game() } else { String::new() };
        let shared = template.starts_with("/v1/shared").then(|| self.game.act("share").ok()["url"].take());
        let template = shared.as_ref().and_then(Value::as_str).unwrap_or(template);
        let room = if template.starts_with("/v1/rooms/{id}") { self.room_for(template).path() } else { String::new() };
        let collection = self.collection_for(template);
        let token = self.with_token.get("/v1/me/tokens").ok()["items"][0]["id"].take();
        let mut path = template
            .replace("/v1/games/{id}", &self.game.path())
            .replace("/v1/clubs/{id}", &self.club)
            .replace("/v1/rooms/{id}", &room)
            .replace("collections/{id}", &format!("collections/{collection}"))
            .replace("/v1/techniques/{id}", "/v1/techniques/x_wing")
            .replace("tokens/{id}", &format!("tokens/{}", token.as_str().unwrap()))
            .replace("app/daily/{date}", "app/daily/2026-04-01")
            .replace("{game_id}", &ranked)
            .replace("{player_id}", &self.player_id)
            .replace("{id}", &self.player_id);
        for parameter in operation["parameters"].as_array().into_iter().flatten().filter(|it| it["required"] == true) {
            let (name, example) = (parameter["name"].as_str().unwrap(), parameter["example"].as_str().unwrap_or("?"));
            path = if parameter["in"] == "query" {
                format!("{path}?{name}={example}")
            } else {
                path.replace(&format!("{{{name}}}"), example)
            };
        }
        caller.send(&method.to_uppercase(), &path, if body.is_null() { String::new() } else { body.to_string() })
    }

    /// The id of a game that has earned the player a rank.
    fn ranked_game(&self) -> String {
        self.through_key.patch("/v1/app", json!({"min_ranked_ms_per_cell": 0})).ok();
        self.with_token.new_game(json!({"daily_date": "today", "size": 4})).win()["id"].as_str().unwrap().into()
    }

    /// The id of a new ranked collection, if the operation needs one.
    fn collection_for(&self, template: &str) -> String {
        let id = rand::random::<u64>().to_string();
        if template.contains("collections/{id}") {
            let body = json!({"title": "Cup", "ranked": true, "puzzles": [{"puzzle_code": self.game.created["puzzle"]["code"]}]});
            self.through_key.put(&format!("/v1/app/collections/{id}"), &body).expect(201);
        }
        id
    }

    /// The game's puzzle on a shared board, with a step to undo, or lost for a rematch.
    fn room_for(&self, template: &str) -> Room {
        let settings = json!({"type": "together", "puzzle_code": self.game.created["puzzle"]["code"], "mode": "strict", "mistake_limit": 1});
        let (room, mut next) = (self.with_token.new_room(settings), self.game.remaining_moves().remove(9));
        room.act("start").ok();
        if template.ends_with("/rematch") {
            next["value"] = json!(if next["value"] == 1 { 2 } else { 1 });
        }
        room.post("moves", next).ok();
        room
    }

    /// Each operation's path, method and description.
    pub fn operations(spec: &Value) -> impl Iterator<Item = (&str, &str, &Value)> {
        let paths = spec["paths"].as_object().unwrap().iter();
        paths
            .flat_map(|(path, item)| item.as_object().unwrap().iter().map(move |(method, it)| (&**path, &**method, it)))
    }

    /// One `null` for an operation without a body.
    pub fn examples(operation: &Value) -> Vec<Value> {
        let examples =
            operation["requestBody"]["content"].as_object().and_then(|it| it.values().next()?["examples"].as_object());
        examples.map_or(vec![Value::Null], |all| all.values().map(|it| it["value"].clone()).collect())
    }
}
