//! JSON and XML. Both become the same tree of values, in which one walk finds the puzzles.

mod grid;
mod json;
mod mask;
mod record;
mod tree;
mod xml;

use std::io::{self, BufRead, Read};

pub use self::record::in_record;
use self::tree::Tree;
use super::Unreadable;
use super::found::Found;
use super::input::{Input, first_line};
use super::output::Output;
use super::rules::Rules;

#[derive(Clone, Copy)]
pub enum Document {
    Json,
    Xml,
}

/// The document that starts on the first line of `text`.
pub fn start_of(text: &str) -> Option<Document> {
    let text = text.trim_start_matches([' ', '\t']);
    match text.as_bytes().first()? {
        b'[' | b'{' => json::starts(text).then_some(Document::Json),
        // Mail and chat put links in angle brackets.
        b'<' if !text.starts_with("<http") => xml::starts(text).then_some(Document::Xml),
        _ => None,
    }
}

/// `rules` are those of a heading above the document.
pub fn read<R: Read>(
    document: Document,
    rules: Result<Rules, Unreadable>,
    input: &mut Input<R>,
    output: &mut Output,
) -> io::Result<()> {
    let (line, mut tree) = (input.line(), Tree::new(output, rules));
    let (format, outcome, nothing) = match document {
        Document::Json => ("JSON", json::read(input, &mut tree)?, Unreadable::NoGridInJson),
        Document::Xml => {
            ("XML", xml::read(input, &mut tree)?.map_err(|cause| (input.last_line(), cause)), Unreadable::NoGridInXml)
        }
    };
    match outcome {
        _ if tree.output.is_closed => {}
        Ok(()) if tree.output.count == tree.count_before => output.push(Found::unreadable(line, nothing)),
        // Items that were copied out of a list keep their commas.
        Ok(()) if input.ahead()?.starts_with(',') => input.consume(1),
        Ok(()) => {}
        Err((line, cause)) => {
            let cause = Unreadable::Broken(format, cause);
            tree.break_off(&cause);
            output.push(Found::unreadable(line, cause));
            skip_rest(input)?;
        }
    }
    Ok(())
}

/// Skips to the next document. If the rest of a broken one were read as lines, its solutions would be taken for puzzles
/// and its rules would be lost.
fn skip_rest<R: Read>(input: &mut Input<R>) -> io::Result<()> {
    if input.last_line() == input.line() {
        input.skip_until(b'\n')?;
    }
    loop {
        let line = first_line(input.ahead()?);
        if line.is_empty() || line.starts_with(['{', '[']) || line.starts_with("<?xml") {
            return Ok(());
        }
        input.skip_until(b'\n')?;
    }
}
