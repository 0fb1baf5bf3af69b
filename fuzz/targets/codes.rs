//! No puzzle code panics the reader or the solvers, and one that is a puzzle survives a round trip.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ninefold::sudoku::analysis::Analysis;
use ninefold::sudoku::{Budget, code};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = code::decode(&String::from_utf8_lossy(bytes));
    // With its checksum, as anybody can compute it.
    let sealed = [bytes, &(crc32fast::hash(bytes) as u16).to_le_bytes()].concat();
    let Ok(setup) = code::decode(&URL_SAFE_NO_PAD.encode(sealed)) else { return };
    if let Analysis::Unique(puzzle) = setup.analyse(&mut Budget::of(50_000)) {
        assert!(puzzle.layout().conflicts(puzzle.solution()).is_empty());
        assert_eq!(code::decode(&code::encode(&puzzle)).unwrap().givens(), puzzle.givens());
    }
});
