//! One file for each kind of constraint, or for a few that differ only in a detail.

mod areas {
    pub mod cage;
    pub mod clone;
    pub mod disjoint_groups;
    pub mod extra_group;
    pub mod leaps;
    pub mod little_killer;
    pub mod quadruple;
    pub mod sandwich;
    pub mod skyscraper;
    pub mod x_sum;
}
mod cells {
    pub mod candidates;
    pub mod extremes;
    pub mod indexers;
    pub mod parity;
}
mod lines {
    pub mod arrow;
    pub mod between;
    pub mod double_arrow;
    pub mod lockout;
    pub mod nabner;
    pub mod palindrome;
    pub mod region_sum;
    pub mod renban;
    pub mod slow_thermometer;
    pub mod thermometer;
    pub mod thirds;
    pub mod whisper;
    pub mod zipper;
}
mod pairs {
    pub mod difference;
    pub mod greater_than;
    pub mod ratio;
    pub mod sum;
}

pub use self::areas::{
    cage::*, clone::*, disjoint_groups::*, extra_group::*, leaps::*, little_killer::*, quadruple::*, sandwich::*,
    skyscraper::*, x_sum::*,
};
pub use self::cells::{candidates::*, extremes::*, indexers::*, parity::*};
pub use self::lines::{
    arrow::*, between::*, double_arrow::*, lockout::*, nabner::*, palindrome::*, region_sum::*, renban::*,
    slow_thermometer::*, thermometer::*, thirds::*, whisper::*, zipper::*,
};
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
    &SLOW_THERMOMETER,
    &SKYSCRAPER,
    &X_SUM,
    &LOCKOUT,
    &ZIPPER,
    &ENTROPIC,
    &MODULAR,
    &NABNER,
    &DOUBLE_ARROW,
    &CLONE,
    &ROW_INDEXER,
    &COLUMN_INDEXER,
    &BOX_INDEXER,
];

impl crate::Named for &'static super::Kind {
    const MEMBERS: &[Self] = ALL;

    fn name(self) -> &'static str {
        self.id
    }
}

/// The kinds that the variant `mixed` is made of.
pub const MIXED: &[&Kind] = &[&THERMOMETER, &ARROW, &WHISPER, &RENBAN, &DIFFERENCE, &RATIO, &SUM, &SANDWICH];
