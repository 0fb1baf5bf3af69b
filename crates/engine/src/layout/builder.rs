//! Turns constraints into groups, peers, cages and relations.

use std::sync::OnceLock;

use super::Layout;
use crate::constraint::{Constraint, Kind, kinds};
use crate::relation::{Pair, Relation, Stated};
use crate::{Cage, Cell, CellSet, Group, GroupKind};

/// Each has a bit in a `u64`.
const MOST_GROUPS: usize = 64;

/// What a kind of constraint says its meaning to.
pub struct Builder<'a> {
    layout: Layout,
    all: &'a [Constraint],
    /// The place of the constraint whose turn it is.
    current: usize,
    relations: Vec<(Box<dyn Relation>, usize)>,
    caged: CellSet,
}

impl Layout {
    /// For a layout that has none yet. They must have been checked.
    pub fn with_constraints(self, constraints: Vec<Constraint>) -> Self {
        let layout =
            Self { hidden_sums: OnceLock::new(), network: OnceLock::new(), derived_network: OnceLock::new(), ..self };
        let mut builder =
            Builder { layout, all: &constraints, current: 0, relations: Vec::new(), caged: CellSet::EMPTY };
        for (index, constraint) in constraints.iter().enumerate() {
            builder.current = index;
            (constraint.kind.apply)(constraint, &mut builder);
        }
        let Builder { mut layout, relations, .. } = builder;
        let first_id = layout.groups.len();
        layout.cages.iter_mut().for_each(|cage| cage.group.id += first_id);
        let relations = relations.into_iter().map(|(relation, index)| Stated::new(relation, index, &layout)).collect();
        Self { relations, constraints, ..layout }
    }

    pub fn with_cages(self, cages: impl IntoIterator<Item = (CellSet, u16)>) -> Self {
        self.with_constraints(cages.into_iter().map(|(cells, sum)| kinds::CAGE.on(cells).with_value(sum)).collect())
    }
}

impl Builder<'_> {
    pub fn size(&self) -> u8 {
        self.layout.size
    }

    pub fn regions(&self) -> &[Group] {
        self.layout.boxes()
    }

    pub fn region_of(&self, cell: Cell) -> u8 {
        self.layout.box_of(cell).index
    }

    pub fn all_of(&self, kind: &Kind) -> impl Iterator<Item = &Constraint> {
        self.all.iter().filter(move |constraint| constraint.kind == kind)
    }

    /// The cells that share a side and no constraint of these kinds.
    pub fn neighbours_without(&self, marks: &[&Kind]) -> Vec<[Cell; 2]> {
        let mut partners = [CellSet::EMPTY; Cell::COUNT];
        for mark in marks.iter().flat_map(|kind| self.all_of(kind)) {
            mark.cells.iter().for_each(|cell| partners[cell.index()] |= mark.cell_set());
        }
        let with_later = |cell: Cell| cell.neighbours(self.size()).map(move |other| [cell, other]);
        let pairs = self.layout.cells.iter().flat_map(with_later);
        pairs.filter(|&[cell, other]| cell < other && !partners[cell.index()].contains(other)).collect()
    }

    /// The cells see each other.
    pub fn differ(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.layout.peers[cell.index()] |= cells.without(cell));
        self.layout.has_other_peers = true;
    }

    /// Sets of cells that see each other, and which become groups if they are large enough to hold every digit.
    pub fn groups(&mut self, kind: GroupKind, sets: &[CellSet]) {
        let are_whole = sets.iter().all(|cells| cells.len() == usize::from(self.size()));
        if are_whole && self.layout.groups.len() + sets.len() <= MOST_GROUPS {
            sets.iter().for_each(|&cells| self.layout.add_group(kind, cells, Some(self.current as u16)));
        } else {
            sets.iter().for_each(|&cells| self.differ(cells));
        }
    }

    /// Cells that are so many rows and columns apart see each other.
    pub fn leaps(&mut self, leaps: &[(u8, u8)]) {
        let (size, layout) = (self.size(), &mut self.layout);
        for (down, right) in leaps.iter().map(|&(down, right)| (down as i8, right as i8)) {
            for cell in layout.cells {
                let targets = [(down, right), (down, -right), (-down, right), (-down, -right)];
                layout.peers[cell.index()] |= targets.iter().filter_map(|it| cell.moved(it.0, it.1, size)).collect();
            }
        }
        layout.leaps.extend(leaps);
        layout.has_other_peers = true;
    }

    /// Says no, and does nothing, if the cage overlaps an earlier one.
    pub fn try_cage(&mut self, cells: CellSet, sum: u16) -> bool {
        if cells.intersects(self.caged) {
            return false;
        }
        self.caged |= cells;
        self.differ(cells);
        let (id, members) = (self.layout.cages.len(), cells.iter().collect());
        let group = Group { id, kind: GroupKind::Cage, index: id as u8, cells, members, constraint: None };
        self.layout.cages.push(Cage { group, sum, constraint: self.current });
        true
    }

    pub fn relate(&mut self, relation: impl Relation + 'static) {
        self.relations.push((Box::new(relation), self.current));
    }

    /// The digits of each pair are such that it `holds` for them.
    pub fn relate_pairs(&mut self, pairs: impl IntoIterator<Item = [Cell; 2]>, holds: impl Fn(u16, u16) -> bool) {
        Pair::each(self.size(), pairs, holds).for_each(|pair| self.relate(pair));
    }
}
