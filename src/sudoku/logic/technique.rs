use crate::sudoku::Rating;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Technique {
    FullHouse,
    CageRemainder,
    HiddenSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    RuleOf45,
    NakedSingle,
    DirectHiddenTriple,
    CageCombination,
    Pointing,
    Claiming,
    Intersection,
    CageIntersection,
    NakedPair,
    XWing,
    HiddenPair,
    HiddenCage,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    XyWing,
    GroupedTurbotFish,
    XyzWing,
    UniqueRectangle,
    UniqueLoop,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    ThreeStrongLinks,
    WxyzWing,
    UniversalGrave,
    AlignedPairExclusion,
    VwxyzWing,
    XCycle,
    YCycle,
    XChain,
    MixedCycle,
    ForcingChain,
    Nishio,
    CellForcingChain,
    RegionForcingChain,
    DynamicContradictionChain,
    DynamicDoubleChain,
    DynamicCellChain,
    DynamicRegionChain,
}

/// Each technique with its id and its lowest rating in tenths, in the order of the enum.
const CATALOGUE: &[(Technique, &str, u8)] = &[
    (Technique::FullHouse, "full_house", 10),
    (Technique::CageRemainder, "cage_remainder", 10),
    (Technique::HiddenSingle, "hidden_single", 12),
    (Technique::DirectPointing, "direct_pointing", 17),
    (Technique::DirectClaiming, "direct_claiming", 19),
    (Technique::DirectHiddenPair, "direct_hidden_pair", 20),
    (Technique::RuleOf45, "rule_of_45", 20),
    (Technique::NakedSingle, "naked_single", 23),
    (Technique::DirectHiddenTriple, "direct_hidden_triple", 25),
    (Technique::CageCombination, "cage_combination", 26),
    (Technique::Pointing, "pointing", 26),
    (Technique::Claiming, "claiming", 28),
    (Technique::Intersection, "intersection", 29),
    (Technique::CageIntersection, "cage_intersection", 29),
    (Technique::NakedPair, "naked_pair", 30),
    (Technique::XWing, "x_wing", 32),
    (Technique::HiddenPair, "hidden_pair", 34),
    (Technique::HiddenCage, "hidden_cage", 34),
    (Technique::NakedTriple, "naked_triple", 36),
    (Technique::Swordfish, "swordfish", 38),
    (Technique::HiddenTriple, "hidden_triple", 40),
    (Technique::Skyscraper, "skyscraper", 40),
    (Technique::TwoStringKite, "two_string_kite", 41),
    (Technique::TurbotFish, "turbot_fish", 42),
    (Technique::XyWing, "xy_wing", 42),
    (Technique::GroupedTurbotFish, "grouped_turbot_fish", 43),
    (Technique::XyzWing, "xyz_wing", 44),
    (Technique::UniqueRectangle, "unique_rectangle", 45),
    (Technique::UniqueLoop, "unique_loop", 46),
    (Technique::NakedQuad, "naked_quad", 50),
    (Technique::Jellyfish, "jellyfish", 52),
    (Technique::HiddenQuad, "hidden_quad", 54),
    (Technique::ThreeStrongLinks, "three_strong_links", 54),
    (Technique::WxyzWing, "wxyz_wing", 55),
    (Technique::UniversalGrave, "bivalue_universal_grave", 56),
    (Technique::AlignedPairExclusion, "aligned_pair_exclusion", 62),
    (Technique::VwxyzWing, "vwxyz_wing", 62),
    (Technique::XCycle, "x_cycle", 65),
    (Technique::YCycle, "y_cycle", 65),
    (Technique::XChain, "x_chain", 66),
    (Technique::MixedCycle, "mixed_cycle", 70),
    (Technique::ForcingChain, "forcing_chain", 70),
    (Technique::Nishio, "nishio", 75),
    (Technique::CellForcingChain, "cell_forcing_chain", 80),
    (Technique::RegionForcingChain, "region_forcing_chain", 80),
    (Technique::DynamicContradictionChain, "dynamic_contradiction_chain", 85),
    (Technique::DynamicDoubleChain, "dynamic_double_chain", 85),
    (Technique::DynamicCellChain, "dynamic_cell_chain", 85),
    (Technique::DynamicRegionChain, "dynamic_region_chain", 85),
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
