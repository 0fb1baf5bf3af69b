use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;

use crate::play::DailyKey;
use crate::sudoku::LEVELS;

/// 96 random bits, written in hexadecimal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub [u8; 12]);

pub type PlayerId = Id;
pub type GameId = Id;

impl Id {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// The id as text, without allocating.
    pub fn spell(self, digits: &mut [u8; 24]) -> &str {
        let digit = |half: u8| half + if half < 10 { b'0' } else { b'a' - 10 };
        digits.copy_from_slice(self.0.map(|byte| [digit(byte >> 4), digit(byte & 15)]).as_flattened());
        str::from_utf8(digits).unwrap_or_default()
    }

    /// A daily puzzle and its board are stored under this, as a player's data is under theirs. Never change it.
    pub fn of_daily(DailyKey { date, level }: DailyKey) -> Self {
        let ([high, low], month, day) = (date.year().to_be_bytes(), date.month() as u8, date.day() as u8);
        Self([
            b'd',
            b'a',
            b'i',
            b'l',
            b'y',
            high,
            low,
            month,
            day,
            level.variant as u8,
            level.size,
            level.difficulty as u8,
        ])
    }

    /// The way back from [`Self::of_daily`].
    pub fn daily_key(self) -> Option<DailyKey> {
        let [b'd', b'a', b'i', b'l', b'y', high, low, month, day, ..] = self.0 else { return None };
        let date = Date::new(i16::from_be_bytes([high, low]), month as i8, day as i8).ok()?;
        LEVELS.iter().map(|level| DailyKey { date, level: level.key }).find(|&key| Self::of_daily(key) == self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.spell(&mut [0; 24]))
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for Id {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut bytes = [0; 12];
        hex::decode_to_slice(text, &mut bytes)?;
        Ok(Self(bytes))
    }
}
