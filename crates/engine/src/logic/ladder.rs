//! The order in which techniques are tried for a rating. It is Sudoku Explainer's: family by family, so the
//! hardest form of one family can come before the easiest of the next.

use super::techniques::chains::{alternating, forcing};
use super::techniques::constraints::supposition::{self, Reach};
use super::techniques::constraints::{self, Effort};
use super::techniques::sets::aligned_pairs;
use super::techniques::sums::{cages, hidden as hidden_sums};
use super::techniques::uniqueness::{grave, loops};
use super::techniques::{fish, intersections, singles, strong_links, subsets, wings};
use super::{Position, Step, Technique};
use crate::{Budget, Rating};

type Finder = fn(&Position<'_>, &mut Budget) -> Option<Step>;

/// Each rung: the easiest technique that its finder can return, what a look costs for each group
/// of the layout, and the finder. One whose work has no fixed bound also spends as it goes.
#[rustfmt::skip]
const LADDER: &[(Technique, u64, Finder)] = &[
    (Technique::FullHouse, 1, |position, _| singles::full_house(position, &mut Some)),
    (Technique::CageRemainder, 0, |position, _| cages::last_cell(position, &mut Some)),
    (Technique::ConstraintSingle, 0, single_in_box_or_by_constraint),
    (Technique::ConstraintLimit, 0, |position, budget| constraints::limit(position, Effort::Light, budget, &mut Some)),
    (Technique::HiddenSingle, 1, |position, _| singles::hidden(position, &mut Some)),
    (Technique::DirectPointing, 10, |position, _| intersections::direct(position, &mut Some)),
    (Technique::DirectHiddenPair, 5, |position, _| subsets::direct_hidden(position, 2, &mut Some)),
    (Technique::RuleOf45, 0, |position, budget| hidden_sums::single(position, budget, &mut Some)),
    (Technique::ConstraintSingle, 0, |position, budget| constraints::single(position, Effort::Heavy, budget, &mut Some)),
    (Technique::ConstraintLimit, 0, |position, budget| constraints::limit(position, Effort::Heavy, budget, &mut Some)),
    (Technique::NakedSingle, 1, |position, _| singles::naked(position, &mut Some)),
    (Technique::DirectHiddenTriple, 10, |position, _| subsets::direct_hidden(position, 3, &mut Some)),
    (Technique::CageCombination, 0, |position, budget| cages::combinations(position, budget, &mut Some)),
    (Technique::ConstraintCombination, 0, |position, budget| constraints::combination(position, Effort::Light, budget, &mut Some)),
    (Technique::Pointing, 10, |position, _| intersections::locked(position, &mut Some)),
    (Technique::CageIntersection, 0, |position, budget| cages::intersection(position, budget, &mut Some)),
    (Technique::ConstraintIntersection, 0, |position, budget| constraints::intersection(position, budget, &mut Some)),
    (Technique::NakedPair, 5, |position, _| subsets::naked(position, 2, &mut Some)),
    (Technique::XWing, 3, |position, _| fish::find(position, 2, &mut Some)),
    (Technique::HiddenPair, 5, |position, _| subsets::hidden(position, 2, &mut Some)),
    (Technique::HiddenCage, 0, |position, budget| hidden_sums::several(position, 2, budget, &mut Some)),
    (Technique::ConstraintCombination, 0, |position, budget| constraints::combination(position, Effort::Heavy, budget, &mut Some)),
    (Technique::NakedTriple, 10, |position, _| subsets::naked(position, 3, &mut Some)),
    (Technique::Swordfish, 5, |position, _| fish::find(position, 3, &mut Some)),
    (Technique::HiddenTriple, 10, |position, _| subsets::hidden(position, 3, &mut Some)),
    (Technique::HiddenCage, 0, |position, budget| hidden_sums::several(position, 3, budget, &mut Some)),
    (Technique::Skyscraper, 100, |position, _| strong_links::find(position, 2, &mut Some)),
    (Technique::XyWing, 3, |position, _| wings::xy(position, &mut Some)),
    (Technique::XyzWing, 3, |position, _| wings::xyz(position, &mut Some)),
    (Technique::UniqueRectangle, 3, |position, budget| loops::find(position, budget, &mut Some)),
    (Technique::ConstraintChain, 0, |position, budget| supposition::find(position, Reach::Short, budget, &mut Some)),
    (Technique::HiddenCage, 0, |position, budget| hidden_sums::several(position, 4, budget, &mut Some)),
    (Technique::NakedQuad, 20, |position, _| subsets::naked(position, 4, &mut Some)),
    (Technique::HiddenCage, 0, |position, budget| hidden_sums::several(position, 5, budget, &mut Some)),
    (Technique::Jellyfish, 10, |position, _| fish::find(position, 4, &mut Some)),
    (Technique::HiddenQuad, 20, |position, _| subsets::hidden(position, 4, &mut Some)),
    (Technique::ThreeStrongLinks, 200, |position, _| strong_links::find(position, 3, &mut Some)),
    (Technique::WxyzWing, 10, |position, budget| wings::large::find(position, 4, budget, &mut Some)),
    (Technique::UniversalGrave, 3, |position, _| grave::find(position, &mut Some)),
    (Technique::VwxyzWing, 10, |position, budget| wings::large::find(position, 5, budget, &mut Some)),
    (Technique::AlignedPairExclusion, 50, |position, _| aligned_pairs::find(position, &mut Some)),
    (Technique::XCycle, 100, alternating::find),
    (Technique::ConstraintChain, 0, |position, budget| supposition::find(position, Reach::Long, budget, &mut Some)),
    (Technique::Nishio, 10, |position, budget| forcing::nishio(position, budget, &mut Some)),
    (Technique::CellForcingChain, 10, |position, budget| forcing::multiple(position, budget, &mut Some)),
    (Technique::DynamicContradictionChain, 10, |position, budget| forcing::dynamic(position, budget, &mut Some)),
];

/// On a layout with relations, finds a hidden single in a box, or else a single that a constraint leaves. Those two are
/// equally easy, and a hidden single in a line is harder.
fn single_in_box_or_by_constraint(position: &Position<'_>, budget: &mut Budget) -> Option<Step> {
    position.layout().relations().first()?;
    let in_box = singles::hidden(position, &mut Some).filter(|step| step.rating == step.technique.min_rating());
    in_box.or_else(|| constraints::single(position, Effort::Light, budget, &mut Some))
}

/// The first step that the ladder finds. `None` if it is rated above `limit`, or the techniques or the budget run out.
pub fn easiest_step(position: &Position<'_>, limit: Rating, budget: &mut Budget) -> Option<Step> {
    for (_, cost, find) in LADDER.iter().filter(|(technique, ..)| technique.min_rating() <= limit) {
        let found = find(position, budget);
        // A search that the budget cut short may have missed an easier step, so its find is dropped.
        budget.spend(cost * position.layout().groups().len() as u64).ok()?;
        if let Some(step) = found {
            return (step.rating <= limit).then_some(step);
        }
    }
    None
}

/// Runs only the ladder's first finder for this technique, whether or not an easier step applies. Tests use it.
pub fn step_of_family(position: &Position<'_>, first_of_family: Technique, budget: &mut Budget) -> Option<Step> {
    LADDER.iter().find(|(technique, ..)| *technique == first_of_family).and_then(|(_, _, find)| find(position, budget))
}
