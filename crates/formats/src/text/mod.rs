//! Reads the puzzle files that people bring, in whichever format they are.
//!
//! Every line of a text and every value of a document ends as a puzzle, a rule that is applied, the solution or the
//! saved game of a puzzle, something harmless, or a report. A reader takes only what it uses, and `remark` judges the
//! rest, so a reader that overlooks something causes a report and never a wrong puzzle.

mod cells;
mod documents;
mod entry;
mod error;
mod found;
mod input;
mod lines;
mod name;
mod node;
mod output;
mod programs;
mod remark;
mod rules;
mod table;
mod word;

use std::io::{self, BufRead, Read};
use std::ops::ControlFlow;

use engine::{Setup, Variant, code};

use self::found::Found;
use self::input::{Characters, Input, decoded};
use self::lines::Lines;
use self::output::Output;
use self::table::Table;

pub use self::cells::Symbols;
pub use self::entry::{About, Entry};
pub use self::error::Unreadable;
pub(super) use self::programs::f_puzzles::OWN_TITLE;

/// The first version of ipuz has its JSON inside this call.
const IPUZ_WRAPPER: &str = "ipuz(";

/// Writes a puzzle as one line that can be read back: its cells, or its code if it has a shape of its own.
pub fn to_line(setup: &Setup) -> String {
    to_line_in(Symbols::Digits, setup)
}

/// Writes a puzzle as one line, with its cells in these symbols, or as its code if it has a shape of its own.
pub fn to_line_in(symbols: Symbols, setup: &Setup) -> String {
    let (variant, givens) = (setup.variant(), setup.givens());
    variant.own_shape().map_or_else(|| symbols.spell(givens), |_| code::of(variant, setup.layout(), givens))
}

/// Passes a file's puzzles to `take` in order until it breaks, holding only a few in memory at a time.
///
/// `variant` is for the puzzles that name none. Only an I/O error fails the call: a damaged puzzle is an entry too.
pub fn read(file: impl Read, variant: Variant, take: &mut dyn FnMut(Entry) -> ControlFlow<()>) -> io::Result<()> {
    read_text(decoded(file), variant, take)
}

fn read_text(text: impl Read, variant: Variant, take: &mut dyn FnMut(Entry) -> ControlFlow<()>) -> io::Result<()> {
    let (mut input, mut output) = (Input::new(text), Output::new(variant, take));
    if let Some(format) = programs::unsupported_file(input.ahead()?) {
        output.push(Found::unreadable(1, Unreadable::Unsupported(format)));
        output.finish();
        return Ok(());
    }
    let (mut lines, mut table, mut found) = (Lines::default(), Table::default(), Vec::new());
    while !output.is_closed {
        let (number, ahead) = (input.line(), input.ahead()?);
        if ahead.is_empty() {
            break;
        }
        if let Some(document) = documents::start_of(ahead) {
            let rules = lines.hand_over(&mut found);
            output.take_from(&mut found);
            output.expects_solutions = true;
            documents::read(document, rules, &mut input, &mut output)?;
            continue;
        }
        if ahead.starts_with(IPUZ_WRAPPER) {
            input.consume(IPUZ_WRAPPER.len());
            continue;
        }
        let line = input::first_line(ahead);
        output.expects_solutions = output.expects_solutions || mentions_solutions(line);
        if line.len() >= input::LONGEST_LINE {
            drop(lines.hand_over(&mut found));
            found.push(Found::unreadable(number, Unreadable::TooLong));
            input.skip_until(b'\n')?;
        } else if let Some((length, record)) = table.read(number, line, ahead) {
            for mut puzzle in record {
                puzzle.obey(&lines.hand_over(&mut found));
                found.push(puzzle);
            }
            input.skip_lines(length);
        } else {
            let length = lines.push(number, ahead, &mut found);
            input.skip_lines(length);
        }
        output.take_from(&mut found);
    }
    lines.finish(&mut found);
    output.take_from(&mut found);
    output.finish();
    Ok(())
}

fn mentions_solutions(line: &str) -> bool {
    // Most lines have no `s`, and this check spares them the slower search.
    memchr::memchr2(b'S', b's', line.as_bytes()).is_some()
        && ["solution", "solved", "answer"].iter().any(|word| line.to_ascii_lowercase().contains(word))
}

/// The first `most` puzzles of a file that is in memory.
pub fn first_entries(file: &[u8], variant: Variant, most: usize) -> Vec<Entry> {
    first_in_text(decoded(file), variant, most)
}

fn first_in_text(text: impl Read, variant: Variant, most: usize) -> Vec<Entry> {
    let mut entries = Vec::new();
    // Bytes in memory cannot fail to be read.
    let _ = read_text(text, variant, &mut |entry| {
        entries.push(entry);
        if entries.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    entries
}

/// All the puzzles of a file that is in memory.
pub fn entries(file: &[u8], variant: Variant) -> impl Iterator<Item = Entry> {
    first_entries(file, variant, usize::MAX).into_iter()
}

/// The one puzzle in a text. The entry holds an error if there is none, or more than one.
pub fn only_entry(text: &str, variant: Variant) -> Entry {
    let mut entries = first_in_text(Characters(text), variant, 2).into_iter();
    match (entries.next(), entries.next()) {
        (None, _) => Err(Unreadable::NoPuzzle).into(),
        (Some(first), Some(second)) if first.setup.is_ok() => second.setup.and(Err(Unreadable::SeveralPuzzles)).into(),
        (Some(first), _) => first,
    }
}

/// The givens and the rules of the one puzzle in a text. Fails if there is none, or more than one.
pub fn only_puzzle(text: &str, variant: Variant) -> Result<Setup, Unreadable> {
    only_entry(text, variant).setup
}
