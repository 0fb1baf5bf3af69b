//! Turns constraints into groups, peers, cages and relations.

use std::sync::OnceLock;

use super::Layout;
use crate::constraint::{Builder, Constraint, kinds};
use crate::relation::{Relation, Stated};
use crate::{Cage, CellSet, Group, GroupKind};

/// The limit on a layout's groups, since sets of groups are kept as bits of a `u64`.
const MAX_GROUPS: usize = 64;

/// A layout while its constraints are being applied to it, one after the other.
struct LayoutBuilder<'a> {
    layout: Layout,
    all: &'a [Constraint],
    /// The index of the constraint that is being applied.
    current: usize,
    relations: Vec<(Box<dyn Relation>, usize)>,
    caged: CellSet,
}

impl Layout {
    /// Applies constraints to a layout that has none yet. They must have passed
    /// [`check_all`](crate::constraint::check_all).
    pub fn with_constraints(self, constraints: Vec<Constraint>) -> Self {
        let layout =
            Self { hidden_sums: OnceLock::new(), network: OnceLock::new(), derived_network: OnceLock::new(), ..self };
        let mut builder =
            LayoutBuilder { layout, all: &constraints, current: 0, relations: Vec::new(), caged: CellSet::EMPTY };
        for (index, constraint) in constraints.iter().enumerate() {
            builder.current = index;
            (constraint.kind.apply)(constraint, &mut builder);
        }
        let LayoutBuilder { mut layout, relations, .. } = builder;
        let first_id = layout.groups.len();
        layout.cages.iter_mut().for_each(|cage| cage.group.id += first_id);
        let relations = relations.into_iter().map(|(relation, index)| Stated::new(relation, index, &layout)).collect();
        Self { relations, constraints, ..layout }
    }

    /// A layout with the same regions, and with these constraints in place of its own.
    pub(crate) fn with_only(&self, constraints: Vec<Constraint>) -> Self {
        let of_regions = || Self::of_regions(self.size, &|cell| self.box_of(cell).index);
        self.box_shape
            .map_or_else(of_regions, |(height, width)| Self::of_boxes(height, width))
            .with_constraints(constraints)
    }

    /// A layout for a search that must also meet a relation which no constraint states.
    pub(crate) fn requiring(&self, relation: impl Relation + 'static) -> Self {
        let mut layout = Self { network: OnceLock::new(), derived_network: OnceLock::new(), ..self.clone() };
        layout.relations.push(Stated::new(Box::new(relation), self.constraints.len(), self));
        layout
    }

    /// Applies cages, each with its sum, to a layout that has no constraints yet.
    pub fn with_cages(self, cages: impl IntoIterator<Item = (CellSet, u16)>) -> Self {
        self.with_constraints(cages.into_iter().map(|(cells, sum)| kinds::CAGE.on(cells).with_value(sum)).collect())
    }
}

impl Builder for LayoutBuilder<'_> {
    fn size(&self) -> u8 {
        self.layout.size
    }

    fn regions(&self) -> &[Group] {
        self.layout.boxes()
    }

    fn constraints(&self) -> &[Constraint] {
        self.all
    }

    fn differ(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.layout.peers[cell.index()] |= cells.without(cell));
        self.layout.has_other_peers = true;
    }

    fn groups(&mut self, kind: GroupKind, sets: &[CellSet]) {
        let are_whole = sets.iter().all(|cells| cells.len() == usize::from(self.size()));
        if are_whole && self.layout.groups.len() + sets.len() <= MAX_GROUPS {
            sets.iter().for_each(|&cells| self.layout.add_group(kind, cells, Some(self.current as u16)));
        } else {
            sets.iter().for_each(|&cells| self.differ(cells));
        }
    }

    fn leaps(&mut self, leaps: &[(u8, u8)]) {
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

    fn try_cage(&mut self, cells: CellSet, sum: u16) -> bool {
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

    fn add_relation(&mut self, relation: Box<dyn Relation>) {
        self.relations.push((relation, self.current));
    }
}
