//! One file for each kind of constraint, or for two that mirror each other.

mod areas {
    pub mod cage;
    pub mod disjoint_groups;
    pub mod extra_group;
    pub mod leaps;
    pub mod little_killer;
    pub mod quadruple;
    pub mod sandwich;
}
mod cells {
    pub mod candidates;
    pub mod extremes;
    pub mod parity;
}
mod lines {
    pub mod arrow;
    pub mod between;
    pub mod palindrome;
    pub mod region_sum;
    pub mod renban;
    pub mod thermometer;
    pub mod whisper;
}
mod pairs {
    pub mod difference;
    pub mod greater_than;
    pub mod ratio;
    pub mod sum;
}

pub use self::areas::{
    cage::*, disjoint_groups::*, extra_group::*, leaps::*, little_killer::*, quadruple::*, sandwich::*,
};
pub use self::cells::{candidates::*, extremes::*, parity::*};
pub use self::lines::{arrow::*, between::*, palindrome::*, region_sum::*, renban::*, thermometer::*, whisper::*};
pub use self::pairs::{difference::*, greater_than::*, ratio::*, sum::*};
use super::Kind;

/// Every kind. A kind's index here is stored in records and puzzle codes, so add new kinds at the end.
pub static ALL: &[&Kind] = &[
    &EXTRA_GROUP,
    &CAGE,
    &ANTI_KNIGHT,
    &ANTI_KING,
    &DISJOINT_GROUPS,
    &NON_CONSECUTIVE,
    &THERMOMETER,
    &GREATER_THAN,
    &ARROW,
    &DIFFERENCE,
    &RATIO,
    &SUM,
    &NO_OTHER_RATIO,
    &NO_OTHER_SUM,
    &WHISPER,
    &RENBAN,
    &PALINDROME,
    &BETWEEN,
    &REGION_SUM,
    &QUADRUPLE,
    &LITTLE_KILLER,
    &SANDWICH,
    &ODD,
    &EVEN,
    &CANDIDATES,
    &MINIMUM,
    &MAXIMUM,
];

impl crate::Named for &'static super::Kind {
    const MEMBERS: &[Self] = ALL;

    fn name(self) -> &'static str {
        self.id
    }
}
