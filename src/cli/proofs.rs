//! Proves the puzzles of a file, or of a list of codes, for the commands that need every one of them to be sound.

use std::path::Path;

use engine::analysis::Analysis;
use engine::{Budget, Puzzle, Variant, code};
use formats::text::{self, Entry};
use rayon::prelude::*;
use texts::Language;

/// A setter's puzzle may need more than a request allows.
const REQUESTS_FOR_A_PROOF: u32 = 10;

pub fn contents(path: &Path) -> Result<Vec<u8>, String> {
    std::fs::read(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))
}

/// Each puzzle with what the file says of it. `variant` is for those that name none.
pub fn prove_file(path: &Path, variant: Variant) -> Result<Vec<(Puzzle, Entry)>, String> {
    let entries: Vec<Entry> = text::entries(&contents(path)?, variant).collect();
    let prove = |entry: Entry| {
        let analysis =
            entry.analyse(&mut Budget::for_requests(REQUESTS_FOR_A_PROOF)).map_err(|it| shapes::explain(&it));
        let puzzle =
            analysis.and_then(unique).map_err(|cause| format!("{}, line {}: {cause}", path.display(), entry.line))?;
        Ok((puzzle, entry))
    };
    let puzzles: Vec<Result<_, String>> = entries.into_par_iter().map(prove).collect();
    if puzzles.is_empty() {
        return Err(text::Unreadable::NoPuzzle.to_string());
    }
    puzzles.into_iter().collect()
}

pub fn prove_code(text: &String) -> Result<Puzzle, String> {
    let setup = code::decode(text).map_err(|cause| cause.to_string());
    let puzzle = setup.and_then(|setup| unique(setup.analyse(&mut Budget::for_requests(REQUESTS_FOR_A_PROOF))));
    puzzle.map_err(|cause| format!("{text:?}: {cause}"))
}

fn unique(analysis: Analysis) -> Result<Puzzle, String> {
    match analysis {
        Analysis::Unique(puzzle) => Ok(*puzzle),
        other => Err(Language::ENGLISH.verdict(&other)),
    }
}
