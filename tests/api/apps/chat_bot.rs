use std::io::Write;
use std::process::{Command, Stdio};

use crate::harness::*;

fn in_words(next: &Value) -> String {
    let from_one = |field: &str| next[field].as_u64().unwrap() + 1;
    format!("r{}c{} {}", from_one("row"), from_one("column"), next["value"])
}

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
        let line = |it: &Value| format!("{user}: {}\n", in_words(it));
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

    assert!(say("ada: all r1c1 1\n").starts_with("@ada Here is a new board. Ada 0\n    1 2 3"));
    let moves =
        server.moves_to_solve(&key.acting_for("eve").post("/v1/rooms/join", json!({"external_id": "lobby"})).ok());
    let printed = say(&format!("eve: all {}\nada: all undo\neve: all undo\nada: all hint\n", in_words(&moves[0])));
    assert!(
        ["@eve That is correct. Ada 0, eve 1\n", "@ada You have no change", "@eve Ada 0, eve 0\n"]
            .iter()
            .all(|it| printed.contains(it)),
        "{printed}"
    );
    let line = |(number, it)| format!("{}: all {}\n", if number < 2 { "eve" } else { "ada" }, in_words(it));
    let printed = say(&moves.iter().enumerate().map(line).collect::<String>());
    assert!(printed.ends_with(&format!("Solved together: Ada {}, eve 2.\n", moves.len() - 2)), "{printed}");
    assert!(say("eve: all\n").starts_with("@eve Here is a new board."));
}
