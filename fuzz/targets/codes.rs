//! No puzzle code panics the reader, the solvers or the explanations, and one that is a puzzle survives a round trip.
#![no_main]

use std::hint::black_box;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use engine::analysis::Analysis;
use engine::constraint::drawing::Drawing;
use engine::{Budget, code, logic};
use texts::{Explanation, Language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = code::decode(&String::from_utf8_lossy(bytes));
    // With its checksum, as anybody can compute it.
    let sealed = [bytes, &(crc32fast::hash(bytes) as u16).to_le_bytes()].concat();
    let Ok(setup) = code::decode(&URL_SAFE_NO_PAD.encode(sealed)) else { return };
    black_box(Drawing::of(setup.layout()));
    if let Analysis::Unique(puzzle) = setup.analyse(&mut Budget::of(50_000)) {
        assert!(puzzle.layout().conflicts(puzzle.solution()).is_empty());
        assert_eq!(code::decode(&code::encode(&puzzle)).unwrap().givens(), puzzle.givens());
        for deduction in logic::walkthrough(puzzle.layout(), puzzle.givens(), &mut Budget::of(20_000)).steps {
            assert!(deduction.step.eliminations.iter().all(|gone| puzzle.solution()[gone.cell] != Some(gone.digit)));
            black_box(Explanation::of(&deduction, puzzle.layout(), Language::ENGLISH));
        }
    }
});
