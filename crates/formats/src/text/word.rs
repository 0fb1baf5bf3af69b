//! Reads a puzzle that is written as one word: a run of cells, or a puzzle code.

use engine::code;

use super::Unreadable;
use super::cells::{self, Content, Token};

/// A word with at least this many cells is taken for a whole puzzle, and not for a row.
const SHORTEST_RUN: usize = 20;

const PUNCTUATION: [char; 10] = ['=', '&', '?', '/', ':', '#', '(', ')', '<', '>'];

/// The puzzles in one column of a line, each with its word. Punctuation separates words, unless there is so much of it that it marks the
/// empty cells. `may_be_small` allows 4×4 puzzles.
pub fn in_column(text: &str, may_be_small: bool) -> impl Iterator<Item = (&str, Content)> {
    let whole = cells::in_plain_line(text).or_else(|| in_word(text, may_be_small).filter(|_| is_whole(text)));
    let words = whole.is_none().then(|| {
        let parting = PUNCTUATION.map(|symbol| if text.matches(symbol).nth(11).is_some() { ' ' } else { symbol });
        text.split(parting)
    });
    let parts = words.into_iter().flatten().filter_map(move |word| Some((word, in_word(word, may_be_small)?)));
    whole.map(|content| (text, content)).into_iter().chain(parts)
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
    // Puzzle codes start with `AQ`, `Ag` or `Aw`. So do ordinary words with the last two, so a short one must also decode.
    let may_be_word = word.starts_with("Ag") || word.starts_with("Aw");
    let starts_as_code = word.starts_with("AQ") || may_be_word && (word.len() > 30 || code::decode(word).is_ok());
    if starts_as_code && word.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_".contains(symbol)) {
        let decoded = code::decode(word).map_err(Unreadable::from);
        return Some(decoded.map_or_else(Content::from, |setup| Content::Setup(setup.into())));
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
    let rest = pieces.flat_map(|piece| [Token::Empty].into_iter().chain(piece[1..].chars().map(Token::Symbol)));
    first.chain(rest).collect()
}
