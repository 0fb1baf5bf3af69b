use std::process::Command;

use crate::common::say_skipped;
use crate::harness::*;

const PAGES: [&str; 11] = [
    include_str!("../../../README.md"),
    include_str!("../../../docs/coach.md"),
    include_str!("../../../docs/mobile.md"),
    include_str!("../../../docs/daily-bot.md"),
    include_str!("../../../docs/apps.md"),
    include_str!("../../../docs/publishing.md"),
    include_str!("../../../docs/rooms.md"),
    include_str!("../../../docs/events.md"),
    include_str!("../../../docs/collections.md"),
    include_str!("../../../docs/replays.md"),
    include_str!("../../../docs/setting.md"),
];

fn lacks(tools: &[&str]) -> bool {
    let missing = tools.iter().find(|tool| Command::new(tool).arg("--version").output().is_err());
    missing
        .inspect(|tool| say_skipped(&format!("the README's curl lines; they need {tool}, which scripts/test installs")))
        .is_some()
}

fn blocks_of<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn run_the_curl_lines(store: &TestStore, base: &str, certificates: Option<&Certificates>) {
    let lines: String = PAGES
        .iter()
        .flat_map(|page| blocks_of(page, "sh"))
        .filter(|block| block.contains("curl") || block.contains("as_ada") || block.contains("as $ADA"))
        .collect();
    let (folder, mut shell) = (tempfile::tempdir().unwrap(), Command::new("bash"));
    shell.args(["-euo", "pipefail", "-c", &lines.replace("http://localhost:8080", base)]).current_dir(&folder);
    let programs = std::path::Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap().display();
    shell.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap())).env("NINEFOLD_STORE", &store.url);
    shell.env("KEY", store.apps(&["create", "my-game"])["key"].as_str().unwrap());
    let output = shell.envs(certificates.map(|files| ("CURL_CA_BUNDLE", &files.authority))).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{printed}");
    let promised: Vec<&str> = lines.lines().filter_map(|line| line.strip_prefix("# → ")).collect();
    assert!(promised.len() >= 7);
    assert_eq!(printed.lines().collect::<Vec<_>>(), promised);
}

#[test]
fn the_curl_lines_in_the_readme_and_the_guides_print_what_they_promise() {
    if !lacks(&["bash", "curl", "jq"]) {
        TestStore::both().for_each(|store| run_the_curl_lines(&store, &Process::serve(&store.url).base, None));
    }
}

#[test]
fn they_do_so_behind_a_default_nginx_and_behind_the_one_in_the_docs() {
    let Some(files) = Certificates::make().filter(|_| !lacks(&["bash", "curl", "jq", "nginx"])) else { return };
    let documented = blocks_of(include_str!("../../../docs/operations.md"), "nginx").next().unwrap();
    let by_default = "server { listen 443; location / { proxy_pass http://127.0.0.1:8080; } }";
    for (scheme, site) in [("http", by_default), ("https", documented)] {
        let (store, port) = (TestStore::sqlite(), free_port());
        let server = Process::spawn(serving(&store.url).args(BEHIND_A_PROXY));
        let site = site
            .replace("listen 443", &format!("listen 127.0.0.1:{port}"))
            .replace("127.0.0.1:8080", server.base.trim_start_matches("http://"))
            .replace("/etc/ssl/sudoku.pem", &files.certificate)
            .replace("/etc/ssl/sudoku.key", &files.key);
        let _nginx = Nginx::start(&site, port);
        run_the_curl_lines(&store, &format!("{scheme}://localhost:{port}"), Some(&files));
    }
}
