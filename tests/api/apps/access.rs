//! Who may call what, and that nothing crosses from one app to another.

use crate::harness::*;

const OK: u16 = 200;
/// Nobody; a token, a key and that key acting for the token's player; the same three of another app.
type Answers = [u16; 7];

const WHO_MAY: [(Answers, &str); 10] = [
    (
        [OK; 7],
        "checkLive checkReady createPlayer getDaily getLeaderboard getPuzzles getPuzzle getWalkthrough solvePuzzle \
               importPuzzles getPuzzleSvg getPuzzlePng listVariants listTechniques getLesson getExercise \
               getPositionHint listSteps examinePuzzle makeBook exportPuzzle getSharedPng listCollections",
    ),
    (
        [401, OK, 403, OK, OK, 403, OK],
        "getMe updateMe deleteMe getStatistics createToken listTokens listAttempts reportAttempts \
               exportMe getCalendar createGame listGames createClub listClubs createRoom listRooms findMatch",
    ),
    (
        [401, OK, 403, OK, 404, 403, 404],
        "revokeToken getGame updateGame deleteGame makeMove makeMoves getHint undo redo rewind \
               checkBoard pause resume restart revive giveUp getGameSvg getGamePng getGameText shareGame unshareGame \
               leaveRoom rematch makeRoomMove getRoomHint undoInRoom getReplay getReview",
    ),
    (
        [401, OK, OK, OK, 404, 404, 404],
        "getClub updateClub deleteClub listMembers removeMember getWeek getRoom startRoom removeFromRoom \
               getRoomSvg getRoomPng followRoom",
    ),
    (
        [401, 403, OK, OK, 403, OK, OK],
        "getApp updateApp findPlayers setDaily removeDaily listEvents listOwnDailies listOwnCollections putCollection",
    ),
    ([404, OK, OK, OK, 404, 404, 404], "getCollection getCollectionLeaderboard"),
    ([401, 403, OK, OK, 403, 404, 404], "getOwnCollection deleteCollection"),
    (
        [401, 403, OK, OK, 403, 404, 404],
        "getPlayer updatePlayer deletePlayer exportPlayer createPlayerToken voidResult",
    ),
    // The examples of these have an external id.
    ([401, 403, OK, OK, 403, OK, OK], "createSession"),
    ([401, 403, 403, OK, 403, 403, OK], "joinClub joinRoom"),
];

#[test]
fn every_route_answers_each_kind_of_caller_as_the_table_says() {
    let spec = spec();
    for store in TestStore::both() {
        let server = TestServer::on(store.into(), &["--rate-limit", "off"]);
        let (key, other_key) = (server.new_app("own"), server.new_app("other"));
        for described @ (_, _, operation) in Scene::operations(spec) {
            let id = operation["operationId"].as_str().unwrap();
            let (expected, _) = WHO_MAY.iter().find(|(_, ids)| ids.split_whitespace().any(|it| it == id)).expect(id);
            let answer_to = |number: usize| {
                let scene = Scene::new(&key, json!({}));
                let external_id = scene.with_token.get("/v1/me").ok()["external_id"].take();
                let namesake = external_id.as_str().unwrap();
                let own = [Client::clone(&server), scene.with_token.clone(), key.clone(), scene.through_key.clone()];
                let others = [other_key.signed_in(namesake), other_key.clone(), other_key.acting_for(namesake)];
                let caller = own.iter().chain(&others).nth(number).unwrap();
                let answer = scene.call(caller, described, &Scene::examples(operation)[0]);
                let secrets = [&scene.player_id, &scene.game.id, &scene.club[10..]];
                assert!(
                    (1..4).contains(&number) || secrets.iter().all(|it| !answer.text.contains(*it)),
                    "{id}: {answer:?}"
                );
                if answer.status < 300 { OK } else { answer.status }
            };
            assert_eq!(&std::array::from_fn(answer_to), expected, "{id}");
        }
    }
}

#[test]
fn require_auth_closes_all_but_the_health_checks_shared_pictures_and_the_docs() {
    let (server, spec) = (TestServer::start(&["--require-auth", "on"]), spec());
    let key = server.new_app("closed");
    let (scene, gone) = (Scene::new(&key, json!({})), key.new_player());
    gone.delete("/v1/me").expect(204);
    for described @ (path, _, operation) in Scene::operations(spec).filter(|(path, ..)| !path.starts_with("/v1/games/"))
    {
        let status = |caller| scene.call(caller, described, &Scene::examples(operation)[0]).status;
        let is_open = path.starts_with("/health") || path.starts_with("/v1/shared");
        assert_eq!(status(&server), if is_open { 200 } else { 401 }, "{path}");
        assert!(is_open || [401, 403].contains(&status(&gone)), "{path}");
    }
    ["/docs", "/openapi.json"].iter().for_each(|path| drop(server.get(path).ok()));
    let picture = format!("/v1/puzzles/{}/image.svg", scene.game.created["puzzle"]["code"].as_str().unwrap());
    for caller in [&key, &scene.with_token] {
        assert!(caller.get(&picture).header("cache-control").unwrap().starts_with("private"));
    }
    server.post("/v1/sessions", json!({"app": "closed", "id_token": "x"})).refused(401, "invalid_id_token");
    let room = scene.with_token.new_room(json!({"type": "race"}));
    assert_eq!(Events::default().connect(&server, room.events_url()), Ok(()));
}

#[test]
fn no_cursor_code_id_or_guest_of_one_app_is_of_use_in_another() {
    on_both_stores(|server| {
        let (key, other_key) = (server.new_app("own"), server.new_app("other"));
        server.without_floor("own");
        server.without_floor("other");
        let (guest, stranger) = (key.new_player(), other_key.acting_for("ada"));
        let (game, (club, invite)) = (guest.daily_game(), guest.new_club());
        game.win();
        key.acting_for("ada").daily_game().win();
        let board = "/v1/daily/today/leaderboard";
        let cursor = guest.get(&format!("{board}?limit=1")).ok()["next_cursor"].take();
        for query in [format!("cursor={}", cursor.as_str().unwrap()), "app=own".into()] {
            has(&stranger.get(&format!("{board}?{query}")).ok(), json!({"total": 0, "items": []}));
        }
        assert_eq!([board, &format!("{board}?app=own")].map(|path| server.get(path).ok()["total"].take()), [0, 2]);

        let alike =
            |real: Response, made_up: Response| assert!(real.status >= 400 && real.json == made_up.json, "{real:?}");
        let nothing = "f".repeat(24);
        alike(
            stranger.post("/v1/games", json!({"replaces": game.id})),
            stranger.post("/v1/games", json!({"replaces": nothing})),
        );
        alike(stranger.post("/v1/clubs/join", invite), stranger.post("/v1/clubs/join", json!({"invite_code": "x"})));
        alike(
            other_key.get(&format!("{board}?club={}", &club[10..])),
            other_key.get(&format!("{board}?club={nothing}")),
        );
        let merge = |token: &str| other_key.post("/v1/sessions", json!({"external_id": "bob", "guest_token": token}));
        alike(merge(guest.token()), merge("nf1_x"));
        assert_eq!(other_key.get("/v1/app/players?external_id=bob").ok()["items"], json!([]));

        let clubs = [&key.acting_for("ada"), &stranger]
            .map(|it| it.post("/v1/clubs/join", json!({"external_id": "chat"})).ok());
        assert!(clubs[0]["id"] != clubs[1]["id"] && clubs[1]["member_count"] == 1);
        has(&guest.get("/v1/me").ok(), json!({"app": "own", "external_id": null}));
    });
}
