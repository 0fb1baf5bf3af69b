use crate::common::EXAMPLE;
use crate::harness::*;

fn svg(game: &Game, query: &str) -> String {
    let answer = game.player.get(&format!("{}/image.svg?{query}", game.path()));
    assert_eq!(answer.status, 200, "{answer:?}");
    answer.text
}

fn shows_a_hint(game: &Game) -> bool {
    svg(game, "hint=true") != svg(game, "")
}

#[test]
fn a_picture_has_the_width_the_theme_and_the_coordinates_asked_for() {
    let server = TestServer::start(&[]);
    let game = server.new_player().strict_game();
    let png = |query: &str| game.player.get(&format!("{}/image.png?{query}", game.path()));
    assert_eq!(["", "width=200"].map(|query| png(query).bytes[16..20].to_vec()), [900, 200].map(u32::to_be_bytes));
    png("width=2001").invalid("width");
    assert!(png("theme=blue").invalid("theme").contains("print"));
    assert!(svg(&game, "coordinates=true").contains(">r9<") && !svg(&game, "").contains(">r9<"));
    assert_eq!(svg(&game, "v=1&v=x&utm_source=chat"), svg(&game, ""));
    game.player.get(&format!("{}?utm_source=chat", game.path())).invalid("utm_source");
    game.place(0, 2, 1).ok();
    let colours = |theme: &str| -> Vec<Vec<u8>> {
        svg(&game, &format!("theme={theme}")).split('#').skip(1).map(|rest| hex::decode(&rest[..6]).unwrap()).collect()
    };
    let is_grey = |colour: &Vec<u8>| colour[0] == colour[1] && colour[1] == colour[2];
    assert!(colours("print").iter().all(is_grey) && !colours("light").iter().all(is_grey));
    assert!(colours("dark")[0][0] < 50 && colours("light")[0][0] == 255);
}

#[test]
fn the_last_hint_is_drawn_as_far_as_it_was_told_and_while_it_applies() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let digits = |query: &str| svg(&game, query).matches("<text").count();
        assert!(!shows_a_hint(&game));
        game.post("hints", json!({"level": "nudge"})).ok();
        assert!(shows_a_hint(&game) && digits("hint=true") == digits(""));
        let before = game.post("hints", json!({"level": "explain"})).game();
        assert_eq!(digits("hint=true"), digits("") + 1);
        has(&game.read(), json!({"hints": 1, "version": before["version"]}));
        game.toggle(8, 0, 4).ok();
        assert!(shows_a_hint(&game));
        game.place(0, 3, 7).ok();
        assert!(!shows_a_hint(&game));

        game.post("hints", json!({"level": "explain", "use_notes": true})).ok();
        assert!(shows_a_hint(&game));
        game.toggle(8, 0, 5).ok();
        assert!(!shows_a_hint(&game));
        game.post("hints", json!({})).ok();
        assert!(shows_a_hint(&game));
        game.act("restart").ok();
        assert!(!shows_a_hint(&game));
    });
}

#[test]
fn the_last_hint_takes_no_idempotency_keys_place() {
    let server = TestServer::start(&[]);
    let game = server.new_player().strict_game();
    let toggle = |key: usize| game.keyed(&key.to_string()).toggle(8, 0, 4);
    for key in 0..64 {
        toggle(key).ok();
        game.post("hints", json!({"level": "nudge"})).ok();
    }
    assert_eq!(toggle(0).header("idempotency-replayed"), Some("true"));
}

#[test]
fn a_step_is_drawn_on_the_board_that_it_starts_from() {
    let server = TestServer::start(&[]);
    let puzzle = format!("/v1/puzzles/{}", server.code_of("diagonal", EXAMPLE));
    let steps = server.get(&format!("{puzzle}/walkthrough")).ok()["steps"].as_array().unwrap().len();
    let picture = |query: String| server.get(&format!("{puzzle}/image.svg?{query}"));
    assert_eq!(picture(format!("step={}", steps - 1)).text.matches(r#"font-size="34""#).count(), 80);
    assert!(picture(format!("step={steps}")).invalid("step").contains(&format!("{steps} steps")));
    picture("step=0&solution=true".into()).invalid("step");
}

#[test]
fn the_text_board_has_the_entries_and_lists_what_it_cannot_draw() {
    let server = TestServer::start(&[]);
    let (game, killer) =
        (server.new_player().strict_game(), server.new_player().new_game(json!({"variant": "killer"})));
    let text = |game: &Game| game.player.get(&format!("{}/board.txt?coordinates=true", game.path()));
    game.place(0, 3, 7).ok();
    assert_eq!(text(&game).text.lines().nth(3), Some("1 | 8 5 . | 7 6 3 | 1 2 9 |"));
    let cages = killer.created["puzzle"]["cages"].as_array().unwrap();
    assert!(text(&killer).text.contains(&format!("cage {}: r1c1 ", cages[0]["sum"])));
    assert_eq!(text(&killer).text.matches("cage ").count(), cages.len());
    game.act("pause").ok();
    text(&game).refused(409, "game_paused");
}

#[test]
fn a_shared_picture_needs_no_token_and_allows_nothing_else() {
    on_both_stores(|server| {
        let game = server.new_player().strict_game();
        let share = || game.act("share").ok()["url"].as_str().unwrap().to_owned();
        let url = share();
        game.place(0, 3, 7).ok();
        assert_eq!(share(), url);
        has(&game.read(), json!({"shared": true, "version": 2}));
        assert_eq!(server.get(&url).bytes, game.player.get(&format!("{}/image.png", game.path())).bytes);
        let secret = url.split('/').nth(3).unwrap();
        server.with_token(secret).get(&game.path()).refused(401, "unauthorized");
        let guess = format!("{}{}", &secret[..44], if secret.ends_with("AAAA") { "BBBB" } else { "AAAA" });
        server.get(&url.replace(secret, &guess)).refused(404, "not_found");
        game.act("pause").ok();
        server.get(&url).refused(409, "game_paused");
        game.act("resume").ok();

        (0..2).for_each(|_| drop(game.player.delete(&format!("{}/share", game.path())).expect(204)));
        let new = share();
        assert_eq!([&url, &new].map(|url| server.get(url).status), [404, 200]);
        game.player.delete("/v1/me").expect(204);
        server.get(&new).refused(404, "not_found");
    });
}
