use std::fmt;
use std::ops::RangeInclusive;

use super::named::enum_with_ids;

/// A rating on Sudoku Explainer's scale, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub u8);

impl Rating {
    pub const LOWEST: Self = Self(10);
    /// Where the ladder of techniques ends.
    pub const HIGHEST: Self = Self(90);

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// To the nearest tenth. `None` outside Explainer's scale.
    pub fn from_f64(number: f64) -> Option<Self> {
        (0.0..=12.0).contains(&number).then(|| Self((number * 10.0).round() as u8))
    }

    pub fn plus(self, tenths: u8) -> Self {
        Self(self.0.saturating_add(tenths))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

enum_with_ids! {
    /// The numbers are stored; never change one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Difficulty {
        Easy = 0 => "easy",
        Medium = 1 => "medium",
        Hard = 2 => "hard",
        Expert = 3 => "expert",
        Master = 4 => "master",
    }
}

impl Difficulty {
    pub fn band(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating::LOWEST..=Rating(12),
            Self::Medium => Rating(15)..=Rating(23),
            Self::Hard => Rating(25)..=Rating(44),
            Self::Expert => Rating(45)..=Rating(64),
            Self::Master => Rating(65)..=Rating::HIGHEST,
        }
    }

    /// A puzzle beyond the ladder has no rating, and is `Master`.
    pub fn of(rating: Option<Rating>) -> Self {
        let fits = |difficulty: &Self| rating.is_some_and(|rating| rating <= *difficulty.band().end());
        Self::ALL.iter().copied().find(fits).unwrap_or(Self::Master)
    }
}
