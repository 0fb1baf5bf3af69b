//! A worked example for each variant: the top rows of a grid, in which one step gives the cell with a question mark.

use engine::constraint::{Constraint, kinds};
use engine::{Cell, Grid, Mix, Puzzle, Setup, Variant};
use texts::Language;

use crate::picture::printed::Printed;
use crate::picture::scene::CELL;

const SIZE: u8 = 9;
const JIGSAW_REGIONS: &str = "000111222000111222300011222334414555333444555333444555666777888666777888666777888";

pub struct Example {
    /// The name of its explanation among the texts.
    pub id: &'static str,
    setup: Setup,
    pub asked: Cell,
    rows: usize,
}

impl Example {
    /// The example of the puzzle's variant or, for a mix, one that shows only rules which the puzzle has.
    pub fn for_rules_of(puzzle: &Puzzle) -> Option<Self> {
        if !puzzle.variant().has_open_rules() {
            return Self::of(puzzle.variant());
        }
        let layout = puzzle.layout();
        let has = |shown: &Constraint| layout.constraints().iter().any(|it| it.kind == shown.kind);
        let fits = |example: &Self| {
            let has_boxes = layout.box_shape().is_some_and(|(height, width)| height > 1 && width > 1);
            let shown = example.setup.layout();
            let has_its_regions = if shown.box_shape().is_some() { has_boxes } else { layout.box_shape().is_none() };
            // Diagonals and windows are both extra groups, so their kind does not tell them apart.
            has_its_regions && shown.extra_groups().is_empty() && shown.constraints().iter().all(has)
        };
        Variant::ALL.iter().rev().copied().filter_map(Self::of).find(fits)
    }

    /// The rule of each kind of constraint that it shows.
    pub fn rules(&self, language: Language) -> impl Iterator<Item = String> {
        language.rules_in_grey(self.setup.layout()).into_iter()
    }

    fn of(variant: Variant) -> Option<Self> {
        let (rows, constraints) = rows_and_constraints(variant);
        let signs: Vec<char> = rows.iter().flat_map(|row| format!("{row:.<9}").chars().collect::<Vec<_>>()).collect();
        let mut values: Vec<u8> = signs.iter().map(|sign| sign.to_digit(10).unwrap_or(0) as u8).collect();
        values.resize(usize::from(SIZE * SIZE), 0);
        let asked = Cell::all(SIZE).nth(signs.iter().position(|&sign| sign == '?')?)?;
        let regions = (variant == Variant::Jigsaw).then(|| JIGSAW_REGIONS.bytes().map(|it| it - b'0').collect());
        let variants = Vec::from_iter(variant.own_shape().is_none().then_some(variant));
        let setup =
            Mix { variants, regions, constraints, ..Mix::default() }.setup(Grid::from_values(SIZE, &values)?).ok()?;
        Some(Self { id: variant.id(), setup, asked, rows: rows.len() })
    }

    pub fn printed(&self) -> Printed<'_> {
        Printed { layout: self.setup.layout(), givens: self.setup.givens(), solution: None }
    }

    /// The height of what is shown, in the units of its scene. A little of the next row shows that the grid goes on.
    pub fn height(&self) -> f32 {
        (self.rows as f32 + 0.25) * CELL
    }
}

fn rows_and_constraints(variant: Variant) -> (&'static [&'static str], Vec<Constraint>) {
    let second_row = |columns: std::ops::Range<u8>| columns.map(|column| Cell::new(1, column));
    let thermometer = || kinds::THERMOMETER.on(second_row(1..4));
    match variant {
        Variant::Classic => (&["12?", "....7", ".......7"], vec![]),
        Variant::Diagonal => (&["9", "", "", "123?5678"], vec![]),
        Variant::Windoku => (&["", ".9", "", "123?8765"], vec![]),
        Variant::AntiKnight => (&["", "..9", "", "123?5678"], vec![]),
        Variant::Jigsaw => (&["...9", "", "", "1234?678"], vec![]),
        Variant::Killer => (&["", ".29?", ""], vec![kinds::CAGE.on(second_row(1..4)).with_value(15)]),
        Variant::Thermo => (&["", ".3?5", ""], vec![thermometer()]),
        Variant::Arrow => (&["", ".83?", ""], vec![kinds::ARROW.on(second_row(2..4)).with_head(second_row(1..2))]),
        Variant::Kropki => {
            (&["", "...4?7", ""], vec![kinds::RATIO.on(second_row(3..5)), kinds::DIFFERENCE.on(second_row(4..6))])
        }
        Variant::Xv => {
            let sum = |columns, value| kinds::SUM.on(second_row(columns)).with_value(value);
            (&["", "...7?2", ""], vec![sum(3..5, 10), sum(4..6, 5)])
        }
        Variant::Whispers => (&["", ".4?", ""], vec![kinds::WHISPER.on(second_row(1..5))]),
        Variant::Renban => (&["", ".7?5", ""], vec![kinds::RENBAN.on(second_row(1..4))]),
        Variant::Sandwich => (&["", ".15?9", ""], vec![kinds::SANDWICH.on(second_row(0..SIZE)).with_value(8)]),
        Variant::GreaterThan => (&["", "...?8", ""], vec![kinds::GREATER_THAN.on(second_row(3..5))]),
        Variant::Custom => (&[], vec![]),
        Variant::Mixed => {
            (&["", ".3?6", "..2"], vec![thermometer(), kinds::RATIO.on([Cell::new(1, 2), Cell::new(2, 2)])])
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Budget, Layout, search};

    use super::*;

    #[test]
    fn each_example_has_one_answer_which_its_explanation_gives_and_needs_the_rules_of_its_variant() {
        for &variant in Variant::ALL.iter().filter(|it| it.is_generated()) {
            let example = Example::of(variant).unwrap();
            let digits_on = |layout: &Layout| {
                search::possible_digits(layout, example.setup.givens(), &mut Budget::for_request())
                    .unwrap()
                    .of(example.asked)
            };
            let answer = digits_on(example.setup.layout()).only().unwrap_or_else(|| panic!("{variant:?}")).value();
            let as_classic = digits_on(Variant::Classic.layout(SIZE).unwrap());
            assert!(variant == Variant::Classic || as_classic.has_several(), "{variant:?}");
            for language in Language::all() {
                let explanation = language.phrase("example", example.id, []);
                assert!(
                    explanation.contains(&format!(" {answer}.")) || variant == Variant::Classic && answer == 7,
                    "{explanation}"
                );
            }
        }
    }
}
