//! Each technique on a position made for it, and on one that differs by a detail and must not match.

use engine::constraint::Kind;
use engine::logic::Technique::{self, *};
use engine::logic::{self, Candidate, Deduction, Pattern, Position, Step, coach};
use engine::{Budget, Cell, CellSet, Digit, DigitSet, Grid, Layout, Variant};
use texts::{Explanation, Language};

use crate::common::{assert_checked, collection};
use crate::grid;

/// The technique, the rung that finds it, a position, one of the step's conclusions (`+5r1c1` places,
/// `-5r1c1` eliminates), and the text to replace in the position for a near miss.
///
/// A position starts empty, with all candidates. `r1c1=12` limits a cell, `r1c1:5` fills it, and
/// `12@row1=r1c1,r1c5` limits digits to places in a group. `X` first makes it a diagonal puzzle
/// and `N` an anti-knight one. `7#r1c1,r1c2` is a cage, and `renban~r1c1,r1c2` a constraint.
#[rustfmt::skip]
const PATTERNS: &[(Technique, Technique, &str, &str, [&str; 2])] = &[
    (FullHouse, FullHouse, "r1c1:1 r1c2:2 r1c3:3 r1c4:4 r1c5:5 r1c6:6 r1c7:7 r1c8:8", "+9r1c9", ["r1c8", "r2c8"]),
    (HiddenSingle, HiddenSingle, "5@box1=r1c1", "+5r1c1", ["r1c1", "r1c1,r2c2"]),
    (NakedSingle, NakedSingle, "r1c1=5", "+5r1c1", ["5", "56"]),
    (DirectPointing, DirectPointing, "5@box1=r1c1,r1c2 5@box2=r1c4,r2c5", "+5r2c5", ["r1c2", "r2c2"]),
    (DirectClaiming, DirectPointing, "5@row1=r1c1,r1c2 5@row2=r2c3,r2c7 5@box2=r3c4", "+5r2c7", ["r2c7", "r2c7,r2c8"]),
    (DirectHiddenPair, DirectHiddenPair, "12@row1=r1c1,r1c5 3@row1=r1c1,r1c9", "+3r1c9", ["r1c5", "r1c5,r1c6"]),
    (DirectHiddenTriple, DirectHiddenTriple, "123@row1=r1c1,r1c4,r1c7 4@row1=r1c1,r1c9", "+4r1c9", ["123", "12"]),
    (Pointing, Pointing, "5@box1=r1c1,r1c2", "-5r1c9", ["r1c2", "r2c2"]),
    (Claiming, Pointing, "5@row1=r1c1,r1c2", "-5r2c1", ["r1c2", "r1c4"]),
    (Intersection, Pointing, "X 5@diagonal1=r1c1,r5c5", "-5r1c5", ["r5c5", "r5c5,r8c8"]),
    (NakedPair, NakedPair, "r1c1=12 r1c5=12", "-1r1c9", ["r1c5", "r2c5"]),
    (NakedTriple, NakedTriple, "r1c1=12 r1c5=23 r1c9=13", "-3r1c2", ["13", "134"]),
    (NakedQuad, NakedQuad, "r1c1=12 r1c3=23 r1c5=34 r1c9=14", "-4r1c2", ["14", "15"]),
    (HiddenPair, HiddenPair, "12@row1=r1c1,r1c5", "-9r1c5", ["r1c5", "r1c5,r1c6"]),
    (HiddenTriple, HiddenTriple, "123@row1=r1c1,r1c4,r1c7", "-9r1c4", ["r1c7", "r1c7,r1c8"]),
    (HiddenQuad, HiddenQuad, "1234@row1=r1c1,r1c2,r1c4,r1c7", "-9r1c4", ["r1c7", "r1c7,r1c8"]),
    (XWing, XWing, "5@row1=r1c1,r1c5 5@row4=r4c1,r4c5", "-5r9c1", ["r4c5", "r4c5,r4c6"]),
    (Swordfish, Swordfish, "5@row1=r1c1,r1c4 5@row4=r4c4,r4c7 5@row7=r7c7,r7c1", "-5r2c4", ["r7c1", "r7c2"]),
    (Jellyfish, Jellyfish, "5@row1=r1c1,r1c4 5@row3=r3c4,r3c7 5@row5=r5c7,r5c9 5@row7=r7c9,r7c1", "-5r2c9", ["r7c1", "r7c2"]),
    (Skyscraper, Skyscraper, "5@row1=r1c1,r1c5 5@row4=r4c1,r4c6", "-5r2c6", ["r4c1", "r4c2"]),
    (TwoStringKite, Skyscraper, "5@row1=r1c2,r1c7 5@column1=r2c1,r7c1", "-5r7c7", ["r2c1", "r4c1"]),
    (TurbotFish, Skyscraper, "5@box1=r1c1,r3c3 5@row5=r5c3,r5c8", "-5r1c8", ["r5c3", "r5c2"]),
    (GroupedTurbotFish, Skyscraper, "5@box1=r1c1,r1c2,r2c3,r3c3 5@row5=r5c3,r5c8", "-5r1c8", ["r2c3", "r2c3,r2c1"]),
    (ThreeStrongLinks, ThreeStrongLinks, "5@row1=r1c1,r1c4 5@row4=r4c4,r4c7 5@row7=r7c7,r7c2", "-5r2c2", ["r7c7", "r7c8"]),
    (XyWing, XyWing, "r1c1=12 r1c5=13 r5c1=23", "-3r5c5", ["r5c1", "r5c2"]),
    (XyzWing, XyzWing, "r1c1=123 r1c5=13 r2c2=23", "-3r1c2", ["r2c2", "r5c1"]),
    (WxyzWing, WxyzWing, "r1c1=1234 r1c4=24 r1c5=34 r2c2=14", "-4r1c2", ["=24", "=124"]),
    (VwxyzWing, VwxyzWing, "r1c1=12345 r1c4=25 r1c5=35 r1c6=45 r2c2=15", "-5r1c2", ["=25", "=125"]),
    (UniqueRectangle, UniqueRectangle, "r1c1=12 r1c2=12 r4c1=12", "-1r4c2", ["r1c2", "r1c5"]),
    (UniqueRectangle, UniqueRectangle, "r1c1=12 r1c2=12 r4c1=12", "-2r4c2", ["r1c1", "X r1c1"]),
    (UniqueRectangle, UniqueRectangle, "X r4c1=12 r4c2=12 r7c1=12", "-2r7c2", ["r7c1", "r8c1"]),
    (UniqueRectangle, UniqueRectangle, "r1c1=12 r1c2=12 r4c1=123 r4c2=123", "-3r4c9", ["r4c2=123", "r4c2=124"]),
    (UniqueRectangle, UniqueRectangle, "r1c1=12 r1c2=12 r4c1=123 r4c2=124 r4c5=34", "-3r4c9", ["=34", "=35"]),
    (UniqueRectangle, UniqueRectangle, "r1c1=12 r1c2=12 1@row4=r4c1,r4c2", "-2r4c1", ["r4c2", "r4c2,r4c5"]),
    (UniqueRectangle, UniqueRectangle, "r1c1=12 r1c2=12 12@row4=r4c1,r4c2,r4c5", "-9r4c5", ["r4c5", "r4c5,r4c6"]),
    (UniqueLoop, UniqueRectangle, "r1c1=12 r1c2=12 r4c2=12 r4c3=12 r7c3=12 r4c1=89 r1c3=89 r7c2=89", "-1r7c1", ["r7c3", "r7c4"]),
    (UniqueRectangle, UniqueRectangle, "r1c1=12 r1c2=12 r4c1=12", "-2r4c2", ["r1c1", "N r1c1"]),
    (UniqueRectangle, UniqueRectangle, "r1c1=12 r1c2=12 r4c1=12", "-2r4c2", ["r4c1=12", "r4c1=12 3#r1c1,r1c2"]),
    (CageRemainder, CageRemainder, "r1c1:3 12#r1c1,r1c2", "+9r1c2", [",r1c2", ",r1c2,r1c3"]),
    (CageCombination, CageCombination, "r1c1=1234 r1c2=1234 4#r1c1,r1c2", "-2r1c1", ["4#", "5#"]),
    (CageCombination, CageCombination, "r1c1=12 r1c2=134 5#r1c1,r1c2", "-1r1c2", ["=134", "=34"]),
    (CageIntersection, CageIntersection, "8#r1c1,r1c2,r1c3", "-1r1c9", ["8#", "9#"]),
    (RuleOf45, RuleOf45, "10#r1c1,r1c2,r1c3,r1c4 26#r1c5,r1c6,r1c7,r1c8", "+9r1c9", ["r1c8", "r2c7"]),
    (RuleOf45, RuleOf45, "10#r1c1,r1c2,r1c3,r1c4 38#r1c5,r1c6,r1c7,r1c8,r1c9,r2c9", "+3r2c9", ["r1c4", "r2c3"]),
    (HiddenCage, HiddenCage, "10#r1c1,r1c2,r1c3,r1c4 18#r1c5,r1c6,r1c7", "-7r1c8", ["r1c7", "r2c6"]),
    (AlignedPairExclusion, AlignedPairExclusion, "r1c2=23 r1c5=12 r2c3=13", "-1r1c1", ["=13", "=14"]),
    (XCycle, XCycle, "5@row1=r1c1,r1c4 5@row4=r4c4,r4c7 5@row7=r7c7,r7c1", "-5r2c1", ["r7c1", "r7c1,r7c9"]),
    (YCycle, XCycle, "r1c1=12 r1c5=23 r5c5=34 r5c1=14", "-2r1c2", ["14", "145"]),
    (MixedCycle, XCycle, "5@row1=r1c1,r1c5 6@column5=r1c5,r5c5 r5c1=56", "-5r2c1", ["56", "567"]),
    (XChain, XCycle, "5@row1=r1c1,r1c5 5@row4=r4c1,r4c6", "-5r2c6", ["r4c1", "r4c2"]),
    (ForcingChain, XCycle, "r1c1=12 r1c5=23 r5c5=34 r5c2=14", "-1r4c1", ["34", "345"]),
    (Nishio, Nishio, "5@row1=r1c1,r1c5 5@row4=r4c1,r4c5,r4c6", "-5r5c5", ["r4c6", "r4c6,r4c9"]),
    (CellForcingChain, CellForcingChain, "r1c1=123 r1c5=13 r2c2=23", "-3r1c2", ["=23", "=234"]),
    (RegionForcingChain, CellForcingChain, "5@box1=r1c1,r1c2,r1c3", "-5r1c4", ["r1c3", "r2c3"]),
];

/// Likewise, for the techniques that are not on the ladder. Their filled cells are no givens.
#[rustfmt::skip]
const COACHED_PATTERNS: &[(Technique, &str, &str, [&str; 2])] = &[
    (ConstraintSingle, "thermometer~r1c1,r1c2 r1c1:8", "+9r1c2", [":8", ":7"]),
    (ConstraintLimit, "thermometer~r3c2,r3c3,r3c4", "-2r3c4", ["r3c2,", ""]),
    (ConstraintCombination, "thermometer~r1c1,r1c2 r1c1=45", "-4r1c2", ["45", "345"]),
    (ConstraintIntersection, "renban~r1c1,r1c2,r1c3,r1c4,r1c5", "-5r1c9", [",r1c5", ""]),
    (ConstraintChain, "palindrome~r1c3,r4c4 r1c3=12 r4c4=12 r1c9=13 r4c9=13", "-1r1c3", ["r4c9=13", "r4c9=134"]),
    (FinnedXWing, "5@row1=r1c1,r1c5 5@row4=r4c1,r4c5,r4c6", "-5r5c5", ["r4c6", "r4c6,r4c9"]),
    (FinnedSwordfish, "5@row1=r1c1,r1c4 5@row4=r4c4,r4c7 5@row7=r7c7,r7c1,r7c2", "-5r8c1", ["r7c2", "r7c2,r7c5"]),
    (FinnedJellyfish, "5@row1=r1c1,r1c4 5@row3=r3c4,r3c7 5@row5=r5c7,r5c9 5@row7=r7c9,r7c1,r7c2", "-5r8c1", ["r7c2", "r7c2,r7c5"]),
    (EmptyRectangle, "5@box1=r1c1,r1c2,r2c3,r3c3 5@row5=r5c3,r5c8", "-5r1c8", ["r2c3", "r2c3,r2c1"]),
    (WWing, "r1c1=12 r5c5=12 1@row9=r9c1,r9c5", "-2r1c5", ["r9c5", "r9c5,r9c9"]),
    (RemotePair, "r1c1=12 r1c5=12 r5c5=12 r5c9=12", "-1r1c9", ["r5c5=12", "r5c5=123"]),
    (SimpleColouring, "5@row1=r1c1,r1c5 5@column5=r1c5,r5c5 5@row5=r5c5,r5c2", "-5r4c1", ["r5c2", "r5c2,r5c9"]),
    (MultiColouring, "5@row1=r1c1,r1c5 5@row4=r4c1,r4c6", "-5r2c6", ["r4c1", "r4c2"]),
    (Medusa, "5@row1=r1c1,r1c5 r1c5=56 6@column5=r1c5,r5c5 6@row5=r5c5,r5c1 r5c1=56", "-5r9c1", ["r5c1=56", "r5c1=567"]),
    (HiddenRectangle, "r1c1=12 1@row4=r4c1,r4c2 1@column2=r1c2,r4c2", "-2r4c2", ["r1c2,", "r1c2,r9c2,"]),
    (AvoidableRectangle, "r1c1:1 r1c2:2 r4c1:2", "-1r4c2", ["r1c2:2", "r1c2:3"]),
    (XyChain, "r1c1=12 r1c5=23 r5c5=34 r5c2=14", "-1r4c1", ["34", "345"]),
    (AlternatingChain, "5@row1=r1c1,r1c5 6@column5=r1c5,r5c5 r5c2=56", "-5r4c1", ["=56", "=567"]),
    (AlsXz, "r1c1=12 r1c5=23 r2c5=13", "-1r2c1", ["r2c5=13", "r2c5=134"]),
    (AlsXyWing, "r1c1=12 r1c5=13 r5c1=24 r5c2=34", "-3r5c5", ["=34", "=345"]),
    (AlsChain, "r1c1=12 r1c5=23 r5c5=34 r5c2=45 r5c3=15", "-1r4c1", ["=34", "=346"]),
    (DeathBlossom, "r1c1=123 r1c5=14 r2c2=24 r1c8=34", "-4r1c3", ["=123", "=1235"]),
    (SueDeCoq, "r1c1=1234 r1c2=1234 r1c5=12 r2c3=34", "-1r1c9", ["=34", "=345"]),
];

/// Techniques that need a whole grid: the technique, its rung, and a puzzle whose walkthrough uses it.
#[rustfmt::skip]
const PUZZLES: &[(Technique, Technique, &str)] = &[
    (DynamicRegionChain, DynamicContradictionChain, "1....2.3....4.5...34...6....32...7.....8.9..68......1....1.7.63.......49.5....17."),
    (UniversalGrave, UniversalGrave, "..12.3..443.1...........5....6.....77..5...42..4..6.1...7.....862.4........8..96."),
    (DynamicContradictionChain, DynamicContradictionChain, ".1.23...45..............36...17..6.8.8.......75....2...4...8753..........679..1.."),
    (DynamicCellChain, DynamicContradictionChain, "...1......2.3...4...5.6..1..7..4.8.......9.62......7....4.8.63..96..7..13..5....."),
    (DynamicDoubleChain, DynamicContradictionChain, "...12....3.....4...5.4...63..7..6.8...4....759...7.6..6.19..8....9..8....4..6...."),
];

fn cell(name: &str) -> Cell {
    Cell::new(name.as_bytes()[1] - b'1', name.as_bytes()[3] - b'1')
}

fn digits(numerals: &str) -> DigitSet {
    numerals.bytes().map(|numeral| Digit::new(numeral - b'0').unwrap()).collect()
}

fn position(description: &str) -> Position<'static> {
    let variant = match description.as_bytes()[0] {
        b'X' => Variant::Diagonal,
        b'N' => Variant::AntiKnight,
        _ => Variant::Classic,
    };
    let (mut layout, mut values): (&Layout, _) = (variant.layout(9).unwrap(), Grid::empty(9));
    if description.contains('#') {
        let cage = |(sum, cells): (&str, &str)| (cells.split(',').map(cell).collect(), sum.parse().unwrap());
        let cages = description.split(' ').filter_map(|word| word.split_once('#')).map(cage);
        layout = Box::leak(Box::new(layout.clone().with_cages(cages)));
    }
    if description.contains('~') {
        let constraint = |(kind, cells): (&str, &str)| Kind::named(kind).unwrap().on(cells.split(',').map(cell));
        let constraints = description.split(' ').filter_map(|word| word.split_once('~')).map(constraint);
        layout = Box::leak(Box::new(layout.clone().with_constraints(constraints.collect())));
    }
    for (name, numeral) in description.split(' ').filter_map(|word| word.split_once(':')) {
        values[cell(name)] = digits(numeral).only();
    }
    let mut position = Position::new(layout, &values);
    for (subject, allowed) in description.split(' ').filter_map(|word| word.split_once('=')) {
        let (gone, cells) = match subject.split_once('@') {
            None => (layout.digits() - digits(allowed), cell(subject).into()),
            Some((numerals, name)) => {
                let group =
                    layout.groups().iter().find(|it| format!("{}{}", it.kind.id(), it.index + 1) == name).unwrap();
                (digits(numerals), group.cells - allowed.split(',').map(cell).collect::<CellSet>())
            }
        };
        position.present(gone, cells).into_iter().flatten().for_each(|candidate| position.eliminate(candidate));
    }
    position
}

fn find(position: &Position<'_>, rung: Technique) -> Option<Step> {
    logic::step_of_family(position, rung, &mut Budget::for_request())
}

fn conclusions(step: &Step) -> Vec<String> {
    let write = |sign, it: &Candidate| format!("{sign}{}{}", it.digit.value(), it.cell);
    step.placement.iter().map(|it| write('+', it)).chain(step.eliminations.iter().map(|it| write('-', it))).collect()
}

#[test]
fn every_technique_has_a_case() {
    let covered = PATTERNS.iter().map(|case| case.0).chain(PUZZLES.iter().map(|case| case.0));
    let covered: Vec<_> = covered.chain(COACHED_PATTERNS.iter().map(|case| case.0)).collect();
    assert_eq!(Technique::ALL.iter().filter(|technique| !covered.contains(technique)).collect::<Vec<_>>(), [&XWing; 0]);
}

#[test]
fn each_pattern_that_only_the_coach_knows_is_listed_and_its_near_miss_is_not() {
    for &(technique, description, conclusion, [detail, spoiled]) in COACHED_PATTERNS {
        let is_listed = |description: &str| {
            let position = position(description).with_givens(CellSet::EMPTY);
            let listing = coach::all_steps(&position, Some(technique), 200, &mut Budget::for_request());
            listing.steps.iter().any(|it| conclusions(&it.step).iter().any(|it| it == conclusion))
        };
        assert!(is_listed(description), "{technique:?} is not in {description}");
        assert!(
            !is_listed(&description.replace(detail, spoiled)),
            "{technique:?} is in the near miss of {description}"
        );
    }
}

#[test]
fn each_pattern_is_found_and_its_near_miss_is_not() {
    for &(technique, rung, description, conclusion, [detail, spoiled]) in PATTERNS {
        let step =
            find(&position(description), rung).unwrap_or_else(|| panic!("{technique:?} is not in {description}"));
        assert!(
            step.technique == technique && conclusions(&step).iter().any(|it| it == conclusion),
            "{description}: {step:?}"
        );
        let near_miss = description.replace(detail, spoiled);
        assert_eq!(find(&position(&near_miss), rung), None, "{near_miss}");
    }
}

#[test]
fn the_text_for_a_cell_that_sticks_out_gives_both_sums() {
    let position = position("10#r1c1,r1c2,r1c3,r1c4 38#r1c5,r1c6,r1c7,r1c8,r1c9,r2c9");
    for language in Language::all() {
        let deduction = Deduction::new(find(&position, RuleOf45).unwrap(), &position);
        let text = Explanation::of(&deduction, position.layout(), language).text();
        assert!([" 45", "10+38=48", "48−45=3 ", "r2c9"].iter().all(|fact| text.contains(fact)), "{text}");
    }
}

#[test]
fn each_whole_grid_technique_is_found_and_fails_when_a_candidate_it_rests_on_is_back() {
    for &(technique, rung, line) in PUZZLES {
        let (layout, givens) = (Variant::Classic.layout(9).unwrap(), grid(line));
        let steps = logic::walkthrough(layout, &givens, &mut Budget::for_request()).steps;
        let steps: Vec<Step> = steps.into_iter().map(|deduction| deduction.step).collect();
        let before = &steps[..steps.iter().position(|step| step.technique == technique).expect(line)];
        let replay_keeping = |kept: Option<Candidate>| {
            let mut position = Position::new(layout, &givens);
            for mut step in before.iter().cloned() {
                step.eliminations.retain(|&gone| Some(gone) != kept);
                position.apply(&step);
            }
            position
        };
        let gist = |step: &Step| (step.technique, step.pattern.clone(), conclusions(step));
        let step = find(&replay_keeping(None), rung).unwrap();
        assert_eq!(step.technique, technique);
        let spoilers = before.iter().flat_map(|earlier| &earlier.eliminations).filter(|&&gone| step.rests_on(gone));
        let mut near_misses: Vec<Position<'_>> = spoilers.map(|&kept| replay_keeping(Some(kept))).collect();
        near_misses.retain(|position| position.all_candidates().any(|left| step.rests_on(left)));
        assert!(!near_misses.is_empty(), "{line}");
        assert!(
            near_misses.iter().all(|position| find(position, rung).is_none_or(|other| gist(&other) != gist(&step)))
        );
    }
}

/// Takes the rung's steps one after another, since a position may hold several. An easier use of
/// the same rectangle spoils it for the expected one, so that counts too.
fn reaches(mut position: Position<'_>, rungs: &[Technique], on: DigitSet, expected: &[Candidate]) -> bool {
    while let Some(step) = rungs.iter().find_map(|&rung| find(&position, rung)) {
        let is_same_rectangle = step.technique == UniqueRectangle
            && matches!(step.pattern, Pattern::Deadly { pair: Some(pair), .. } if pair.into_iter().eq(on));
        if is_same_rectangle || step.placement.is_some_and(|placed| expected == [placed]) {
            return true;
        }
        position.apply(&step);
    }
    !position.all_candidates().any(|left| expected.contains(&left))
}

#[test]
fn hodokus_regression_cases_are_reached() {
    let families: &[(&[&str], &[Technique])] = &[
        (&["0000"], &[FullHouse]),
        (&["0002"], &[HiddenSingle]),
        (&["0003"], &[NakedSingle]),
        (&["0100", "0101"], &[Pointing]),
        (&["0200", "0110"], &[NakedPair, NakedSingle]),
        (&["0201", "0111"], &[NakedTriple, NakedPair, NakedSingle]),
        (&["0202"], &[NakedQuad, NakedTriple, NakedPair]),
        (&["0210"], &[HiddenPair]),
        (&["0211"], &[HiddenTriple]),
        (&["0212"], &[HiddenQuad, HiddenTriple, HiddenPair, HiddenSingle]),
        (&["0300"], &[XWing]),
        (&["0301"], &[Swordfish]),
        (&["0302"], &[Jellyfish]),
        (&["0400", "0401", "0402", "0403"], &[Skyscraper, HiddenSingle, Pointing]),
        (&["0600", "0601", "0602", "0603"], &[UniqueRectangle]),
        (&["0610"], &[UniversalGrave]),
        (&["0701", "0702", "0703"], &[XCycle, HiddenSingle, NakedSingle]),
        (&["0800"], &[XyWing, NakedSingle]),
        (&["0801"], &[XyzWing, XyWing, NakedPair, NakedSingle]),
    ];
    let candidates = |list: &str| -> Vec<Candidate> {
        let read = |it: &[u8]| Candidate {
            digit: Digit::new(it[0] - b'0').unwrap(),
            cell: Cell::new(it[1] - b'1', it[2] - b'1'),
        };
        list.split_whitespace().map(|word| read(word.as_bytes())).collect()
    };
    // `-x` marks a case that must fail, and `-2` a rectangle that has already lost one of its candidates.
    let applies = |line: &&String| {
        line.starts_with(':') && !line.contains("-x:") && !(line.starts_with(":060") && line.contains("-2:"))
    };
    let (mut missed, mut checked) = (Vec::new(), 0);
    for line in collection("techniques/reglib-1.3.txt").iter().filter(applies) {
        let fields: Vec<&str> = line.split(':').collect();
        let code = fields[1].split('-').next().unwrap();
        let Some((_, rungs)) = families.iter().find(|(codes, _)| codes.contains(&code)) else { continue };
        let mut position = Position::new(Variant::Classic.layout(9).unwrap(), &grid(&fields[3].replace('+', "")));
        candidates(fields[4]).into_iter().for_each(|gone| position.eliminate(gone));
        checked += 1;
        if !reaches(position, rungs, digits(fields[2]), &candidates(&fields[5..7].join(" "))) {
            missed.push(line.clone());
        }
    }
    assert_checked(checked, 200);
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_thermometer_says_where_a_cell_stands_on_it() {
    let position = position("thermometer~r3c2,r3c3,r3c4");
    let steps = coach::all_steps(&position, Some(ConstraintLimit), 1, &mut Budget::for_request()).steps;
    let text = Explanation::of(&steps[0], position.layout(), Language::ENGLISH).text();
    assert!(text.contains("r3c4 is third on its thermometer, so it is at least 3."), "{text}");
}
