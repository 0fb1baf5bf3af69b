use ninefold::sudoku::analysis::Analysis;
use ninefold::sudoku::code::{self, CodeError};
use ninefold::sudoku::{Budget, LEVELS, Variant};

use crate::common::EXAMPLE;
use crate::{generated, puzzle};

/// Codes are promised to work for ever, so this one must never be made anew.
const RELEASED_CODE: &str = "AQEJ8ys8MtEtCdDkUABHJRCIcWASNVdFaDEhRkc3KFLaDQ";

#[test]
fn a_code_gives_back_its_puzzle() {
    for original in LEVELS.iter().flat_map(|level| generated(level, 1)) {
        let analysis = code::decode(&code::encode(&original)).unwrap().analyse(&mut Budget::for_request());
        let Analysis::Unique(read) = analysis else { panic!("{analysis:?}") };
        assert_eq!(
            (read.level(), read.givens(), read.solution()),
            (original.level(), original.givens(), original.solution())
        );
    }
}

#[test]
fn the_format_of_codes_is_fixed() {
    assert_eq!(code::encode(&puzzle(Variant::Diagonal, EXAMPLE)), RELEASED_CODE);
}

#[test]
fn a_code_that_is_cut_or_mistyped_anywhere_is_refused() {
    for at in 0..RELEASED_CODE.len() {
        let (before, after) = RELEASED_CODE.split_at(at);
        let typo = if after.starts_with('x') { 'y' } else { 'x' };
        for damaged in [before.to_owned(), format!("{before}{typo}{}", &after[1..])] {
            assert_eq!(code::decode(&damaged).unwrap_err(), CodeError::Damaged, "{damaged}");
        }
    }
}
