//! Outside tools that hold the server to its spec. `scripts/test` installs them.

use std::path::PathBuf;
use std::process::Command;

use crate::common::{say_skipped, sized};
use crate::harness::*;

const SPEC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/openapi.json");
const SETTINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/schemathesis.toml");

fn tool(name: &str) -> Option<Command> {
    let folder = std::env::var_os("TEST_TOOLS").map(PathBuf::from);
    if folder.is_none() {
        say_skipped(&format!("{name}; scripts/test installs and runs it"));
    }
    folder.map(|folder| Command::new(folder.join(name)))
}

#[track_caller]
fn assert_passes(command: &mut Command) {
    let output = command.output().unwrap();
    let [printed, complaints] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{printed}{complaints}");
    println!("{printed}");
}

#[test]
fn openapi_spec_validator_accepts_the_spec() {
    if let Some(mut validator) = tool("openapi-spec-validator") {
        assert_passes(validator.arg(SPEC));
    }
}

#[test]
fn schemathesis_finds_nothing() {
    let store = TestStore::sqlite();
    let server = Process::spawn(serving(&store.url).args(["--rate-limit", "off"]));
    // These two can end the token that a run uses, so each gets a run and a player of its own.
    let apart = ["deleteMe", "revokeToken"];
    // A stream has no end.
    let the_rest = apart
        .iter()
        .chain(&["followRoom"])
        .flat_map(|id| ["--exclude-operation-id", id])
        .chain(["--exclude-tag", "App"])
        .collect();
    let alone = [
        vec!["--include-operation-id", apart[0], "--phases", "coverage,fuzzing"],
        vec!["--include-path-regex", "^/v1/me/tokens"],
    ];
    let as_a_player = |selection| (selection, server.new_player());
    let as_an_app = (vec!["--include-path-regex", "^/v1/(app|sessions)"], store.new_app("spec", &server));
    for (selection, caller) in alone.into_iter().chain([the_rest]).map(as_a_player).chain([as_an_app]) {
        let Some(mut schemathesis) = tool("schemathesis") else { return };
        schemathesis.current_dir(&store.folder).args(["--config-file", SETTINGS, "run", SPEC, "--url", &server.base]);
        schemathesis
            .args(["--checks", "all", "--seed", "1", "--max-examples", &sized(15, 200).to_string()])
            .args(selection);
        assert_passes(schemathesis.args(["--header", &format!("Authorization: Bearer {}", caller.token())]));
    }
}
