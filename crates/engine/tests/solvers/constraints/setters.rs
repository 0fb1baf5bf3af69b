//! Real puzzles in the formats that setters publish.

use engine::analysis::Analysis;
use engine::logic::{Candidate, Deduction, Position, coach};
use engine::{Budget, Grid, Setup, Variant, code};
use formats::text;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::common::{EXAMPLE, EXAMPLE_SOLUTION, assert_checked, collection, sized, values};
use crate::words;

/// The puzzles that can be read, or the one of 7×7 that cannot.
fn rows(is_readable: bool) -> Vec<Value> {
    let rows =
        collection("variants/setters.jsonl").into_iter().map(|line| serde_json::from_str::<Value>(&line).unwrap());
    rows.filter(|row| (row["puzzle"]["size"] != 7) == is_readable).collect()
}

fn read(file: impl ToString) -> Result<Setup, String> {
    text::only_puzzle(&file.to_string(), Variant::Classic).map_err(|cause| cause.to_string())
}

fn link_to(puzzle: &Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&puzzle.to_string()))
}

/// The JSON, the same as a link, and the setter's own link if there is one.
fn files(row: &Value) -> impl Iterator<Item = String> {
    [row["puzzle"].to_string(), link_to(&row["puzzle"])].into_iter().chain(row["link"].as_str().map(str::to_owned))
}

#[test]
fn each_puzzle_is_unique_within_a_request_from_its_json_and_its_link() {
    let rows = rows(true);
    assert_checked(rows.len(), 160);
    rows.par_iter().for_each(|row| {
        let setup = read(&row["puzzle"]).unwrap_or_else(|cause| panic!("{}: {cause}", row["name"]));
        assert!(files(row).all(|file| text::to_line(&read(file).unwrap()) == text::to_line(&setup)), "{}", row["name"]);
        // The few slowest take seconds in a debug build.
        if row["baseline_ms"].as_f64() <= Some(sized(90, usize::MAX) as f64) {
            let solution = setup.prove(&mut Budget::for_request()).map(|it| it.to_string()).map_err(|it| it.id());
            assert_eq!(solution.as_deref(), Ok(row["solution"].as_str().unwrap()), "{}", row["name"]);
        }
    });
}

#[test]
fn the_other_puzzle_is_unreadable_and_its_size_is_named() {
    let rows = rows(false);
    assert_checked(rows.len(), 1);
    rows.iter().flat_map(files).for_each(|file| assert!(read(file).unwrap_err().contains("7×7")));
}

#[test]
fn the_coach_finishes_most_with_true_steps_in_few_words() {
    let finishes = |row: &&Value| {
        let setup = read(&row["puzzle"]).unwrap();
        let solution = Grid::from_values(setup.givens().size(), &values(row["solution"].as_str().unwrap())).unwrap();
        let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
        let mut position = Position::new(setup.layout(), setup.givens());
        while let Some(step) = coach::next_step(&position, &mut Budget::for_request()) {
            assert!(step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true), "{}", row["name"]);
            words::check(&Deduction::new(step.clone(), &position), setup.layout());
            position.apply(&step);
        }
        position.empty_cells().is_empty()
    };
    // These have the most to say: an arrow through the whole grid, and a modular line that takes six digits at once.
    let is_wordy = |row: &Value| row["name"] == "I Bet Someone Did This Already" || row["name"] == "Parking Garage";
    let taken = rows(true).into_iter().enumerate().filter(|(place, row)| place % sized(9, 1) == 0 || is_wordy(row));
    let rows: Vec<Value> = taken.map(|(_, row)| row).collect();
    let finished = rows.par_iter().filter(finishes).count();
    println!("the coach finishes {finished} of {}", rows.len());
    assert!(finished * 100 >= rows.len() * sized(75, 85));
}

fn with(rules: Value) -> Value {
    let cell = |value: u8| if value == 0 { json!({}) } else { json!({"value": value, "given": true}) };
    let cells: Vec<Value> = values(EXAMPLE).into_iter().map(cell).collect();
    let mut puzzle = json!({"size": 9, "grid": cells.chunks(9).collect::<Vec<_>>()});
    puzzle.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
    puzzle
}

#[test]
fn a_setters_puzzle_with_the_rules_of_a_variant_is_that_variant() {
    let setup =
        read(with(json!({"diagonal+": true, "diagonal-": true, "antiking": false, "antiknight": 0, "clone": []})))
            .unwrap();
    let Analysis::Unique(puzzle) = setup.analyse(&mut Budget::for_request()) else { panic!() };
    assert_eq!(code::encode(&puzzle), code::encode(&crate::puzzle(Variant::Diagonal, EXAMPLE)));
    assert_eq!(read(with(json!({"diagonal+": true}))).unwrap().variant(), Variant::Custom);
}

#[test]
fn only_givens_are_read_from_the_cells_and_blank_clues_say_nothing() {
    let mut puzzle = with(json!({
        "sandwichsum": [{"cell": "R1C0", "value": ""}, {"cell": "R0C2"}],
        "xv": [{"cells": ["R1C1", "R1C2"]}],
        "thermometer": [{"lines": [["R1C1"]]}],
    }));
    puzzle["grid"][0][2] = json!({"value": 7, "centerPencilMarks": [1, 2], "c": "#FF0000"});
    let setup = read(puzzle).unwrap();
    assert_eq!((setup.variant(), setup.givens().to_string()), (Variant::Classic, EXAMPLE.into()));
    let zero = read(with(json!({"sandwichsum": [{"cell": "R10C2", "value": "0"}]}))).unwrap();
    let clue = &zero.layout().constraints()[0];
    assert_eq!((clue.value, clue.cells[0].to_string(), clue.cells.len()), (Some(0), "r9c2".into(), 9));
}

#[test]
fn cells_without_a_region_leave_the_other_regions_as_groups() {
    let mut puzzle = with(json!({}));
    puzzle["grid"][0][0]["region"] = Value::Null;
    let setup = read(puzzle).unwrap();
    let layout = setup.layout();
    assert_eq!(
        (layout.box_shape(), layout.extra_groups().len(), layout.listed_constraints().count()),
        (Some((1, 9)), 8, 1)
    );
}

#[test]
fn a_link_is_read_as_people_pass_it_on() {
    let puzzle = with(json!({"title": "Ünïcode >>>???", "thermometer": [{"lines": [["R1C3", "R1C4"]]}]}));
    let (packed, expected) = (lz_str::compress_to_base64(&puzzle.to_string()), text::to_line(&read(&puzzle).unwrap()));
    assert!(packed.contains('+'));
    let encoded = packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for file in [
        format!("https://f-puzzles.com/?load={encoded}"),
        format!("https://www.f-puzzles.com/?load={}\r\n", packed.replace('+', " ")),
        format!("https://sudokupad.app/fpuzzles{encoded}?setting-nogrid=1"),
        format!("sudokupad.app/fpuz{packed}"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{encoded}"),
        format!("fpuzzles{packed}"),
        format!("<https://f-puzzles.com/?load={encoded}>"),
        format!("Try [this one](https://sudokupad.app/fpuzzles{encoded}), it is fun."),
        format!("name,link\nFirst,https://f-puzzles.com/?load={packed}"),
        json!([{"name": "First", "url": format!("https://f-puzzles.com/?load={packed}")}]).to_string(),
        format!("{puzzle:#}"),
    ] {
        assert_eq!(read(&file).map(|setup| text::to_line(&setup)).as_ref(), Ok(&expected), "{file}");
    }
    let two = format!("{0} {0}\n{0}", link_to(&puzzle));
    assert_eq!(text::entries(two.as_bytes(), Variant::Classic).filter(|entry| entry.setup.is_ok()).count(), 3);
}

#[test]
fn what_cannot_be_read_is_named() {
    let link = link_to(&with(json!({})));
    let long: Vec<String> = (1..=9).map(|column| format!("R1C{column}")).chain(["R2C9".into()]).collect();
    for (file, cause) in [
        (with(json!({"sequence": [{"lines": [["R1C1", "R1C2"]]}]})).to_string(), "'sequence'"),
        (with(json!({"negative": ["difference"]})).to_string(), "'negative difference'"),
        (with(json!({"odd": [{"cell": "R1C1"}, {"cell": "R1C10"}]})).to_string(), "'odd' has a cell outside the grid"),
        (with(json!({"killercage": [{"cells": ["R1C1"], "value": "<9"}]})).to_string(), "'killercage'"),
        (with(json!({"thermometer": [{"lines": [long]}]})).to_string(), "'thermometer' needs from 2 to 9"),
        (with(json!({"size": 6})).to_string(), "'grid'"),
        (link[..link.len() / 2].into(), "damaged"),
        (format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&"a".repeat(300_000))), "too large"),
        (format!("https://f-puzzles.com/?load={}", "N4Ig".repeat(2001)), "too large"),
        ("https://f-puzzles.com/?id=y5abcdef".into(), "nothing is fetched"),
        (
            "https://sudokupad.app/sclN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54".into(),
            "drawings and no rules",
        ),
    ] {
        assert!(read(&file).as_ref().is_err_and(|said| said.contains(cause)), "{cause}: {:?}", read(&file).map(drop));
    }
}

#[test]
fn an_ipuz_may_mix_its_kinds_and_gives_its_credits() {
    let file = json!({
        "kind": ["http://ipuz.org/sudoku/diagonalsudoku#1", "http://ipuz.org/sudoku/killersudoku#1"],
        "title": "A <b>mix</b>\n",
        "puzzle": values(EXAMPLE).chunks(9).collect::<Vec<_>>(),
        "cages": [{"value": 11, "cells": [[3, 1], [4, 1]]}],
        "zones": [{"cells": [[1, 1], [2, 2], [9, 1]]}],
    });
    let entry = text::only_entry(&file.to_string(), Variant::Classic);
    let Ok(Analysis::Unique(puzzle)) = entry.analyse(&mut Budget::for_request()) else { panic!("{entry:?}") };
    let layout = puzzle.layout();
    assert_eq!((puzzle.variant(), layout.cages().len(), layout.constraints().len()), (Variant::Custom, 1, 4));
    assert_eq!(puzzle.credits().title(), Some("A <b>mix</b>"));
}

#[test]
fn a_puzzle_that_was_saved_after_a_test_solve_has_only_its_givens() {
    for rules in [json!({}), json!({"thermometer": [{"lines": [["R1C3", "R1C4"]]}]})] {
        let mut puzzle = with(rules);
        let expected = text::to_line(&read(&puzzle).unwrap());
        for (cell, digit) in values(EXAMPLE_SOLUTION).into_iter().enumerate() {
            puzzle["grid"][cell / 9][cell % 9]["value"] = json!(digit);
        }
        assert_eq!(text::to_line(&read(&puzzle).unwrap()), expected);
    }
}

#[test]
fn a_setters_puzzle_is_of_the_variant_that_is_asked_for_if_it_keeps_to_its_kinds() {
    let file = with(json!({"thermometer": [{"lines": [["R1C3", "R1C4"]]}]})).to_string();
    let read_as = |variant| text::only_puzzle(&file, variant).unwrap().variant();
    assert_eq!([Variant::Thermo, Variant::Arrow].map(read_as), [Variant::Thermo, Variant::Custom]);
}

#[test]
fn a_small_ipuz_may_have_diagonals_and_its_solution_says_how_it_counts() {
    let (empty, solution) = ([[0; 4]; 4], [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]);
    let diagonal = read(json!({"kind": ["http://ipuz.org/sudoku/diagonalsudoku#1"], "puzzle": empty})).unwrap();
    assert_eq!((diagonal.variant(), diagonal.layout().extra_groups().len()), (Variant::Custom, 2));
    for (sum, first_cell) in [(3, "r1c1"), (5, "r2c2")] {
        let (kind, cages) =
            ("http://ipuz.org/sudoku/killersudoku#1", json!([{"value": sum, "cells": [[1, 1], [2, 1]]}]));
        let killer = read(json!({"kind": [kind], "puzzle": empty, "solution": solution, "cages": cages})).unwrap();
        assert_eq!(killer.layout().cages()[0].group.members[0].to_string(), first_cell);
    }
}
