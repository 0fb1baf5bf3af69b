//! A store that is restored from a backup of random traffic agrees with itself.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use rand::prelude::*;

use crate::common::sized;
use crate::harness::*;

struct Traffic<'a> {
    server: &'a TestServer,
    key: &'a Client,
    rng: StdRng,
    players: Vec<Client>,
    /// Bodies that join a club.
    invites: Vec<Value>,
    /// Those that are not over, as each of their members holds them.
    rooms: Vec<Vec<Room>>,
}

impl Traffic<'_> {
    fn anybody(&mut self) -> Client {
        if self.players.len() < 4 || self.rng.random_bool(0.15) {
            self.players.push(self.key.player_with(json!({"display_name": "Somebody"})));
            return self.players.last().unwrap().clone();
        }
        self.players.choose(&mut self.rng).unwrap().clone()
    }

    /// Whoever it picks may have left or merged since, so refusals are part of the traffic.
    fn step(&mut self) {
        let (player, other) = (self.anybody(), self.anybody());
        match self.rng.random_range(0..20) {
            0 => self.invites.push(player.new_club().1),
            1..=3 => self
                .invites
                .choose(&mut self.rng)
                .into_iter()
                .for_each(|it| drop(player.post("/v1/clubs/join", it.clone()))),
            4..=7 => {
                let first =
                    player.new_room(json!({"type": *["race", "together"].choose(&mut self.rng).unwrap(), "size": 4}));
                let second = other.join(&first);
                first.act("start");
                self.rooms.push(vec![first, second]);
            }
            8 | 9 => self
                .rooms
                .push([player, other].map(|it| it.in_room(it.post("/v1/rooms/match", json!({"size": 4})).ok())).into()),
            10..=15 if !self.rooms.is_empty() => {
                let seats = self.rooms.swap_remove(self.rng.random_range(0..self.rooms.len()));
                self.server.advance(3 * SECOND);
                let share = if self.rng.random_bool(0.7) { usize::MAX } else { 2 };
                seats.iter().for_each(|seat| play(seat, share));
            }
            16 | 17 => {
                let request =
                    json!({"external_id": self.rng.random_range(0..4).to_string(), "guest_token": player.token()});
                if let Some(token) = self.key.post("/v1/sessions", request).json["token"].as_str() {
                    self.players.retain(|it| it.get("/v1/me").status == 200);
                    self.players.push(self.key.with_token(token));
                }
            }
            18 => {
                player.delete("/v1/me").expect(204);
                self.players.retain(|it| it.get("/v1/me").status == 200);
            }
            _ => drop(player.patch("/v1/me", json!({"display_name": self.rng.random::<u16>().to_string()})).ok()),
        }
    }
}

/// Makes up to `most` right moves, in the member's own game or on the shared board.
fn play(seat: &Room, most: usize) {
    let room = seat.player.get(&seat.path()).json;
    let path = room["game_id"].as_str().map_or(seat.path(), |id| format!("/v1/games/{id}"));
    let shown = seat.player.get(&path).json;
    if shown["board"].is_object() {
        let moves = seat.player.moves_to_solve(&shown);
        moves.into_iter().take(most).for_each(|next| drop(seat.player.post(&format!("{path}/moves"), next)));
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

/// Says how many members it has checked.
fn check_references(store: &TestStore, key: &Client) -> usize {
    let ids =
        |kind: &str| store.records().into_keys().filter(|(_, name)| name == kind).map(|(id, _)| id).collect::<Vec<_>>();
    let export = |id: String| (id.clone(), key.get(&format!("/v1/app/players/{id}/export")).ok());
    let (players, mut checked): (BTreeMap<String, Value>, _) = (ids("account").into_iter().map(export).collect(), 0);
    let player_of = |member: &Value| players.get(member["player_id"].as_str().unwrap());
    for player in players.values() {
        assert_eq!(player["statistics"]["games_played"], list(&player["attempts"]).count(), "{player}");
        assert!(
            list(&player["games"])
                .all(|game| game["room_id"].as_str().is_none_or(|room| ids("room").contains(&room.into())))
        );
    }
    for id in ids("club") {
        let club = key.get(&format!("/v1/clubs/{id}")).ok();
        let members = key.all_pages(&format!("/v1/clubs/{id}/members?limit=100"));
        assert!(
            club["member_count"] == members.len() && members.iter().any(|it| it["player_id"] == club["owner_id"]),
            "{club}"
        );
        assert!(
            members.iter().all(|member| list(&player_of(member).unwrap()["clubs"]).any(|it| it["id"] == id)),
            "{club}"
        );
        checked += members.len();
    }
    for id in ids("room") {
        let room = key.get(&format!("/v1/rooms/{id}")).ok();
        for member in list(&room["members"]) {
            checked += 1;
            let Some(player) = player_of(member) else {
                assert!(member["has_left"] == true && member["display_name"].is_null(), "{member} is nobody: {room}");
                continue;
            };
            assert!(list(&player["rooms"]).any(|it| it["id"] == id), "{member} does not know {room}");
            assert_eq!(member["display_name"], player["player"]["display_name"]);
            let game = list(&player["games"]).find(|game| game["room_id"] == id);
            let counted = |game_id: &Value| list(&player["attempts"]).filter(|it| it["game_id"] == *game_id).count();
            match (room["type"].as_str().unwrap(), member["status"].as_str().unwrap()) {
                ("race", "completed") => {
                    assert!(game.is_some_and(|it| it["status"] == "completed" && counted(&it["id"]) == 1), "{room}")
                }
                ("race", "playing") => assert_eq!(game.map(|it| &it["filled"]), Some(&member["filled"]), "{room}"),
                ("together", "completed") if member["filled"] != 0 => assert_eq!(counted(&json!(id)), 1, "{room}"),
                _ => {}
            }
        }
    }

    players.keys().for_each(|id| drop(key.delete(&format!("/v1/app/players/{id}")).expect(204)));
    assert_eq!(ids("club"), [""; 0]);
    for room in ids("room").iter().map(|id| key.get(&format!("/v1/rooms/{id}")).ok()) {
        assert!(room["status"] == "ended" && list(&room["members"]).all(|it| it["display_name"].is_null()), "{room}");
    }
    checked
}

#[test]
fn every_reference_between_records_holds_after_a_restore() {
    for seed in 0..sized(2, 20) {
        let Some(store) = TestStore::redis() else { return };
        let server = TestServer::on(Arc::new(store), &["--rate-limit", "off"]);
        server.set_time(&jiff::Timestamp::now().to_string());
        let (key, file) = (server.new_app("studio"), server.store.folder.path().join("backup"));
        let rng = StdRng::seed_from_u64(seed as u64);
        let mut traffic =
            Traffic { server: &server, key: &key, rng, players: Vec::new(), invites: Vec::new(), rooms: Vec::new() };
        (0..40).for_each(|_| traffic.step());

        // The traffic keeps pace with the backup, so that some of it falls between any two owners.
        let (redis, far) =
            (&server.store.nodes[0], Proxy::delayed(server.store.nodes[0].port, Duration::from_millis(20)));
        let url = format!("redis://127.0.0.1:{}", far.port);
        let mut backup = ninefold()
            .args(["backup", "--store", &url])
            .arg(&file)
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        for _ in 0..100 {
            let copied = redis.figure("cmdstat_zrangebylex:calls=");
            until(|| redis.figure("cmdstat_zrangebylex:calls=") > copied || backup.try_wait().unwrap().is_some());
            if backup.try_wait().unwrap().is_none() {
                (0..2).for_each(|_| traffic.step());
            }
        }
        assert!(backup.wait().unwrap().success());

        let restored = TestServer::on(Arc::new(TestStore::restored_from(&file)), &["--rate-limit", "off"]);
        restored.set_time(&server.time_in(0));
        assert!(check_references(&restored.store, &key.at(&restored)) > 20, "seed {seed}");
    }
}

#[test]
fn a_seat_goes_back_to_a_guest_who_was_copied_before_their_merge() {
    let (store, earlier) = (TestStore::sqlite(), tempfile::NamedTempFile::new().unwrap());
    let server = Process::serve(&store.url);
    let key = store.new_app("studio", &server);
    let (ada, [guest]) = (key.signed_in("ada"), key.shared_board(json!({})));
    guest.player.moves_to_solve(&guest.read()).into_iter().for_each(|next| drop(guest.post("moves", next).ok()));
    transfer("backup", &store, earlier.path());
    let signing_in = json!({"external_id": "ada", "guest_token": guest.player.token()});
    key.post("/v1/sessions", signing_in.clone()).expect(201);

    let (torn, room) = (TestStore::restored_from(earlier.path()), (guest.id.clone(), "room".to_owned()));
    torn.overwrite(&room, &store.records()[&room]);
    transfer("backup", &torn, earlier.path());
    let copy = TestStore::restored_from(earlier.path());
    let restored = Process::serve(&copy.url);
    guest.at(&restored).read();
    key.at(&restored).post("/v1/sessions", signing_in).expect(201);
    assert_eq!(ada.at(&restored).statistics()["games_played"], 1);
}
