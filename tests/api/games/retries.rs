use crate::harness::*;

#[test]
fn a_stale_version_is_refused_on_every_action() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let moved_on = game.post("moves", json!({"row": 0, "column": 2, "value": 4, "version": 1})).game();
        for route in ["hints", "undo", "redo", "rewind", "pause", "resume", "restart"] {
            game.post(route, json!({"version": 1})).refused(409, "version_conflict");
        }
        game.post("moves", json!({"type": "fill_notes", "version": 3})).refused(409, "version_conflict");
        game.post("moves/batch", json!({"moves": [], "version": 1})).refused(409, "version_conflict");
        assert_eq!(game.read(), moved_on);
    });
}

#[test]
fn a_repeat_gets_the_first_result_and_the_game_as_it_stands() {
    on_both_stores(|server| {
        let (twin, game) = (server.twin(), server.new_player().strict_game());
        let cell = |value| json!({"row": 0, "column": 3, "value": value});
        let requests = [
            ("moves", json!({"row": 0, "column": 2, "value": 1, "version": 1})),
            ("hints", json!({})),
            ("hints", json!({"level": "explain"})),
            ("moves/batch", json!({"moves": [cell(7), cell(1), {"type": "undo"}, cell(7), {"type": "fill_notes"}]})),
            ("undo", json!({})),
            ("restart", json!({})),
        ];
        let send = |game: &Game, index: usize| {
            game.keyed(&format!("key {index}")).post(requests[index].0, requests[index].1.clone())
        };
        let first: Vec<Response> = (0..requests.len()).map(|index| send(&game, index)).collect();
        let now = game.lose();
        for (index, first) in first.into_iter().enumerate() {
            let repeat = send(&game.at(&twin), index);
            assert_eq!(
                (first.header("idempotency-replayed"), repeat.header("idempotency-replayed")),
                (None, Some("true"))
            );
            let mut expected = first.ok();
            expected["game"] = now.clone();
            assert_eq!(repeat.ok(), expected);
        }
    });
}

#[test]
fn a_key_belongs_to_one_request_however_it_is_written() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let first = game.keyed("k").toggle(0, 2, 1).game();
        let reordered = json!({"value": 1, "column": 2, "row": 0, "type": "TOGGLE_NOTE", "values": null});
        assert_eq!(game.keyed("\"k\"").post("moves", reordered).game(), first);
        for other in [game.keyed("k").toggle(0, 2, 2), game.keyed("k").place(0, 2, 1), game.keyed("k").act("undo")] {
            other.refused(422, "idempotency_key_reused");
        }
        for key in [String::new(), "\"\"".into(), "k".repeat(256)] {
            game.keyed(&key).act("undo").invalid("Idempotency-Key");
        }
        assert_eq!(game.read(), first);
        let undone = game.keyed(&"k".repeat(255)).act("undo").game();
        let quoted = format!("\"{}\"", "k".repeat(255));
        assert_eq!(game.keyed(&quoted).act("undo").game(), undone);
        let parameters = spec()["paths"]["/v1/games/{id}/undo"]["post"]["parameters"].as_array().unwrap();
        let header = parameters.iter().find(|it| it["name"] == "Idempotency-Key").unwrap();
        assert_eq!(header["schema"]["maxLength"], quoted.len());
    });
}

#[test]
fn a_success_that_changed_nothing_stores_its_key_and_a_refusal_does_not() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        game.keyed("erase").erase(0, 2).ok();
        game.keyed("undo").act("undo").refused(409, "nothing_to_undo");
        game.place(0, 2, 4).ok();
        assert_eq!(game.keyed("erase").erase(0, 2).game()["board"]["values"][0][2], 4);
        assert_eq!(game.keyed("undo").act("undo").game()["board"]["values"][0][2], 0);
    });
}

#[test]
fn the_last_sixty_four_keys_are_remembered_whatever_comes_without_a_key() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let is_replayed =
            |key: usize| game.keyed(&key.to_string()).toggle(0, 2, 1).header("idempotency-replayed").is_some();
        for key in 0..64 {
            assert!(!is_replayed(key));
            game.toggle(0, 3, 1).ok();
        }
        assert!(is_replayed(0) && !is_replayed(64) && is_replayed(1) && !is_replayed(0));
    });
}

#[test]
fn a_repeated_creation_gives_the_same_game_or_404_and_creates_nothing() {
    on_both_stores(|server| {
        let player = server.new_player();
        let (keyed, request) = (player.keyed("new"), json!({"replaces": player.strict_game().id}));
        let game = keyed.new_game(request.clone());
        let repeat = keyed.post("/v1/games", request.clone());
        assert_eq!(
            (repeat.header("idempotency-replayed"), repeat.header("location")),
            (Some("true"), Some(&*game.path()))
        );
        assert_eq!(repeat.expect(201), game.created);
        keyed.post("/v1/games", json!({})).refused(422, "idempotency_key_reused");
        player.delete(&game.path()).expect(204);
        keyed.post("/v1/games", request).refused(404, "not_found");
        assert_eq!(player.get("/v1/games").ok(), json!({"items": []}));
    });
}

#[test]
fn a_repeated_request_for_a_club_or_a_token_gets_the_first_one() {
    on_both_stores(|server| {
        let (key, twin) = (server.new_app("studio"), server.twin());
        let player = key.signed_in("ada");
        let requests = [
            (&player, "/v1/clubs".to_owned(), json!({"name": "Club"})),
            (&player, "/v1/me/tokens".into(), json!({"name": "Tablet"})),
            (&key.acting_for("ada"), "/v1/me/tokens".into(), json!({})),
            (&key, format!("/v1/app/players/{}/tokens", player.id()), json!({})),
            (&key, "/v1/sessions".into(), json!({"external_id": "ada"})),
        ];
        for (number, (caller, path, mut body)) in requests.into_iter().enumerate() {
            let caller = caller.keyed(&number.to_string());
            let answers = in_parallel(4, |which| caller.at([server, &twin][which % 2]).post(&path, body.clone()));
            assert!(answers.iter().all(|answer| answer.status == 201 && answer.json == answers[0].json), "{answers:?}");
            assert_eq!(answers.iter().filter(|answer| answer.header("idempotency-replayed").is_some()).count(), 3);
            answers[0].json["token"]
                .as_str()
                .into_iter()
                .for_each(|token| assert_eq!(server.with_token(token).id(), player.id()));
            body["name"] = json!("Another");
            caller.post(&path, body).refused(422, "idempotency_key_reused");
        }
        let (clubs, tokens) = (player.all_pages("/v1/clubs?limit=9"), player.all_pages("/v1/me/tokens?limit=9"));
        assert_eq!((clubs.len(), tokens.len()), (1, 5));
        // Another device knows the key, but not the secret that the token came from.
        key.signed_in("ada")
            .keyed("1")
            .post("/v1/me/tokens", json!({"name": "Tablet"}))
            .refused(422, "idempotency_key_reused");
        player.delete(&format!("/v1/clubs/{}", clubs[0]["id"].as_str().unwrap())).expect(204);
        player.keyed("0").post("/v1/clubs", json!({"name": "Club"})).refused(404, "not_found");
    });
}
