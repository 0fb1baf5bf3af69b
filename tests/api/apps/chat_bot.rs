use std::io::Write;
use std::process::{Command, Stdio};

use crate::harness::*;

#[test]
fn the_example_chat_bot_plays_and_ranks_and_remembers_nothing_itself() {
    let Some(tools) = std::env::var_os("TEST_TOOLS") else {
        return crate::common::say_skipped("the example chat bot; scripts/test installs Python and runs it");
    };
    let server = TestServer::start(&[]);
    let key = server.new_app("chat");
    // Each call is a new process.
    let say = |lines: &str| {
        let mut command = Command::new(std::path::Path::new(&tools).join("python"));
        command.args(["examples/chat/bot.py", &server.base]).envs([("NINEFOLD_KEY", key.token()), ("PYTHONUTF8", "1")]);
        let mut bot = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        bot.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
        String::from_utf8(bot.wait_with_output().unwrap().stdout).unwrap()
    };
    let printed = say("ada: hint\nada: dance\nada: daily\nada: new\nada: daily\nada: name Ada\nZoë B: daily\n");
    assert!(printed.starts_with("@ada You have no game under way. Say daily or new.\n@ada Say daily"), "{printed}");
    let moves = server.new_player().daily_game().remaining_moves();
    for user in ["Zoë B", "ada"] {
        server.advance(30 * SECOND);
        let from_one = |number: &Value| number.as_u64().unwrap() + 1;
        let line =
            |it: &Value| format!("{user}: r{}c{} {}\n", from_one(&it["row"]), from_one(&it["column"]), it["value"]);
        assert!(say(&moves.iter().map(line).collect::<String>()).ends_with("Say top to see your rank.\n"));
    }
    let expected = "@eve The ranking:\n1. Zoë B 30 s\n2. Ada 60 s\n@eve The ranking:\n1. Zoë B 30 s over 1 of 7 days\n";
    assert!(say("eve: top\neve: week\n").starts_with(expected));
    let shown = say("eve: new\neve: picture\neve: hint\n");
    assert!(shown.contains("    1 2 3   4 5 6   7 8 9\n  +-------+"), "{shown}");
    let paths = shown.split_whitespace().filter_map(|word| word.strip_prefix(&server.base));
    assert_eq!(
        paths.map(|path| server.get(path).header("content-type") == Some("image/png")).collect::<Vec<_>>(),
        [true; 2]
    );
    assert!(say("ada: daily\n").starts_with("@ada This game will not be ranked."));
}
