//! Strong links on one digit. Where a group's places for a digit form two ends, one end holds it.
//! Join such links by ends that see each other, and the digit is at one of the two outer ends:
//!
//! ```text
//! A ===== B ----- C ===== D      not A, so B, so not C, so D
//! ```
//!
//! A cell that sees both outer ends cannot hold the digit. An end is one cell or, in the grouped
//! forms, several cells that share a second group.

use std::cmp::Reverse;

use smallvec::{SmallVec, smallvec};

use crate::logic::techniques::Keep;
use crate::logic::{LinkEnd, Pattern, Position, Step, StrongLink, Technique};
use crate::{Cell, CellSet, Digit, Group, GroupKind, Layout, Rating};

#[derive(Clone, Copy)]
struct End {
    cells: CellSet,
    /// The digit's places that see all of `cells`.
    sees: CellSet,
}

/// A strong link with a direction; each link is listed both ways.
#[derive(Clone, Copy)]
struct Strong<'a> {
    group: &'a Group,
    from: End,
    to: End,
}

impl Strong<'_> {
    fn cells(&self) -> CellSet {
        self.from.cells | self.to.cells
    }
}

/// The easiest pattern of `count` links; among equals, the one that eliminates the most.
pub fn find(position: &Position<'_>, count: usize, keep: Keep<'_>) -> Option<Step> {
    let mut best = None;
    for digit in position.layout().digits() {
        let links = strong_links(position, digit);
        let (followers, mut path) = (followers(&links), Vec::new());
        let mut search = Search { position, digit, links: &links, followers: &followers, count, keep, best: &mut best };
        for (index, first) in links.iter().enumerate().filter(|(_, link)| !link.from.sees.is_empty()) {
            path.push(first);
            search.extend(&mut path, index, first.cells());
            path.pop();
        }
    }
    best
}

/// An empty rectangle is two links of which one lies in a box, along a row and a column of it, and the other is a line
/// with two places.
pub fn empty_rectangle(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    let is_in_box = |link: &StrongLink| position.layout().groups()[link.group].kind.is_box();
    let is_in_line = |cells| position.layout().groups_around(cells).any(|group| group.kind.is_line());
    let crosses = |link: &StrongLink| {
        let lies_in = |cells, kind| position.layout().groups_around(cells).any(|group| group.kind == kind);
        let turns = |one, other| lies_in(one, GroupKind::Row) && lies_in(other, GroupKind::Column);
        !is_in_line(link.from | link.to) && (turns(link.from, link.to) || turns(link.to, link.from))
    };
    let mut kept = None;
    find(position, 2, &mut |step| {
        let Pattern::StrongLinks { links, .. } = &step.pattern else { return None };
        let (corner, line) = links.iter().partition::<Vec<&StrongLink>, _>(|link| is_in_box(link));
        if let ([corner], [line]) = (&corner[..], &line[..])
            && crosses(corner)
            && (line.from | line.to).len() == 2
            && kept.is_none()
        {
            kept = keep(step.called(Technique::EmptyRectangle));
        }
        None
    });
    kept
}

fn strong_links<'a>(position: &Position<'a>, digit: Digit) -> Vec<Strong<'a>> {
    let layout = position.layout();
    let end = |cells| End { cells, sees: layout.common_peers(cells) & position.places(digit) };
    let mut links = Vec::with_capacity(2 * layout.groups().len());
    for group in layout.groups() {
        for (from, to) in splits(layout, group, position.places_in(group, digit)) {
            let (from, to) = (end(from), end(to));
            links.extend([Strong { group, from, to }, Strong { group, from: to, to: from }]);
        }
    }
    links
}

/// For each link, those that start at an end which its own last end sees.
fn followers(links: &[Strong<'_>]) -> Vec<SmallVec<[u16; 20]>> {
    let starts: Vec<Cell> = links.iter().filter_map(|link| link.from.cells.first()).collect();
    let after = |End { sees, .. }: End| {
        let follows = |&index: &usize| sees.contains(starts[index]) && links[index].from.cells.is_subset(sees);
        (0..starts.len()).filter(follows).map(|index| index as u16).collect()
    };
    links.iter().map(|link| after(link.to)).collect()
}

/// The ways to see a digit's places in a group as two ends. In a box, a cell where the two ends'
/// lines cross belongs to both.
pub fn splits(layout: &Layout, group: &Group, places: CellSet) -> SmallVec<[(CellSet, CellSet); 2]> {
    let Some(first) = places.first().filter(|_| places.has_several()) else { return SmallVec::new() };
    if places.len() == 2 {
        return smallvec![(first.into(), places.without(first))];
    }
    let divides = |other: &&Group| if group.kind.is_box() { other.kind.is_line() } else { other.kind.is_box() };
    let mut found = SmallVec::new();
    for one in layout.groups_of(first).filter(divides) {
        for other in layout.groups_around(places - one.cells).filter(divides) {
            if !places.is_subset(other.cells) {
                found.push((places & one.cells, places & other.cells));
            }
        }
    }
    found
}

struct Search<'a, 'b> {
    position: &'b Position<'a>,
    digit: Digit,
    links: &'b [Strong<'a>],
    followers: &'b [SmallVec<[u16; 20]>],
    count: usize,
    keep: Keep<'b>,
    best: &'b mut Option<Step>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// The path ends in the link at `last`, and covers the cells `used`.
    fn extend(&mut self, path: &mut Vec<&'b Strong<'a>>, last: usize, used: CellSet) {
        for index in self.followers[last].iter().map(|&index| usize::from(index)) {
            let next = &self.links[index];
            let victims = (path[0].from.sees & next.to.sees) - used - next.cells();
            let is_last = path.len() + 1 == self.count;
            if (is_last && victims.is_empty()) || used.intersects(next.cells()) {
                continue;
            }
            path.push(next);
            if is_last {
                self.consider(path, victims);
            } else {
                self.extend(path, index, used | next.cells());
            }
            path.pop();
        }
    }

    fn consider(&mut self, path: &[&Strong<'_>], victims: CellSet) {
        let (technique, rating) = classify(path);
        let rank = |step: &Step| (step.rating, Reverse(step.eliminations.len()));
        if self.best.as_ref().is_some_and(|best| rank(best) <= (rating, Reverse(victims.len()))) {
            return;
        }
        let end = |end: End| LinkEnd { cells: end.cells, digit: self.digit };
        let links = path.iter().map(|it| StrongLink { group: it.group.id, from: it.from.cells, to: it.to.cells });
        let pattern = Pattern::StrongLinks { digit: self.digit, links: links.collect() };
        let mut step = Step::new(technique, pattern).rated(rating).on_cells(cells_of(path));
        for (index, link) in path.iter().enumerate() {
            if index > 0 {
                step = step.linked(end(path[index - 1].to), end(link.from), false);
            }
            step = step.linked(end(link.from), end(link.to), true);
            step = step.needs_places(self.digit, link.group, link.from.cells | link.to.cells);
        }
        *self.best = self.position.present(self.digit, victims).and_then(|found| (self.keep)(step.eliminating(found)));
    }
}

fn cells_of(path: &[&Strong<'_>]) -> CellSet {
    path.iter().fold(CellSet::EMPTY, |cells, link| cells | link.cells())
}

fn classify(path: &[&Strong<'_>]) -> (Technique, Rating) {
    let uses = |kind| path.iter().any(|link| link.group.kind == kind);
    let grouped = path.iter().any(|link| link.from.cells.has_several() || link.to.cells.has_several());
    let (in_box, turns) =
        (uses(GroupKind::Box) || uses(GroupKind::Region), uses(GroupKind::Row) && uses(GroupKind::Column));
    let technique = match (path.len(), grouped, in_box, turns) {
        (2, true, ..) => Technique::GroupedTurbotFish,
        (2, _, true, _) => Technique::TurbotFish,
        (2, .., true) => Technique::TwoStringKite,
        (2, ..) => Technique::Skyscraper,
        _ => {
            let extra = if grouped { 3 } else { u8::from(in_box) + u8::from(turns) };
            return (Technique::ThreeStrongLinks, Technique::ThreeStrongLinks.min_rating().plus(extra));
        }
    };
    (technique, technique.min_rating())
}
