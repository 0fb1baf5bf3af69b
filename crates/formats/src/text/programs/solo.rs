//! The game ids of Solo, from Simon Tatham's puzzle collection, such as `3x3:a6_3a5c…`.
//!
//! The size and the letters `x`, `j` or `k` come before the colon. After it, with commas between them, come the
//! givens, a jigsaw's regions, and a killer's cages and sums.

use std::sync::LazyLock;

use engine::{Cell, Layout, Variant};
use regex::Regex;

use crate::text::Unreadable;
use crate::text::cells::{self, Content, Token};
use crate::text::found::Found;
use crate::text::rules::Rules;

const DAMAGED: Unreadable = Unreadable::Damaged("a game id of Solo");

pub fn read(line: usize, word: &str) -> Option<Found> {
    static ID: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"^([1-9][0-9]?)(?:x([1-9])|j)([xk]*)[a-z0-9]*([:#])(.{4,})$").ok());
    if !word.bytes().take(3).skip(1).any(|byte| matches!(byte, b'x' | b'j')) {
        return None;
    }
    let id = ID.as_ref()?.captures(word).filter(|id| !id[5].contains('.'))?;
    let (height, width) = (id[1].parse::<usize>().ok()?, id.get(2).and_then(|width| width.as_str().parse().ok()));
    let read = match width {
        _ if &id[4] == "#" => Err(Unreadable::Unsupported("a random seed of Solo")),
        // Solo always writes a letter or `_` between two digits.
        _ if id[5].bytes().all(|byte| byte.is_ascii_digit()) => return None,
        _ => game(height, width, &id[3], &id[5]),
    };
    Some(read.map_or_else(|cause| Found::unreadable(line, cause), |(content, rules)| Found { line, content, rules }))
}

/// Reads a game from the size of its boxes and its description. A jigsaw has no `width`, and its size as `height`.
fn game(height: usize, width: Option<usize>, letters: &str, description: &str) -> Result<(Content, Rules), Unreadable> {
    let size = height * width.unwrap_or(1);
    if !cells::is_size(size) {
        return Err(Unreadable::Size(size));
    }
    let (mut parts, mut rules) = (description.split(','), Rules::default());
    let givens = parts.next().and_then(|part| numbers(part, size)).ok_or(DAMAGED)?;
    if letters.contains('x') {
        rules.add_variant(Variant::Diagonal);
    }
    match width {
        None => rules.add_regions(parts.next().and_then(|part| areas(part, size)).ok_or(DAMAGED)?),
        Some(width) if height == size.isqrt() && height <= width => {}
        Some(width) => rules.add_regions(Layout::of_boxes(height as u8, width as u8).box_numbers().into()),
    }
    if letters.contains('k') {
        let (areas, sums) =
            (parts.next().and_then(|it| areas(it, size)), parts.next().and_then(|it| numbers(it, size)));
        let (areas, sums) = areas.zip(sums).ok_or(DAMAGED)?;
        let mut cages = vec![(Vec::new(), 0); areas.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        for ((cell, area), sum) in Cell::all(size as u8).zip(areas).zip(sums) {
            let (members, total) = &mut cages[usize::from(area)];
            members.push(cell);
            *total += u16::from(sum);
        }
        rules.add_cages(cages);
    }
    let token = |value| if value == 0 { Token::Empty } else { Token::of_value(value) };
    Ok((cells::in_line(&givens.into_iter().map(token).collect::<Vec<_>>()), rules))
}

/// Decodes a number for each cell. A letter is a run of empty cells, from `a` for one.
fn numbers(text: &str, size: usize) -> Option<Vec<u8>> {
    let mut values = Vec::new();
    for piece in text.as_bytes().chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit()) {
        match piece {
            [b'_'] => {}
            [letter @ b'a'..=b'z'] => values.resize(values.len() + usize::from(letter - b'a') + 1, 0),
            digits => values.push(str::from_utf8(digits).ok()?.parse().ok()?),
        }
    }
    (values.len() == size * size).then_some(values)
}

/// Each cell's area, numbered in reading order.
///
/// The text goes through the places between two cells, along the rows and then along the columns. `_` is a wall, a
/// letter so many openings and then a wall, and `z` 25 openings alone. One more wall ends it.
fn areas(text: &str, size: usize) -> Option<Vec<u8>> {
    let mut is_open = Vec::new();
    for symbol in text.bytes() {
        let openings = match symbol {
            b'_' => 0,
            b'a'..=b'z' => usize::from(symbol - b'a' + 1).min(25),
            _ => return None,
        };
        is_open.resize(is_open.len() + openings, true);
        is_open.extend((symbol != b'z').then_some(false));
    }
    let places = || (0..size).flat_map(|line| (0..size - 1).map(move |step| (line, step)));
    let across = places().map(|(row, column)| (row * size + column, row * size + column + 1));
    let down = places().map(|(column, row)| (row * size + column, (row + 1) * size + column));
    if is_open.len() != 2 * size * (size - 1) + 1 {
        return None;
    }
    let mut first_cell: Vec<usize> = (0..size * size).collect();
    for ((one, other), _) in across.chain(down).zip(is_open).filter(|(_, is_open)| *is_open) {
        let (kept, merged) = (first_cell[one].min(first_cell[other]), first_cell[one].max(first_cell[other]));
        first_cell.iter_mut().filter(|first| **first == merged).for_each(|first| *first = kept);
    }
    let number = |&first: &usize| (0..first).filter(|&cell| first_cell[cell] == cell).count() as u8;
    Some(first_cell.iter().map(number).collect())
}
