use crate::harness::*;

#[test]
fn puzzles_come_with_the_symmetry_and_the_ratings_asked_for() {
    let server = TestServer::start(&[]);
    let list = server.get("/v1/puzzles?count=12&symmetry=Mirror&min_rating=3&max_rating=4").ok();
    assert_eq!(list["items"].as_array().unwrap().len(), 12);
    for puzzle in list["items"].as_array().unwrap() {
        let is_given: Vec<bool> = flat(&puzzle["givens"]).iter().map(|&value| value > 0).collect();
        assert!(is_given.chunks(9).all(|row| row.iter().eq(row.iter().rev())));
        assert!(puzzle["difficulty"] == "hard" && (3.0..=4.0).contains(&puzzle["rating"].as_f64().unwrap()));
    }
    let lines = output_of(&["generate", "--difficulty", "hard", "--symmetry", "half_turn", "--count", "5"]);
    assert!(lines.lines().all(|line| line.bytes().zip(line.bytes().rev()).all(|(a, b)| (a == b'.') == (b == b'.'))));
}

#[test]
fn puzzles_come_with_the_clues_and_the_kinds_asked_for() {
    let server = TestServer::start(&[]);
    let puzzle = &server.get("/v1/puzzles?difficulty=hard&kinds=arrow,Thermometer&max_clues=3").ok()["items"][0];
    assert!(puzzle["variant"] == "mixed" && puzzle["clues"].as_u64().unwrap() <= 3, "{puzzle}");
    assert!(
        puzzle["constraints"].as_array().unwrap().iter().all(|it| it["type"] == "arrow" || it["type"] == "thermometer")
    );
    let line = output_of(&["generate", "--max-clues", "32"]);
    assert!(line.bytes().filter(u8::is_ascii_digit).count() <= 32, "{line}");
}

#[test]
fn what_cannot_be_made_is_refused_with_what_can() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let refusal = |query: &str| {
        server.get(&format!("/v1/puzzles?{query}")).refused(422, "level_unavailable")["detail"].to_string()
    };
    assert!(refusal("difficulty=easy&min_rating=3").contains("hard is rated 2.5 to 4.4"));
    assert!(refusal("min_rating=4&max_rating=3").contains("Swap"));
    assert!(refusal("variant=thermo&kinds=arrow,sum").contains("only with the variant mixed"));
    assert!(refusal("kinds=arrow").contains("2 to 4"));
    assert!(server.get("/v1/puzzles?kinds=arrow,zipper").invalid("kinds").contains("sandwich"));
    // No technique is rated 1.1. With fewer clues than the level's, the search gives up long before a request's time
    // is over, even on a busy machine.
    assert!(refusal("min_rating=1.1&max_rating=1.1&max_clues=37").contains("can be made: 1.2"));
    assert!(server.get("/v1/puzzles?symmetry=spiral").invalid("symmetry").contains("quarter_turn"));
    assert!(server.get("/v1/puzzles?min_rating=hard").invalid("min_rating").contains("3.4"));
    server.get("/v1/puzzles?max_rating=NaN").invalid("max_rating");
    server.get("/v1/puzzles?technique=x_wing&fresh=true").invalid("technique");
}

#[test]
fn fresh_gives_no_copy_where_a_burst_would_get_some() {
    let store = TestStore::sqlite();
    let server = Process::with_metrics(serving(&store.url).args(["--rate-limit", "off"]));
    let copies = || server.metric(r#"pool_copies_total{variant="classic",size="9",difficulty="master"}"#);
    let burst = |query: &str| in_parallel(16, |_| server.get(&format!("/v1/puzzles?difficulty=master{query}")).status);
    assert!(burst("&fresh=true").iter().all(|status| [200, 503].contains(status)));
    assert_eq!(copies(), 0);
    until(|| burst("").contains(&200) && copies() > 0);
}
