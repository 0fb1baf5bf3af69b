//! Nothing in a file is passed over in silence, unless it is harmless.

use engine::{Difficulty, Variant};
use formats::text;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{describe, every_form, read, verdict};
use crate::common::{EXAMPLE, EXAMPLE_SOLUTION, sized, values};

const UNIQUE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn verdicts(file: &str) -> Vec<String> {
    text::entries(file.as_bytes(), Variant::Classic).map(describe).collect()
}

fn word(rng: &mut StdRng, alphabet: &str, length: usize) -> String {
    (0..length).map(|_| char::from(*alphabet.as_bytes().choose(rng).unwrap())).collect()
}

/// A name that no reader knows.
fn name(rng: &mut StdRng) -> String {
    format!("z{}", word(rng, "bdfgjklmpqvwz", 5))
}

fn foreign_line(rng: &mut StdRng) -> String {
    let [a, b, c, d] = [(); 4].map(|()| rng.random_range(1..=9));
    let packed = "Z".to_owned() + &word(rng, "ABCDEFGHJKLMNPQRSTUVWYZabcdefghijklmnopqrstuvwyz0123456789", 70);
    let name = name(rng);
    let lines = [
        format!("{name} r{a}c{b} r{c}c{d}"),
        format!("cage 1{a} r{a}c{b}, r{c}c{d}"),
        format!("{name}: R{a}C{b}"),
        format!("# {name} r{a}c{b}-r{c}c{d}"),
        format!("{name} = [({a}, {b}), ({c}, {d})]"),
        format!("{name} A{a} B{b}"),
        format!("{name} 2{a}: {a},{b},{c},{d}"),
        format!("{name}: true"),
        format!("Variant: {name}"),
        format!("# Variant: {name}"),
        format!("Rules: {name} squares are prime"),
        format!("https://{name}.example/?q={packed}"),
        format!("https://{name}.example/{a}{b}"),
        format!(".Thermo~R{a}C{b}~R{c}C{d}"),
        packed,
        "Anti-Knight".into(),
        "Cells that are a king's move apart differ.".into(),
        "Digits on a grey line must be prime.".into(),
    ];
    lines.choose(rng).unwrap().clone()
}

fn foreign_value(rng: &mut StdRng) -> Value {
    let [a, b] = [(); 2].map(|()| rng.random_range(1..=8));
    let values = [
        json!(true),
        json!("yes"),
        json!([a, b]),
        json!([[a, b], [b, a]]),
        json!([{"cells": [a, b], "value": 9}]),
        json!({"variant": "diagonal"}),
        json!({"size": a}),
        json!(format!("r{a}c{b}")),
        json!(format!("https://example.org/{a}")),
    ];
    values.choose(rng).unwrap().clone()
}

fn documents() -> Vec<Value> {
    let killer = crate::generated(crate::level(Variant::Killer, Difficulty::Medium), 1).remove(0);
    let (grid, body) = (json!(values(UNIQUE).chunks(9).collect::<Vec<_>>()), crate::body(&killer));
    let cells = |cell: fn(u8) -> Value| values(UNIQUE).into_iter().map(cell).collect::<Vec<_>>();
    let given = cells(|value| if value == 0 { json!({}) } else { json!({"value": value, "given": true}) });
    let boxes: Vec<usize> = (0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3).collect();
    vec![
        json!({"grid": grid, "title": "Monday"}),
        json!({"count": 2, "puzzles": [{"puzzle": UNIQUE, "meta": {"id": 4}}, {"puzzle": EXAMPLE}]}),
        json!({"cells": cells(|value| json!({"value": value, "fixed": value > 0}))}),
        json!({"givens": body["givens"], "cages": body["cages"]}),
        json!({"givens": grid, "rules": [{"name": "rows"}, {"name": "columns"}]}),
        json!({"givens": grid, "constraints": [{"type": "odd", "cells": [{"row": 0, "column": 0}]}]}),
        json!({"code": engine::code::encode(&killer)}),
        json!({"size": 9, "grid": given.chunks(9).collect::<Vec<_>>(), "odd": [{"cell": "R1C1"}], "metadata": {"id": 1}}),
        json!({"formatVersion": "1.5.0", "puzzle": {"cells": given, "constraints": [
            {"type": 0}, {"type": 1, "regions": boxes}, {"type": 301, "cages": [{"cells": [0, 1], "value": 8}]},
        ]}}),
    ]
}

/// The JSON pointers of all objects in a value.
fn objects(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Array(items) => {
            items.iter().zip(0..).flat_map(|(it, at)| objects(it, &format!("{path}/{at}"))).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, it)| objects(it, &format!("{path}/{key}"))).chain([path.into()]).collect()
        }
        _ => Vec::new(),
    }
}

fn assert_is_reported(changed: &str, before: &[String]) {
    let after = verdicts(changed);
    let is_verdict = |said: &String| said.split(' ').count() == 2;
    assert!(after != before && !after.iter().all(is_verdict), "{changed}\n{after:?}");
    assert!(!after.iter().any(|said| said.ends_with(" no_solution")), "{changed}\n{after:?}");
    // Only a puzzle that the thing does not stand beside may keep such a verdict.
    assert!(after.iter().filter(|said| said.contains(" multiple")).count() < before.len(), "{changed}\n{after:?}");
}

#[test]
fn a_foreign_line_in_a_good_file_never_leaves_its_verdict_in_silence() {
    let mut files = every_form();
    files.extend([UNIQUE.into(), format!("{UNIQUE}\n{UNIQUE}\n"), format!("puzzle,level\n{UNIQUE},easy\n")]);
    for seed in 0..sized(5000, 100_000) {
        let rng = &mut StdRng::seed_from_u64(seed as u64);
        let (file, foreign) = (files.choose(rng).unwrap(), foreign_line(rng));
        let mut lines: Vec<&str> = file.lines().collect();
        lines.insert(rng.random_range(0..=lines.len()), &foreign);
        assert_is_reported(&lines.join("\n"), &verdicts(file));
    }
}

#[test]
fn a_foreign_key_in_a_good_document_never_leaves_its_verdict_in_silence() {
    for (document, seed) in documents().into_iter().zip(0..) {
        let (before, rng) = (verdicts(&document.to_string()), &mut StdRng::seed_from_u64(seed));
        assert!(before[0].ends_with(" unique"), "{document}: {before:?}");
        let places = objects(&document, "");
        for round in 0..sized(150, 5000) {
            // The outer objects come last, and are few beside the cells.
            let place = places[if round % 2 == 0 { places.len().saturating_sub(4) } else { 0 }..].choose(rng).unwrap();
            let mut changed = document.clone();
            changed.pointer_mut(place).unwrap()[name(rng)] = foreign_value(rng);
            assert_is_reported(&changed.to_string(), &before);
        }
    }
}

#[test]
fn titles_comments_dates_ratings_and_extra_columns_stay_harmless() {
    for line in [
        "Sudoku No. 1234, 6 January 2025",
        "2025-01-06T12:30:45.123+01:00",
        "Killer level: the King's Road special",
        "Source: https://example.org/sudoku/1234",
        "Puzzles from www.example.org",
        "# from https://example.org/top95.txt, with a naked pair in r1c1 and r1c2",
        "Fill the grid so that each row, column and box contains the digits 1 to 9.",
        "Use 0 for empty cells",
        "Symmetry: diagonal",
        "Unique: yes",
        "9 9",
        "da39a3ee5e6b4b0d3255bfef95601890afd80709 f81d4fae-7dec-11d0-a765-00a0c91e6bf6",
    ] {
        assert_eq!(verdicts(&format!("{line}\n{UNIQUE}\n{line}\n")), ["classic unique"], "{line}");
    }
    for file in [
        format!("| Monday | `{UNIQUE}` |"),
        format!("<a:sudoku xmlns:a='http://example.org/a'><grid>{UNIQUE}</grid></a:sudoku>"),
        format!("{UNIQUE},30,51,0,12,4,0,Easy,X-Wing"),
        format!("id,puzzle,clues,minimal,source,added\n7,{UNIQUE},30,True,https://example.org/a/b,2025-01-06 12:30:45"),
        json!({"puzzle": UNIQUE, "title": "Broken Arrow", "tags": ["daily"], "isValid": true, "stats": {"x": [1]},
            "author": {"name": "A", "url": "https://example.org/a"}, "knight": false, "moves": [[0, 2, 4]]})
        .to_string(),
        json!({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"], "cageborder": "dashed", "boxes": true,
            "displaycharset": true, "showoperators": true, "checksum": ["a", "b"], "volatile": {"com.example:x": "*"},
            "styles": {"shade": {"color": "C0C0C0"}}, "puzzle": values(UNIQUE).chunks(9).collect::<Vec<_>>()})
        .to_string(),
    ] {
        assert_eq!(verdicts(&file), ["classic unique"], "{file}");
    }
}

#[test]
fn an_id_that_alternates_letters_and_digits_is_no_list_of_cells() {
    for id in ["e9f6e5f9a2f5", "D1C8F6F9A3E6", "e2a2e8e9f6f2", "f81d4fae-e2b9-41d0-a7c5-00a0c91e6bf6"] {
        for file in [format!("{id} {UNIQUE}  4.2"), format!("{UNIQUE},{id}")] {
            assert_eq!(verdicts(&file), ["classic unique"], "{file}");
        }
    }
    // A line, pairs, scattered cells by row and by column, too few for a hash, a named list, and cells beside a hash.
    let lists = ["c3b3a2b1c1d2", "e5e6a1b1f9f8", "a1a5c3c7e1f9", "e1a2f4c5a7e9", "e9a2c5", "9=e9f6e5f9a2f5"];
    for cells in lists.into_iter().chain(["e9f6e5f9a2f5 a1 a2"]) {
        let verdicts = verdicts(&format!("{UNIQUE} {cells}"));
        assert!(verdicts.len() == 1 && verdicts[0].contains(cells), "{cells}: {verdicts:?}");
    }
}

#[test]
fn what_may_be_a_rule_is_applied_or_quoted() {
    let grid = json!(values(EXAMPLE).chunks(9).collect::<Vec<_>>());
    let mut styled = grid.clone();
    styled[0][2] = json!({"cell": 0, "style": {"lessthan": "R"}});
    let shading = vec![[1, 2, 1, 2, 1, 2, 1, 2, 1]; 9];
    let entries: Vec<Value> = values(EXAMPLE_SOLUTION).into_iter().map(|it| json!({"value": it})).collect();
    for (file, expected) in [
        (format!("# Variant: Diagonal\n{EXAMPLE}"), "diagonal unique"),
        (format!("[Variant]\nSudoku X\n\n{EXAMPLE}"), "diagonal unique"),
        (format!("Diagonal Sudoku 12\n{EXAMPLE}"), "'Diagonal Sudoku 12'"),
        (format!("{EXAMPLE}\nVariant: diagonal"), "for them or for the next"),
        (format!("{EXAMPLE}\nAABBCCDDE\nFFGGHHIIE\nJJKKLLMMN\nOOPPQQRRN"), "'AABBCCDDE'"),
        (format!("{EXAMPLE}\n{EXAMPLE_SOLUTION}\ncage 10 r1c1 r1c2"), "'cage 10 r1c1 r1c2'"),
        (format!("{EXAMPLE}\n16=a1a2b2"), "'16=a1a2b2'"),
        (format!("{EXAMPLE}\nA3<A4"), "'A3<A4'"),
        (format!("# https://example.org/play/12\n{EXAMPLE_SOLUTION}"), "'example.org/play/12'"),
        (format!("<sudoku><antiking/><grid>{EXAMPLE}</grid></sudoku>"), "'antiking'"),
        (format!("<sudoku x='true'><grid>{EXAMPLE}</grid></sudoku>"), "'x'"),
        (json!({"grid": grid, "variantId": 3}).to_string(), "'variantId'"),
        (format!("https://example.org/?bd={EXAMPLE}&knight=1"), "'knight'"),
        (json!({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": styled}).to_string(), "'lessthan'"),
        (json!({"grid": grid, "styles": {"less": {"lessthan": "R"}}}).to_string(), "'lessthan'"),
        (json!({"grid": grid, "shading": shading}).to_string(), "'shading'"),
        (json!({"grid": grid, "more": {"cages": [{"sum": 5, "cells": [2, 3]}]}}).to_string(), "'more'"),
        (json!({"grid": grid, "cages": [{"sum": 11, "cells": [2, 3], "distinct": false}]}).to_string(), "'distinct'"),
        (json!({"size": 9, "grid": entries.chunks(9).collect::<Vec<_>>()}).to_string(), "its givens, or a solver's"),
    ] {
        assert!(verdict(&file).contains(expected), "{file}: {}", verdict(&file));
    }
    assert!(verdicts(&format!("{EXAMPLE}\n16 0 1 10\n15 2 3 11\n9 4 5 12"))[0].starts_with("'16 0 1 10'"));
    let titled = format!("Sudoku X\nDigits must not repeat on a diagonal.\n{EXAMPLE}");
    assert_eq!(describe(text::only_entry(&titled, Variant::Diagonal)), "diagonal unique");
}

#[test]
fn a_solution_beside_a_link_that_is_not_read_is_not_graded() {
    for link in [
        "https://example.org/play/12",
        "sudokupad.app/abcd1234",
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKnight",
    ] {
        for file in [
            format!("{link}\n{EXAMPLE_SOLUTION}"),
            format!("{EXAMPLE_SOLUTION}\n{link}"),
            format!("First\t{link}\t{EXAMPLE_SOLUTION}"),
            json!([["First", link, EXAMPLE_SOLUTION]]).to_string(),
            json!({"grid": EXAMPLE_SOLUTION, "play": link}).to_string(),
        ] {
            let entries = read(&file);
            assert!(entries.len() == 1 && entries[0].contains(": "), "{file}: {entries:?}");
        }
        let entries = read(format!("{link}\n{UNIQUE}\nSolutions\n{EXAMPLE_SOLUTION}"));
        assert!(entries.len() == 2 && entries[0].starts_with("1: ") && entries[1] == UNIQUE, "{entries:?}");
    }
}

#[test]
fn a_jigsaws_map_is_read_at_every_size_in_numbers_or_letters() {
    for size in [4_usize, 6, 9, 12, 16] {
        // Each region is a row that has given its last cell to the next one.
        let regions: Vec<usize> = (0..size * size).map(|cell| (cell + 1) / size % size).collect();
        let givens = format!("{size} {}{}\n", size - 1, " -".repeat(size - 2)).repeat(size);
        let labels: [fn(usize) -> String; 3] =
            [|it| format!("{} ", it + 1), |it| format!("{it} "), |it| char::from(b'a' + it as u8).into()];
        for label in labels {
            let map: String =
                regions.chunks(size).map(|row| row.iter().map(|&it| label(it)).collect::<String>() + "\n").collect();
            for file in [format!("{size} {size}\n{givens}{map}"), format!("{map}\n{givens}")] {
                let setup = text::only_puzzle(&file, Variant::Classic).unwrap_or_else(|cause| panic!("{file}{cause}"));
                let boxes = setup.layout().box_numbers();
                assert!(setup.givens().count_filled() == 2 * size && boxes[size - 1] == boxes[size], "{file}");
            }
        }
    }
}
