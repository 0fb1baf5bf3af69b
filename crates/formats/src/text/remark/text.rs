//! Tells a harmless text, such as a title, a date or a rating, from one that may be a rule or a puzzle.

use std::sync::LazyLock;

use regex::Regex;

use super::vocabulary::{self, CLASSIC, Mention, TALK, is_among};
use super::{HAS_EMPTY_CELLS, Remarks};
use crate::text::Unreadable;
use crate::text::name::{Name, Role};

/// Where a text stands, which says how much it is trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// A line, or a value under a name that says nothing.
    Alone,
    /// The columns beside a puzzle on its line, which often hold numbers.
    Columns,
    Comment,
    /// A value under a name such as `title` or `source`.
    Title,
    /// A value that is named as the rules.
    Rules,
}

const CELL: &str = r"(?:\br\d\d?c\d\d?|\brow \d\d?,? col(?:umn)? \d|\B[(\[{] ?\d\d? ?, ?\d\d? ?[)\]}])";

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?i-u){text}")).expect("a valid pattern")
}

pub fn names_cells(text: &str) -> bool {
    static ONE: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"{CELL}|\b(?:[a-i]\d[ ,;+<>=-]*){{2,}}\b")));
    let without_ids = || text.split_inclusive(ends_word).filter(|it| !is_id(it.trim_end_matches(ends_word)));
    ONE.is_match(text) && ONE.is_match(&without_ids().collect::<String>())
}

fn ends_word(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"'".contains(symbol)
}

/// Whether a word is a UUID or a hash, whose letters and digits may take turns as they do in a list of cells.
fn is_id(word: &str) -> bool {
    static UUID: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$"));
    let is_hash = word.len() >= 12 && !word.contains('-') && is_hexadecimal(word);
    UUID.is_match(word) || is_hash && !may_be_cells(word.as_bytes().as_chunks().0)
}

/// Whether a word is written like a hash, perhaps in groups.
fn is_hexadecimal(word: &str) -> bool {
    word.len() <= 64
        && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        && word.bytes().any(|byte| byte.is_ascii_digit())
}

/// The cells of a cage or a line touch, and those that lie apart are listed by row or by column.
fn may_be_cells(cells: &[[u8; 2]]) -> bool {
    let touch = |a: &[u8; 2], b: &[u8; 2]| a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) == 1;
    cells.iter().all(|a| cells.iter().any(|b| touch(a, b)))
        || cells.is_sorted_by_key(|cell| cell[0])
        || cells.is_sorted_by_key(|cell| cell[1])
}

/// Judges a line that holds no puzzle. A label such as `Source:` says what the rest is.
pub fn in_line(line: &str, place: Place) -> Remarks {
    let place = if line.trim_start().starts_with(['#', '/']) { Place::Comment } else { place };
    match line.split_once(':').map(|(label, rest)| (Name::new(label), rest)) {
        Some((label, rest)) if label.means_rules() => in_text(rest, Place::Rules),
        Some((label, rest)) if matches!(label.role(), Role::Title | Role::Harmless) && place != Place::Comment => {
            in_text(rest, Place::Title)
        }
        _ => in_text(line, place),
    }
}

pub fn in_text(text: &str, place: Place) -> Remarks {
    static SEVERAL: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"{CELL}[ ,;+-]*(?:{CELL}|r\d)")));
    static FLAG: LazyLock<Regex> = LazyLock::new(|| pattern(r#"([\w-]+)["']? *[:=] *["']?(?:true|yes)\b"#));
    static TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:19|20)\d\d\b|\d:\d\d:\d\d"));
    let pieces = text.split(ends_word);
    if let Some(piece) = pieces.clone().find(|piece| may_be_puzzle(piece, place)) {
        return Remarks { may_be_puzzle: true, ..Remarks::not_understood(piece) };
    }
    let numbers = if TIME.is_match(text) { 0 } else { most_numbers_in_a_row(text) };
    let has_flag = FLAG.captures_iter(text).any(|flag| Name::new(&flag[1]).role() != Role::Harmless);
    // A comment may well speak of a cell, but a list of them is data.
    let has_cells = if place == Place::Comment { SEVERAL.is_match(text) } else { names_cells(text) };
    if has_flag || has_cells || numbers >= 4 && place == Place::Alone {
        return Remarks::not_understood(text);
    }
    let (words, mut remarks) = (vocabulary::words(text), Remarks::default());
    let has = |list| words.iter().any(|word| is_among(list, word));
    let states_rule =
        || place == Place::Rules || has(TALK) || names_cells(text) || numbers >= 2 && place == Place::Alone;
    for Mention { word, excuses, is_name } in vocabulary::mentions(&words) {
        let cause = match place {
            Place::Rules => Unreadable::Prose(word.into()),
            _ => Unreadable::NotUnderstood(text.trim().into()),
        };
        let is_only_a_name = is_name && words.len() <= 3 && place != Place::Title;
        remarks.add(&Remarks::new(cause, is_only_a_name || states_rule(), excuses));
    }
    // A link that is harmless beside a puzzle may still be the puzzle of a solution.
    for link in pieces.filter_map(as_link).take(1) {
        remarks.add(&Remarks::new(Unreadable::NotUnderstood(link.into()), false, HAS_EMPTY_CELLS));
    }
    let is_sentence = place == Place::Rules || place != Place::Comment && has("must cannot") && has("cell digit");
    if is_sentence && remarks.firm().is_none() && !words.iter().all(|word| is_among(CLASSIC, word)) {
        return Remarks::not_understood(text);
    }
    remarks
}

fn most_numbers_in_a_row(text: &str) -> usize {
    let pieces: Vec<&str> =
        text.split(|it: char| !it.is_alphanumeric() && it != '.').filter(|it| !it.is_empty()).collect();
    pieces.split(|piece| piece.parse::<u16>().is_err()).map(<[_]>::len).max().unwrap_or(0)
}

/// The word without its scheme, if it is a link to more than a site.
pub fn as_link(word: &str) -> Option<&str> {
    let link = word.split_once("://").map_or(word, |(_, link)| link);
    let (site, path) = link.split_once(['/', '?', '#'])?;
    let is_site = site.rsplit_once('.').is_some_and(|(name, end)| {
        name.contains(char::is_alphabetic)
            && end.len() >= 2
            && end.bytes().all(|byte| byte.is_ascii_lowercase() && byte != b'x')
    });
    ((is_site || link != word) && path.contains(char::is_alphanumeric)).then_some(link)
}

fn may_be_puzzle(word: &str, place: Place) -> bool {
    match (as_link(word), place) {
        (_, Place::Comment) => false,
        (Some(link), Place::Title) => link.split_once(['?', '#']).is_some_and(|(_, rest)| is_packed(rest)),
        (link, _) => link.is_some() || is_packed(word),
    }
}

/// Whether a word is too long or too mixed to be words of a language, and is no hash or UUID.
fn is_packed(word: &str) -> bool {
    let bytes = word.as_bytes();
    let class = |byte: &u8| (byte.is_ascii_lowercase(), byte.is_ascii_uppercase(), byte.is_ascii_digit());
    let changes = || bytes.chunk_by(|a, b| class(a) == class(b)).filter(|run| run[0].is_ascii_alphanumeric()).count();
    bytes.len() >= 32
        && !is_hexadecimal(word)
        && bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count() >= 8
        && (bytes.len() >= 64 || changes() >= 14 || bytes.iter().all(u8::is_ascii_alphanumeric))
}
