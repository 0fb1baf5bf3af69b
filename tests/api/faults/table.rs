//! Three players who go from room to room, each with a stream, and hold the store to what their streams told them.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rand::prelude::*;

use super::bot::Progress;
use crate::harness::*;

const PLAYERS: usize = 3;

pub struct Table<'a> {
    pub servers: Vec<Client>,
    pub progress: &'a Progress,
}

/// What a table has played.
pub struct Evening {
    players: [Client; PLAYERS],
    /// For each room, each player's stream.
    rooms: Vec<Vec<Events>>,
    pub resumptions: usize,
}

impl Table<'_> {
    pub fn play(&self, first: usize) -> Evening {
        let mut evening =
            Evening { players: std::array::from_fn(|_| self.sign_up()), rooms: Vec::new(), resumptions: 0 };
        for kind in
            ["race", "together"].into_iter().cycle().skip(first).take_while(|_| !self.progress.is_over.load(Relaxed))
        {
            let players = &evening.players;
            let made = self.post(&players[0], "/v1/rooms", json!({"type": kind, "size": 6}));
            let join = |player| self.post(player, "/v1/rooms/join", json!({"invite_code": made["invite_code"]}));
            let seats = players.each_ref().map(|player| player.in_room(join(player)));
            let streams = in_parallel(2 * PLAYERS, |number| match seats.get(number) {
                Some(seat) => Some(self.follow(seat)),
                None => self.take_part(&seats, number - PLAYERS),
            });
            let (streams, resumptions): (Vec<_>, Vec<_>) = streams.into_iter().flatten().unzip();
            evening.rooms.push(streams);
            evening.resumptions += resumptions.iter().sum::<usize>();
        }
        evening
    }

    pub fn sign_up(&self) -> Client {
        self.servers[0].with_token(self.post(&self.servers[0], "/v1/players", json!({}))["token"].as_str().unwrap())
    }

    /// Also says how often it had to resume.
    fn follow(&self, seat: &Room) -> (Events, usize) {
        let (mut events, mut resumptions, start) = (Events::default(), 0, Instant::now());
        while events.room["status"] != "ended" {
            assert!(start.elapsed() < Duration::from_secs(300), "the room never ended: {}", events.room);
            if events.next().is_none() {
                std::thread::sleep(Duration::from_millis(20));
                match events.connect(self.servers.choose(&mut rand::rng()).unwrap(), seat.events_url()) {
                    Ok(()) => resumptions += usize::from(!events.types.is_empty()),
                    Err(status) => assert!([0, 503].contains(&status), "{status}"),
                }
            }
        }
        events.disconnect();
        (events, resumptions)
    }

    fn take_part<T>(&self, seats: &[Room], seat: usize) -> Option<T> {
        let (player, path) = (&seats[seat].player, seats[seat].path());
        self.post(&seats[0].player, &format!("{path}/start"), Value::Null);
        let mut shown = self.get(player, &path);
        let game = shown["game_id"].as_str().map(|id| format!("/v1/games/{id}"));
        while let Some(game) = game.as_ref().filter(|_| shown["puzzle"].is_null()) {
            std::thread::sleep(Duration::from_millis(100));
            shown = self.get(player, game);
        }
        let solved = self.get(player, &format!("/v1/puzzles/{}", shown["puzzle"]["code"].as_str().unwrap()));
        let (moves, sharers) =
            (moves_between(&solved["givens"], &solved["solution"]), if game.is_some() { 1 } else { PLAYERS });
        let board = game.unwrap_or(path);
        for (number, next) in moves.into_iter().skip(seat % sharers).step_by(sharers).enumerate() {
            // A doubled undo would take a digit away, and a doubled mistake would show in the count.
            if number == 1 {
                let mut wrong = next.clone();
                wrong["value"] = json!(if next["value"] == 1 { 2 } else { 1 });
                (seat == 0).then(|| self.post(player, &format!("{board}/moves"), wrong));
                self.post(
                    player,
                    &format!("{board}/moves"),
                    json!({"type": "erase", "row": next["row"], "column": next["column"]}),
                );
                (seat == 0).then(|| self.post(player, &format!("{board}/undo"), json!({})));
            }
            self.post(player, &format!("{board}/moves"), next);
        }
        None
    }

    pub fn get(&self, player: &Client, path: &str) -> Value {
        self.send(player, "GET", path, Value::Null)
    }

    pub fn post(&self, player: &Client, path: &str, body: Value) -> Value {
        self.send(&player.keyed(&rand::random::<u64>().to_string()), "POST", path, body)
    }

    /// Tries until there is an answer. A `DELETE` whose first answer was lost finds nothing left.
    pub fn send(&self, player: &Client, method: &str, path: &str, body: Value) -> Value {
        let (body, mut answer) = (if body.is_null() { String::new() } else { body.to_string() }, None);
        until(|| {
            let sent = player.at(self.servers.choose(&mut rand::rng()).unwrap()).try_send(method, path, body.clone());
            answer = sent.ok().filter(|answer| answer.status != 503);
            answer.is_some()
        });
        let answer = answer.unwrap();
        assert!(answer.status < 300 || (method, answer.status) == ("DELETE", 404), "{path}: {}", answer.text);
        answer.json
    }
}

impl Evening {
    pub fn rooms(&self) -> usize {
        self.rooms.len()
    }

    pub fn check(mut self, server: &Client) {
        let (players, count) = (self.players.each_ref().map(|player| player.at(server)), self.rooms.len());
        for (events, player) in self.rooms.iter_mut().flat_map(|streams| streams.iter_mut().zip(&players)) {
            let stored = player.in_room(events.room.clone()).read();
            // Members have gone away since the room ended.
            events.connect(server, stored["events_url"].as_str().unwrap()).unwrap();
            events.catch_up(&stored);
            events.disconnect();
            assert!(events.types.iter().skip(1).all(|kind| kind != "room"), "{:?}", events.types);
            let mut members = stored["members"].as_array().unwrap().clone();
            assert!(members.iter().map(|member| &member["mistakes"]).eq(&[1, 0, 0].map(Value::from)), "{stored}");
            assert!(members.iter().all(|member| member["status"] == "completed"), "{stored}");
            members.sort_by_key(|member| (member["elapsed_ms"].as_u64(), member["place"].as_u64()));
            assert!(
                stored["type"] != "race" || members.iter().zip(1..).all(|(it, place)| it["place"] == place),
                "{stored}"
            );
        }
        for player in players {
            has(&player.statistics(), json!({"games_played": count, "games_completed": count}));
            assert_eq!(player.all_pages("/v1/rooms?limit=100").len(), count);
        }
    }
}
