use engine::analysis::Analysis;
use engine::code::{self, CodeError};
use engine::constraint::{Kind, kinds};
use engine::{Budget, Cell, LEVELS, Layout, Mix, Variant};
use formats::text;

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

/// One constraint of every kind, and upright boxes. It must never be made anew either.
const CODE_OF_EVERY_KIND: &str = "Ag8GAQAAAAAFAwADMDFCAQIBEAQCAwQFBgMwMUIHARAIAzAxQgIBEAkBEAQKARAECwEQBAwCAwUNAgMFDgIBEAQPAzAxQhADMDFCEQMwMUISAzAxQhMAARARAwICBhQCARAEFQYgISIjJCUAFgMwMUIXAzAxQhgCARACAQYZAzAxQhoDMDFCr8M";

#[test]
fn the_second_format_of_codes_is_fixed() {
    let constraint = |kind: &&'static Kind| {
        let (at, row) = (|row, column| Cell::new(row, column), (0..6).map(|column| Cell::new(2, column)));
        let (two, three) = ([at(0, 1), at(1, 0)], [at(3, 0), at(3, 1), at(4, 2)]);
        match kind.id {
            "anti_knight" | "anti_king" | "disjoint_groups" | "non_consecutive" => kind.everywhere(),
            "no_other_ratio" | "no_other_sum" => kind.everywhere().with_values([3, 5]),
            "cage" | "difference" | "ratio" | "sum" | "whisper" | "little_killer" => kind.on(two).with_value(4),
            "greater_than" => kind.on(two),
            "arrow" => kind.on(three).with_head(two),
            "quadruple" => kind.on(Cell::all(2)).with_values([2, 2, 6]),
            "candidates" => kind.on(two).with_values([1, 6]),
            "sandwich" => kind.on(row).with_value(0),
            _ => kind.on(three),
        }
    };
    let (regions, constraints) =
        (Layout::of_boxes(3, 2).box_numbers().to_vec(), kinds::ALL[..27].iter().map(constraint));
    let mix = Mix { regions: Some(regions), constraints: constraints.collect(), ..Mix::default() };
    let setup = mix.setup(crate::grid(&format!("6{}", ".".repeat(35)))).unwrap();
    assert_eq!(text::to_line(&setup), CODE_OF_EVERY_KIND);
    let read = code::decode(CODE_OF_EVERY_KIND).unwrap();
    assert_eq!((read.layout().constraints(), read.layout().box_shape()), (setup.layout().constraints(), Some((3, 2))));
}
