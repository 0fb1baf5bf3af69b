//! How closely our ratings follow Sudoku Explainer's, and how fast they come.

use std::collections::BTreeMap;

use engine::{Budget, Difficulty, Grid, Rating, Variant, logic};
use rayon::prelude::*;

use crate::collections::{givens, lines, rated};
use crate::measure::{alternate, seconds};

fn rate(variant: Variant, givens: &Grid) -> Option<Rating> {
    logic::rate(variant.layout(9).unwrap(), givens, Rating::HIGHEST, &mut Budget::for_request())
}

/// Theirs and ours for each puzzle.
fn compare(variant: Variant, name: &str) -> Vec<(Rating, Option<Rating>)> {
    rated(name).par_iter().map(|(givens, theirs)| (*theirs, rate(variant, givens))).collect()
}

fn report(what: &str, pairs: &[(Rating, Option<Rating>)], agrees: impl Fn(Rating, Option<Rating>) -> bool) {
    let mut misses = BTreeMap::new();
    for &pair in pairs.iter().filter(|&&(theirs, ours)| !agrees(theirs, ours)) {
        *misses.entry(pair).or_insert(0) += 1;
    }
    let share = 100.0 - 100.0 * misses.values().sum::<usize>() as f64 / pairs.len() as f64;
    let kind = |((theirs, ours), count): (&(Rating, Option<Rating>), _)| {
        format!("{theirs}→{} ×{count}", ours.map_or("none".into(), |ours| ours.to_string()))
    };
    if !pairs.is_empty() {
        println!(
            "{what}: {share:.1}% of {}; misses: {}",
            pairs.len(),
            misses.iter().map(kind).collect::<Vec<_>>().join(", ")
        );
    }
}

pub fn run() {
    let classic = compare(Variant::Classic, "rated/exchange.txt");
    for (highest, tolerance) in [(44, 0), (64, 2), (90, 3)] {
        let pairs: Vec<_> = classic.iter().copied().filter(|(theirs, _)| theirs.0 <= highest).collect();
        let what = format!("classic up to {}, within {}", Rating(highest), Rating(tolerance));
        report(&what, &pairs, |theirs, ours| ours.is_some_and(|ours| ours.0.abs_diff(theirs.0) <= tolerance));
    }
    let diagonal = compare(Variant::Diagonal, "rated/diagonal.txt");
    report("diagonal, same level", &diagonal, |theirs, ours| Difficulty::of(Some(theirs)) == Difficulty::of(ours));
}

pub fn speed() {
    let puzzles = rated("rated/exchange.txt");
    for (lowest, highest) in [(10, 44), (65, 75)] {
        let band: Vec<_> = puzzles.iter().filter(|(_, theirs)| (lowest..=highest).contains(&theirs.0)).collect();
        let rate_all = || band.iter().for_each(|(givens, _)| _ = std::hint::black_box(rate(Variant::Classic, givens)));
        let [took] = alternate([&mut || seconds(rate_all)]);
        println!("ratings from {} to {}: {:.0} a second", Rating(lowest), Rating(highest), band.len() as f64 / took);
    }
    let hardest = lines("classic/forum_hardest_11plus.txt").into_iter().map(|line| givens(&line));
    let slowest =
        hardest.map(|givens| seconds(|| assert_eq!(rate(Variant::Classic, &givens), None))).fold(0.0, f64::max);
    println!("the slowest verdict on a puzzle rated 11 or more: {:.0} ms", slowest * 1000.0);
}
