use crate::sudoku::Rating;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Technique {
    FullHouse,
    HiddenSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    Intersection,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    XyWing,
    GroupedTurbotFish,
    XyzWing,
}

/// Each technique with its id and its lowest rating in tenths, in the order of the enum.
const CATALOGUE: &[(Technique, &str, u8)] = &[
    (Technique::FullHouse, "full_house", 10),
    (Technique::HiddenSingle, "hidden_single", 12),
    (Technique::DirectPointing, "direct_pointing", 17),
    (Technique::DirectClaiming, "direct_claiming", 19),
    (Technique::DirectHiddenPair, "direct_hidden_pair", 20),
    (Technique::NakedSingle, "naked_single", 23),
    (Technique::DirectHiddenTriple, "direct_hidden_triple", 25),
    (Technique::Pointing, "pointing", 26),
    (Technique::Claiming, "claiming", 28),
    (Technique::Intersection, "intersection", 29),
    (Technique::NakedPair, "naked_pair", 30),
    (Technique::XWing, "x_wing", 32),
    (Technique::HiddenPair, "hidden_pair", 34),
    (Technique::NakedTriple, "naked_triple", 36),
    (Technique::Swordfish, "swordfish", 38),
    (Technique::HiddenTriple, "hidden_triple", 40),
    (Technique::Skyscraper, "skyscraper", 40),
    (Technique::TwoStringKite, "two_string_kite", 41),
    (Technique::TurbotFish, "turbot_fish", 42),
    (Technique::XyWing, "xy_wing", 42),
    (Technique::GroupedTurbotFish, "grouped_turbot_fish", 43),
    (Technique::XyzWing, "xyz_wing", 44),
];

impl Technique {
    /// From the easiest to the hardest.
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUE.iter().map(|&(technique, ..)| technique)
    }

    pub fn id(self) -> &'static str {
        CATALOGUE[self as usize].1
    }

    pub fn min_rating(self) -> Rating {
        Rating(CATALOGUE[self as usize].2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_follows_the_enum_and_rises() {
        assert!(Technique::all().enumerate().all(|(index, technique)| technique as usize == index));
        assert!(Technique::all().map(Technique::min_rating).is_sorted());
    }
}
