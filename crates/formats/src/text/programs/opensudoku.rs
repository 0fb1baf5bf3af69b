//! A game as OpenSudoku exports it: `version: 2`, a line feed, and fields that each end in `|`.
//!
//! Each cell has its value first, and last whether the player may change it. Notes stand between them.

use crate::text::Unreadable;
use crate::text::cells::{self, Content, Token};

const CELLS: usize = 81;

pub fn read(data: &str) -> Option<Content> {
    let (_, fields) = data.trim().strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    let fields: Vec<&str> = fields.trim().split_terminator('|').collect();
    let given = |cell: &[&str]| match cell {
        [value, .., "0"] => Some(Token::of_word(value)),
        [_, .., "1"] => Some(Token::Empty),
        _ => None,
    };
    let width = Some(fields.len() / CELLS).filter(|&width| width > 1 && width * CELLS == fields.len());
    let givens = width.and_then(|width| fields.chunks(width).map(given).collect::<Option<Vec<_>>>());
    let damaged = || Unreadable::Damaged("a game of OpenSudoku").into();
    (fields.len() > 1).then(|| givens.map_or_else(damaged, |givens| cells::in_line(&givens)))
}
