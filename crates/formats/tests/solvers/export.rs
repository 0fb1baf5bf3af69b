//! What is exported comes back as the same puzzle.

use engine::{LEVELS, Setup, Variant, code};
use formats::export::{Export, Format};
use formats::text;
use rayon::prelude::*;
use serde_json::Value;

use crate::common::{assert_checked, collection, sized};
use crate::{count_for, generated};

fn exported(setup: &Setup, format: Format) -> Result<String, String> {
    let export = Export { setup, solution: None, rules: "" };
    export.write(format).map(|puzzle| format.wrap(&puzzle)).map_err(|cause| cause.to_string())
}

fn formats_for(variant: Variant, size: u8) -> &'static str {
    match variant {
        Variant::Classic if size == 9 => "line, sdk, opensudoku, ipuz, fpuzzles, sudokupad, text",
        Variant::Classic => "line, ipuz, fpuzzles, sudokupad, text",
        Variant::Diagonal | Variant::Windoku => "ipuz, fpuzzles, sudokupad, text",
        Variant::AntiKnight => "fpuzzles, sudokupad, text",
        Variant::Jigsaw | Variant::Killer => "ipuz, fpuzzles, sudokupad",
        Variant::GreaterThan => "",
        _ => "fpuzzles, sudokupad",
    }
}

#[test]
fn every_level_comes_back_with_its_code_from_each_format_that_can_hold_it() {
    for level in LEVELS {
        let able = formats_for(level.key.variant, level.key.size);
        generated(level, count_for(level, [sized(8, 200), sized(8, 100), sized(2, 20)])).par_iter().for_each(
            |puzzle| {
                let own = code::encode(puzzle);
                for &format in Format::ALL {
                    let outcome = exported(&puzzle.to_setup(), format);
                    assert_eq!(outcome.is_ok(), able.split(", ").any(|id| id == format.id()), "{own} {outcome:?}");
                    match outcome {
                        Ok(file) => {
                            let back = text::only_puzzle(&file, Variant::Classic).unwrap();
                            let original = code::decode(&own).unwrap();
                            assert_eq!(
                                (back.variant(), text::to_line(&back)),
                                (original.variant(), text::to_line(&original))
                            );
                        }
                        Err(cause) if able.is_empty() => assert!(cause.contains("No format can"), "{cause}"),
                        Err(cause) => assert!(cause.ends_with(&format!("These can: {able}.")), "{cause}"),
                    }
                }
            },
        );
    }
}

#[test]
fn each_setters_puzzle_can_be_written_as_it_was_read() {
    let rows =
        collection("variants/setters.jsonl").into_iter().map(|line| serde_json::from_str::<Value>(&line).unwrap());
    let rows: Vec<Value> = rows.filter(|row| row["puzzle"]["size"] != 7).collect();
    assert_checked(rows.len(), 160);
    let is_lost = |row: &&Value| {
        let setup = text::only_puzzle(&row["puzzle"].to_string(), Variant::Classic).unwrap();
        [Format::FPuzzles, Format::SudokuPad].iter().any(|&format| exported(&setup, format).is_err())
    };
    assert_eq!(rows.iter().filter(is_lost).map(|row| &row["name"]).collect::<Vec<_>>(), [&Value::Null; 0]);
}

#[test]
fn a_link_to_sudokupad_has_candidates_where_it_shows_them() {
    let candidates = engine::constraint::kinds::CANDIDATES.on([engine::Cell::new(0, 2)]).with_values([2, 4]);
    let setup =
        engine::Mix { constraints: vec![candidates], ..Default::default() }.setup(engine::Grid::empty(4)).unwrap();
    let link = exported(&setup, Format::SudokuPad).unwrap().replace("%2B", "+").replace("%2F", "/").replace("%3D", "=");
    let json = lz_str::decompress_from_base64(link.trim().split_once("fpuzzles").unwrap().1).unwrap();
    let puzzle: Value = serde_json::from_str(&String::from_utf16(&json).unwrap()).unwrap();
    assert_eq!(puzzle["grid"][0][2]["centerPencilMarks"], serde_json::json!([2, 4]));
}

#[test]
fn no_title_keeps_a_puzzle_from_being_written() {
    let setup = text::only_puzzle(crate::common::EXAMPLE, Variant::Classic).unwrap();
    for title in
        ["One\u{2028}two\u{2029}\u{85}", "＂Quoted＂ ＼", "Cage r1c1, and a knight's move", "https://example.org/a"]
    {
        let setup = setup.clone().credited(engine::Credits::new(Some(title), Some(title)));
        for &format in Format::ALL {
            let written = Export { setup: &setup, solution: None, rules: "" }.write(format);
            let read = text::only_puzzle(&format.wrap(&written.unwrap()), Variant::Classic);
            assert!(read.is_ok() || title.contains("r1c1"), "{title} {format:?}");
        }
    }
}
