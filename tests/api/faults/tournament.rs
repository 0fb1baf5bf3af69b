//! Tournaments that are played, merged, moderated and closed while things go wrong.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::table::Table;
use crate::harness::*;

/// A tournament that has been told to close.
pub struct Tournament {
    id: String,
    /// Each player who should be listed, with their games. A game's last move may or may not have arrived in time.
    entrants: Vec<(Client, Vec<String>)>,
}

impl Table<'_> {
    /// `key` is of an app of its own, whose players nothing else counts.
    pub fn hold_tournaments(&self, key: &Client, puzzles: &[Value]) -> Vec<Tournament> {
        let numbers = (0..).take_while(|&number| number == 0 || !self.progress.is_over.load(Relaxed));
        numbers.map(|number| self.hold(key, format!("cup-{number}"), puzzles)).collect()
    }

    fn hold(&self, key: &Client, id: String, puzzles: &[Value]) -> Tournament {
        let (path, mut cup) =
            (format!("/v1/app/collections/{id}"), json!({"title": "Cup", "ranked": true, "puzzles": puzzles}));
        self.send(key, "PUT", &path, cup.clone());
        let [account, hidden, deleted, last] = ["a", "h", "d", "l"].map(|name| key.acting_for(&format!("{id}-{name}")));
        let guest = key.with_token(self.post(key, "/v1/players", json!({}))["token"].as_str().unwrap());
        let all_but_the_last_move = |player: &Client, index: usize| {
            let game = self.post(player, "/v1/games", json!({"collection": id, "index": index}));
            let solved = self.get(player, &format!("/v1/puzzles/{}", game["puzzle"]["code"].as_str().unwrap()));
            let (path, mut moves) = (
                format!("/v1/games/{}", game["id"].as_str().unwrap()),
                moves_between(&solved["givens"], &solved["solution"]),
            );
            let last = moves.pop().unwrap();
            moves.into_iter().for_each(|next| drop(self.post(player, &format!("{path}/moves"), next)));
            (path, last)
        };
        let win = |(player, index)| {
            let (game, last) = all_but_the_last_move(player, index);
            self.post(player, &format!("{game}/moves"), last);
            game
        };
        let joined = [(&account, 0), (&guest, 1), (&guest, 2)].map(win);
        let [_, _, first] = [(&hidden, 0), (&deleted, 1), (&last, 2)].map(win);
        let path_of = |player| format!("/v1/app/players/{}", self.get(player, "/v1/me")["id"].as_str().unwrap());
        self.send(key, "PATCH", &path_of(&hidden), json!({"hidden": true}));
        self.send(key, "DELETE", &path_of(&deleted), Value::Null);
        self.post(key, "/v1/sessions", json!({"external_id": format!("{id}-a"), "guest_token": guest.token()}));

        // These last moves race the close, and nobody looks at what became of them.
        let racing = [0, 1].map(|index| all_but_the_last_move(&last, index));
        cup["closes_at"] = json!("2000-01-01T00:00:00Z");
        in_parallel(3, |number| match racing.get(number) {
            Some((game, next)) => {
                drop(last.at(&self.servers[number]).try_send("POST", &format!("{game}/moves"), next.to_string()))
            }
            None => drop(self.send(key, "PUT", &path, cup.clone())),
        });
        let of_last = racing.into_iter().map(|(game, _)| game).chain([first]).collect();
        Tournament { id, entrants: vec![(account, joined.into()), (last, of_last)] }
    }
}

impl Tournament {
    /// At the moment when it is first seen to be final, its standings must be the sums of its players' own games.
    pub fn check(&self, key: &Client, since: Instant) {
        let board = format!("/v1/collections/{}/leaderboard", self.id);
        let mut page = key.get(&board).ok();
        while page["final"] != true {
            assert!(since.elapsed() < Duration::from_secs(60), "{} has not closed within a minute", self.id);
            std::thread::sleep(Duration::from_millis(200));
            page = key.get(&board).ok();
        }
        let total = |(player, games): &(Client, Vec<String>)| {
            let games = games.iter().map(|game| player.at(key).get(game).ok());
            let ranked = Vec::from_iter(games.filter(|game| game["status"] == "completed" && game["ranked"] == true));
            let elapsed_ms: u64 = ranked.iter().map(|game| game["elapsed_ms"].as_u64().unwrap()).sum();
            (player.at(key).id(), json!([ranked.len(), elapsed_ms]))
        };
        let listed =
            |it: &Value| (it["player_id"].as_str().unwrap().to_owned(), json!([it["solved"], it["elapsed_ms"]]));
        let standings = BTreeMap::from_iter(page["items"].as_array().unwrap().iter().map(listed));
        assert_eq!(
            (&standings, &page["total"]),
            (&self.entrants.iter().map(total).collect(), &json!(2)),
            "{}",
            self.id
        );
        assert!(standings.values().any(|total| total[0] == 3));
    }
}
