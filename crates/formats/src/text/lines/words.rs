//! Puzzles that are one word of their line, among others: a hash, a rating, a solution.

use engine::code;

use super::row::is_bar;
use crate::text::cells::{self, Token};
use crate::text::found::{Content, Found};
use crate::text::rules::{self, Rules};
use crate::text::{Unreadable, programs};

/// A run of this many cells is no row.
const SHORTEST_RUN: usize = 20;
const PUNCTUATION: [char; 10] = ['=', '&', '?', '/', ':', '#', '(', ')', '<', '>'];

pub fn read(line: usize, text: &str) -> Vec<Found> {
    let setters = programs::f_puzzles::link::read(line, text);
    if !setters.is_empty() {
        return setters;
    }
    if let Some(found) = text.split([' ', '\t', '"']).find_map(|word| programs::solo::read(line, word)) {
        return vec![found];
    }
    let is_separator = |symbol: char| matches!(symbol, ',' | ';' | '"' | '\'' | '\0'..=' ') || is_bar(symbol);
    let columns: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let (mut found, mut regions, mut strange) = (Vec::new(), None, None);
    for (column, &word) in columns.iter().enumerate() {
        if let Some(in_link) = programs::link::read(line, word) {
            found.extend(in_link);
        } else if let Some(map) = rules::region_map(word.as_bytes()).filter(|_| columns.len() > 1) {
            regions = Some(map);
        } else {
            let before = found.len();
            found.extend(in_column(word, columns.len() > 1).map(|content| Found::new(line, content)));
            strange = strange.or((found.len() == before && word.len() >= 81).then_some((column + 1, word)));
        }
    }
    // The solution never stands in for a puzzle that is not understood.
    if let Some((column, word)) = strange.filter(|_| found.iter().all(Found::is_full))
        && (!found.is_empty() || word.len() == 81 && word.contains(char::is_alphanumeric))
    {
        return vec![Found::unreadable(line, Unreadable::Column(column))];
    }
    if let Some(regions) = regions {
        let rules = Ok(Rules::of_regions(regions));
        found.iter_mut().for_each(|found| found.obey(&rules));
    }
    without_companions(found)
}

fn without_companions(mut found: Vec<Found>) -> Vec<Found> {
    if found.len() > 1 {
        if found.iter().any(Found::is_open) {
            found.retain(|found| !found.is_doubtful());
        }
        if !found.iter().all(Found::is_full) {
            found.retain(|found| !found.is_full());
        }
        found.dedup_by(|later, puzzle| puzzle.is_open() && puzzle.leads_to(later));
    }
    found
}

/// Punctuation parts words, unless there is so much of it that it marks the empty cells.
pub fn in_column(text: &str, may_be_small: bool) -> impl Iterator<Item = Content> {
    let whole = cells::in_plain_line(text).or_else(|| in_word(text, may_be_small).filter(|_| is_whole(text)));
    let words = whole.is_none().then(|| {
        let parting = PUNCTUATION.map(|symbol| if text.matches(symbol).nth(11).is_some() { ' ' } else { symbol });
        text.split(parting)
    });
    whole.into_iter().chain(words.into_iter().flatten().filter_map(move |word| in_word(word, may_be_small)))
}

fn is_whole(text: &str) -> bool {
    cells::size_for(text.chars().count()).is_some()
}

fn in_word(word: &str, may_be_small: bool) -> Option<Content> {
    if is_rounded(word) {
        return Some(Unreadable::Rounded(word.chars().take(30).collect()).into());
    }
    if word.len() < 12 {
        return None;
    }
    // Ordinary words begin as the second format does.
    let starts_as_code =
        word.starts_with("AQ") || word.starts_with("Ag") && (word.len() > 30 || code::decode(word).is_ok());
    if starts_as_code && word.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_".contains(symbol)) {
        return Some(
            code::decode(word).map_or_else(|cause| Unreadable::from(cause).into(), |setup| Content::Code(setup.into())),
        );
    }
    // After a puzzle with zeros, a dot ends the sentence.
    let sentence = word.strip_suffix('.').filter(|rest| is_whole(rest) && rest.contains('0') && !rest.contains('.'));
    let word = sentence.unwrap_or(word);
    let tokens = tokens(word);
    let is_puzzle = match tokens.len() {
        16 => may_be_small && cells::are_small(&tokens) && tokens.iter().any(Token::is_digit),
        ..SHORTEST_RUN => false,
        _ if is_whole(word) && tokens.iter().all(|token| matches!(token, Token::Symbol('.' | '0'))) => true,
        _ => {
            let clues = tokens.iter().filter(|token| token.is_digit() || token.letter().is_some()).count();
            clues >= if cells::size_for(tokens.len()).is_some() { 1 } else { 4 }
        }
    };
    (is_puzzle && cells::are_cells(&tokens)).then(|| cells::in_line(&tokens))
}

fn is_rounded(word: &str) -> bool {
    let power = word.len().checked_sub(4).and_then(|start| word.get(start..));
    power.is_some_and(|power| power.starts_with("E+") || power.starts_with("e+"))
        && word.parse::<f64>().is_ok_and(|number| number > 1e9)
}

/// In HoDoKu's lines, `+5` is a digit that the player has placed, which is no given.
fn tokens(word: &str) -> Vec<Token> {
    let mut pieces = word.split('+');
    let has_placed = word.contains('+')
        && !is_whole(word)
        && pieces.clone().skip(1).all(|piece| piece.starts_with(|symbol: char| symbol.is_ascii_digit()));
    if !has_placed {
        return word.chars().map(Token::Symbol).collect();
    }
    let first = pieces.next().unwrap_or_default().chars().map(Token::Symbol);
    first
        .chain(pieces.flat_map(|piece| [Token::Empty].into_iter().chain(piece[1..].chars().map(Token::Symbol))))
        .collect()
}
