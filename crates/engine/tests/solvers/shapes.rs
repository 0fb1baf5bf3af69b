//! Public jigsaws and killers.

use std::collections::BTreeMap;

use engine::analysis::Analysis;
use engine::shape::Shape;
use engine::{Budget, Cell, Digit, Grid, Setup, Variant};
use rayon::prelude::*;

use crate::common::{assert_checked, collection, sample_of};

fn verdict(variant: Variant, givens: Grid, shape: Option<Shape>) -> Analysis {
    Setup::new(variant, givens, shape).unwrap().analyse(&mut Budget::for_request())
}

fn regions(line: &str) -> Shape {
    let lowest = line.bytes().min().unwrap();
    Shape::Regions(line.bytes().map(|name| name - lowest).collect())
}

/// Each cell is its cage's sum, 0 outside all cages, or points at a neighbour in the same cage.
fn cages(line: &str) -> Shape {
    let mut cages = BTreeMap::<usize, Vec<Cell>>::new();
    for (start, cell) in Cell::all(9).enumerate() {
        let mut at = start;
        while let Some(way) = "`^'< >,v.".find(char::from(line.as_bytes()[at])) {
            at = at + way / 3 * 9 + way % 3 - 10;
        }
        cages.entry(at).or_default().push(cell);
    }
    let sum = |symbol: char| symbol.to_digit(36).unwrap() as u16 + if symbol.is_lowercase() { 26 } else { 0 };
    Shape::Cages(
        cages
            .into_iter()
            .map(|(at, cells)| (cells, sum(line.as_bytes()[at].into())))
            .filter(|(_, sum)| *sum > 0)
            .collect(),
    )
}

#[test]
fn public_layouts_and_killers_get_the_right_verdict_or_none() {
    for (name, variant, shape, right, may_give_up) in [
        ("jigsaw_layouts_valid", Variant::Jigsaw, regions as fn(&str) -> Shape, "multiple_solutions", false),
        ("jigsaw_layouts_invalid", Variant::Jigsaw, regions, "no_solution", true),
        ("killer_tarek", Variant::Killer, cages, "unique", true),
        ("killer_mathimagics", Variant::Killer, cages, "unique", true),
    ] {
        let lines = sample_of(&format!("variants/{name}.txt"), if may_give_up { 2 } else { 200 });
        let verdicts: Vec<_> =
            lines.par_iter().map(|line| verdict(variant, Grid::empty(9), Some(shape(line))).id()).collect();
        println!("{name}: {} of {} decided", verdicts.iter().filter(|&&it| it == right).count(), lines.len());
        assert!(verdicts.iter().all(|&it| it == right || may_give_up && it == "too_complex"), "{name}: {verdicts:?}");
    }
}

#[test]
fn public_examples_get_their_known_solutions() {
    let variants = [Variant::Diagonal, Variant::Windoku, Variant::Jigsaw, Variant::Killer];
    let cell = |name: &str| Cell::new(name.as_bytes()[1] - b'1', name.as_bytes()[3] - b'1');
    let lines = collection("variants/examples_with_solutions.tsv");
    assert_checked(lines.len(), variants.len());
    for (line, variant) in lines.iter().zip(variants) {
        let (fields, mut givens, mut shape, mut cages) =
            (line.split('\t').collect::<Vec<_>>(), Grid::empty(9), None, Vec::new());
        for rule in fields[1].split('.') {
            match &rule.split('~').collect::<Vec<_>>()[..] {
                ["", clues @ ..] => {
                    clues.iter().for_each(|clue| givens[cell(clue)] = Digit::new(clue.as_bytes()[5] - b'0'))
                }
                ["Jigsaw", layout] => shape = Some(regions(layout)),
                ["Cage", sum, cells @ ..] => {
                    cages.push((cells.iter().map(|name| cell(name)).collect(), sum.parse().unwrap()))
                }
                _ => {}
            }
        }
        let analysis = verdict(variant, givens, shape.or((!cages.is_empty()).then_some(Shape::Cages(cages))));
        assert!(
            matches!(&analysis, Analysis::Unique(puzzle) if puzzle.solution().to_string() == fields[2]),
            "{analysis:?}"
        );
    }
}
