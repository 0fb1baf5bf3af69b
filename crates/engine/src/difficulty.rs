//! How hard a puzzle is: a rating, and the five bands that ratings fall into.

use std::fmt;
use std::ops::RangeInclusive;

use super::named::enum_with_ids;

/// A rating on Sudoku Explainer's scale, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub u8);

impl Rating {
    /// 1.0, the rating of the easiest step.
    pub const LOWEST: Self = Self(10);
    /// 9.0, the highest rating that the solver gives. A harder puzzle has no rating.
    pub const HIGHEST: Self = Self(90);

    /// The rating as people write it, such as 4.5.
    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Rounds a number to the nearest tenth. `None` outside Explainer's scale, which runs to 12.
    pub fn from_f64(number: f64) -> Option<Self> {
        (0.0..=12.0).contains(&number).then(|| Self((number * 10.0).round() as u8))
    }

    /// The rating raised by some tenths.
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
    /// A band of ratings. The numbers of the members are stored, so never change one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Difficulty {
        /// Rated up to 1.2.
        Easy = 0 => "easy",
        /// Rated from 1.5 to 2.3.
        Medium = 1 => "medium",
        /// Rated from 2.5 to 4.4.
        Hard = 2 => "hard",
        /// Rated from 4.5 to 6.4.
        Expert = 3 => "expert",
        /// Rated 6.5 or more, or too hard to rate.
        Master = 4 => "master",
    }
}

impl Difficulty {
    /// The ratings of this difficulty.
    pub fn band(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating::LOWEST..=Rating(12),
            Self::Medium => Rating(15)..=Rating(23),
            Self::Hard => Rating(25)..=Rating(44),
            Self::Expert => Rating(45)..=Rating(64),
            Self::Master => Rating(65)..=Rating::HIGHEST,
        }
    }

    /// The difficulty of a rating. A puzzle that is too hard to rate is `Master`.
    pub fn of(rating: Option<Rating>) -> Self {
        let fits = |difficulty: &Self| rating.is_some_and(|rating| rating <= *difficulty.band().end());
        Self::ALL.iter().copied().find(fits).unwrap_or(Self::Master)
    }
}
