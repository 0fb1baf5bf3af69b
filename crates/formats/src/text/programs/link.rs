//! Links that hold their puzzle. Nothing is fetched.

use super::solo;
use crate::text::found::Found;
use crate::text::name::{Name, Role};
use crate::text::node::{Node, Value};
use crate::text::rules::Rules;
use crate::text::{Unreadable, remark, word};

const SUDOKUPAD: &str = "a link to SudokuPad";
const UNREAD_LINKS: [(&str, Unreadable); 11] = [
    ("f-puzzles.com/?", Unreadable::ShortLink("a link to f-puzzles")),
    ("sudokupad.app/scl", Unreadable::OnlyDrawings(SUDOKUPAD)),
    ("sudokupad.app/ctc", Unreadable::OnlyDrawings(SUDOKUPAD)),
    ("puzzleid=scl", Unreadable::OnlyDrawings(SUDOKUPAD)),
    ("puzzleid=ctc", Unreadable::OnlyDrawings(SUDOKUPAD)),
    ("sudokupad.app/", Unreadable::ShortLink(SUDOKUPAD)),
    ("crackingthecryptic.com/sudoku/", Unreadable::ShortLink(SUDOKUPAD)),
    ("sudokumaker.app/", Unreadable::ShortLink("a link to SudokuMaker")),
    ("Interactive-Sudoku-Solver/", Unreadable::Unsupported("a link to Interactive Sudoku Solver")),
    ("penpa-edit/", Unreadable::Unsupported("a link to Penpa")),
    ("puzz.link/p?", Unreadable::Unsupported("a link to puzz.link")),
];

/// The puzzles in a link. `None` if the word is not a link.
pub fn read(line: usize, word: &str) -> Option<Vec<Found>> {
    remark::as_link(word)?;
    let (path, query) = word.split_once(['?', '#']).unwrap_or((word, ""));
    let field = |name: &str, text: &str| Node::new(line, Some(Name::new(name)), Value::Text(text.into()));
    let mut fields: Vec<Node> = path.split('/').map(|segment| field("url", segment)).collect();
    // A site has a page for each variant, such as `sudokux.htm`.
    fields.extend(
        path.rsplit('/')
            .next()
            .and_then(|page| page.split('.').next())
            .filter(|page| page.len() < 32)
            .map(|page| field("type", page)),
    );
    for (name, value) in query.split('#').flat_map(|part| form_urlencoded::parse(part.as_bytes())) {
        // A query turns `+` into a space, which no puzzle in a link has.
        fields.push(if value.is_empty() { field("", &name) } else { field(&name, &value.replace(' ', "+")) });
    }
    let mut found = Vec::new();
    for field in
        fields.iter().filter(|field| matches!(field.role(), Role::Puzzle | Role::Grid) || field.role().is_other())
    {
        let (text, before) = (field.text().unwrap_or_default(), found.len());
        match solo::read(line, text) {
            Some(game) => found.push(game),
            None => found.extend(word::in_column(text, true).map(|(_, content)| Found::new(line, content))),
        }
        if found.len() > before {
            field.claim();
        }
    }
    let rules = Rules::with_remarks(&fields);
    found.iter_mut().for_each(|found| found.obey(&rules));
    if let Some((_, cause)) = UNREAD_LINKS.into_iter().find(|(mark, _)| word.contains(mark) && !word.ends_with(mark))
        && !found.iter().any(Found::is_open)
    {
        return Some(vec![Found::unreadable(line, cause)]);
    }
    Some(found)
}
