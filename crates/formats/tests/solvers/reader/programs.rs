//! SudokuMaker, killers as pointers, HoDoKu's deleted candidates, and small grids with spaces.

use engine::{Budget, Difficulty, Variant};
use formats::text;
use serde_json::{Value, json};

use super::{read, verdict};
use crate::common::{EXAMPLE, EXAMPLE_SOLUTION, collection, values};

fn sudoku_maker(constraints: Value) -> Value {
    let cell = |(given, value): (u8, u8)| json!({"value": value, "given": given > 0});
    let cells: Vec<Value> = values(EXAMPLE).into_iter().zip(values(EXAMPLE_SOLUTION)).map(cell).collect();
    let boxes: Vec<usize> = (0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3).collect();
    let mut all = vec![json!({"type": 0}), json!({"type": 1, "regions": boxes})];
    all.extend(constraints.as_array().unwrap().clone());
    json!({"formatVersion": "1.5.0", "puzzle": {"name": "Trial", "author": "A", "cells": cells, "constraints": all}})
}

#[test]
fn sudoku_maker_is_read_as_json_as_a_link_and_packed() {
    let file = sudoku_maker(json!([{"type": 10}, {"type": 11}, {"type": 13, "disabled": true}, {"type": 4000}]));
    let packed = lz_str::compress_to_encoded_uri_component(&file.to_string());
    for file in
        [file.to_string(), file["puzzle"].to_string(), format!("https://sudokumaker.app/?puzzle={packed}"), packed]
    {
        let entry = text::only_entry(&file, Variant::Classic);
        let (setup, about) = (entry.setup.unwrap(), entry.about.unwrap());
        assert_eq!((setup.variant(), setup.givens().to_string()), (Variant::Diagonal, EXAMPLE.into()));
        assert_eq!((setup.credits().title(), about.has_fog, about.may_lack_rules), (Some("Trial"), true, false));
    }
    for (constraint, name) in [
        (json!({"type": 504, "clues": []}), "'numbered rooms'"),
        (json!({"type": 406, "groups": [682, 340], "lines": [[0, 1]]}), "'entropic line with other groups'"),
        (json!({"type": 1000, "definition": {"name": "No roping", "backend": {"code": "for (;;);"}}}), "'No roping'"),
        (json!({"type": 777}), "'type 777'"),
        (json!({"type": 402, "lines": [[0, 81]]}), "outside the grid"),
    ] {
        let said = verdict(sudoku_maker(json!([constraint])));
        assert!(said.contains(name), "{said}");
    }
}

#[test]
fn sudoku_makers_types_and_options_choose_the_kind() {
    for (constraint, kind) in [
        (json!({"type": 300, "slow": true, "thermometers": [[0, 1]]}), "slow_thermometer"),
        (json!({"type": 406, "groups": [14, 112, 896], "lines": [[0, 1]]}), "entropic"),
        (json!({"type": 406, "groups": [584, 146, 292], "lines": [[0, 1]]}), "modular"),
        (json!({"type": 503, "clues": [{"outerCell": 1, "value": 3}]}), "skyscraper"),
        (json!({"type": 302, "groups": [[0, 14], [1, 15]]}), "clone"),
        (json!({"type": 407, "lines": [[0, 1, 2]]}), "lockout"),
        (json!({"type": 500, "clues": [{"outerCell": 1, "diagonal": -1, "value": 30}]}), "little_killer"),
    ] {
        let setup = text::only_puzzle(&sudoku_maker(json!([constraint])).to_string(), Variant::Classic).unwrap();
        assert_eq!(setup.layout().constraints()[0].kind.id, kind);
    }
}

/// The digits that a setter had entered are a solution of most puzzles, and so check each rule that was read.
#[test]
fn every_real_link_to_sudoku_maker_is_read_or_refused_by_name() {
    let (links, mut counts) = (collection("variants/sudokumaker.jsonl"), [0; 3]);
    for row in links.iter().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let setup = match text::only_puzzle(row["link"].as_str().unwrap(), Variant::Classic) {
            Ok(setup) => setup,
            Err(cause) => {
                assert!(["has the rule '", "The grid is"].iter().any(|it| cause.to_string().contains(it)), "{cause}");
                continue;
            }
        };
        counts[0] += 1;
        let Some(saved) = row["saved_digits"].as_str() else { continue };
        let saved = engine::Grid::from_values(setup.givens().size(), &values(saved)).unwrap();
        let filled = engine::Mix::of(&setup).setup(saved.clone()).unwrap();
        assert!(filled.prove(&mut Budget::for_request()).is_ok(), "{}", row["name"]);
        counts[1] += 1;
        if let Ok(solution) = setup.prove(&mut Budget::for_request()) {
            assert_eq!(solution, saved, "{}", row["name"]);
            counts[2] += 1;
        }
    }
    assert!(links.is_empty() || counts >= [55, 53, 19], "read, with saved digits, and unique: {counts:?}");
}

#[test]
fn a_killer_is_read_from_sums_and_pointers_however_they_are_laid_out() {
    let killer = crate::generated(crate::level(Variant::Killer, Difficulty::Hard), 1).remove(0);
    let mut marks = vec![(String::new(), ' '); 81];
    for cage in killer.layout().cages() {
        let mut reached = vec![cage.group.members[0]];
        let index = |cell: engine::Cell| usize::from(cell.row() * 9 + cell.column());
        let symbol = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"[usize::from(cage.sum)];
        marks[index(reached[0])] = (cage.sum.to_string(), symbol.into());
        for at in 0..cage.group.members.len() {
            for (pointer, rows, columns) in [('<', 0, 1), ('>', 0, -1), ('^', 1, 0), ('v', -1, 0)] {
                let next = reached[at].moved(rows, columns, 9);
                if let Some(next) = next.filter(|&it| cage.group.cells.contains(it) && !reached.contains(&it)) {
                    marks[index(next)] = (pointer.into(), pointer);
                    reached.push(next);
                }
            }
        }
    }
    let (spaced, packed): (Vec<String>, String) = marks.into_iter().unzip();
    let cages = |setup: &engine::Setup| setup.layout().constraints().to_vec();
    for file in [
        packed.clone(),
        format!("Monday\t{packed}\t{}", killer.solution()),
        json!({"name": "Monday", "puzzle": packed}).to_string(),
        spaced.join(" "),
        spaced.chunks(9).map(|row| row.join("  ") + "\n").collect(),
        packed.as_bytes().chunks(9).map(|row| format!("{}\n", String::from_utf8_lossy(row))).collect(),
    ] {
        let setup = text::only_puzzle(&file, Variant::Classic).unwrap_or_else(|cause| panic!("{file}: {cause}"));
        assert_eq!((setup.variant(), cages(&setup)), (Variant::Killer, cages(&killer.to_setup())), "{file}");
    }
    assert!(verdict(format!("<{}", &packed[1..])).contains("sums and pointers"));
    for name in ["killer_tarek.txt", "killer_mathimagics.txt"] {
        let lines = collection(&format!("variants/{name}"));
        let entries = read(lines.join("\n"));
        assert!(
            entries.len() == lines.len() && entries.iter().all(|code| code.starts_with('A')),
            "{:?}",
            entries.iter().find(|it| !it.starts_with('A'))
        );
    }
}

#[test]
fn candidates_that_hodoku_deletes_are_a_rule() {
    let unique = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    for (givens, deleted, expected) in [
        (unique, "113 213", "classic unique"),
        (unique, "413", "classic no_solution"),
        (EXAMPLE, "113 213 313 413 513 613 713 813 913", "classic no_solution"),
        (unique, "41", "'41' was not understood"),
    ] {
        let said = verdict(format!(":0000:x:{givens}:{deleted}::"));
        assert!(said.starts_with(expected), "{deleted}: {said}");
    }
}

#[test]
fn small_grids_may_have_spaces_for_empty_cells() {
    for line in [".3.26.25.1..3..65..62...4....6.2.41.", "1..3..2..1..3.12"] {
        let spaced: Vec<String> = line.chars().map(|cell| cell.to_string().replace('.', " ")).collect();
        let rows = |between| spaced.chunks(line.len().isqrt()).map(|row| row.join(between)).collect::<Vec<_>>();
        let trimmed: Vec<String> = rows("").iter().map(|row| row.trim_end().into()).collect();
        let framed = format!("|{}|", rows("|").join("|\n|"));
        for file in [
            rows("").join("\n"),
            rows(" ").join("\n"),
            trimmed.join("\n"),
            framed,
            spaced.concat(),
            json!(rows("")).to_string(),
        ] {
            assert_eq!(read(&file), [line], "{file}");
        }
    }
}
