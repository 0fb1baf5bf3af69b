//! The cells of one line, whatever separates them.

use super::fields;
use crate::text::cells::{self, Token, are_cells};

/// The longest row: sixteen cells and a label.
const WIDEST: usize = 17;

pub struct Row {
    pub line: usize,
    pub cells: Vec<Token>,
    /// Its cells are the fields of a spreadsheet.
    pub is_delimited: bool,
    pub follows_gap: bool,
    /// The line as it is written, in case it turns out to be no row of a grid.
    pub text: String,
}

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊')
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || is_bar(symbol) || matches!(symbol, ',' | ';' | '"' | '\'' | '[' | ']' | '{' | '}')
}

impl Row {
    pub fn read(line: usize, text: &str) -> Option<Self> {
        if let Some(cells) = between_bars(text) {
            return Some(Self::of(line, cells, false));
        }
        let text = without_label(text);
        let whole = Self::whole(line, text);
        if whole.as_ref().is_some_and(|row| matches!(row.cells.len(), 9 | 81)) {
            return whole;
        }
        let uncommented = text.split_once("//").or_else(|| text.split_once('#'));
        let mut readings: Vec<Self> =
            uncommented.and_then(|(cells, _)| Self::whole(line, cells)).into_iter().chain(whole).collect();
        if !readings.iter().any(Self::fits) {
            // A byte of an unknown encoding that is no cell is a space.
            readings
                .extend(text.contains('\u{fffd}').then(|| Self::whole(line, &text.replace('\u{fffd}', " "))).flatten());
            readings.extend(between_boxes(text).map(|cells| Self::of(line, cells, false)));
        }
        readings.into_iter().min_by_key(|row| !row.fits())
    }

    fn of(line: usize, cells: Vec<Token>, is_delimited: bool) -> Self {
        Self { line, cells, is_delimited, follows_gap: false, text: String::new() }
    }

    fn whole(line: usize, text: &str) -> Option<Self> {
        let delimited = in_fields(text).map(|cells| Self::of(line, cells, true));
        let separated = delimited.or_else(|| in_words(text).map(|cells| Self::of(line, cells, false)));
        let packed = || in_characters(text).map(|cells| Self::of(line, cells, false));
        match separated {
            Some(row) if row.has_runs() => packed().filter(Self::fits).or(Some(row)),
            row => row.or_else(packed),
        }
    }

    fn fits(&self) -> bool {
        cells::is_size(self.cells.len()) || cells::size_for(self.cells.len()).is_some()
    }

    /// Whether its few words may each be several cells.
    fn has_runs(&self) -> bool {
        let words = || self.cells.iter().filter(|token| **token != Token::Empty);
        words().any(|token| matches!(token, Token::Other(_) | Token::Number(_)))
            && (self.cells.len() < 9 || words().count() == 1 && !matches!(words().next(), Some(Token::Number(_))))
    }

    fn clues(&self) -> usize {
        let is_clue = |token: &&Token| match token {
            Token::Symbol(symbol) => matches!(symbol, '1'..='9') || token.letter().is_some_and(|letter| letter != 15),
            other => **other != Token::Empty,
        };
        self.cells.iter().filter(is_clue).count()
    }

    /// Whether the line has nothing but delimiters.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|token| *token == Token::Empty)
    }

    /// Whether only one cell is filled, with a word, as in the title row of a spreadsheet.
    pub fn is_one_word(&self) -> bool {
        let mut filled = self.cells.iter().filter(|token| **token != Token::Empty);
        matches!((filled.next(), filled.next()), (Some(Token::Other(_)), None))
    }

    /// Whether the line is a part of a frame: strokes that cannot be an empty row.
    pub fn is_frame(&self) -> bool {
        if self.cells.len() > WIDEST {
            let is_empty_grid = self.cells.iter().all(|token| matches!(token, Token::Symbol('0' | '.')));
            return !self.is_blank()
                && if self.fits() { self.clues() == 0 && !is_empty_grid } else { self.clues() < 4 };
        }
        let strokes = || self.cells.iter().filter(|token| !matches!(token, Token::Empty | Token::Symbol('0')));
        let unlike = cells::commonest(strokes()).map_or(0, |(_, times)| strokes().count() - times);
        let has_joint = strokes().any(|token| matches!(token, Token::Symbol('+' | '\u{2500}'..='\u{257f}')));
        self.clues() == 0 && unlike > usize::from(!has_joint)
    }

    /// Its only symbol, if that could draw a frame as well as mark an empty cell.
    pub fn stroke(&self) -> Option<&Token> {
        let first = self.cells.first().filter(|first| matches!(first, Token::Symbol(it) if !it.is_alphanumeric()))?;
        let is_dot = matches!(first, Token::Symbol('.' | '·'));
        (!is_dot && !self.is_delimited && self.cells.iter().all(|token| token == first)).then_some(first)
    }

    /// Whether the row only numbers or letters the columns, perhaps after a corner cell.
    pub fn is_header(&self) -> bool {
        let number = |token: &Token| token.letter().map(usize::from).or_else(|| token.text().parse().ok());
        let counts = |tokens: &[Token]| {
            let first = tokens.first().and_then(number).filter(|&first| first <= 1);
            first.is_some_and(|first| tokens.iter().zip(first..).all(|(token, count)| number(token) == Some(count)))
        };
        counts(&self.cells) || !cells::is_size(self.cells.len()) && counts(&self.cells[1..])
    }
}

/// Removes a label such as the one in `Row 1: 5 3 0 …`.
fn without_label(text: &str) -> &str {
    let is_label = |head: &str| {
        let name = head.trim().trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        name.len() < head.trim().len() && ["r", "row"].iter().any(|known| name.trim().eq_ignore_ascii_case(known))
    };
    text.split_once(':').filter(|(head, _)| is_label(head)).map_or(text, |(_, cells)| cells)
}

/// A row of a table in Markdown or LaTeX, perhaps with its label.
fn between_bars(text: &str) -> Option<Vec<Token>> {
    let inside = text.trim().trim_end_matches('.').strip_prefix('|')?.strip_suffix('|')?;
    let cells: Vec<Token> = inside.split('|').map(Token::of_word).collect();
    (matches!(cells.len(), 9 | 10) && cells.iter().all(Token::is_plain)).then_some(cells)
}

fn in_fields(text: &str) -> Option<Vec<Token>> {
    let delimiter = text.chars().find(|symbol| matches!(symbol, ',' | ';' | '\t'))?;
    let fields = fields::split(text, delimiter)?;
    let mut cells: Vec<Token> =
        fields.iter().map(|field| Token::of_word(field.trim_matches([' ', '"', '\'']))).collect();
    // A delimiter may end each cell instead of standing between them.
    let count = cells.len() - 1;
    if cells.iter().position(|token| *token == Token::Empty) == Some(count)
        && (cells::is_size(count) || cells::size_for(count).is_some())
    {
        cells.pop();
    }
    let is_mixed = |token: &Token| match token {
        Token::Symbol(symbol) => is_bar(*symbol),
        Token::Other(text) => text.contains(is_separator) && !text.contains(char::is_alphabetic),
        _ => false,
    };
    (!cells.iter().any(is_mixed) && are_cells(&cells)).then_some(cells)
}

fn in_words(text: &str) -> Option<Vec<Token>> {
    let words = text.split(is_separator).filter(|word| !matches!(*word, "" | "/" | ":"));
    let cells: Vec<Token> = words.map(Token::of_word).collect();
    ((cells.len() >= 8 || cells::is_size(cells.len())) && are_cells(&cells)).then_some(cells)
}

fn in_characters(text: &str) -> Option<Vec<Token>> {
    let cells: Vec<Token> = text.chars().filter(|&it| !is_separator(it) && it != '/').map(Token::Symbol).collect();
    are_cells(&cells).then_some(cells)
}

/// Reads a row as three boxes of three cells, and takes whatever stands between and around them for its frame.
fn between_boxes(text: &str) -> Option<Vec<Token>> {
    let is_cell = |symbol: char| symbol.is_ascii_digit() || cells::is_mark(symbol) || symbol == '\u{fffd}';
    let pieces = text.split(|symbol: char| !is_cell(symbol) && symbol != ' ');
    let boxes: Vec<Vec<Token>> = pieces
        .map(|piece| piece.chars().filter(|&symbol| symbol != ' ').map(Token::Symbol).collect::<Vec<_>>())
        .filter(|cells| !cells.is_empty())
        .collect();
    (boxes.len() == 3 && boxes.iter().all(|cells| cells.len() == 3)).then(|| boxes.concat())
}
