//! Which symbols a grid uses for its digits.

use engine::Grid;

use super::token::Token;

/// The characters with which a file writes the digits of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    /// 1 to 9, and letters from `A` for 10.
    Digits,
    /// 1 to 9, letters from `A` for 10, and 0 for the highest digit, as in a 16×16 in `0`–`F`.
    FromZero,
    /// Only letters, from `A` for 1.
    Letters,
}

impl Symbols {
    /// Guesses the symbols from all the cells of a grid.
    pub(super) fn of(tokens: &[Token], size: u8) -> Self {
        let count = |test: &dyn Fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
        let is_only_a_letter =
            |token: &Token| Self::Digits.value(token, size).is_none() && Self::Letters.value(token, size).is_some();
        if count(&Token::is_digit) <= 1 && count(&is_only_a_letter) > 1 {
            return Self::Letters;
        }
        let zeros = count(&|token| *token == Token::Symbol('0'));
        if zeros == 0 || zeros > usize::from(size) {
            return Self::Digits;
        }
        let highest = count(&|token| Self::Digits.value(token, size) == Some(size));
        let marks = count(&|token| token.is_mark() || Self::Digits.value(token, size).is_none());
        let is_zero_a_digit = match size {
            // A single `G` among several zeros is taken for a typing error.
            12.. => (highest == 0 || highest == 1 && zeros > 2) && (marks > 1 || zeros == usize::from(size)),
            _ => highest == 0 && zeros > 1 && marks > zeros,
        };
        if is_zero_a_digit { Self::FromZero } else { Self::Digits }
    }

    /// The token's digit, or 0 for an empty cell. `None` if it is neither in a grid of this size.
    pub(super) fn value(self, token: &Token, size: u8) -> Option<u8> {
        let value = match (self, token) {
            _ if token.is_mark() => return Some(0),
            (Self::FromZero, Token::Symbol('0')) => return Some(size),
            (_, Token::Symbol('0')) => 0,
            (Self::Letters, _) => token.letter()?,
            (_, Token::Symbol(symbol)) => symbol.to_digit(17)? as u8,
            (_, Token::Number(number)) => *number,
            _ => return None,
        };
        Some(value).filter(|&value| value <= size - u8::from(self == Self::FromZero))
    }

    /// Writes a grid in these symbols on one line, with `.` for an empty cell.
    pub fn spell(self, grid: &Grid) -> String {
        let (mut line, size) = (grid.values(), grid.size());
        for value in &mut line {
            *value = match (self, *value) {
                (_, 0) => b'.',
                (Self::FromZero, value) if value == size => b'0',
                (Self::Letters, value) => b'A' - 1 + value,
                (_, value @ ..=9) => b'0' + value,
                (_, value) => b'A' - 10 + value,
            };
        }
        String::from_utf8(line).unwrap_or_default()
    }
}
