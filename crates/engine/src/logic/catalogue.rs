//! The list of solving techniques, and their families.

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
            /// The rating of the technique's easiest form.
            pub fn min_rating(self) -> Rating {
                match self {
                    $(Self::$name => Rating($tenths),)*
                }
            }

            /// The family that it belongs to.
            pub fn family(self) -> Family {
                match self {
                    $(Self::$name => Family::$family,)*
                }
            }
        }
    };
}

// Each technique with its id, its lowest rating in tenths, and its family. One that only the coach uses has no rating
// in Sudoku Explainer, and gets that of techniques which are about as hard.
techniques! {
    /// A group has one empty cell left, which takes the one digit that the group lacks.
    FullHouse => ("full_house", 10, Singles),
    /// A cage has one empty cell left, which takes what is missing from its sum.
    CageRemainder => ("cage_remainder", 10, Cages),
    /// A digit has only one place left in a group.
    HiddenSingle => ("hidden_single", 12, Singles),
    /// A constraint and the digits on the board leave a cell one candidate.
    ConstraintSingle => ("constraint_single", 12, Constraints),
    /// A constraint rules out some candidates by itself, or with the digits on the board.
    ConstraintLimit => ("constraint_limit", 12, Constraints),
    /// A digit's places in a box lie on one line, which leaves it a single place in another box.
    DirectPointing => ("direct_pointing", 17, Intersections),
    /// A digit's places on a line lie in one box, which leaves it a single place on another line.
    DirectClaiming => ("direct_claiming", 19, Intersections),
    /// Two digits take up two cells of a group, which leaves a third digit a single place there.
    DirectHiddenPair => ("direct_hidden_pair", 20, Subsets),
    /// Every row, column and box adds up to 45, so the cages there give away the one cell that they leave over or that
    /// sticks out.
    RuleOf45 => ("rule_of_45", 20, Cages),
    /// A cell has only one digit left that it can take.
    NakedSingle => ("naked_single", 23, Singles),
    /// Three digits take up three cells of a group, which leaves a fourth digit a single place there.
    DirectHiddenTriple => ("direct_hidden_triple", 25, Subsets),
    /// Only some sets of digits make up a cage's sum, and a candidate that is in none of them is false.
    CageCombination => ("cage_combination", 26, Cages),
    /// A candidate is false if it goes with none of the candidates in the constraint's other cells.
    ConstraintCombination => ("constraint_combination", 26, Constraints),
    /// A digit's places in a box lie on one line, so it leaves the rest of that line.
    Pointing => ("pointing", 26, Intersections),
    /// A digit's places on a line lie in one box, so it leaves the rest of that box.
    Claiming => ("claiming", 28, Intersections),
    /// A cell that sees every place for a digit in some group cannot hold that digit.
    Intersection => ("intersection", 29, Intersections),
    /// A digit that is in every way to make up a cage's sum leaves the cells that see all its places there.
    CageIntersection => ("cage_intersection", 29, Cages),
    /// A digit that a constraint needs in some cells leaves the cells that see them all.
    ConstraintIntersection => ("constraint_intersection", 29, Constraints),
    /// Two cells of a group hold only the same two digits, which leave the group's other cells.
    NakedPair => ("naked_pair", 30, Subsets),
    /// A digit's places in two rows lie in two columns, so it leaves the rest of those columns; or the same with rows
    /// and columns swapped.
    XWing => ("x_wing", 32, Fish),
    /// Two digits have only the same two places in a group, so no other digit can go there.
    HiddenPair => ("hidden_pair", 34, Subsets),
    /// The rule of 45 gives the sum of a few cells, and a candidate that cannot help to make it is false.
    HiddenCage => ("hidden_cage", 34, Cages),
    /// Three cells of a group hold only three digits between them, which leave the group's other cells.
    NakedTriple => ("naked_triple", 36, Subsets),
    /// An X-Wing with three rows and three columns.
    Swordfish => ("swordfish", 38, Fish),
    /// Along a chain of cells with the same two candidates, the digits alternate. A cell that sees two cells of
    /// opposite kinds holds neither digit.
    RemotePair => ("remote_pair", 39, Colouring),
    /// Three digits have only three places between them in a group, so no other digit can go there.
    HiddenTriple => ("hidden_triple", 40, Subsets),
    /// A digit has two places in each of two parallel lines, and one end of each sees the other. One of the two other
    /// ends holds the digit.
    Skyscraper => ("skyscraper", 40, SingleDigit),
    /// A digit has two places in a row and two in a column, and one end of each sees the other. One of the two other
    /// ends holds the digit.
    TwoStringKite => ("two_string_kite", 41, SingleDigit),
    /// A digit has two places in a box and two in another group, and one end of each sees the other. One of the two
    /// other ends holds the digit.
    TurbotFish => ("turbot_fish", 42, SingleDigit),
    /// A cell with two candidates forces the same digit into one of two cells that it sees.
    XyWing => ("xy_wing", 42, Wings),
    /// An X-Wing with extra places, the fins, in one box. The digit leaves the cells that the X-Wing would clear and
    /// that see every fin.
    FinnedXWing => ("finned_x_wing", 42, Fish),
    /// A skyscraper, kite or turbot fish in which an end is several neighbouring cells.
    GroupedTurbotFish => ("grouped_turbot_fish", 43, SingleDigit),
    /// A digit's places in a box lie on one row and one column. With a line where it has two places, that rules it out
    /// of a cell outside the box.
    EmptyRectangle => ("empty_rectangle", 43, SingleDigit),
    /// A cell with three candidates either is a digit itself or forces it into one of two cells that it sees.
    XyzWing => ("xyz_wing", 44, Wings),
    /// Two cells have the same two candidates, and a group stops them from both taking one of these. So one of them
    /// takes the other.
    WWing => ("w_wing", 44, Wings),
    /// Four cells in two rows, two columns and two boxes cannot all be limited to the same two digits, or the puzzle
    /// would have two solutions. Types 1 to 6 use this in different ways.
    UniqueRectangle => ("unique_rectangle", 45, Uniqueness),
    /// A candidate is false if singles and constraints lead from it to a dead end.
    ConstraintChain => ("constraint_chain", 45, Constraints),
    /// A unique rectangle with six cells or more.
    UniqueLoop => ("unique_loop", 46, Uniqueness),
    /// A unique rectangle with one corner limited to the pair. If one of its digits is confined to the rectangle in the
    /// opposite corner's row and column, that corner loses the other.
    HiddenRectangle => ("hidden_rectangle", 46, Uniqueness),
    /// A unique rectangle in which some corners are already solved, though none is a given. The rest must not complete
    /// a pattern whose two digits could be swapped.
    AvoidableRectangle => ("avoidable_rectangle", 46, Uniqueness),
    /// Where a digit has two places in a group, they get opposite colours. In a connected cluster, one colour is all
    /// true and the other all false.
    SimpleColouring => ("simple_colouring", 48, Colouring),
    /// Four cells of a group hold only four digits between them, which leave the group's other cells.
    NakedQuad => ("naked_quad", 50, Subsets),
    /// A swordfish with extra places, the fins, in one box. The digit leaves the cells that the swordfish would clear
    /// and that see every fin.
    FinnedSwordfish => ("finned_swordfish", 51, Fish),
    /// An X-Wing with four rows and four columns.
    Jellyfish => ("jellyfish", 52, Fish),
    /// Four digits have only four places between them in a group, so no other digit can go there.
    HiddenQuad => ("hidden_quad", 54, Subsets),
    /// A skyscraper or kite with a third link: a digit has two ends in each of three groups, joined end to end.
    ThreeStrongLinks => ("three_strong_links", 54, SingleDigit),
    /// Three cells of a group with four digits between them, and a cell with two of those digits, trap one digit among
    /// themselves.
    WxyzWing => ("wxyz_wing", 55, Wings),
    /// A jellyfish with extra places, the fins, in one box. The digit leaves the cells that the jellyfish would clear
    /// and that see every fin.
    FinnedJellyfish => ("finned_jellyfish", 55, Fish),
    /// If every empty cell had two candidates and every digit two places in each group, the puzzle could not have
    /// exactly one solution.
    UniversalGrave => ("bivalue_universal_grave", 56, Uniqueness),
    /// Two separate clusters of colours on one digit see each other, which limits the colours that can be true
    /// together.
    MultiColouring => ("multi_colouring", 58, Colouring),
    /// A candidate is false if, with any digit for a second cell, it would empty a cell that sees both.
    AlignedPairExclusion => ("aligned_pair_exclusion", 62, AlmostLockedSets),
    /// A WXYZ-Wing with five cells and five digits.
    VwxyzWing => ("vwxyz_wing", 62, Wings),
    /// Cells of a line and a box hold as many digits as there are cells, and none can repeat. Each digit leaves the
    /// rest of the line, the box or both.
    SueDeCoq => ("sue_de_coq", 63, AlmostLockedSets),
    /// A closed loop on one digit, in which every other place holds the digit.
    XCycle => ("x_cycle", 65, Chains),
    /// A closed loop of cells with two candidates, each of which decides the next.
    YCycle => ("y_cycle", 65, Chains),
    /// A chain on one digit which shows that one of its two ends holds the digit.
    XChain => ("x_chain", 66, Chains),
    /// A chain of cells with two candidates, each of which decides the next, shows that one of its two ends holds a
    /// digit.
    XyChain => ("xy_chain", 66, Chains),
    /// Two almost locked sets cannot both hold one digit, so one of them holds another that they share. Two such links
    /// lock both sets.
    AlsXz => ("als_xz", 67, AlmostLockedSets),
    /// Colouring across several digits, through digits with two places in a group and cells with two candidates. One
    /// colour is all true and the other all false.
    Medusa => ("medusa", 68, Colouring),
    /// A closed loop of cells with two candidates and digits with two places.
    MixedCycle => ("mixed_cycle", 70, Chains),
    /// A chain through cells with two candidates and digits with two places, which shows that one of its two ends is
    /// true.
    ForcingChain => ("forcing_chain", 70, Chains),
    /// Strong and weak links in turn show that one of the chain's two ends is true. A link may use several cells or an
    /// almost locked set, and the chain may close into a loop.
    AlternatingChain => ("alternating_chain", 70, Chains),
    /// An XY-Wing whose three parts are almost locked sets: the middle one forces the same digit into one of the other
    /// two.
    AlsXyWing => ("als_xy_wing", 72, AlmostLockedSets),
    /// Each candidate of one cell would force the same digit into an almost locked set, so one of those sets holds it.
    DeathBlossom => ("death_blossom", 73, AlmostLockedSets),
    /// A chain of almost locked sets, each of which takes a digit from the next, shows that one of its two ends holds a
    /// digit.
    AlsChain => ("als_chain", 74, AlmostLockedSets),
    /// Supposing a digit in a cell, or not, leaves no way to place that digit everywhere else.
    Nishio => ("nishio", 75, Forcing),
    /// Every candidate of one cell leads to the same conclusion.
    CellForcingChain => ("cell_forcing_chain", 80, Forcing),
    /// Every place for a digit in one group leads to the same conclusion.
    RegionForcingChain => ("region_forcing_chain", 80, Forcing),
    /// A supposition leads to a contradiction, by steps that build on several earlier ones.
    DynamicContradictionChain => ("dynamic_contradiction_chain", 85, Forcing),
    /// The same conclusion follows whether a candidate is true or false, by steps that build on several earlier ones.
    DynamicDoubleChain => ("dynamic_double_chain", 85, Forcing),
    /// A cell forcing chain whose steps build on several earlier ones.
    DynamicCellChain => ("dynamic_cell_chain", 85, Forcing),
    /// A region forcing chain whose steps build on several earlier ones.
    DynamicRegionChain => ("dynamic_region_chain", 85, Forcing),
}

enum_with_ids! {
    /// A group of techniques that work alike.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Family {
        /// A cell has one digit left, or a digit one place.
        Singles => "singles",
        /// Arithmetic on killer cages.
        Cages => "cages",
        /// What lines, dots and other constraints rule out.
        Constraints => "constraints",
        /// A digit's places in one group all lie in another.
        Intersections => "intersections",
        /// Some cells of a group share as many digits.
        Subsets => "subsets",
        /// A digit's places in some rows lie in as many columns, or the other way round.
        Fish => "fish",
        /// Short chains on one digit.
        SingleDigit => "single_digit",
        /// A few cells with few candidates force a digit into one of them.
        Wings => "wings",
        /// Linked candidates in two colours, of which one is true.
        Colouring => "colouring",
        /// Patterns that would give the puzzle a second solution.
        Uniqueness => "uniqueness",
        /// Chains of alternating strong and weak links.
        Chains => "chains",
        /// Patterns of cells that have one digit more between them than there are cells.
        AlmostLockedSets => "almost_locked_sets",
        /// Suppositions that are followed along several branches.
        Forcing => "forcing",
    }
}
