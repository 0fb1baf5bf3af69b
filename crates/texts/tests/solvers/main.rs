//! How long the coach's explanations are, and that they show what they speak of.

#[allow(dead_code, reason = "shared with other test binaries")]
#[path = "../../../../tests/common/mod.rs"]
mod common;
#[allow(dead_code, reason = "shared with other test binaries")]
#[path = "../../../../tests/common/puzzles.rs"]
mod puzzles;
#[path = "../../../../tests/common/words.rs"]
mod words;

use engine::logic::{DeadEnd, Deduction, Family, Pattern, Technique};
use engine::{Difficulty, LEVELS, Puzzle, Variant};
use rayon::prelude::*;
use texts::{Explanation, Language};

use self::common::sized;
use self::puzzles::{coached, count_for, generated, level};
use self::words::check;

#[test]
fn no_part_on_any_level_is_above_40_words() {
    for level in LEVELS {
        generated(level, count_for(level, [sized(3, 50), sized(3, 50), sized(1, 5)])).par_iter().for_each(|puzzle| {
            coached(puzzle).iter().for_each(|deduction| _ = check(deduction, puzzle.layout()));
        });
    }
}

#[test]
fn nearly_all_steps_of_the_hardest_levels_are_short_and_no_forcing_nets() {
    let hardest = [
        (Variant::Classic, Difficulty::Expert),
        (Variant::Classic, Difficulty::Master),
        (Variant::Killer, Difficulty::Expert),
    ];
    for (variant, difficulty) in hardest {
        let measure = |puzzle| {
            let words = move |it: Deduction| (it.step.technique.family(), check(&it, Puzzle::layout(puzzle)));
            coached(puzzle).into_iter().map(words)
        };
        let puzzles = generated(level(variant, difficulty), sized(30, 200));
        let steps: Vec<(Family, usize)> = puzzles.par_iter().flat_map_iter(measure).collect();
        let beyond_singles: Vec<_> = steps.iter().filter(|(family, _)| *family != Family::Singles).collect();
        let long = steps.iter().filter(|(_, words)| *words > 120).count();
        let nets = beyond_singles.iter().filter(|(family, _)| *family == Family::Forcing).count();
        println!(
            "{variant:?} {difficulty:?}: of {} steps, {} are not singles, {long} are above 120 words and {nets} are nets",
            steps.len(),
            beyond_singles.len()
        );
        assert!(long * 20 <= steps.len() && nets * 20 <= beyond_singles.len());
    }
}

/// The English texts are a second list of the techniques, written apart from the catalogue.
#[test]
fn the_catalogue_has_every_technique_that_has_a_text_and_rises() {
    let lines: Vec<&str> = include_str!("../../locales/en/techniques.ftl").lines().collect();
    let described = lines.windows(2).filter(|pair| pair[1].trim_start().starts_with(".description"));
    let mut with_text: Vec<&str> = described.map(|pair| pair[0].split(' ').next().unwrap()).collect();
    let mut listed: Vec<&str> = Technique::ALL.iter().map(|technique| technique.id()).collect();
    with_text.sort_unstable();
    listed.sort_unstable();
    assert_eq!(listed, with_text);
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.min_rating()));
}

#[test]
fn a_chain_shows_what_each_constraint_has_left_and_words_fit_their_numbers() {
    let (mut chains, mut spanish) = (0, String::new());
    for variant in [Variant::Mixed, Variant::Sandwich] {
        let hardest = LEVELS.iter().rfind(|level| level.key.variant == variant).unwrap();
        for puzzle in generated(hardest, sized(20, 100)) {
            for deduction in coached(&puzzle) {
                let [english, other] = ["en", "es"].map(|tag| Language::all().find(|it| it.tag() == tag).unwrap());
                let explanation = Explanation::of(&deduction, puzzle.layout(), english);
                let text = explanation.text();
                assert!(!text.contains(" a 8") && !text.contains("the line from"), "{text}");
                spanish += &Explanation::of(&deduction, puzzle.layout(), other).summary;
                if let Pattern::Supposition { end: DeadEnd::Broken { relation }, .. } = deduction.step.pattern {
                    chains += 1;
                    for cell in puzzle.layout().network().stated[relation].cells {
                        let is_noted = explanation.notes.iter().any(|&(noted, _)| noted == cell);
                        assert!(is_noted || deduction.before.values()[cell].is_some(), "{text}");
                        assert!(text.contains(&format!("{cell}=")), "{text}");
                    }
                }
            }
        }
    }
    assert!(chains > 0 && spanish.contains(" ni ") && !spanish.contains(" o "));
}
