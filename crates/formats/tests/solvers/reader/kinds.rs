//! Companions, rules, other programs' formats and long documents.

use std::io::Read;
use std::ops::ControlFlow;

use engine::{Difficulty, Variant};
use formats::text;
use serde_json::{Value, json};

use super::{read, rows, verdict};
use crate::common::{EXAMPLE, EXAMPLE_SOLUTION, values};

const OTHER: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn as_rows(line: &str) -> Value {
    json!(values(line).chunks(9).collect::<Vec<_>>())
}

#[test]
fn a_solution_or_a_saved_state_accompanies_its_puzzle() {
    let (state, grid, solved) = (EXAMPLE.replacen('.', "4", 1), as_rows(EXAMPLE), as_rows(EXAMPLE_SOLUTION));
    let cell = |(given, now): (char, char)| json!({"value": now.to_digit(10), "isGiven": given != '.'});
    let hidden = |(given, now): (char, char)| json!({"value": now.to_digit(10), "hidden": given == '.'});
    let is_given: Vec<bool> = EXAMPLE.chars().map(|cell| cell != '.').collect();
    let bits: String = is_given.iter().map(|&flag| if flag { '1' } else { '0' }).collect();
    let entered = as_rows(&format!("..4{}", ".".repeat(78)));
    for file in [
        format!("{EXAMPLE}\n{EXAMPLE_SOLUTION}"),
        format!("puzzle,solution\n{EXAMPLE_SOLUTION},{EXAMPLE}"),
        format!("puzzle,mask,solution\n{EXAMPLE},{bits},{EXAMPLE_SOLUTION}"),
        format!("ipuz({})", json!({"puzzle": grid, "saved": entered})),
        json!({"puzzle": grid, "solution": EXAMPLE_SOLUTION.replace('9', "0")}).to_string(),
        json!({EXAMPLE: EXAMPLE_SOLUTION}).to_string(),
        json!({"puzzle": state, "originalPuzzle": EXAMPLE}).to_string(),
        json!({"board": as_rows(&state), "fixed": is_given.chunks(9).collect::<Vec<_>>()}).to_string(),
        json!({"grid": solved, "visible": bits}).to_string(),
        json!(EXAMPLE.chars().zip(EXAMPLE_SOLUTION.chars()).map(hidden).collect::<Vec<_>>()).to_string(),
        format!("Solution\n{EXAMPLE_SOLUTION}\nPuzzle\n{}", rows("0", " ", " ").join("\n")),
        format!("{EXAMPLE} {state} {EXAMPLE_SOLUTION}"),
        format!("Puzzle,Solution,Givens,Difficulty\n{EXAMPLE},{EXAMPLE_SOLUTION},26,Easy,"),
        format!("state;start;answer\n{state};{EXAMPLE};{EXAMPLE_SOLUTION}"),
        format!("name,puzzle\n\"Mine, at last\",\"{}\"", rows(".", "", "").join("\n")),
        format!("[Puzzle]\n{EXAMPLE}\n[State]\n{state}"),
        format!("<puzzles><puzzle id='1'>{EXAMPLE}</puzzle><solution>{EXAMPLE_SOLUTION}</solution></puzzles>"),
        json!([grid, solved]).to_string(),
        json!({"board": as_rows(&state), "start": grid, "full": solved}).to_string(),
        json!({"unsolved": grid, "solved": solved, "id": "12345678901234567890123"}).to_string(),
        json!({"state": {"puzzle": EXAMPLE}}).to_string(),
        json!({"cells": EXAMPLE.chars().zip(state.chars()).map(cell).collect::<Vec<_>>()}).to_string(),
        json!({"kind": ["http://ipuz.org/sudoku#1"], "saved": as_rows(&state), "puzzle": grid, "solution": solved})
            .to_string(),
    ] {
        assert_eq!(read(&file), [EXAMPLE], "{file}");
    }
}

#[test]
fn what_accompanies_nothing_is_a_puzzle_of_its_own() {
    for file in [
        format!("{EXAMPLE} {OTHER}"),
        format!("easy,hard\n{EXAMPLE},{OTHER}"),
        format!("[Puzzle]\n{EXAMPLE}\n[State]\n{}\n\n{OTHER}", rows("1", "", "").join("\n")),
        format!("[code]{EXAMPLE}[/code]\n[1] {OTHER}"),
        format!("puzzles = ['{EXAMPLE}', '{OTHER}']"),
        format!("#1 {EXAMPLE}\n# {EXAMPLE}\n#{EXAMPLE}\n#2: {OTHER}"),
        format!("{EXAMPLE}\n{OTHER}\nSolutions\n{EXAMPLE_SOLUTION}"),
        json!({"new": [EXAMPLE], "inProgress": [OTHER], "solved": [EXAMPLE_SOLUTION]}).to_string(),
        format!("{},\n{}", json!({"grid": EXAMPLE}), json!({"grid": OTHER})),
        json!({"easy": format!("{EXAMPLE} "), "hard": OTHER}).to_string(),
    ] {
        assert_eq!(read(&file), [EXAMPLE, OTHER], "{file}");
    }
    assert_eq!(
        read(format!("{OTHER}\n{EXAMPLE_SOLUTION}\n{EXAMPLE_SOLUTION}")),
        [OTHER, EXAMPLE_SOLUTION, EXAMPLE_SOLUTION]
    );
    assert_eq!(read(format!("{EXAMPLE}\n{OTHER}\n{EXAMPLE_SOLUTION}")), [EXAMPLE, OTHER, EXAMPLE_SOLUTION]);
    let mistyped = EXAMPLE.replacen('8', "4", 1);
    assert_eq!(read(format!("{mistyped}\nSolution: {EXAMPLE_SOLUTION}")), [mistyped]);
}

#[test]
fn a_solution_never_stands_in_for_a_puzzle_that_is_not_understood() {
    let map = "AbCdEfGhZ".repeat(9);
    for (file, cause) in [
        (format!("id,puzzle,solution\n1,see the book,{EXAMPLE_SOLUTION}"), "'puzzle'"),
        (format!("id,layout,solution\n1,{map}Z,{EXAMPLE_SOLUTION}"), "'layout'"),
        (format!("id,solution\n1,{EXAMPLE_SOLUTION}"), "'solution'"),
        (format!("grid,mask\n{EXAMPLE_SOLUTION},{}", "110".repeat(27)), "'mask'"),
        (format!("1,{map}Z,{EXAMPLE_SOLUTION}"), "'AbCdEfGhZAbCd"),
        (json!({"givens": [{"row": 0, "col": 0, "value": 8}], "solution": EXAMPLE_SOLUTION}).to_string(), "'givens'"),
        (format!("{}\n{EXAMPLE_SOLUTION}", &EXAMPLE[1..]), "80 cells"),
    ] {
        let entries = read(&file);
        assert!(entries.len() == 1 && entries[0].contains(cause), "{file}: {entries:?}");
    }
}

#[test]
fn rules_are_obeyed_or_refused_by_name() {
    let grid = as_rows(EXAMPLE);
    let diagonals = [|at| at, |at| 10 - at]
        .map(|row: fn(u8) -> u8| json!({"cells": (1..=9).map(|column| [column, row(column)]).collect::<Vec<_>>()}));
    let odd = json!([{"type": "odd", "cells": [{"row": 0, "column": 1}]}]);
    let ipuz = |kind: &str| json!({"kind": [format!("http://ipuz.org/sudoku{kind}#1")], "puzzle": grid});
    for (file, expected) in [
        (json!({"givens": grid, "variant": "Sudoku X"}), "diagonal unique"),
        (json!({"puzzles": [{"grid": EXAMPLE}], "type": "diagonal"}), "diagonal unique"),
        (json!({"meta": {"diagonal": true}, "grid": grid}), "diagonal unique"),
        (json!({"diagonal": [EXAMPLE]}), "diagonal unique"),
        (json!({"puzzle": grid, "zones": diagonals}), "diagonal unique"),
        (ipuz("/diagonalsudoku"), "diagonal unique"),
        (ipuz(""), "classic multiple"),
        (json!({"grid": grid, "type": "daily", "variant": "9x9", "cages": [], "arrows": []}), "classic multiple"),
        (ipuz("/latinsquare"), "'latinsquare'"),
        (json!({"grid": grid, "variant": "frame"}), "'frame'"),
        (json!({"grid": grid, "thermometers": [["r1c1", "r1c2"]]}), "'thermometers'"),
        (json!({"grid": grid, "rules": "Digits rise along thermometers."}), "'thermo'"),
        (json!({"grid": grid, "constraints": ["diagonal", "antiknight"]}), "custom conflicting_givens"),
        (json!({"grid": grid, "variant": "killer"}), "needs its cages"),
        (json!({"grid": grid, "cages": [{"value": 40, "operator": "*", "cells": [[1, 1], [2, 1]]}]}), "'cages'"),
        (json!({"size": 9, "grid": vec![vec![json!({}); 9]; 9]}), "classic multiple"),
        (json!(format!("puzzle,variant\n{EXAMPLE},diagonal")), "diagonal unique"),
        (json!(format!("<sudoku variant='x'><grid>{EXAMPLE}</grid></sudoku>")), "diagonal unique"),
        (json!(format!("https://example.org/sudokux.htm?bd={EXAMPLE}")), "diagonal unique"),
        (json!({"grid": grid, "odd": [[0, 1]]}), "'odd'"),
        (json!({"grid": grid, "rules": "Cells a knight's move apart differ."}), "'knight'"),
        (json!({"grid": grid, "constraints": odd, "rules": "Cells a knight move apart never match."}), "'knight'"),
        (json!({"grid": grid, "constraints": odd, "rules": "A grey circle holds an odd digit."}), "custom multiple"),
        (json!({"grid": grid, "rules": "Each row, column and box has the digits 1 to 9."}), "classic multiple"),
        (json!({"grid": grid, "variant": "x", "rules": "Both diagonals have all digits."}), "diagonal unique"),
        (json!(format!("ipuz({})", ipuz("/diagonalsudoku"))), "diagonal unique"),
        (json!(format!("Variant: Sudoku X\n{}", rows(".", "", "").join("\n"))), "diagonal unique"),
        (json!(format!("const all = [\n  {{ variant: 'diagonal', puzzle: '{EXAMPLE}' }},\n];")), "diagonal unique"),
        (json!(format!("variant: anti-king\npuzzle: {EXAMPLE}")), "'anti-king'"),
        (json!(format!("- puzzle: {EXAMPLE}\n  variant: diagonal")), "'variant' comes after"),
        (json!(format!("puzzle: {EXAMPLE}\ncages:\n  - sum: 3")), "'cages'"),
        (json!(format!("{EXAMPLE}\nType: daily\nVariant: classic")), "classic multiple"),
        (json!("https://sudokupad.app/abcdefgh"), "SudokuPad"),
        (json!("%PDF-1.7"), "a PDF"),
    ] {
        let said = verdict(file.as_str().map_or(file.to_string(), str::to_owned));
        assert!(said.contains(expected), "{file}: {said}");
    }
}

#[test]
fn regions_and_cages_are_read_in_each_form() {
    let made = |variant| crate::generated(crate::level(variant, Difficulty::Medium), 1).remove(0);
    let body = crate::body;
    let (jigsaw, killer) = (made(Variant::Jigsaw), made(Variant::Killer));
    let (givens, regions) = (jigsaw.givens().to_string(), jigsaw.layout().box_numbers());
    let map: String = regions.iter().map(|region| char::from(b'A' + region)).collect();
    let digits: String = regions.iter().map(u8::to_string).collect();
    for file in [
        json!({"givens": givens, "regions": body(&jigsaw)["regions"]}).to_string(),
        json!({"regions": regions.iter().map(|region| region + 1).collect::<Vec<_>>(), "grid": givens}).to_string(),
        format!("regions,puzzle\n{map},{givens}"),
        format!("{givens} {map}"),
        format!("puzzle,layout\n{givens},{map}"),
        format!("{givens}\n\nRegions:\n{digits}"),
        format!("{digits}\n{givens}"),
        json!({"puzzle": givens, "boxes": regions.chunks(9).collect::<Vec<_>>()}).to_string(),
    ] {
        assert_eq!(read(&file), [text::to_line(&jigsaw.to_setup())], "{file}");
    }
    type CellName = fn(u8, u8) -> Value;
    let forms: [(&str, CellName); 5] = [
        ("", |row, column| json!({"row": row, "column": column})),
        ("", |row, column| json!([row + 1, column + 1])),
        ("", |row, column| json!(row * 9 + column)),
        ("", |row, column| json!(format!("R{}C{}", row + 1, column + 1))),
        ("http://ipuz.org/sudoku/killersudoku#1", |row, column| json!([column + 1, row + 1])),
    ];
    for (kind, name) in forms {
        let cages = killer.layout().cages().iter().map(|cage| {
            let cells: Vec<Value> = cage.group.members.iter().map(|cell| name(cell.row(), cell.column())).collect();
            json!({"sum": cage.sum, "cells": cells})
        });
        let file = json!({"kind": [kind], "puzzle": killer.givens().to_string(), "cages": cages.collect::<Vec<_>>()});
        assert_eq!(read(file.to_string()), [text::to_line(&killer.to_setup())], "{file}");
    }
    let cages_alone = read(json!({"cages": body(&killer)["cages"]}).to_string());
    assert_eq!(text::only_puzzle(&cages_alone[0], Variant::Classic).unwrap().variant(), Variant::Killer);
}

/// Each id is as `sgt-solo --generate` printed it, and so has one solution.
#[test]
fn solo_ids_are_read_with_their_rules() {
    for (id, expected) in [
        ("2x2:a3_4d3_2d1_2a", "classic unique"),
        ("2x3:3_4b2e4_3c4a2_2a4c1_6e3b5_1", "classic unique"),
        (
            "4x4:c15_5b1a8a9_14a3a14_13_1a4_9e12a8b3_6f16_15a14a12_4g14_6_1b2b9b3_8_14_10_6b7e1_2_9e4b2_15h6_14_8_9a5b10_11_4_13a11b7_13e12_4_10a6b11a12_16_14e3_5b6a7_14_3_9b12a6_13_16_4h7_15b12e13_2_10e5b9_11_12_7_16b8b15b4_12_16g9_16a7a1_14f8_10b7a8e3_6a1_12_5a15a2_12a6a14b8_7c",
            "classic unique",
        ),
        ("3x3x:b2_9c7b8c7d9a6_4f3_7_9h2h5_6_4f7_5a4d1c5b3c8_7b", "diagonal unique"),
        (
            "9j:a6b3f3b8_6c5_7a8_4_2b2c4b8a8g1a1b6c9b4_9_5a8_6c2_4b7f1b3a,_bc_aad_bbab_a_cbabbe__cgja_a__da_aaaacaaa__aaaba_aabdca",
            "jigsaw unique",
        ),
        (
            "3x3k:zzzc,__aa_a_ba___ab___aaa____a______a__a______a_____cadaa__aaa______aa____aa______a______aa__aa_a_b__aba_,4_10_7a9a14_13c22d8_14_14_16_5a14f15a9a4a14_9_6_7_10_5a15_18e14d8a8_12_12_8_13a17_6h23b6a16c",
            "killer unique",
        ),
        ("3x2:a6b5d6b5d3_2d4b4d1b3a", "custom unique"),
        (
            "3x3xk:zzzc,a__a__a__a__a____a_______a_a______a_a___aaa__a_a_aa_c__ab___aaba____aa______aa_aaa___a_a___a__a_baaa_,8a8_11_13a10_5_15_8c14d12a12_3_10a12a16_10_11c4_15d11a13b5_11_19_3_17b8e9a9a13a10a19_10a3_16a23c9f",
            "custom unique",
        ),
        ("3x3#123456789", "seed"),
        ("3x3:a6_3a5c1a4", "damaged"),
    ] {
        for file in
            [id.to_owned(), format!("https://example.org/solo.html#{}", id.replace(',', "%2C").replace('#', "%23"))]
        {
            assert!(verdict(&file).contains(expected), "{file}: {}", verdict(&file));
        }
    }
}

#[test]
fn an_opensudoku_export_gives_its_givens_in_every_version() {
    for (version, notes) in [(1, "1,2,|"), (2, "6|"), (3, "0|"), (4, "6|0|")] {
        let cell = |(given, solved): (char, char)| format!("{solved}|{notes}{}|", u8::from(given == '.'));
        let data: String = EXAMPLE.chars().zip(EXAMPLE_SOLUTION.chars()).map(cell).collect();
        let file = format!("<opensudoku><folder><game data='version: {version}&#10;{data}'/></folder></opensudoku>");
        assert_eq!(read(file), [EXAMPLE]);
    }
}

#[test]
fn a_broken_document_gives_what_is_whole_and_then_one_error() {
    let item = json!({"puzzle": EXAMPLE, "solution": EXAMPLE_SOLUTION});
    let pretty = format!("{:#}", json!([item, {"puzzle": OTHER, "bad": true}, item])).replace("true", "tru");
    let lines = format!("{item}\n{}\n{item}", &item.to_string()[..100]);
    let xml = format!("<opensudoku>\n<game data='{EXAMPLE}'/>\n<game data='85");
    for (file, line, count) in [(pretty, 8, 2), (lines, 2, 3), (xml, 3, 2)] {
        let mut entries = read(&file);
        let error = entries.remove(1);
        assert!(error.starts_with(&format!("{line}: ")) && error.contains("is broken"), "{error}");
        assert_eq!(entries, vec![EXAMPLE; count - 1]);
    }
}

#[test]
fn a_long_document_is_given_in_order_before_its_end_is_read() {
    let (count, list) =
        (20_000, |line: &str, count| vec![json!({"puzzle": line, "solution": EXAMPLE_SOLUTION}); count]);
    let file = json!({"variant": "diagonal", "first": list(OTHER, 1), "then": list(EXAMPLE, count)}).to_string();
    let (mut unread, mut lines) = (file.as_bytes().take(u64::MAX), Vec::new());
    let mut take_two = |entry: text::Entry| {
        lines.push(entry.setup.map(|setup| (setup.variant(), setup.givens().to_string())).unwrap());
        if lines.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    text::read(&mut unread, Variant::Classic, &mut take_two).unwrap();
    assert!(unread.into_inner().len() > file.len() / 2);
    assert_eq!(lines, [OTHER, EXAMPLE].map(|line| (Variant::Diagonal, line.to_owned())));
    assert_eq!(read(&file).len(), count + 1);

    let late = json!({"puzzles": list(EXAMPLE, count), "variant": "diagonal"}).to_string();
    assert!(read(&late)[count].contains("'variant' comes after"));
    assert_eq!(text::entries(late.as_bytes(), Variant::Diagonal).count(), count);
}

#[test]
fn the_puzzles_of_a_document_come_in_order_with_their_lines() {
    let lines = |file: String| text::entries(file.as_bytes(), Variant::Classic).map(|it| it.line).collect::<Vec<_>>();
    let escaped = rows(".", "", "").join("&#10;");
    assert_eq!(lines(format!("<puzzles>\n<a>{OTHER}</a>\n<b id='2'>\n{escaped}</b></puzzles>")), [2, 4]);
    assert_eq!(lines(format!("{:#}", json!({"current": OTHER, "new": EXAMPLE}))), [2, 3]);
}
