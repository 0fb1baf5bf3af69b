//! What a kind of constraint can do to the layout that it is applied to.

use super::{Constraint, Kind};
use crate::relation::{Pair, Relation};
use crate::{Cell, CellSet, Group, GroupKind};

/// A layout under construction. Each kind of constraint states its meaning by calling these methods.
pub trait Builder {
    /// The number of rows, and of digits.
    fn size(&self) -> u8;
    /// The boxes, or the regions that take their place.
    fn regions(&self) -> &[Group];
    /// All constraints of the puzzle, including those that are yet to be applied.
    fn constraints(&self) -> &[Constraint];
    /// Requires the cells to hold different digits.
    fn differ(&mut self, cells: CellSet);
    /// Requires different digits within each set. The sets become groups if each has a cell for every digit, and the
    /// layout has room for them all.
    fn groups(&mut self, kind: GroupKind, sets: &[CellSet]);
    /// Requires different digits in any two cells that are one of these numbers of rows and columns apart.
    fn leaps(&mut self, leaps: &[(u8, u8)]);
    /// Adds a killer cage. Returns false, and adds nothing, if it overlaps an earlier cage.
    fn try_cage(&mut self, cells: CellSet, sum: u16) -> bool;
    /// Requires the relation to hold.
    fn add_relation(&mut self, relation: Box<dyn Relation>);
}

impl dyn Builder + '_ {
    /// The puzzle's constraints of one kind.
    pub fn all_of(&self, kind: &Kind) -> impl Iterator<Item = &Constraint> {
        self.constraints().iter().filter(move |constraint| constraint.kind == kind)
    }

    /// The pairs of neighbouring cells that no constraint of the kinds in `marks` joins.
    pub fn neighbours_without(&self, marks: &[&Kind]) -> Vec<[Cell; 2]> {
        let mut partners = [CellSet::EMPTY; Cell::COUNT];
        for mark in marks.iter().flat_map(|kind| self.all_of(kind)) {
            mark.cells.iter().for_each(|cell| partners[cell.index()] |= mark.cell_set());
        }
        let with_later = |cell: Cell| cell.neighbours(self.size()).map(move |other| [cell, other]);
        let pairs = Cell::all(self.size()).flat_map(with_later);
        pairs.filter(|&[cell, other]| cell < other && !partners[cell.index()].contains(other)).collect()
    }

    /// Requires the relation to hold.
    pub fn relate(&mut self, relation: impl Relation + 'static) {
        self.add_relation(Box::new(relation));
    }

    /// Requires `holds` to be true of the two digits of each pair of cells.
    pub fn relate_pairs(&mut self, pairs: impl IntoIterator<Item = [Cell; 2]>, holds: impl Fn(u16, u16) -> bool) {
        Pair::each(self.size(), pairs, holds).for_each(|pair| self.relate(pair));
    }
}
