//! One file or folder for each family of techniques. Each finds patterns in a position and gives them as steps.

pub mod chains;
pub mod colouring;
pub mod constraints;
pub mod fish;
pub mod intersections;
mod locked_sets;
pub mod sets;
pub mod singles;
pub mod strong_links;
pub mod subsets;
pub mod sums;
pub mod uniqueness;
pub mod wings;

use super::Step;

/// Is shown each step that a finder finds. A step that it gives back ends the search, or narrows it to easier steps, and
/// is the finder's answer. So `Some` asks for the first or the easiest step, and one that gives none back sees them all.
pub type Keep<'a> = &'a mut dyn FnMut(Step) -> Option<Step>;
