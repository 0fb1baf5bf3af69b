//! Collects the figures that show a layout's rules.

use super::Layout;
use crate::constraint::drawing::{DARK_GREY, Drawing, Figure};
use crate::{Group, GroupKind, SortByNumber};

impl<'a> Drawing<'a> {
    /// The figures of the layout's listed constraints and extra groups. Its killer cages are not among them.
    pub fn of(layout: &'a Layout) -> Self {
        let (constraints, size) = (layout.constraints(), layout.size());
        let mut drawing = Self { constraints, size, below: Vec::new(), above: Vec::new() };
        let whole = layout.extra_groups().iter().filter(|group| group.kind == GroupKind::Extra);
        drawing.below.extend(whole.map(|group| Figure::Tint { cells: group.cells }));
        // Among other shades and figures, a diagonal's own shade is lost.
        let is_diagonal = |group: &&Group| group.kind == GroupKind::Diagonal;
        let diagonals: Vec<&Group> = layout.extra_groups().iter().filter(is_diagonal).collect();
        for diagonal in diagonals.iter().filter(|_| constraints.len() > diagonals.len()) {
            drawing.line(&diagonal.members, 0.02, DARK_GREY);
        }
        layout.listed_constraints().for_each(|constraint| (constraint.kind.draw)(constraint, &mut drawing));
        // The broader a figure, the further down it lies, so that none hides another.
        drawing.below.sort_by_number(|figure| usize::MAX - (1000.0 * figure.breadth()) as usize);
        drawing
    }
}
