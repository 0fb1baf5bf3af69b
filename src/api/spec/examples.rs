//! The request examples in the spec. A test sends every one of them.

use serde_json::{Value, json};

const PUZZLE: &str = "85..631299.2.8....1732...6..48..6...6.597.24.2..3..7........5.85..8..493....3.6..";
/// The code of `PUZZLE` as `diagonal`.
pub const PUZZLE_CODE: &str = "AQEJ8ys8MtEtCdDkUABHJRCIcWASNVdFaDEhRkc3KFLaDQ";

/// The first example of each operation works on any new game; the others on the example puzzle.
pub fn for_operation(id: &str) -> Value {
    let examples = match id {
        "createPlayer" | "updateMe" => {
            vec![("A name and a time zone", json!({"display_name": "Ada", "time_zone": "Europe/London"}))]
        }
        "createGame" => vec![
            ("An easy classic game", json!({"variant": "classic", "difficulty": "easy"})),
            ("A hard diagonal game", json!({"variant": "diagonal", "difficulty": "hard", "auto_clean_notes": true})),
            ("Today's puzzle", json!({"daily_date": "today", "difficulty": "medium"})),
            ("The example puzzle", json!({"puzzle_code": PUZZLE_CODE, "mode": "strict"})),
        ],
        "makeMove" => vec![
            ("Fill in all notes", json!({"type": "fill_notes"})),
            ("Enter a digit (choose an empty cell of your game)", json!({"row": 0, "column": 2, "value": 4})),
            ("Erase a cell", json!({"type": "erase", "row": 0, "column": 2})),
            ("Toggle a note", json!({"type": "toggle_note", "row": 0, "column": 3, "value": 7})),
            ("Set a cell's notes", json!({"type": "set_notes", "row": 0, "column": 3, "values": [4, 7]})),
        ],
        "makeMoves" => vec![
            ("Fill in the notes and take that back", json!({"moves": [{"type": "fill_notes"}, {"type": "undo"}]})),
            (
                "Two digits, timed by the client",
                json!({"moves": [{"row": 0, "column": 2, "value": 4}, {"row": 0, "column": 3, "value": 7}], "elapsed_ms": 42000}),
            ),
        ],
        "getHint" => vec![
            ("Enter the next digit", json!({"level": "reveal"})),
            ("Explain the next digit", json!({"level": "explain"})),
            ("Say where to look", json!({"level": "nudge"})),
        ],
        "createToken" => vec![("It takes no fields", json!({}))],
        "reportAttempts" => {
            let report = json!({
                "id": "7d1b6a0e", "puzzle_code": PUZZLE_CODE, "outcome": "completed",
                "elapsed_ms": 312000, "mistakes": 1, "hints": 0, "ended_at": "2026-12-24T18:30:00Z",
            });
            vec![("One attempt (set ended_at to a recent time)", json!({"attempts": [report]}))]
        }
        "solvePuzzle" => vec![("One line of text", json!({"variant": "diagonal", "text": PUZZLE}))],
        "importPuzzles" => vec![("One puzzle a line", json!(PUZZLE))],
        _ => vec![("Without a version check", json!({}))],
    };
    let entry =
        |(index, (summary, value))| (format!("example{}", index + 1), json!({"summary": summary, "value": value}));
    Value::Object(examples.into_iter().enumerate().map(entry).collect())
}
