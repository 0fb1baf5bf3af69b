//! A game's puzzle never changes, so its bytes, its layout and its JSON are made once and not for every move.

use std::sync::{Arc, LazyLock};

use engine::Puzzle;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use shapes::WrittenPuzzle;

use crate::puzzles::PuzzleFields;

const MOST_BYTES: u64 = 16 << 20;
/// Roughly what any puzzle takes in memory with its JSON, and what a layout of its own and each of its relations add.
const BYTES_OF_PUZZLE: usize = 3 << 10;
const BYTES_OF_LAYOUT: usize = 24 << 10;
const BYTES_OF_RELATION: usize = 400;

static KNOWN: LazyLock<Cache<Box<[u8]>, Arc<StoredPuzzle>, BySize>> =
    LazyLock::new(|| Cache::with_weighter(MOST_BYTES as usize / BYTES_OF_PUZZLE, MOST_BYTES, BySize));

#[derive(Debug)]
pub struct StoredPuzzle {
    pub puzzle: Puzzle,
    pub bytes: Vec<u8>,
    pub written: Arc<WrittenPuzzle>,
}

#[derive(Clone)]
struct BySize;

impl<Key> Weighter<Key, Arc<StoredPuzzle>> for BySize {
    fn weight(&self, _: &Key, stored: &Arc<StoredPuzzle>) -> u64 {
        let own_layout = stored.puzzle.variant().own_shape().map_or(0, |_| BYTES_OF_LAYOUT);
        (BYTES_OF_PUZZLE + own_layout + BYTES_OF_RELATION * stored.puzzle.layout().relations().len()) as u64
    }
}

impl StoredPuzzle {
    pub fn of(puzzle: &Puzzle) -> Arc<Self> {
        Arc::new(Self { puzzle: puzzle.clone(), bytes: PuzzleFields::of(puzzle).pack(), written: Arc::default() })
    }

    pub fn read(bytes: &[u8]) -> Option<Arc<Self>> {
        KNOWN.get(bytes).or_else(|| {
            let puzzle = PuzzleFields::unpack(bytes)?.read()?;
            let stored = Arc::new(Self { puzzle, bytes: bytes.into(), written: Arc::default() });
            KNOWN.insert(bytes.into(), Arc::clone(&stored));
            Some(stored)
        })
    }
}
