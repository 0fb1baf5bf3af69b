//! The clauses from which the sentences of an explanation are built.

use engine::logic::{Candidate, LinkEnd};
use engine::{Cell, CellSet, Digit, DigitSet};
use fluent_bundle::FluentArgs;

use crate::Language;

/// About how many words of a sentence may list eliminations. The rest go into further sentences.
const WORDS_OF_A_RESULT: usize = 15;
/// How many words a clause has besides its cells and digits.
const WORDS_OF_A_CLAUSE: usize = 4;

impl Language {
    /// Says that a digit is in one of some cells, as in "r1c2 or r1c3 is 5".
    pub(super) fn is(self, LinkEnd { cells, digit }: LinkEnd) -> String {
        self.phrase("claim", "is", [("any-cell", self.choice(cell_names(cells))), ("digit", numeral(digit))])
    }

    /// Says that a digit is in none of some cells, as in "r1c2 and r1c3 are not 5".
    pub(super) fn is_not(self, LinkEnd { cells, digit }: LinkEnd) -> String {
        let mut arguments = self.counted(cells);
        arguments.set("digit", numeral(digit));
        self.text("claim", Some("is-not"), Some(&arguments))
    }

    /// "r1c2 and r1c5 cannot be 4 or 7", with a clause for each set of digits that cells lose.
    pub(super) fn cannot_be(self, victims: &[Candidate]) -> String {
        let clause = |(digits, cells): (DigitSet, CellSet)| {
            let mut arguments = self.counted(cells);
            arguments.set("no-digit", self.none_of(digits.iter().map(numeral)));
            self.text("cannot-be", None, Some(&arguments))
        };
        by_lost_digits(victims).into_iter().map(clause).collect::<Vec<_>>().join("; ")
    }

    fn counted(self, cells: CellSet) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::with_capacity(3);
        arguments.set("count", cells.len());
        arguments.set("cells", self.list(cell_names(cells)));
        arguments
    }
}

/// Groups the cells by the digits that they lose.
fn by_lost_digits(victims: &[Candidate]) -> Vec<(DigitSet, CellSet)> {
    let mut clauses: Vec<(DigitSet, CellSet)> = Vec::new();
    for cell in victims.iter().map(|gone| gone.cell).collect::<CellSet>() {
        let lost = victims.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
        match clauses.iter_mut().find(|(digits, _)| *digits == lost) {
            Some((_, cells)) => cells.insert(cell),
            None => clauses.push((lost, cell.into())),
        }
    }
    clauses
}

/// Splits eliminations into groups that each fit one sentence.
pub fn in_sentences(victims: &[Candidate]) -> Vec<Vec<Candidate>> {
    let (mut sentences, mut room) = (Vec::<Vec<Candidate>>::new(), 0_usize);
    for (digits, cells) in by_lost_digits(victims) {
        for (index, cell) in cells.iter().enumerate() {
            let opening = WORDS_OF_A_CLAUSE + digits.len() + 1;
            let words = if index == 0 { opening } else { 1 };
            room = room.checked_sub(words).unwrap_or_else(|| {
                sentences.push(Vec::new());
                WORDS_OF_A_RESULT.saturating_sub(opening)
            });
            sentences
                .last_mut()
                .into_iter()
                .for_each(|last| last.extend(digits.iter().map(|digit| Candidate { cell, digit })));
        }
    }
    sentences
}

pub fn cell_names(cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = String> {
    cells.into_iter().map(|cell| cell.to_string())
}

pub fn numeral(digit: Digit) -> String {
    digit.value().to_string()
}
