//! Puts a deduction into words. `locales/en.ftl` lists the arguments that a text may use.

use fluent_bundle::FluentArgs;

use super::Language;
use crate::sudoku::logic::{Candidate, Claim, LinkEnd, Step, Sum};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, GroupId, Layout};

const CELL_NAMES: [&str; 3] = ["cell1", "cell2", "cell3"];
const DIGIT_NAMES: [&str; 3] = ["digit1", "digit2", "digit3"];
const GROUP_NAMES: [&str; 3] = ["group1", "group2", "group3"];
const END_NAMES: [[&str; 2]; 3] = [["from1", "to1"], ["from2", "to2"], ["from3", "to3"]];
const SET_NAMES: [[&str; 4]; 2] = [
    ["set1-cells", "set1-any-cell", "set1-digits", "set1-any-digit"],
    ["set2-cells", "set2-any-cell", "set2-digits", "set2-any-digit"],
];

pub fn step_text(language: Language, layout: &Layout, step: &Step) -> String {
    let mut words = Words { language, arguments: FluentArgs::with_capacity(16) };
    words.arguments.set("form", step.form);
    words.add_groups(layout, &step.groups);
    if step.reasoning.is_empty() {
        words.add_pattern(step);
    } else {
        words.add_reasoning(&step.reasoning);
    }
    if let Some(sum) = &step.sum {
        words.add_sum(layout, step, sum);
    }
    match step.placement {
        Some(Candidate { cell, digit }) => {
            words.set_each(["cell", "digit"], [cell.to_string(), numeral(digit)]);
            words.set_each(["result"], [language.text("claim", Some("is"), Some(&words.arguments))]);
        }
        None => words.set_each(["result"], [eliminations(language, &step.eliminations)]),
    }
    language.text(step.technique.id(), Some("step"), Some(&words.arguments))
}

struct Words {
    language: Language,
    arguments: FluentArgs<'static>,
}

impl Words {
    fn set_each(&mut self, names: impl IntoIterator<Item = &'static str>, texts: impl IntoIterator<Item = String>) {
        names.into_iter().zip(texts).for_each(|(name, text)| self.arguments.set(name, text));
    }

    fn add_groups(&mut self, layout: &Layout, groups: &[GroupId]) {
        let language = self.language;
        let names =
            |ids: &[GroupId]| ids.iter().map(|&id| language.group(layout.group_or_cage(id))).collect::<Vec<_>>();
        if groups.len() <= GROUP_NAMES.len() {
            self.set_each(GROUP_NAMES, names(groups));
        } else {
            let (bases, covers) = groups.split_at(groups.len() / 2);
            self.set_each(["bases", "covers"], [bases, covers].map(|lines| language.list(names(lines))));
        }
    }

    fn add_pattern(&mut self, step: &Step) {
        let language = self.language;
        if !step.digits.is_empty() {
            let (cells, digits) = (cell_names(step.cells.iter().copied()), numerals(step.digits.iter().copied()));
            let lists = [language.list(cells.clone()), language.choice(cells.clone()), language.list(digits.clone())];
            self.set_each(["cells", "any-cell", "digits"], lists);
            self.set_each(CELL_NAMES, cells);
            self.set_each(DIGIT_NAMES, digits);
        }
        for (names, &(cells, digits)) in SET_NAMES.into_iter().zip(&step.sets) {
            let both_ways = |items: Vec<String>| [language.list(items.clone()), language.choice(items)];
            self.set_each(names, [cell_names(cells), numerals(digits)].into_iter().flat_map(both_ways));
        }
        let end = |end: LinkEnd| cell_names(end.cells).join("/");
        for (names, link) in END_NAMES.into_iter().zip(step.links.iter().filter(|link| link.strong)) {
            self.set_each(names, [end(link.source), end(link.target)]);
        }
    }

    fn add_sum(&mut self, layout: &Layout, step: &Step, sum: &Sum) {
        let language = self.language;
        let area = language.list(step.groups.iter().map(|&id| language.group(layout.group_or_cage(id))));
        let ways = language.choice(sum.combinations.iter().map(|&digits| numerals(digits).join("+")));
        let cells = language.list(cell_names(step.cells.iter().copied()));
        self.set_each(
            ["area", "whole", "rest", "ways", "cells"],
            [area, sum.whole.to_string(), sum.rest.to_string(), ways, cells],
        );
        self.set_each(["covering"], sum.covering.map(|sum| sum.to_string()));
    }

    fn add_reasoning(&mut self, lines: &[Vec<Claim>]) {
        let language = self.language;
        let join = |first: String, last: String| language.phrase("chain", "cases", [("first", first), ("last", last)]);
        self.set_each(["chain"], lines.iter().map(|line| case(language, line)).reduce(join));
        let claims = || lines.iter().flatten();
        let ends = [claims().next(), claims().next_back()].into_iter().flatten();
        let ends = ends.flat_map(|claim| [claim.candidate.cell.to_string(), numeral(claim.candidate.digit)]);
        self.set_each(["first-cell", "first-digit", "last-cell", "last-digit"], ends);
        let supposed = || lines.iter().filter_map(|line| line.first()).map(|claim| claim.candidate);
        let options = [cell_names(supposed().map(|it| it.cell)), numerals(supposed().map(|it| it.digit))];
        self.set_each(["any-first-cell", "any-first-digit"], options.map(|options| language.choice(options)));
    }
}

/// "r1c2 is 4, then r1c7 is not 4 and r1c7 is 5", to follow an "if".
fn case(language: Language, line: &[Claim]) -> String {
    let say = |&Claim { candidate, holds }: &Claim, [yes, no]: [&str; 2]| {
        let arguments = [("cell", candidate.cell.to_string()), ("digit", numeral(candidate.digit))];
        language.phrase("claim", if holds { yes } else { no }, arguments)
    };
    let Some((supposed, rest)) = line.split_first() else { return String::new() };
    let consequences = language.list(rest.iter().map(|claim| say(claim, ["is", "is-not"])));
    let arguments = [("supposed", say(supposed, ["if", "if-not"])), ("consequences", consequences)];
    language.phrase("chain", if rest.is_empty() { "bare-case" } else { "case" }, arguments)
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
        arguments.set("cells", language.list(cell_names(cells)));
        arguments.set("any-digit", language.choice(numerals(digits)));
        language.text("cannot-be", None, Some(&arguments))
    };
    clauses.into_iter().map(clause).collect::<Vec<_>>().join("; ")
}

fn cell_names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

fn numerals(digits: impl IntoIterator<Item = Digit>) -> Vec<String> {
    digits.into_iter().map(numeral).collect()
}

fn numeral(digit: Digit) -> String {
    digit.value().to_string()
}
