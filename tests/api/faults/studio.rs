//! An app's backend that follows its feed, and players who send their last request and never look again.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::table::Table;
use crate::harness::*;

/// What the players who walked away have left behind.
#[derive(Default)]
pub struct Left {
    /// Each with their game of a daily puzzle, whose last move may or may not have arrived.
    dailies: Vec<(Client, String)>,
    /// Races of two with a time limit, which have been started.
    races: Vec<String>,
}

impl Table<'_> {
    pub fn follow_feed(&self, key: &Client) -> FeedReader {
        let mut reader = key.feed();
        while !self.progress.is_over.load(Relaxed) {
            if !reader.take(&self.get(key, &reader.next_path())) {
                std::thread::sleep(Duration::from_millis(50));
            }
        }
        reader
    }

    pub fn walk_away(&self) -> Left {
        let mut left = Left::default();
        while !self.progress.is_over.load(Relaxed) {
            let (player, rival) = (self.sign_up(), self.sign_up());
            let game = self.post(&player, "/v1/games", json!({"daily_date": "today", "size": 4}));
            let solved = self.get(&player, &format!("/v1/puzzles/{}", game["puzzle"]["code"].as_str().unwrap()));
            let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
            let mut moves = moves_between(&solved["givens"], &solved["solution"]);
            let last = moves.pop().unwrap();
            moves.into_iter().for_each(|next| drop(self.post(&player, &format!("{path}/moves"), next)));
            drop(player.at(&self.servers[left.races.len() % 2]).try_send(
                "POST",
                &format!("{path}/moves"),
                last.to_string(),
            ));

            let race = self.post(&player, "/v1/rooms", json!({"type": "race", "size": 4, "time_limit_ms": 1000}));
            self.post(&rival, "/v1/rooms/join", json!({"invite_code": race["invite_code"]}));
            self.post(&player, &format!("/v1/rooms/{}/start", race["id"].as_str().unwrap()), Value::Null);
            left.races.push(race["id"].as_str().unwrap().into());
            left.dailies.push((player, path));
        }
        left
    }
}

impl Left {
    /// No request that it makes delivers or settles anything.
    pub fn check(&self, reader: &mut FeedReader, last_kill: Instant) {
        let read =
            |(player, path): &(Client, String)| (player.at(&reader.key).id(), player.at(&reader.key).get(path).ok());
        let ranked = Vec::from_iter(
            self.dailies.iter().map(read).filter(|(_, it)| it["status"] == "completed" && it["ranked"] == true),
        );
        let dates = BTreeSet::from_iter(ranked.iter().map(|(_, game)| game["daily_date"].as_str().unwrap()));
        let mut has_arrived = || {
            let events = reader.catch_up();
            let count =
                |kind: &str, room: &str| events.iter().filter(|it| it["type"] == kind && it["room_id"] == room).count();
            let have_ended =
                self.races.iter().all(|room| (count("room.ended", room), count("attempt.ended", room)) == (1, 2));
            let entries = dates
                .iter()
                .flat_map(|date| reader.key.all_pages(&format!("/v1/daily/{date}/leaderboard?size=4&limit=100")));
            let listed = BTreeSet::from_iter(entries.map(|entry| entry["player_id"].as_str().unwrap().to_owned()));
            have_ended && ranked.iter().all(|(id, _)| listed.contains(id))
        };
        while !has_arrived() {
            assert!(last_kill.elapsed() < Duration::from_secs(60), "a result has not arrived within a minute");
            std::thread::sleep(Duration::from_millis(200));
        }
        println!("{} ranks and {} races that nobody looked at", ranked.len(), self.races.len());
        assert!(!ranked.is_empty() && !self.races.is_empty());
    }
}

/// Holds the feed to every player's history, and the counts and what the `reader` has gathered to the feed.
pub fn check_feed(reader: &mut FeedReader, known_players: &BTreeSet<String>) {
    let (key, mut histories) = (reader.key.clone(), BTreeMap::<String, Vec<Value>>::new());
    let named = |kind: &str, events: &[Value]| {
        Vec::from_iter(
            events
                .iter()
                .filter(|it| it["type"] == kind)
                .map(|it| (it["player_id"].as_str().unwrap().to_owned(), it["attempt"].clone())),
        )
    };
    until(|| {
        let created = BTreeSet::from_iter(named("player.created", reader.catch_up()).into_iter().map(|(id, _)| id));
        for id in &created {
            histories.entry(id.clone()).or_insert_with(|| key.acting_for_id(id).all_pages("/v1/me/attempts?limit=100"));
        }
        let ended: usize = histories.values().map(Vec::len).sum();
        created.is_superset(known_players) && named("attempt.ended", reader.catch_up()).len() >= ended
    });
    let ended = named("attempt.ended", &reader.events);
    for (id, history) in &histories {
        let told =
            Vec::from_iter(ended.iter().rev().filter(|(player, _)| player == id).map(|(_, attempt)| attempt.clone()));
        assert_eq!(&told, history, "player {id}");
    }
    let ids = |events: &[Value]| Vec::from_iter(events.iter().map(|event| event["id"].to_string()));
    let followed = ids(&reader.events);
    assert!(
        ids(key.feed().catch_up()).starts_with(&followed) && BTreeSet::from_iter(&followed).len() == followed.len()
    );
    let days = key.get("/v1/app").ok()["days"].take();
    assert_eq!(
        days.as_array().unwrap().iter().map(|day| day["games_ended"].as_u64().unwrap()).sum::<u64>(),
        ended.len() as u64
    );
    println!("{} events, {} of them ended attempts", followed.len(), ended.len());
    assert!(ended.len() >= 30);
}
