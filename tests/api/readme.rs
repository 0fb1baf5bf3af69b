use std::process::Command;

use crate::common::say_skipped;
use crate::harness::*;

const PAGES: [&str; 3] =
    [include_str!("../../README.md"), include_str!("../../docs/mobile.md"), include_str!("../../docs/daily-bot.md")];

#[test]
fn the_curl_lines_in_the_readme_and_the_guides_print_what_they_promise() {
    if ["bash", "curl", "jq"].iter().any(|tool| Command::new(tool).arg("--version").output().is_err()) {
        return say_skipped("the README's curl lines; they need bash, curl and jq, which scripts/test installs");
    }
    let blocks = PAGES.iter().flat_map(|page| page.split("```")).filter_map(|block| block.strip_prefix("sh\n"));
    let lines: String = blocks.filter(|block| block.contains("curl")).collect();
    for store in TestStore::both() {
        let server = Process::serve(&store.url);
        let script = lines.replace("http://localhost:8080", &server.base);
        let output =
            Command::new("bash").args(["-euo", "pipefail", "-c", &script]).current_dir(&store.folder).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success(), "{printed}");
        let promised: Vec<&str> = lines.lines().filter_map(|line| line.strip_prefix("# → ")).collect();
        assert!(promised.len() >= 7);
        assert_eq!(printed.lines().collect::<Vec<_>>(), promised);
    }
}
