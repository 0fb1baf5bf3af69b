use std::process::Command;

use crate::common::say_skipped;
use crate::harness::*;

#[test]
fn the_readmes_curl_lines_play_a_game() {
    if ["bash", "curl", "jq"].iter().any(|tool| Command::new(tool).arg("--version").output().is_err()) {
        return say_skipped("the README's curl lines; they need bash, curl and jq, which scripts/test installs");
    }
    let blocks = include_str!("../../README.md").split("```");
    let lines = blocks.filter_map(|block| block.strip_prefix("sh\n")).find(|block| block.contains("curl")).unwrap();
    on_both_stores(|server| {
        let script = lines.replace("http://localhost:8080", &server.base);
        let output = Command::new("bash").args(["-euo", "pipefail", "-c", &script]).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success(), "{printed}");
        let promised: Vec<&str> = lines.lines().filter_map(|line| line.strip_prefix("# → ")).collect();
        assert!(promised.len() >= 2);
        assert_eq!(printed.lines().collect::<Vec<_>>(), promised);
    });
}
