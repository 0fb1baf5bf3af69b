//! Intersections. A digit must go somewhere in a group, so a cell that sees all of its places
//! there cannot hold it.
//!
//! ```text
//! 5 5 . | - - - | - - -     The box has its 5 in the top row,
//! . . . |       |           so the rest of that row has none.
//! . . . |       |
//! ```

use crate::logic::techniques::Keep;
use crate::logic::{Pattern, Position, Step, Technique};
use crate::{CellSet, Digit, Group};

/// A digit's places in `home` all lie in `crossing` too.
struct Lock<'a> {
    digit: Digit,
    places: CellSet,
    home: &'a Group,
    crossing: &'a Group,
}

impl Lock<'_> {
    fn step(&self, from_box: Technique, from_line: Technique, neighbour: Option<&Group>) -> Step {
        let (crossing, neighbour) = (Some(self.crossing.id), neighbour.map(|group| group.id));
        let pattern = Pattern::Locked { digit: self.digit, home: self.home.id, crossing, neighbour };
        Step::new(if self.home.kind.is_box() { from_box } else { from_line }, pattern)
            .on_cells(self.places)
            .needs_places(self.digit, self.home, self.places)
    }
}

/// Visits each digit's places in each group, where they are few enough to share another group.
fn find_in_groups<'a>(
    position: &Position<'a>,
    mut visit: impl FnMut(&'a Group, Digit, CellSet) -> Option<Step>,
) -> Option<Step> {
    let layout = position.layout();
    let few = 2..=u32::from(layout.box_shape().map_or(layout.size(), |(height, width)| height.max(width)));
    for group in layout.groups() {
        for (digit, slots) in layout.digits().iter().zip(position.slots(group)) {
            if few.contains(&slots.count_ones())
                && let Some(step) = visit(group, digit, position.places_in(group, digit))
            {
                return Some(step);
            }
        }
    }
    None
}

/// Visits the locks between a box and a line, those from boxes first.
fn find_lock(position: &Position<'_>, mut visit: impl FnMut(&Lock<'_>) -> Option<Step>) -> Option<Step> {
    find_in_groups(position, |home, digit, places| {
        let crosses = |other: &&Group| match home.kind {
            kind if kind.is_box() => other.kind.is_line(),
            kind => kind.is_line() && other.kind.is_box(),
        };
        let crossing = position.layout().groups_around(places).find(crosses)?;
        visit(&Lock { digit, places, home, crossing })
    })
}

/// A lock that leaves the digit one place in a neighbouring group, which needs no notes.
pub fn direct(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    find_lock(position, |lock| {
        let ruled_out = position.places_in(lock.crossing, lock.digit) - lock.places;
        let neighbours = ruled_out.iter().flat_map(|cell| position.layout().groups_of(cell));
        neighbours.filter(|group| group.kind == lock.home.kind).find_map(|neighbour| {
            let cell = (position.places_in(neighbour, lock.digit) - ruled_out).only()?;
            let step = lock.step(Technique::DirectPointing, Technique::DirectClaiming, Some(neighbour));
            keep(step.needs_places(lock.digit, neighbour, lock.crossing.cells.with(cell)).placing(cell, lock.digit))
        })
    })
}

/// Pointing and claiming; on a layout with further rules, the general form that stands in for them.
pub fn locked(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    if !position.layout().extra_groups().is_empty() || !position.layout().has_only_groups() {
        return general(position, keep);
    }
    of_box_and_line(position, keep)
}

pub fn of_box_and_line(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    find_lock(position, |lock| {
        let eliminations = position.present(lock.digit, lock.crossing.cells - lock.places)?;
        keep(lock.step(Technique::Pointing, Technique::Claiming, None).eliminating(eliminations))
    })
}

pub fn general(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    let layout = position.layout();
    layout.groups().iter().find_map(|group| {
        layout.digits().iter().find_map(|digit| {
            let places = Some(position.places_in(group, digit)).filter(|places| places.has_several())?;
            let eliminations = position.present(digit, layout.common_peers(places))?;
            let pattern = Pattern::Locked { digit, home: group.id, crossing: None, neighbour: None };
            let step = Step::new(Technique::Intersection, pattern).on_cells(places);
            keep(step.needs_places(digit, group, places).eliminating(eliminations))
        })
    })
}
