//! One cell as it is written, before the grid around it says what it means.

use engine::{Digit, DigitSet};

/// What programs print for a missing value.
const MISSING_VALUES: [&str; 7] = ["-1", "None", "null", "nil", "nan", "NaN", "NA"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    Empty,
    Symbol(char),
    /// A number of 10 or more.
    Number(u8),
    Other(Box<str>),
}

/// Whether a symbol always stands for an empty cell. Other symbols do so only in a grid that repeats them.
pub fn is_mark(symbol: char) -> bool {
    matches!(symbol, '.' | '-' | '_' | '*' | 'x' | 'X' | '·')
}

impl Token {
    pub fn of_word(word: &str) -> Self {
        let word = word.trim();
        let mut symbols = word.chars();
        match (symbols.next(), symbols.next(), symbols.next()) {
            (None, ..) => Self::Empty,
            (Some(only), None, _) => Self::Symbol(only),
            // In a grid whose digits are two characters wide, the mark for an empty cell is doubled.
            (Some(first), Some(second), None) if first == second && is_mark(first) => Self::Empty,
            _ => {
                let whole = word.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'));
                let whole = whole.map_or(word, |(whole, _)| whole);
                match whole.parse() {
                    _ if MISSING_VALUES.contains(&whole) => Self::Empty,
                    Ok(number) if whole.len() <= 2 && !whole.starts_with('+') => Self::of_value(number),
                    // NumPy saves 7 as `7.000000000000000000e+00`.
                    _ => match word.parse::<f64>() {
                        Ok(number) if word.contains("e+0") && f64::from(number as u8) == number => {
                            Self::of_value(number as u8)
                        }
                        _ => Self::Other(word.into()),
                    },
                }
            }
        }
    }

    pub fn of_number(number: f64) -> Self {
        if f64::from(number as u8) == number {
            Self::of_value(number as u8)
        } else {
            Self::of_word(&number.to_string())
        }
    }

    pub fn of_value(value: u8) -> Self {
        char::from_digit(value.into(), 10).map_or(Self::Number(value), Self::Symbol)
    }

    pub fn text(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Symbol(symbol) => symbol.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Other(text) => text.to_string(),
        }
    }

    pub fn is_mark(&self) -> bool {
        matches!(self, Self::Empty) || matches!(self, Self::Symbol(symbol) if is_mark(*symbol))
    }

    /// Whether it is a digit from 1 to 9.
    pub fn is_digit(&self) -> bool {
        matches!(self, Self::Symbol('1'..='9'))
    }

    /// Whether it is a cell in some grid, whatever stands around it.
    pub fn is_plain(&self) -> bool {
        self.is_mark() || matches!(self, Self::Symbol('0'..='9') | Self::Number(..=16))
    }

    /// The letter's position in the alphabet, from 1 for `A` to 16 for `P`. `None` for any other token.
    pub fn letter(&self) -> Option<u8> {
        match self {
            Self::Symbol(symbol @ ('A'..='P' | 'a'..='p')) => Some(*symbol as u8 & 31),
            _ => None,
        }
    }

    /// Pencil marks: digits in rising order, or with signs, as in a forum's `*368` and in `u4` of an `.sdx` file.
    pub fn candidates(&self) -> Option<DigitSet> {
        let text = matches!(self, Self::Number(_) | Self::Other(_)).then(|| self.text())?;
        let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        let set: DigitSet = digits.iter().filter_map(|&digit| Digit::new(digit)).collect();
        let signs = text.chars().count() - digits.len();
        let is_list = if signs == 0 { digits.is_sorted() } else { signs <= 4 && !text.contains('.') };
        (is_list && !set.is_empty() && set.len() == digits.len()).then_some(set)
    }
}

/// The item that comes most often, and how often.
pub fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut items: Vec<T> = items.into_iter().collect();
    let order = engine::order_of(&items);
    let longest = order.chunk_by(|&one, &other| items[one] == items[other]).rev().max_by_key(|run| run.len())?;
    Some((items.swap_remove(longest[0]), longest.len()))
}

/// Whether the tokens are meant as a row or a whole puzzle, though one in ten may be mistyped.
pub fn are_cells(tokens: &[Token]) -> bool {
    let (count, letters) = (tokens.len(), are_letters_digits(tokens));
    let may_list = matches!(count, 8..=10 | 81);
    let is_known = |token: &Token| {
        token.is_plain() || letters && token.letter().is_some() || may_list && token.candidates().is_some()
    };
    let strange = || tokens.iter().filter(|token| !is_known(token));
    let symbols = || strange().filter_map(|token| if let Token::Symbol(symbol) = token { Some(*symbol) } else { None });
    let marks = match commonest(symbols()) {
        Some((_, times @ 2..)) => times,
        // A letter marks empty cells only where it is repeated.
        _ => usize::from(symbols().any(|symbol| !symbol.is_alphabetic())),
    };
    count >= 4 && strange().count() - marks <= (count / 10).max(1)
}

/// Whether the letters among the tokens stand for digits. Letters that mix cases or repeat are taken for words.
fn are_letters_digits(tokens: &[Token]) -> bool {
    let letters = || tokens.iter().filter(|token| token.letter().is_some());
    let (count, capitals) = (letters().count(), letters().filter(|it| matches!(it, Token::Symbol('A'..='P'))).count());
    let repeats = count - letters().fold(0_u32, |seen, it| seen | 1 << it.letter().unwrap_or(0)).count_ones() as usize;
    let stand_alone = || !tokens.iter().any(Token::is_digit) && tokens.iter().any(Token::is_mark);
    match tokens.len() {
        _ if capitals.min(count - capitals) > usize::from(count > 2) => false,
        9 => stand_alone() && repeats == 0,
        11..=17 => repeats <= 1,
        81 => stand_alone(),
        length => length >= 130,
    }
}
