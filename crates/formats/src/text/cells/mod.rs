//! Turns the cells of a puzzle, from any format, into its givens.

mod symbols;
mod token;

pub use self::symbols::Symbols;
pub use self::token::{Token, are_cells, commonest, is_mark};
use engine::{DigitSet, Grid, Setup, Variant};

use super::error::{Quoted, Unreadable};

/// The givens of a puzzle, before any rules are applied to them.
#[derive(Clone)]
pub struct Cells {
    /// Boxed, because a `Found` is moved many times.
    pub givens: Box<Grid>,
    pub symbols: Symbols,
    pub candidates: Option<Box<[DigitSet]>>,
    /// Whether the candidates are a part of the puzzle, and not perhaps a player's notes.
    pub are_candidates_binding: bool,
}

/// What a reader has made of one puzzle in a file.
#[derive(Clone)]
pub enum Content {
    Cells(Cells),
    /// A puzzle that comes with all its rules: a puzzle code, or a puzzle of f-puzzles.
    Setup(Box<Setup>),
    /// A damaged puzzle. `values` are its cells as far as they could be read, so that its solution is recognised.
    Unreadable {
        cause: Unreadable,
        values: Vec<u8>,
    },
    /// No puzzle, but something between puzzles that was not understood.
    Remarks,
}

impl From<Unreadable> for Content {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable { cause, values: Vec::new() }
    }
}

impl From<Grid> for Content {
    fn from(givens: Grid) -> Self {
        Self::Cells(Cells {
            givens: givens.into(),
            symbols: Symbols::Digits,
            candidates: None,
            are_candidates_binding: false,
        })
    }
}

pub fn is_size(cells: usize) -> bool {
    u8::try_from(cells).is_ok_and(|size| Variant::DEFAULT.layout(size).is_some())
}

/// The size of the grid that has so many cells.
pub fn size_for(cells: usize) -> Option<u8> {
    Some(cells.isqrt()).filter(|&size| size * size == cells && is_size(size)).map(|size| size as u8)
}

/// Whether about sixteen cells are a whole 4×4 puzzle, judging by their small digits, and not a row of a 16×16.
pub fn are_small(tokens: &[Token]) -> bool {
    let large = tokens.iter().filter(|token| Symbols::Digits.value(token, 16).is_some_and(|value| value > 4));
    (15..=17).contains(&tokens.len()) && large.count() + tokens.iter().filter_map(Token::letter).count() / 3 <= 1
}

/// The fast path for the commonest form by far: 81 digits, with either zeros or dots for the empty cells.
pub fn in_plain_line(line: &str) -> Option<Content> {
    let bytes: &[u8; 81] = line.as_bytes().try_into().ok()?;
    let has = |test: fn(u8) -> bool| bytes.iter().fold(false, |seen, &byte| seen | test(byte));
    if has(|byte| byte != b'.' && !byte.is_ascii_digit()) || has(|byte| byte == b'.') && has(|byte| byte == b'0') {
        return None;
    }
    Grid::from_values(9, &bytes.map(|byte| byte.saturating_sub(b'0'))).map(Content::from)
}

/// Reads all the cells of a puzzle, in reading order.
pub fn in_line(tokens: &[Token]) -> Content {
    match (size_for(tokens.len()), tokens.len()) {
        (Some(size), _) => read(tokens, size, |index, found| Unreadable::Symbol(index + 1, found)),
        (_, 729) => damaged(Unreadable::Unsupported("a Sukaku, with nine places for each cell"), tokens),
        (_, count @ (625 | 1296)) => damaged(Unreadable::Size(count.isqrt()), tokens),
        (_, count) => damaged(Unreadable::CellCount(count), tokens),
    }
}

/// Reads a puzzle from its rows, each with its line number. Each row must have as many cells as there are rows.
pub fn in_rows(rows: &[(usize, &[Token])]) -> Content {
    let (size, tokens) = (rows.len(), rows.iter().flat_map(|(_, row)| *row).cloned().collect::<Vec<_>>());
    let misfit =
        |index: usize, found| Unreadable::Cell(index / size + 1, index % size + 1, rows[index / size].0, found);
    match size_for(tokens.len()) {
        Some(size) => read(&tokens, size, misfit),
        None => Unreadable::Size(size).into(),
    }
}

pub fn damaged<'a>(cause: Unreadable, tokens: impl IntoIterator<Item = &'a Token>) -> Content {
    let values = tokens.into_iter().map(|token| Symbols::Digits.value(token, 16).unwrap_or(0)).collect();
    Content::Unreadable { cause, values }
}

fn read(tokens: &[Token], size: u8, misfit: impl FnOnce(usize, Quoted) -> Unreadable) -> Content {
    let symbols = Symbols::of(tokens, size);
    let mut values: Vec<Option<u8>> = tokens.iter().map(|token| symbols.value(token, size)).collect();
    let mut candidates = None;
    if values.contains(&None) {
        let mark = own_mark(tokens, &values);
        let lists: Vec<_> = tokens.iter().map(|token| token.candidates().filter(|_| size == 9)).collect();
        // A single list of pencil marks among plain cells is taken for a typing error.
        let has_lists = lists.iter().flatten().count() > 1;
        for ((value, token), list) in values.iter_mut().zip(tokens).zip(&lists) {
            *value = value.or((Some(token) == mark || has_lists && list.is_some()).then_some(0));
        }
        candidates = has_lists.then(|| lists.iter().map(|list| list.unwrap_or(DigitSet::up_to(size))).collect());
    }
    let unknown = values.iter().position(Option::is_none);
    let values: Vec<u8> = values.into_iter().map(|value| value.unwrap_or(0)).collect();
    match (unknown, Grid::from_values(size, &values)) {
        (None, Some(givens)) => {
            Content::Cells(Cells { givens: givens.into(), symbols, candidates, are_candidates_binding: false })
        }
        (index, _) => {
            let index = index.unwrap_or(0);
            Content::Unreadable { cause: misfit(index, tokens[index].text().as_str().into()), values }
        }
    }
}

/// The symbol that this grid repeats for its empty cells, in place of a usual mark.
fn own_mark<'a>(tokens: &'a [Token], values: &[Option<u8>]) -> Option<&'a Token> {
    let unknown = tokens.iter().zip(values).filter(|(_, value)| value.is_none()).map(|(token, _)| token);
    let (mark, times) = commonest(unknown.filter(|token| matches!(token, Token::Symbol(it) if !it.is_ascii_digit())))?;
    (times > values.iter().filter(|&&value| value == Some(0)).count().max(1)).then_some(mark)
}

/// Whether cells in rows of `size` are labels of areas: many have the same one as their neighbour, and no area is larger
/// than a row.
pub fn are_labels<T: Ord>(cells: &[T], size: usize) -> bool {
    let pairs = |step: usize| cells.iter().zip(&cells[step..]).filter(|(one, other)| one == other).count();
    (pairs(1) + pairs(size)) * 3 >= cells.len() && commonest(cells).is_some_and(|(_, times)| times <= size)
}

/// Recognises an unnamed map of a jigsaw's regions, which has as many labels as rows.
pub fn region_map<T: Ord>(labels: &[T]) -> Option<Vec<u8>> {
    let size = size_for(labels.len()).filter(|&size| are_labels(labels, size.into()))?;
    Some(numbered(labels)).filter(|regions| regions.iter().all(|&region| region < size))
}

/// Replaces each label by its rank among the distinct labels, numbering from 0.
pub fn numbered<T: Ord>(labels: &[T]) -> Vec<u8> {
    let mut kinds: Vec<&T> = engine::order_of(labels).into_iter().map(|index| &labels[index]).collect();
    kinds.dedup();
    labels.iter().map(|label| kinds.partition_point(|kind| *kind < label) as u8).collect()
}
