use crate::Rating;
use crate::named::enum_with_ids;

/// Makes the enum and its tables from one list, so that no technique can be missing from either.
macro_rules! techniques {
    ($($(#[$doc:meta])* $name:ident => ($id:literal, $tenths:literal, $family:ident),)*) => {
        enum_with_ids! {
            /// A way in which a person deduces a digit or rules out candidates. They are declared from easiest to hardest.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            pub enum Technique { $($(#[$doc])* $name => $id,)* }
        }

        impl Technique {
            pub fn min_rating(self) -> Rating {
                match self {
                    $(Self::$name => Rating($tenths),)*
                }
            }

            pub fn family(self) -> Family {
                match self {
                    $(Self::$name => Family::$family,)*
                }
            }
        }
    };
}

// Each with its id, its lowest rating in tenths, and its family. One that is not on the ladder of ratings stands beside
// the steps that feel alike.
techniques! {
    FullHouse => ("full_house", 10, Singles),
    CageRemainder => ("cage_remainder", 10, Cages),
    HiddenSingle => ("hidden_single", 12, Singles),
    ConstraintSingle => ("constraint_single", 12, Constraints),
    ConstraintLimit => ("constraint_limit", 12, Constraints),
    DirectPointing => ("direct_pointing", 17, Intersections),
    DirectClaiming => ("direct_claiming", 19, Intersections),
    DirectHiddenPair => ("direct_hidden_pair", 20, Subsets),
    RuleOf45 => ("rule_of_45", 20, Cages),
    NakedSingle => ("naked_single", 23, Singles),
    DirectHiddenTriple => ("direct_hidden_triple", 25, Subsets),
    CageCombination => ("cage_combination", 26, Cages),
    ConstraintCombination => ("constraint_combination", 26, Constraints),
    Pointing => ("pointing", 26, Intersections),
    Claiming => ("claiming", 28, Intersections),
    Intersection => ("intersection", 29, Intersections),
    CageIntersection => ("cage_intersection", 29, Cages),
    ConstraintIntersection => ("constraint_intersection", 29, Constraints),
    NakedPair => ("naked_pair", 30, Subsets),
    XWing => ("x_wing", 32, Fish),
    HiddenPair => ("hidden_pair", 34, Subsets),
    HiddenCage => ("hidden_cage", 34, Cages),
    NakedTriple => ("naked_triple", 36, Subsets),
    Swordfish => ("swordfish", 38, Fish),
    RemotePair => ("remote_pair", 39, Colouring),
    HiddenTriple => ("hidden_triple", 40, Subsets),
    Skyscraper => ("skyscraper", 40, SingleDigit),
    TwoStringKite => ("two_string_kite", 41, SingleDigit),
    TurbotFish => ("turbot_fish", 42, SingleDigit),
    XyWing => ("xy_wing", 42, Wings),
    FinnedXWing => ("finned_x_wing", 42, Fish),
    GroupedTurbotFish => ("grouped_turbot_fish", 43, SingleDigit),
    EmptyRectangle => ("empty_rectangle", 43, SingleDigit),
    XyzWing => ("xyz_wing", 44, Wings),
    WWing => ("w_wing", 44, Wings),
    UniqueRectangle => ("unique_rectangle", 45, Uniqueness),
    ConstraintChain => ("constraint_chain", 45, Constraints),
    UniqueLoop => ("unique_loop", 46, Uniqueness),
    HiddenRectangle => ("hidden_rectangle", 46, Uniqueness),
    AvoidableRectangle => ("avoidable_rectangle", 46, Uniqueness),
    SimpleColouring => ("simple_colouring", 48, Colouring),
    NakedQuad => ("naked_quad", 50, Subsets),
    FinnedSwordfish => ("finned_swordfish", 51, Fish),
    Jellyfish => ("jellyfish", 52, Fish),
    HiddenQuad => ("hidden_quad", 54, Subsets),
    ThreeStrongLinks => ("three_strong_links", 54, SingleDigit),
    WxyzWing => ("wxyz_wing", 55, Wings),
    FinnedJellyfish => ("finned_jellyfish", 55, Fish),
    UniversalGrave => ("bivalue_universal_grave", 56, Uniqueness),
    MultiColouring => ("multi_colouring", 58, Colouring),
    AlignedPairExclusion => ("aligned_pair_exclusion", 62, AlmostLockedSets),
    VwxyzWing => ("vwxyz_wing", 62, Wings),
    SueDeCoq => ("sue_de_coq", 63, AlmostLockedSets),
    XCycle => ("x_cycle", 65, Chains),
    YCycle => ("y_cycle", 65, Chains),
    XChain => ("x_chain", 66, Chains),
    XyChain => ("xy_chain", 66, Chains),
    AlsXz => ("als_xz", 67, AlmostLockedSets),
    Medusa => ("medusa", 68, Colouring),
    MixedCycle => ("mixed_cycle", 70, Chains),
    ForcingChain => ("forcing_chain", 70, Chains),
    AlternatingChain => ("alternating_chain", 70, Chains),
    AlsXyWing => ("als_xy_wing", 72, AlmostLockedSets),
    DeathBlossom => ("death_blossom", 73, AlmostLockedSets),
    AlsChain => ("als_chain", 74, AlmostLockedSets),
    Nishio => ("nishio", 75, Forcing),
    CellForcingChain => ("cell_forcing_chain", 80, Forcing),
    RegionForcingChain => ("region_forcing_chain", 80, Forcing),
    DynamicContradictionChain => ("dynamic_contradiction_chain", 85, Forcing),
    DynamicDoubleChain => ("dynamic_double_chain", 85, Forcing),
    DynamicCellChain => ("dynamic_cell_chain", 85, Forcing),
    DynamicRegionChain => ("dynamic_region_chain", 85, Forcing),
}

enum_with_ids! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Family {
        Singles => "singles",
        Cages => "cages",
        Constraints => "constraints",
        Intersections => "intersections",
        Subsets => "subsets",
        Fish => "fish",
        SingleDigit => "single_digit",
        Wings => "wings",
        Colouring => "colouring",
        Uniqueness => "uniqueness",
        Chains => "chains",
        AlmostLockedSets => "almost_locked_sets",
        Forcing => "forcing",
    }
}
