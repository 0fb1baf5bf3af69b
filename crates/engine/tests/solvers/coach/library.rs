//! The steps that are listed for the cases of HoDoKu's regression library, as they are and rearranged.

use engine::logic::Technique::{self, *};
use engine::logic::{Candidate, Position, coach};
use engine::{Budget, Cell, Digit, Grid, Setup, Variant};
use rand::prelude::*;
use rayon::prelude::*;

use crate::common::{assert_checked, collection, sized};
use crate::words;

const CODES: &[(Technique, &str)] = &[
    (FinnedXWing, "0310 0320"),
    (FinnedSwordfish, "0311 0321"),
    (FinnedJellyfish, "0312 0322"),
    (EmptyRectangle, "0402"),
    (WWing, "0803"),
    (RemotePair, "0703"),
    (SimpleColouring, "0500 0501"),
    (MultiColouring, "0502 0503"),
    (UniqueRectangle, "0600 0601 0602 0603 0604 0605"),
    (HiddenRectangle, "0606"),
    (AvoidableRectangle, "0607 0608"),
    (UniversalGrave, "0610"),
    (XyChain, "0702"),
    (AlternatingChain, "0706 0707 0708 0709 0710 0711"),
    (AlsXz, "0901"),
    (AlsXyWing, "0902"),
    (AlsChain, "0903"),
    (DeathBlossom, "0904"),
    (SueDeCoq, "1101"),
];

/// Moves lines within their bands, moves the bands, transposes and renames the digits. Number 0 changes nothing.
fn arrangement(number: u64) -> impl Fn(u8, u8, u8) -> Candidate {
    let mut rng = StdRng::seed_from_u64(number);
    let mut shuffled = |count: u8| {
        let mut order: Vec<u8> = (0..count).collect();
        order[..if number == 0 { 0 } else { count.into() }].shuffle(&mut rng);
        order
    };
    let mut lines = || {
        shuffled(3)
            .into_iter()
            .flat_map(|band| shuffled(3).into_iter().map(move |line| 3 * band + line))
            .collect::<Vec<_>>()
    };
    let (rows, columns, digits) = (lines(), lines(), shuffled(9));
    move |digit, row, column| {
        let (row, column) = (rows[usize::from(row)], columns[usize::from(column)]);
        let cell = if number % 2 == 1 { Cell::new(column, row) } else { Cell::new(row, column) };
        Candidate { cell, digit: Digit::from_index(digits[usize::from(digit)].into()) }
    }
}

/// Whether one listed step has all that the case expects, and whether any has some of it. A case whose code has five digits
/// is two fish that share their lines, which are two steps here.
fn is_found(line: &str, technique: Technique, number: u64) -> (bool, bool) {
    let (fields, moved): (Vec<&str>, _) = (line.split(':').collect(), arrangement(number));
    let candidates = |list: &str| -> Vec<Candidate> {
        list.split_whitespace().map(str::as_bytes).map(|it| moved(it[0] - b'1', it[1] - b'1', it[2] - b'1')).collect()
    };
    let (mut values, mut givens) = (Grid::empty(9), Grid::empty(9));
    for (at, symbol) in fields[3].split_inclusive(|symbol| symbol != '+').enumerate() {
        if let Ok(value @ 1..) = symbol.parse::<u8>() {
            let Candidate { cell, digit } = moved(value - 1, at as u8 / 9, at as u8 % 9);
            (values[cell], givens[cell]) = (Some(digit), Some(digit).filter(|_| !symbol.starts_with('+')));
        }
    }
    let (setup, budget) = (Setup::new(Variant::Classic, givens, None).unwrap(), &mut Budget::for_request());
    let solution = setup.prove(budget).unwrap_or_else(|verdict| panic!("{line}: {}", verdict.id()));
    let mut position = Position::new(setup.layout(), &values).with_givens(setup.givens().filled());
    candidates(fields[4]).into_iter().for_each(|gone| position.eliminate(gone));
    let (listing, expected) =
        (coach::all_steps(&position, Some(technique), 200, budget), candidates(&fields[5..7].join(" ")));
    let (mut found, mut unmet) = ((false, false), expected.clone());
    for deduction in &listing.steps {
        let step = &deduction.step;
        assert!(!step.eliminations.iter().any(|gone| solution[gone.cell] == Some(gone.digit)), "{line}: {step:?}");
        let mut after = position.clone();
        after.apply(step);
        let follows = |it: &Candidate| {
            if fields[5].is_empty() {
                step.placement == Some(*it)
            } else {
                !after.candidates(it.cell).contains(it.digit)
            }
        };
        unmet.retain(|it| !follows(it));
        let is_met_by_two = fields[1].len() == 5 && unmet.is_empty();
        found = (found.0 || is_met_by_two || expected.iter().all(follows), found.1 || expected.iter().any(follows));
    }
    listing.steps.iter().step_by(sized(20, 1)).for_each(|deduction| _ = words::check(deduction, setup.layout()));
    found
}

#[test]
fn each_technique_finds_95_percent_of_its_cases_and_none_that_it_must_not() {
    let (lines, mut checked, mut failing) = (collection("techniques/reglib-1.3.txt"), 0, Vec::new());
    for &(technique, codes) in CODES {
        let own = lines.iter().filter(|line| codes.split(' ').any(|code| line.starts_with(&format!(":{code}"))));
        let cases: Vec<_> = own.flat_map(|line| (0..sized(2, 8) as u64).map(move |number| (line, number))).collect();
        let is_missed = |&&(line, number): &&(&String, u64)| {
            let (whole, some) = is_found(line, technique, number);
            assert!(!(line.contains("-x:") && some), "{line}");
            !whole && !line.contains("-x:")
        };
        let missed: Vec<_> = cases.par_iter().filter(is_missed).collect();
        println!("{technique:?}: {} of {} missed: {missed:?}", missed.len(), cases.len());
        failing.extend((missed.len() * 20 > cases.len()).then_some(technique));
        checked += cases.len();
    }
    assert_checked(checked, 1000);
    assert_eq!(failing, []);
}
