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

/// A callback for each step that a finder finds. If it returns the step, the finder takes that as its answer, and stops
/// or looks only for easier steps. So passing `Some` asks for the first or easiest step, and a callback that always
/// returns `None` sees them all.
pub type Keep<'a> = &'a mut dyn FnMut(Step) -> Option<Step>;
