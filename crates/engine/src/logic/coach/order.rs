//! The order in which the coach tries techniques: a single before anything else, a named pattern before a chain, and a
//! short chain before a long one.

use crate::Budget;
use crate::logic::Technique::{self, *};
use crate::logic::techniques::chains::forcing;
use crate::logic::techniques::chains::inference::{self, Links, Style};
use crate::logic::techniques::constraints::supposition::{self, Reach};
use crate::logic::techniques::constraints::{self, Effort};
use crate::logic::techniques::sets::{self, LARGEST_TAUGHT, aligned_pairs, blossom, largest_listed, sue_de_coq};
use crate::logic::techniques::sums::{cages, hidden as hidden_sums};
use crate::logic::techniques::uniqueness::{grave, loops, rectangles};
use crate::logic::techniques::{Keep, colouring, fish, intersections, singles, strong_links, subsets, wings};
use crate::logic::{Position, Step};

type Finder = fn(&Position<'_>, &mut Budget, Keep<'_>) -> Option<Step>;

/// One entry in the order: a finder, and the techniques whose steps to take from it.
pub type Rung = (&'static [Technique], Finder);

/// The most strong links in an X-Chain or XY-Chain. Longer ones are left to the general search for alternating chains,
/// which may find a shorter one.
const LONGEST_NAMED_CHAIN: usize = 5;
const LARGEST_TAUGHT_MEDUSA: usize = 12;

const OF_PLACES: Links = Links { of_cells: false, of_places: true, grouped: false, largest_set: 0 };
const OF_CELLS: Links = Links { of_cells: true, of_places: false, ..OF_PLACES };
const MIXED: Links = Links { of_cells: true, ..OF_PLACES };
const GROUPED: Links = Links { grouped: true, ..MIXED };

/// The rungs that the coach tries for a hint, in order.
#[rustfmt::skip]
pub const TAUGHT: &[Rung] = &[
    (&[FullHouse], |position, _, keep| singles::full_house(position, keep)),
    (&[CageRemainder], |position, _, keep| cages::last_cell(position, keep)),
    (&[HiddenSingle], |position, _, keep| singles::hidden(position, keep)),
    (&[NakedSingle], |position, _, keep| singles::naked(position, keep)),
    (&[ConstraintSingle], |position, budget, keep| constraints::single(position, Effort::Light, budget, keep)),
    (&[ConstraintLimit], |position, budget, keep| constraints::limit(position, Effort::Light, budget, keep)),
    (&[DirectPointing, DirectClaiming], |position, _, keep| intersections::direct(position, keep)),
    (&[DirectHiddenPair], |position, _, keep| subsets::direct_hidden(position, 2, keep)),
    (&[RuleOf45], hidden_sums::single),
    (&[ConstraintSingle], |position, budget, keep| constraints::single(position, Effort::Heavy, budget, keep)),
    (&[ConstraintLimit], |position, budget, keep| constraints::limit(position, Effort::Heavy, budget, keep)),
    (&[DirectHiddenTriple], |position, _, keep| subsets::direct_hidden(position, 3, keep)),
    (&[CageCombination], cages::combinations),
    (&[ConstraintCombination], |position, budget, keep| constraints::combination(position, Effort::Light, budget, keep)),
    (&[Pointing, Claiming], |position, _, keep| intersections::of_box_and_line(position, keep)),
    (&[Intersection], |position, _, keep| intersections::general(position, keep)),
    (&[CageIntersection], cages::intersection),
    (&[ConstraintIntersection], constraints::intersection),
    (&[NakedPair], |position, _, keep| subsets::naked(position, 2, keep)),
    (&[XWing], |position, _, keep| fish::find(position, 2, keep)),
    (&[HiddenPair], |position, _, keep| subsets::hidden(position, 2, keep)),
    (&[HiddenCage], |position, budget, keep| hidden_sums::several(position, 2, budget, keep)),
    (&[ConstraintCombination], |position, budget, keep| constraints::combination(position, Effort::Heavy, budget, keep)),
    (&[NakedTriple], |position, _, keep| subsets::naked(position, 3, keep)),
    (&[Swordfish], |position, _, keep| fish::find(position, 3, keep)),
    (&[RemotePair], |position, _, keep| colouring::remote_pair(position, keep)),
    (&[HiddenTriple], |position, _, keep| subsets::hidden(position, 3, keep)),
    (&[HiddenCage], |position, budget, keep| hidden_sums::several(position, 3, budget, keep)),
    (&[Skyscraper, TwoStringKite, TurbotFish], |position, _, keep| strong_links::find(position, 2, keep)),
    (&[XyWing], |position, _, keep| wings::xy(position, keep)),
    (&[FinnedXWing], |position, budget, keep| fish::finned::find(position, 2, budget, keep)),
    (&[EmptyRectangle], |position, _, keep| strong_links::empty_rectangle(position, keep)),
    (&[GroupedTurbotFish], |position, _, keep| strong_links::find(position, 2, keep)),
    (&[XyzWing], |position, _, keep| wings::xyz(position, keep)),
    (&[WWing], |position, _, keep| wings::w_wing::find(position, keep)),
    (&[UniqueRectangle, HiddenRectangle, AvoidableRectangle], |position, _, keep| rectangles::find(position, keep)),
    (&[ConstraintChain], |position, budget, keep| keep(supposition::find(position, Reach::Short, budget, &mut Some)?)),
    (&[UniqueLoop], loops::find),
    (&[HiddenCage], |position, budget, keep| hidden_sums::several(position, 4, budget, keep)),
    (&[SimpleColouring], |position, _, keep| colouring::simple(position, keep)),
    (&[NakedQuad], |position, _, keep| subsets::naked(position, 4, keep)),
    (&[HiddenCage], |position, budget, keep| hidden_sums::several(position, 5, budget, keep)),
    (&[FinnedSwordfish], |position, budget, keep| fish::finned::find(position, 3, budget, keep)),
    (&[Jellyfish], |position, _, keep| fish::find(position, 4, keep)),
    (&[HiddenQuad], |position, _, keep| subsets::hidden(position, 4, keep)),
    (&[ThreeStrongLinks], |position, _, keep| strong_links::find(position, 3, keep)),
    (&[WxyzWing], |position, budget, keep| wings::large::find(position, 4, budget, keep)),
    (&[FinnedJellyfish], |position, budget, keep| fish::finned::find(position, 4, budget, keep)),
    (&[UniversalGrave], |position, _, keep| grave::find(position, keep)),
    (&[MultiColouring], |position, _, keep| colouring::multi(position, keep)),
    (&[VwxyzWing], |position, budget, keep| wings::large::find(position, 5, budget, keep)),
    (&[AlignedPairExclusion], |position, _, keep| aligned_pairs::find(position, keep)),
    (&[SueDeCoq], sue_de_coq::find),
    (&[XCycle, XChain], |position, budget, keep| inference::find(position, &named(OF_PLACES, XChain, XCycle), budget, keep)),
    (&[YCycle, XyChain], |position, budget, keep| inference::find(position, &named(OF_CELLS, XyChain, YCycle), budget, keep)),
    (&[AlsXz], |position, budget, keep| sets::chains::find(position, 2..=2, LARGEST_TAUGHT, budget, keep)),
    (&[Medusa], |position, _, keep| colouring::medusa(position, &mut |step| keep((step.links.len() < LARGEST_TAUGHT_MEDUSA).then_some(step)?))),
    (&[AlternatingChain], |position, budget, keep| inference::find(position, &alternating(0, false), budget, keep)),
    (&[AlsXyWing], |position, budget, keep| sets::chains::find(position, 3..=3, LARGEST_TAUGHT, budget, keep)),
    (&[DeathBlossom], |position, budget, keep| blossom::find(position, LARGEST_TAUGHT, budget, keep)),
    (&[AlsChain], |position, budget, keep| sets::chains::find(position, 4..=4, LARGEST_TAUGHT - 1, budget, keep)),
    (&[AlternatingChain], |position, budget, keep| inference::find(position, &alternating(LARGEST_TAUGHT, false), budget, keep)),
    (&[ConstraintChain], |position, budget, keep| keep(supposition::find(position, Reach::Long, budget, &mut Some)?)),
    (&[Nishio], |position, budget, keep| keep(forcing::nishio(position, budget, &mut Some)?)),
    (&[CellForcingChain, RegionForcingChain], |position, budget, keep| keep(forcing::multiple(position, budget, &mut Some)?)),
    (DYNAMIC, |position, budget, keep| keep(forcing::dynamic(position, budget, &mut Some)?)),
    (&[ConstraintChain], |position, budget, keep| keep(supposition::find(position, Reach::Deep, budget, &mut Some)?)),
];

const DYNAMIC: &[Technique] = &[DynamicContradictionChain, DynamicDoubleChain, DynamicCellChain, DynamicRegionChain];

/// Finders without the limits on length and size that those in `TAUGHT` have, for listing every step of a technique.
#[rustfmt::skip]
pub const THOROUGH: &[Rung] = &[
    (&[XChain], |position, budget, keep| inference::find(position, &every(OF_PLACES, Some(XChain), None), budget, keep)),
    (&[XCycle], |position, budget, keep| inference::find(position, &every(OF_PLACES, None, Some(XCycle)), budget, keep)),
    (&[XyChain], |position, budget, keep| inference::find(position, &every(OF_CELLS, Some(XyChain), None), budget, keep)),
    (&[YCycle], |position, budget, keep| inference::find(position, &every(OF_CELLS, None, Some(YCycle)), budget, keep)),
    (&[ForcingChain], |position, budget, keep| inference::find(position, &every(MIXED, Some(ForcingChain), None), budget, keep)),
    (&[MixedCycle], |position, budget, keep| inference::find(position, &every(MIXED, None, Some(MixedCycle)), budget, keep)),
    (&[Medusa], |position, _, keep| colouring::medusa(position, keep)),
    // A shorter way through a set would hide a chain without one.
    (&[AlternatingChain], |position, budget, keep| inference::find(position, &every(MIXED, Some(AlternatingChain), Some(AlternatingChain)), budget, keep)),
    (&[AlternatingChain], |position, budget, keep| inference::find(position, &alternating(0, true), budget, keep)),
    (&[AlternatingChain], |position, budget, keep| inference::find(position, &alternating(largest_listed(position), true), budget, keep)),
    (&[AlsXz], |position, budget, keep| sets::chains::find(position, 2..=2, largest_listed(position), budget, keep)),
    (&[AlsXyWing], |position, budget, keep| sets::chains::find(position, 3..=3, largest_listed(position), budget, keep)),
    (&[AlsChain], |position, budget, keep| sets::chains::find(position, 4..=usize::MAX, largest_listed(position), budget, keep)),
    (&[DeathBlossom], |position, budget, keep| blossom::find(position, largest_listed(position), budget, keep)),
    (&[ConstraintChain], |position, budget, keep| supposition::find(position, Reach::Long, budget, keep)),
    (&[Nishio], forcing::nishio),
    (&[CellForcingChain, RegionForcingChain], forcing::multiple),
    (DYNAMIC, forcing::dynamic),
];

/// The fewest strong links in a chain. One through cells alone needs three, since two would be a naked pair.
fn shortest(links: Links) -> usize {
    if links.of_places { 2 } else { 3 }
}

fn named(links: Links, open: Technique, closed: Technique) -> Style {
    let lengths = shortest(links)..=LONGEST_NAMED_CHAIN;
    Style { links, lengths, open: Some(open), closed: Some(closed), wants_all: false }
}

fn every(links: Links, open: Option<Technique>, closed: Option<Technique>) -> Style {
    Style { links, lengths: shortest(links)..=usize::MAX, open, closed, wants_all: true }
}

fn alternating(largest_set: usize, wants_all: bool) -> Style {
    Style { wants_all, ..every(Links { largest_set, ..GROUPED }, Some(AlternatingChain), Some(AlternatingChain)) }
}
