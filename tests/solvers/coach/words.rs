//! How long the coach's explanations are, and that they show what they speak of.

use engine::logic::{Candidate, Deduction, Family};
use engine::{Difficulty, LEVELS, Layout, Puzzle, Variant};
use rayon::prelude::*;
use texts::{Explanation, Language, Role};

use crate::common::sized;
use crate::{coached, count_for, generated, level};

/// Checks what holds for every explanation, and returns the most words that a language takes.
pub fn check(deduction: &Deduction, layout: &Layout) -> usize {
    let in_language = |language| {
        let explanation = Explanation::of(deduction, layout, language);
        let (text, step) = (explanation.text(), &deduction.step);
        assert!(explanation.summary.chars().count() <= 200 && !text.contains('{'), "{text}");
        for part in &explanation.parts {
            assert!((1..=40).contains(&part.text.split_whitespace().count()), "{:?}: {}", step.technique, part.text);
            assert!(!part.cells.is_empty() || !part.groups.is_empty(), "{}", part.text);
            let is_noted = |(marked, _): &(_, Role)| {
                let Candidate { cell, digit } = *marked;
                deduction.before.values()[cell] == Some(digit)
                    || explanation.notes.iter().any(|&(noted, digits)| noted == cell && digits.contains(digit))
            };
            assert!(part.marks.iter().all(is_noted), "{:?}: {}", step.technique, part.text);
        }
        let marks: Vec<_> = explanation.parts.iter().flat_map(|part| &part.marks).collect();
        assert!(step.eliminations.iter().all(|&gone| marks.contains(&&(gone, Role::Eliminated))), "{text}");
        assert!(step.placement.iter().all(|&placed| marks.contains(&&(placed, Role::Placed))), "{text}");
        text.split_whitespace().count()
    };
    Language::all().map(in_language).max().unwrap()
}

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
