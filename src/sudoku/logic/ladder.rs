//! The order in which techniques are tried.

use super::{Position, Step, Technique, fish, intersections, singles, strong_links, subsets, wings};
use crate::sudoku::{Budget, Rating};

type Finder = fn(&Position<'_>) -> Option<Step>;

/// Each rung is the easiest technique that its finder can return.
const LADDER: &[(Technique, Finder)] = &[
    (Technique::FullHouse, singles::full_house),
    (Technique::HiddenSingle, singles::hidden),
    (Technique::DirectPointing, intersections::direct),
    (Technique::DirectHiddenPair, |position| subsets::direct_hidden(position, 2)),
    (Technique::NakedSingle, singles::naked),
    (Technique::DirectHiddenTriple, |position| subsets::direct_hidden(position, 3)),
    (Technique::Pointing, intersections::locked),
    (Technique::NakedPair, |position| subsets::naked(position, 2)),
    (Technique::XWing, |position| fish::find(position, 2)),
    (Technique::HiddenPair, |position| subsets::hidden(position, 2)),
    (Technique::NakedTriple, |position| subsets::naked(position, 3)),
    (Technique::Swordfish, |position| fish::find(position, 3)),
    (Technique::HiddenTriple, |position| subsets::hidden(position, 3)),
    (Technique::Skyscraper, |position| strong_links::find(position, 2)),
    (Technique::XyWing, wings::xy),
    (Technique::XyzWing, wings::xyz),
];

/// What one look for a pattern costs for each group of the layout.
const STEPS_PER_GROUP: u64 = 4;

pub fn easiest_step(position: &Position<'_>, limit: Rating, budget: &mut Budget) -> Option<Step> {
    for (_, find) in LADDER.iter().take_while(|(technique, _)| technique.min_rating() <= limit) {
        budget.spend(STEPS_PER_GROUP * position.layout().groups().len() as u64).ok()?;
        if let Some(step) = find(position) {
            return (step.rating <= limit).then_some(step);
        }
    }
    None
}
