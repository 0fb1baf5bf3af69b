//! A player that holds every answer, and in the end the store, to a model of what was acknowledged.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rand::prelude::*;

use crate::harness::*;
use crate::model::rules::{Model, Tally, hinted_cell};

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    RetriesWithKeys,
    RetriesWithoutKeys,
    /// Sends no key and leaves its player at the first doubt. Only commit ids keep its moves single.
    NeverRetries,
}

#[derive(Default)]
pub struct Progress {
    pub actions: AtomicUsize,
    /// Each proves that a reply was lost after its commit.
    pub replays: AtomicUsize,
    pub is_over: AtomicBool,
    /// In a control: the fault that it is after. Until that shows, a bot that meets another begins anew.
    pub sought: Option<FaultKind>,
    /// The ids of those whose creation was acknowledged.
    pub players: Mutex<BTreeSet<String>>,
}

impl Progress {
    pub fn note_player(&self, created: &Value) {
        self.players.lock().unwrap().insert(created["id"].as_str().unwrap().into());
    }
}

pub struct Bot<'a> {
    pub servers: Vec<Client>,
    pub habit: Habit,
    pub rng: StdRng,
    pub progress: &'a Progress,
}

pub struct Career {
    player: Client,
    game: Model,
    tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FaultKind {
    /// The store has a game from before an action that was acknowledged.
    Lost,
    /// The store has a game from after more actions than were sent.
    Doubled,
    Other,
}

pub struct Fault {
    pub kind: FaultKind,
    pub details: String,
}

impl std::fmt::Debug for Fault {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "fault of the kind {:?}: {}", self.kind, self.details)
    }
}

enum Stop {
    Doubt,
    Mismatch(Fault),
}

impl Bot<'_> {
    pub fn play(mut self) -> Result<Option<Career>, Fault> {
        while !self.progress.is_over.load(Relaxed) {
            match self.career() {
                Ok(career) => return Ok(Some(career)),
                Err(Stop::Doubt) => std::thread::sleep(Duration::from_millis(50)),
                Err(Stop::Mismatch(fault)) if self.progress.sought.is_some_and(|sought| sought != fault.kind) => {}
                Err(Stop::Mismatch(fault)) => {
                    self.progress.is_over.store(true, Relaxed);
                    return Err(fault);
                }
            }
        }
        Ok(None)
    }

    fn career(&mut self) -> Result<Career, Stop> {
        let nobody = self.servers[0].clone();
        let created = self.send(&nobody, "/v1/players", json!({}))?;
        self.progress.note_player(&created);
        let player = nobody.with_token(created["token"].as_str().unwrap());
        let (mut game, mut tally) = (Model::of(&self.send(&player, "/v1/games", json!({}))?), Tally::default());
        while !self.progress.is_over.load(Relaxed) {
            let answer = if self.rng.random_bool(if game.has_ended() { 0.3 } else { 0.005 }) {
                let created = self.send(&player, "/v1/games", json!({"replaces": game.id}))?;
                game = Model::of(&created);
                created
            } else {
                let (action, had_ended) = (game.random_action(&mut self.rng), game.has_ended());
                // A refusal stores no key, so a late copy of the request could still succeed.
                if game.clone().apply(&action, None).is_err() {
                    continue;
                }
                let (route, body) = action.request();
                let mut answer = self.send(&player, &format!("/v1/games/{}/{route}", game.id), body)?;
                game.apply(&action, hinted_cell(&answer)).unwrap();
                if game.has_ended() && !had_ended {
                    tally.count(&game);
                }
                answer["game"].take()
            };
            compare(&answer, game.expected()).map_err(Stop::Mismatch)?;
            self.progress.actions.fetch_add(1, Relaxed);
        }
        Ok(Career { player, game, tally })
    }

    fn send(&mut self, player: &Client, path: &str, body: Value) -> Result<Value, Stop> {
        let key = self.rng.random::<u64>().to_string();
        let (caller, start) =
            (if self.habit == Habit::RetriesWithKeys { player.keyed(&key) } else { player.clone() }, Instant::now());
        while start.elapsed() < Duration::from_secs(180) {
            match caller.at(self.servers.choose(&mut self.rng).unwrap()).try_send("POST", path, body.to_string()) {
                Ok(answer) if answer.status < 300 => {
                    self.progress.replays.fetch_add(answer.header("idempotency-replayed").is_some().into(), Relaxed);
                    return Ok(answer.json);
                }
                Ok(answer) if answer.status != 503 => {
                    return Err(Stop::Mismatch(Fault {
                        kind: FaultKind::Other,
                        details: format!("{path}: {}", answer.text),
                    }));
                }
                _ if self.habit == Habit::NeverRetries => return Err(Stop::Doubt),
                _ => std::thread::sleep(Duration::from_millis(self.rng.random_range(0..50))),
            }
        }
        panic!("{path} never got an answer");
    }
}

impl Career {
    pub fn check(&self, server: &Client) -> Result<(), Fault> {
        let player = self.player.at(server);
        compare(&player.get(&format!("/v1/games/{}", self.game.id)).json, self.game.expected())?;
        compare(&player.statistics(), self.tally.expected())?;
        compare(&json!(player.get("/v1/games").ok()["items"].as_array().unwrap().len()), json!(1))
    }
}

fn compare(actual: &Value, expected: Value) -> Result<(), Fault> {
    let kind = match actual["version"].as_u64().zip(expected["version"].as_u64()) {
        _ if covers(actual, &expected) => return Ok(()),
        // An action that changes nothing leaves the version, so being one behind may be a doubled action's doing too.
        Some((actual, expected)) if actual + 1 < expected => FaultKind::Lost,
        Some((actual, expected)) if actual > expected => FaultKind::Doubled,
        _ => FaultKind::Other,
    };
    Err(Fault { kind, details: format!("expected {expected}\n     got {actual}") })
}
