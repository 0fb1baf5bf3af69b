use crate::harness::*;

#[test]
fn another_players_game_is_like_one_that_does_not_exist_on_every_route() {
    on_both_stores(|server| {
        let (owner, stranger) = (server.new_player(), server.new_player());
        let (older, game) = (owner.strict_game(), owner.keyed("key").strict_game());
        game.keyed("key").toggle(0, 2, 1).ok();
        let (before, stranger) = (game.read(), stranger.keyed("key"));
        let alike = |send: &dyn Fn(&str) -> Response| {
            assert_eq!(send(&game.id).refused(404, "not_found"), send(&"f".repeat(24)).json);
        };
        let routes =
            spec()["paths"].as_object().unwrap().iter().filter(|(route, _)| route.starts_with("/v1/games/{id}"));
        let mut walked = 0;
        for (route, item) in routes {
            for (method, operation) in item.as_object().unwrap() {
                let example = &operation["requestBody"]["content"]["application/json"]["examples"]["example1"]["value"];
                let body = if example.is_null() { String::new() } else { example.to_string() };
                alike(&|id| stranger.send(&method.to_uppercase(), &route.replace("{id}", id), body.clone()));
                walked += 1;
            }
        }
        assert!(walked >= 13, "only {walked} routes of a game were found");
        alike(&|id| stranger.post("/v1/games", json!({"replaces": id})));
        alike(&|id| stranger.post("/v1/games", json!({"replaces": id, "replaces_version": 99})));

        let page = format!("/v1/games?cursor={}", owner.get("/v1/games?limit=1").ok()["next_cursor"].as_str().unwrap());
        assert_eq!(owner.get(&page).ok()["items"][0]["id"], older.id);
        assert_eq!(stranger.get(&page).ok(), json!({"items": []}));
        assert_ne!(stranger.strict_game().id, game.id);
        // The first 16 characters after the prefix name the player.
        let forged = format!("{}{}", &owner.token()[..20], &stranger.token()[20..]);
        server.with_token(&forged).get(&game.path()).refused(401, "unauthorized");
        assert_eq!(game.read(), before);
    });
}
