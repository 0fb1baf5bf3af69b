//! Puts a deduction into words. `locales/en.ftl` lists the arguments that a text may use.

use fluent_bundle::FluentArgs;

use super::Language;
use crate::sudoku::logic::{Candidate, LinkEnd, Step};
use crate::sudoku::{CellSet, DigitSet, GroupId, Layout};

const CELL_NAMES: [&str; 3] = ["cell1", "cell2", "cell3"];
const DIGIT_NAMES: [&str; 3] = ["digit1", "digit2", "digit3"];
const GROUP_NAMES: [&str; 3] = ["group1", "group2", "group3"];
const END_NAMES: [(&str, &str); 3] = [("from1", "to1"), ("from2", "to2"), ("from3", "to3")];

pub fn step_text(language: Language, layout: &Layout, step: &Step) -> String {
    let group = |&id: &GroupId| language.group(&layout.groups()[id]);
    let (cells, digits) =
        (|| step.cells.iter().map(ToString::to_string), || step.digits.iter().map(|it| it.value().to_string()));
    let mut arguments = FluentArgs::with_capacity(16);
    let mut set = |name: &'static str, text: String| arguments.set(name, text);

    CELL_NAMES.into_iter().zip(cells()).for_each(|(name, text)| set(name, text));
    DIGIT_NAMES.into_iter().zip(digits()).for_each(|(name, text)| set(name, text));
    GROUP_NAMES.into_iter().zip(step.groups.iter().map(group)).for_each(|(name, text)| set(name, text));
    if !step.digits.is_empty() {
        set("cells", language.list(cells()));
        set("any-cell", language.choice(cells()));
        set("digits", language.list(digits()));
    }
    if step.groups.len() >= 4 {
        let (bases, covers) = step.groups.split_at(step.groups.len() / 2);
        set("bases", language.list(bases.iter().map(group)));
        set("covers", language.list(covers.iter().map(group)));
    }
    let end = |end: LinkEnd| end.cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join("/");
    for ((from, to), link) in END_NAMES.into_iter().zip(step.links.iter().filter(|link| link.strong)) {
        set(from, end(link.source));
        set(to, end(link.target));
    }
    match step.placement {
        Some(Candidate { cell, digit }) => {
            set("cell", cell.to_string());
            set("digit", digit.value().to_string());
        }
        None => set("result", eliminations(language, &step.eliminations)),
    }
    language.text(step.technique.id(), Some("step"), Some(&arguments))
}

/// "r1c2 and r1c5 cannot be 4 or 7", with a clause for each set of digits that cells lose.
fn eliminations(language: Language, eliminations: &[Candidate]) -> String {
    let mut clauses: Vec<(DigitSet, CellSet)> = Vec::new();
    for cell in eliminations.iter().map(|gone| gone.cell).collect::<CellSet>() {
        let lost = eliminations.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
        match clauses.iter_mut().find(|(digits, _)| *digits == lost) {
            Some((_, cells)) => cells.insert(cell),
            None => clauses.push((lost, cell.into())),
        }
    }
    let clause = |(digits, cells): (DigitSet, CellSet)| {
        let mut arguments = FluentArgs::new();
        arguments.set("count", cells.len());
        arguments.set("cells", language.list(cells.iter().map(|cell| cell.to_string())));
        arguments.set("any-digit", language.choice(digits.iter().map(|digit| digit.value().to_string())));
        language.text("cannot-be", None, Some(&arguments))
    };
    clauses.into_iter().map(clause).collect::<Vec<_>>().join("; ")
}
