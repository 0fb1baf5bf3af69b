//! `ninefold apps put-collection`, and the book of a collection.

use std::process::Command;

use crate::common::say_skipped;
use crate::harness::*;

/// An f-puzzles document of a 4×4 puzzle.
fn by_a_setter(title: &str, first_row: [u8; 4]) -> Value {
    let cell = |value: u8| if value == 0 { json!({}) } else { json!({"value": value, "given": true}) };
    let grid = [first_row, [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]].map(|row| row.map(cell));
    json!({"size": 4, "title": title, "author": "Zoë", "grid": grid})
}

#[test]
fn a_file_becomes_a_newspapers_page_that_keeps_its_titles_on_screen_and_on_paper() {
    let (server, folder) = (TestServer::start(&[]), tempfile::tempdir().unwrap());
    let (key, file, book) = (server.new_app("own"), folder.path().join("week.jsonl"), folder.path().join("week.pdf"));
    let lines = [by_a_setter("Saturday's\n square", [0, 0, 3, 4]), by_a_setter("Sunday", [1, 2, 0, 0])]
        .map(|it| it.to_string());
    std::fs::write(&file, lines.join("\n")).unwrap();
    let put = ["put-collection", "own", "cup", file.to_str().unwrap(), "--title", "The week", "--daily", "--opens-at"];
    // The clocks go forward in the night between the two.
    server.store.apps(&[&put[..], &["2026-03-28T06:00", "--time-zone", "Europe/London"]].concat());
    let cup = key.get("/v1/app/collections/cup").ok();
    has(
        &cup["puzzles"][0],
        json!({"title": "Saturday's square", "author": "Zoë", "opens_at": "2026-03-28T06:00:00.000Z"}),
    );
    has(&cup["puzzles"][1], json!({"title": "Sunday", "opens_at": "2026-03-29T05:00:00.000Z"}));
    server.set_time("2026-03-28T12:00:00Z");
    assert_eq!(key.new_player().cup_statuses(), json!(["open", "locked"]));

    let store = ["--store", &server.store.url];
    assert!(complaint_of(&[&["apps"], &put[..], &["soon"], &store].concat()).contains("write --opens-at as"));
    std::fs::write(&file, format!("{}\n{}\n", lines[0], "1".to_owned() + &".".repeat(15))).unwrap();
    assert!(complaint_of(&[&["apps"], &put[..], &["2026-03-28"], &store].concat()).contains("line 2"));
    assert_eq!(key.get("/v1/app/collections/cup").ok()["puzzle_count"], 2);

    let missing = book.with_extension("db");
    let elsewhere = ["--collection", "cup", "--store", &format!("sqlite:{}", missing.display())];
    assert!(complaint_of(&[&["book", book.to_str().unwrap()], &elsewhere[..]].concat()).contains("does not exist"));
    assert!(!missing.exists());
    output_of(&[&["book", book.to_str().unwrap(), "--app", "own", "--collection", "cup"], &store[..]].concat());
    let Ok(printed) = Command::new("pdftotext").arg("-raw").arg(&book).arg("-").output() else {
        return say_skipped("a collection's book; it needs pdftotext, which scripts/test installs");
    };
    let printed = String::from_utf8(printed.stdout).unwrap();
    let places = ["The week", "Saturday's square – Zoë", "Sunday – Zoë"].map(|text| printed.find(text).expect(text));
    assert!(places.is_sorted());
}
