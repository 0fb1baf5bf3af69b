//! Puzzle codes: a whole puzzle as URL-safe text. A code that was once handed out works for ever.
//!
//! A code is the unpadded base64url of these bytes:
//!
//! | bytes | content |
//! |---|---|
//! | 1 | format version: 2 for a variant whose puzzles bring constraints, else 1 |
//! | 1 | the variant's number |
//! | 1 | size |
//! | ⌈size² / 8⌉ | a bit for each cell in reading order, lowest bit first, set for a given |
//! | ⌈clues / 2⌉ | each given less one in four bits, low half first |
//! | any | its own regions, cages or constraints, as `shape` writes them |
//! | 2 | the low half of the CRC-32 of all the above, little-endian |
//!
//! A puzzle with a title or an author has the bytes 3 and 0 and its [`Credits`] in front of all that, within the checksum.
//! The 0 makes all such codes begin alike, so that they can be found in a text.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Cell, Credits, Digit, Grid, Layout, Puzzle, Setup, Variant, shape};

/// Longer text is refused unread. The limits on constraints keep every real code shorter.
const MAX_LENGTH: usize = 10_200;
const WITH_CREDITS: u8 = 3;

/// Why a text cannot be read as a puzzle code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// The checksum or the content is wrong.
    #[error("This is not a puzzle code, or it was cut short or mistyped. Use the `code` of a puzzle as it was given.")]
    Damaged,
    /// The checksum is right, but this program does not know the format version, variant or size.
    #[error("This puzzle code comes from a newer version of Ninefold than this server runs.")]
    Newer,
}

/// The puzzle's code.
pub fn encode(puzzle: &Puzzle) -> String {
    let front = puzzle.credits().to_bytes().map(|credits| [&[WITH_CREDITS, 0], &credits[..]].concat());
    sealed(content(front.unwrap_or_default(), puzzle.variant(), puzzle.layout(), puzzle.givens()))
}

/// The puzzle's code without its title and author. Two puzzles are the same if these are.
pub fn bare(puzzle: &Puzzle) -> String {
    of(puzzle.variant(), puzzle.layout(), puzzle.givens())
}

/// Whether the `code`, with whatever title and author, is that of the puzzle whose [`bare`] code this is.
pub fn is_same(code: &str, bare: &str) -> bool {
    code == bare || code.len() > bare.len() && opened(code).is_ok_and(|(_, content)| sealed(content) == bare)
}

/// The code of these givens under these rules, whether or not they have one solution.
pub fn of(variant: Variant, layout: &Layout, givens: &Grid) -> String {
    sealed(content(Vec::new(), variant, layout, givens))
}

/// Appends the puzzle to the `bytes`.
fn content(mut bytes: Vec<u8>, variant: Variant, layout: &Layout, givens: &Grid) -> Vec<u8> {
    let values = givens.values();
    bytes.reserve(values.len());
    bytes.extend([version_of(variant), variant as u8, givens.size()]);
    let given_bits = |cells: &[u8]| cells.iter().rev().fold(0, |bits, &value| bits << 1 | u8::from(value != 0));
    bytes.extend(values.chunks(8).map(given_bits));
    let mut clues = givens.entries().map(|(_, digit)| digit.value() - 1);
    while let Some(first) = clues.next() {
        bytes.push(first | clues.next().unwrap_or(0) << 4);
    }
    bytes.extend(shape::to_bytes(variant, layout));
    bytes
}

fn sealed(mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&bytes));
    URL_SAFE_NO_PAD.encode(bytes)
}

/// The credits of a code whose checksum is right, and the bytes of its puzzle.
fn opened(code: &str) -> Result<(Credits, Vec<u8>), CodeError> {
    if code.len() > MAX_LENGTH {
        return Err(CodeError::Damaged);
    }
    let bytes = URL_SAFE_NO_PAD.decode(code).map_err(|_| CodeError::Damaged)?;
    let (content, _) =
        bytes.split_last_chunk().filter(|(content, sum)| checksum(content) == **sum).ok_or(CodeError::Damaged)?;
    let (credits, content) = match content {
        [WITH_CREDITS, 0, rest @ ..] => Credits::from_bytes(rest).ok_or(CodeError::Damaged)?,
        _ => (Credits::default(), content),
    };
    Ok((credits, content.into()))
}

/// Reads a code. Anybody can write one, so the result still has to be analysed.
pub fn decode(code: &str) -> Result<Setup, CodeError> {
    let (credits, content) = opened(code)?;
    let (&[version, variant, size], cells) = content.split_first_chunk().ok_or(CodeError::Damaged)?;
    let variant = Variant::from_number(variant)
        .filter(|variant| version == version_of(*variant) && variant.layout(size).is_some())
        .ok_or(CodeError::Newer)?;
    let (givens, rest) = unpack(size, cells).ok_or(CodeError::Damaged)?;
    Ok(Setup::on(variant, shape::from_bytes(variant, size, rest).ok_or(CodeError::Damaged)?, givens).credited(credits))
}

fn version_of(variant: Variant) -> u8 {
    1 + u8::from(variant.has_own_constraints())
}

/// The givens, and the bytes after them.
fn unpack(size: u8, bytes: &[u8]) -> Option<(Grid, &[u8])> {
    let (bits, halves) = bytes.split_at_checked(usize::from(size).pow(2).div_ceil(8))?;
    let mut clues = halves.iter().flat_map(|byte| [byte & 15, byte >> 4]);
    let mut grid = Grid::empty(size);
    for (number, cell) in Cell::all(size).enumerate() {
        if bits[number / 8] >> (number % 8) & 1 == 1 {
            grid[cell] = Some(Digit::new(clues.next()? + 1).filter(|digit| digit.value() <= size)?);
        }
    }
    Some((grid, &halves[halves.len() - clues.count() / 2..]))
}

fn checksum(content: &[u8]) -> [u8; 2] {
    (crc32fast::hash(content) as u16).to_le_bytes()
}
