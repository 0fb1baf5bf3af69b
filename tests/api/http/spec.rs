use crate::harness::*;

const COMMITTED: &str = include_str!("../../../openapi/openapi.json");

#[test]
fn the_committed_spec_is_what_is_served_and_printed() {
    let advice = "openapi/openapi.json is stale; run `cargo run -- openapi > openapi/openapi.json`";
    assert!(TestServer::start(&[]).get("/openapi.json").text == COMMITTED, "{advice}");
    assert!(ninefold().arg("openapi").output().unwrap().stdout == COMMITTED.as_bytes(), "{advice}");
    assert!(COMMITTED.contains(r#""openapi": "3.1"#) && !COMMITTED.contains("oneOf") && !COMMITTED.contains("allOf"));
}

#[test]
fn every_example_in_the_spec_works_when_sent() {
    let (server, spec) = (TestServer::start(&[]), serde_json::from_str::<Value>(COMMITTED).unwrap());
    let key = server.new_app("examples");
    for described @ (template, method, operation) in Scene::operations(&spec) {
        assert!(operation["summary"].is_string() && operation["operationId"].is_string(), "{template}");
        for (index, body) in Scene::examples(operation).iter().enumerate() {
            let example = json!({"mode": "strict", "puzzle_code": key.code_of("diagonal", crate::common::EXAMPLE)});
            let scene = Scene::new(&key, if index == 0 { json!({}) } else { example });
            let response = scene.call(&scene.through_key, described, body);
            assert!(response.status < 300, "{method} {template}: {}", response.text);
        }
    }
}

#[test]
fn the_examples_of_moves_fit_the_first_example_of_a_game() {
    let (server, spec) = (TestServer::start(&[]), serde_json::from_str::<Value>(COMMITTED).unwrap());
    let examples = |path: &str| Scene::examples(&spec["paths"][path]["post"]);
    let game = server.new_player().new_game(examples("/v1/games").remove(0));
    assert_eq!(game.created["puzzle"]["code"], server.code_of("diagonal", crate::common::EXAMPLE));
    for route in ["moves", "moves/batch"] {
        examples(&format!("/v1/games/{{id}}/{route}")).into_iter().for_each(|body| drop(game.post(route, body).ok()));
    }
}

#[test]
fn swagger_ui_needs_nothing_from_outside() {
    let server = TestServer::start(&[]);
    let page = server.get("/docs").text;
    let assets: Vec<&str> = page.split('"').filter(|part| part.starts_with("docs/")).collect();
    assert!(assets.len() >= 2 && !page.contains("//") && page.contains(r#"validatorUrl: "none""#));
    assets.iter().for_each(|asset| assert_eq!(server.get(&format!("/{asset}")).status, 200));
    assert_eq!(server.get("/docs/").text, page);
}

#[test]
fn the_docs_list_every_error_code_and_every_flag() {
    let codes: Vec<&str> = shapes::Code::ALL.iter().map(|code| code.status_and_name().1).collect();
    let help = String::from_utf8(ninefold().args(["serve", "--help"]).output().unwrap().stdout).unwrap();
    let flags: Vec<&str> =
        help.lines().filter_map(|line| line.split_whitespace().next()).filter(|it| it.starts_with("--")).collect();
    for (names, page) in
        [(codes, include_str!("../../../docs/errors.md")), (flags, include_str!("../../../docs/configuration.md"))]
    {
        assert!(names.len() > 5);
        names.iter().for_each(|name| assert!(page.contains(&format!("`{name}`")), "{name} is not in the docs"));
    }
}
