//! What the variants with constraints promise beyond those of every level.

use std::collections::{BTreeSet, HashSet};

use engine::{LEVELS, Variant};
use rayon::prelude::*;
use serde_json::Value;

use crate::common::oracle::Rules;
use crate::common::sized;
use crate::{body, generated};

#[test]
fn no_puzzle_is_unique_without_its_constraints_and_a_mix_needs_each_of_its_two_or_three_kinds() {
    for level in LEVELS.iter().filter(|level| level.key.variant.has_own_constraints()) {
        generated(level, sized(2, 200)).par_iter().for_each(|made| {
            let (puzzle, is_mix) = (body(made), level.key.variant == Variant::Mixed);
            let constraints = puzzle["constraints"].as_array().unwrap();
            let is_open_with = |is_kept: &dyn Fn(&Value) -> bool| {
                let mut fewer = puzzle.clone();
                fewer["constraints"] = constraints.iter().filter(|it| is_kept(it)).cloned().collect();
                Rules::of_puzzle(&fewer).solutions(&made.givens().values(), 2).len() == 2
            };
            let kinds: BTreeSet<&str> = constraints.iter().map(|it| it["type"].as_str().unwrap()).collect();
            assert!(is_open_with(&|_| false), "{}", puzzle["code"]);
            assert!(!is_mix || (2..=3).contains(&kinds.len()), "{}", puzzle["code"]);
            assert!(!is_mix || kinds.iter().all(|&kind| is_open_with(&|it| it["type"] != kind)), "{}", puzzle["code"]);
            assert_eq!(puzzle["rules"].as_array().unwrap().len(), kinds.len());
        });
    }
}

#[test]
fn lines_are_connected_and_neither_meet_nor_cross() {
    let with_lines = [Variant::Thermo, Variant::Arrow, Variant::Whispers, Variant::Renban, Variant::Mixed];
    let levels = LEVELS.iter().filter(|level| with_lines.contains(&level.key.variant));
    for made in levels.flat_map(|level| generated(level, sized(2, 200))) {
        let (mut cells, mut middles) = (HashSet::new(), HashSet::new());
        let is_line = |id| ["thermometer", "arrow", "whisper", "renban"].contains(&id);
        for line in made.layout().constraints().iter().filter(|it| is_line(it.kind.id)) {
            let path = [&line.head[..], &line.cells].concat();
            assert!(path.len() >= 3 && path.iter().all(|&cell| cells.insert(cell)), "{line:?}");
            for [from, to] in path.array_windows() {
                assert_eq!(from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column())), 1, "{line:?}");
                assert!(middles.insert((from.row() + to.row(), from.column() + to.column())), "{line:?}");
            }
        }
        assert!(made.variant() == Variant::Mixed || cells.len() >= 24);
    }
}
