//! The files in `tests/samples`, through the server and the command line.

use std::path::{Path, PathBuf};

use crate::common::{EXAMPLE, collection, values};
use crate::harness::*;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// Its standard output and its standard error.
fn run(arguments: &[&str], file: &Path) -> (String, String) {
    let output = ninefold().args(arguments).arg(file).output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn run_on(arguments: &[&str], text: &str) -> (String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    run(arguments, file.path())
}

#[test]
fn every_sample_gives_its_puzzles_or_names_the_cause() {
    let (server, expectations) = (TestServer::start(&["--rate-limit", "off"]), sample("expected.jsonl"));
    let expectations = std::fs::read_to_string(expectations).unwrap();
    assert_eq!(expectations.lines().count() + 1, std::fs::read_dir(sample("")).unwrap().count());
    for expected in expectations.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let file = sample(expected["file"].as_str().unwrap());
        let imported = server.send("POST", "/v1/puzzles/import", std::fs::read(&file).unwrap()).ok()["items"].take();
        let printed = run(&["solve", "--json"], &file).0;
        let printed: Vec<Value> = printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(imported, json!(printed), "{file:?}");
        if let Some(cause) = expected["unreadable"].as_str() {
            let names_it = |detail: &str| detail.contains(cause);
            assert!(!printed.is_empty() && printed.iter().all(|item| item["verdict"] == "unreadable"), "{imported}");
            assert!(printed.iter().all(|item| names_it(item["detail"].as_str().unwrap())), "{imported}");
            assert!(["solve", "grade"].iter().all(|command| names_it(&run(&[command], &file).0)), "{file:?}");
            continue;
        }
        if let Some(verdict) = expected.get("verdict") {
            assert_eq!(printed.iter().map(|item| &item["verdict"]).collect::<Vec<_>>(), [verdict], "{file:?}");
            continue;
        }
        if let Some(clues) = expected.get("clues") {
            assert_eq!(flat(&printed[0]["puzzle"]["givens"]).iter().filter(|&&digit| digit > 0).count(), *clues);
        }
        let (field, lines) = match expected.get("givens") {
            Some(lines) => ("givens", lines),
            None => ("solution", &expected["solutions"]),
        };
        let grids: Vec<Vec<u8>> = lines.as_array().unwrap().iter().map(|line| values(line.as_str().unwrap())).collect();
        assert!(printed.iter().all(|item| item["verdict"] == "unique"), "{file:?}: {imported}");
        assert_eq!(printed.iter().map(|item| flat(&item["puzzle"][field])).collect::<Vec<_>>(), grids, "{file:?}");
    }
}

#[test]
fn solve_takes_a_text_with_its_rules_and_its_pencil_marks() {
    let server = TestServer::start(&[]);
    let text = |name| std::fs::read_to_string(sample(name)).unwrap();
    let solve = |request| server.post("/v1/puzzles/solve", request).ok();
    let killer = solve(json!({"text": text("json-rules-ignored.json")}));
    has(&killer, json!({"verdict": "unique", "puzzle": {"variant": "killer"}}));
    let mixed = solve(json!({"text": text("link-rules-ignored.txt"), "cages": killer["puzzle"]["cages"]}));
    assert_eq!(mixed["verdict"], "conflicting_givens", "{mixed}");
    let marked = solve(json!({"text": text("candidates-ignored.txt")}))["puzzle"].take();
    assert_eq!((&marked["variant"], &marked["constraints"][0]["type"]), (&json!("custom"), &json!("candidates")));
}

#[test]
fn the_command_line_answers_in_the_symbols_of_the_file() {
    for (name, symbols) in [("hex-zero.txt", "0123456789ABCDEF"), ("letters-a-p.txt", "ABCDEFGHIJKLMNOP")] {
        let written: String = std::fs::read_to_string(sample(name)).unwrap().split_whitespace().collect();
        let solution = run(&["solve"], &sample(name)).0;
        assert!(written.chars().zip(solution.chars()).all(|(given, solved)| given == '-' || given == solved));
        assert!(symbols.chars().all(|symbol| solution.matches(symbol).count() == 16), "{solution}");
        assert!(run(&["grade"], &sample(name)).0.starts_with(&written.replace('-', ".")));
    }
}

#[test]
fn the_command_line_says_which_other_variant_makes_a_puzzle_unique() {
    let (verdicts, note) = run_on(&["solve"], &format!("Mine\n{EXAMPLE}\n{EXAMPLE}\n"));
    assert_eq!(verdicts, "multiple_solutions\n".repeat(2));
    assert!(note.contains("2 puzzles, the first on line 2,") && note.contains("--variant diagonal"), "{note}");
    assert_eq!(run_on(&["solve", "--variant", "diagonal"], EXAMPLE).1, "");
    assert!(run(&["grade", "--variant", "windoku"], &sample("sdx.sdx")).1.contains("--variant classic"));
}

#[test]
fn every_line_of_the_hodoku_library_gets_an_answer() {
    let lines = collection("techniques/reglib-1.3.txt");
    let answers = run_on(&["solve", "--json"], &lines.join("\n")).0;
    let answered = answers.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let answered: Vec<Value> =
        answered.filter(|answer| answer["verdict"] != "unreadable").map(|mut answer| answer["line"].take()).collect();
    let cases = lines.iter().zip(1..).filter(|(line, _)| line.starts_with(':')).map(|(_, number)| json!(number));
    assert_eq!(answered, cases.collect::<Vec<_>>());
}
