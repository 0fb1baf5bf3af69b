//! The rules of a puzzle as data.

mod builder;
mod drawing;

use std::sync::OnceLock;

use smallvec::SmallVec;

use super::constraint::{Constraint, kinds};
use super::relation::{Network, Stated};
use super::sums::{self, HiddenSum};
use super::{Cage, Cell, CellSet, DigitSet, Grid, Group, GroupId, GroupKind, MAX_SIZE};

/// The rules of a puzzle as data: its groups, its constraints, and what follows from them. Solvers, hints and pictures
/// read this, and need not know the variant.
#[derive(Clone, Debug)]
pub struct Layout {
    size: u8,
    box_shape: Option<(u8, u8)>,
    cells: CellSet,
    /// Boxes, rows, columns, and then the extra groups.
    groups: Vec<Group>,
    box_numbers: Vec<u8>,
    constraints: Vec<Constraint>,
    leaps: Vec<(u8, u8)>,
    /// The cages that do not overlap an earlier one.
    cages: Vec<Cage>,
    relations: Vec<Stated>,
    /// Whether some cells see each other without sharing a group.
    has_other_peers: bool,
    hidden_sums: OnceLock<Vec<HiddenSum>>,
    network: OnceLock<Network>,
    derived_network: OnceLock<Network>,
    peers: Box<[CellSet; Cell::COUNT]>,
    slots: Vec<SmallVec<[(u8, u8); 8]>>,
    group_bits: [u64; Cell::COUNT],
}

impl Layout {
    /// Rows, columns, and boxes of `height` × `width` cells.
    pub fn of_boxes(height: u8, width: u8) -> Self {
        let box_of = |cell: Cell| cell.row() / height * height + cell.column() / width;
        Self { box_shape: Some((height, width)), ..Self::new(height * width, GroupKind::Box, &box_of) }
    }

    /// Rows, columns, and regions of `size` cells each.
    pub fn of_regions(size: u8, region_of: &dyn Fn(Cell) -> u8) -> Self {
        Self::new(size, GroupKind::Region, region_of)
    }

    fn new(size: u8, box_kind: GroupKind, box_of: &dyn Fn(Cell) -> u8) -> Self {
        let mut layout = Self {
            size,
            box_shape: None,
            cells: Cell::all(size).collect(),
            groups: Vec::new(),
            box_numbers: Cell::all(size).map(box_of).collect(),
            constraints: Vec::new(),

            leaps: Vec::new(),
            cages: Vec::new(),
            relations: Vec::new(),
            has_other_peers: false,
            hidden_sums: OnceLock::new(),
            network: OnceLock::new(),
            derived_network: OnceLock::new(),
            peers: Box::new([CellSet::EMPTY; Cell::COUNT]),
            slots: vec![SmallVec::new(); Cell::COUNT],
            group_bits: [0; Cell::COUNT],
        };
        for (kind, index_of) in [(box_kind, box_of), (GroupKind::Row, &Cell::row), (GroupKind::Column, &Cell::column)] {
            let mut parts = [CellSet::EMPTY; MAX_SIZE];
            Cell::all(size).for_each(|cell| parts[usize::from(index_of(cell))].insert(cell));
            parts[..size.into()].iter().for_each(|&cells| layout.add_group(kind, cells, None));
        }
        layout
    }

    fn add_group(&mut self, kind: GroupKind, cells: CellSet, constraint: Option<u16>) {
        let id = self.groups.len();
        for (slot, cell) in cells.iter().enumerate() {
            self.peers[cell.index()] |= cells.without(cell);
            self.slots[cell.index()].push((id as u8, slot as u8));
            self.group_bits[cell.index()] |= 1 << id;
        }
        let index = self.groups.iter().filter(|group| group.kind == kind).count() as u8;
        self.groups.push(Group { id, kind, index, cells, members: cells.iter().collect(), constraint });
    }

    /// The number of rows, and of digits.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The rows and columns that a box spans; `None` where regions take the place of boxes.
    pub fn box_shape(&self) -> Option<(u8, u8)> {
        self.box_shape
    }

    /// All cells of the grid.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// All digits, from 1 to the size.
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size)
    }

    /// The groups that hold every digit once: boxes, rows, columns, and then the extra groups. Cages are not among
    /// them.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// What the digits of a group add up to.
    pub fn group_sum(&self) -> i32 {
        (1..=i32::from(self.size)).sum()
    }

    /// Every rule besides the rows, columns and regions.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// The constraints that [`extra_groups`](Self::extra_groups), [`cages`](Self::cages) and [`leaps`](Self::leaps) do not
    /// already describe. A cage that overlaps another is one of them, and so is a group that lacks room for every digit.
    pub fn listed_constraints(&self) -> impl Iterator<Item = &Constraint> {
        let is_listed = |&(index, constraint): &(usize, &Constraint)| {
            // The cages are in the order of their constraints.
            self.cages.binary_search_by_key(&index, |cage| cage.constraint).is_err()
                && self.extra_groups().iter().all(|group| group.constraint != Some(index as u16))
                && !kinds::LEAPS.contains(&constraint.kind)
        };
        self.constraints.iter().enumerate().filter(is_listed).map(|(_, constraint)| constraint)
    }

    /// The distances, in rows and columns, at which two cells must hold different digits, as with a knight's move.
    pub fn leaps(&self) -> &[(u8, u8)] {
        &self.leaps
    }

    /// The killer cages. They do not overlap: a cage that overlaps an earlier one is only a constraint.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The relations that the constraints state, besides those of the [`cages`](Self::cages).
    pub fn relations(&self) -> &[Stated] {
        &self.relations
    }

    /// The relations and the cages' sums, indexed by cell. It is built on first use.
    pub fn network(&self) -> &Network {
        self.network.get_or_init(|| Network::of(self))
    }

    /// The [`network`](Self::network) with the further sums that follow by the rule of 45. It is built on first use.
    pub fn derived_network(&self) -> &Network {
        self.derived_network.get_or_init(|| self.network().with_derived_sums(self))
    }

    /// The group or cage with this id. Panics if there is none.
    pub fn group_or_cage(&self, id: GroupId) -> &Group {
        self.groups.get(id).unwrap_or_else(|| &self.cages()[id - self.groups.len()].group)
    }

    /// The sums that follow from the cages by the rule of 45.
    pub fn hidden_sums(&self) -> &[HiddenSum] {
        self.hidden_sums.get_or_init(|| sums::hidden_in(self))
    }

    /// Whether renaming the digits turns every solution into another.
    pub fn has_interchangeable_digits(&self) -> bool {
        self.constraints.iter().all(Constraint::survives_renaming)
    }

    /// Whether two digits can trade places in a part of a solution, as long as no cell then sees its own.
    pub fn allows_swaps(&self) -> bool {
        self.has_interchangeable_digits() && self.relations.is_empty()
    }

    /// Whether any grid is a solution in which each group holds every digit.
    pub fn has_only_groups(&self) -> bool {
        !self.has_other_peers && self.relations.is_empty()
    }

    /// The boxes, or the regions that take their place.
    pub fn boxes(&self) -> &[Group] {
        self.partition(0)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[Group] {
        self.partition(1)
    }

    /// The columns, from the left.
    pub fn columns(&self) -> &[Group] {
        self.partition(2)
    }

    /// The groups beyond boxes, rows and columns.
    pub fn extra_groups(&self) -> &[Group] {
        &self.groups[3 * usize::from(self.size)..]
    }

    fn partition(&self, number: usize) -> &[Group] {
        let size = usize::from(self.size);
        &self.groups[number * size..][..size]
    }

    /// Each group that holds the cell, with the cell's slot in it. Its box comes first.
    pub fn slots(&self, cell: Cell) -> impl Iterator<Item = (GroupId, u8)> {
        self.slots[cell.index()].iter().map(|&(group, slot)| (usize::from(group), slot))
    }

    /// The groups that hold the cell. Its box comes first.
    pub fn groups_of(&self, cell: Cell) -> impl Iterator<Item = &Group> {
        self.slots(cell).map(|(id, _)| &self.groups[id])
    }

    /// A bit for the id of each group that holds the cell.
    pub fn group_bits(&self, cell: Cell) -> u64 {
        self.group_bits[cell.index()]
    }

    /// The box or region that holds the cell.
    pub fn box_of(&self, cell: Cell) -> &Group {
        &self.groups[self.group_bits(cell).trailing_zeros() as usize]
    }

    /// The index of each cell's box, in reading order.
    pub fn box_numbers(&self) -> &[u8] {
        &self.box_numbers
    }

    /// The groups that hold all of the cells.
    pub fn groups_around(&self, cells: CellSet) -> impl Iterator<Item = &Group> {
        let groups = cells.first().into_iter().flat_map(|cell| self.groups_of(cell));
        groups.filter(move |group| cells.is_subset(group.cells))
    }

    /// The cell's peers: the cells that it "sees", which may not repeat its digit.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The [`peers`](Self::peers) of each cell, by its index.
    pub(crate) fn all_peers(&self) -> &[CellSet; Cell::COUNT] {
        &self.peers
    }

    /// The cells that see every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells, |common, cell| common & self.peers(cell))
    }

    /// The digits that no peer of the cell shows.
    pub fn unseen_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        self.digits() - self.peers(cell).iter().filter_map(|peer| grid[peer]).collect()
    }

    /// The digits that no peer of the cell shows and that, if it is in a cage, fit a combination for the cage's sum.
    pub fn fitting_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let around = self.cages().iter().filter(|cage| cage.group.cells.contains(cell));
        around.fold(self.unseen_digits(grid, cell), |digits, cage| digits & sums::digits_allowed(cage, grid))
    }

    /// The filled cells that visibly break a rule: a digit that a peer repeats, a cage that exceeds its sum or is full
    /// and misses it, or any other broken constraint.
    pub fn conflicts(&self, grid: &Grid) -> CellSet {
        let mut seen = [CellSet::EMPTY; MAX_SIZE];
        let mut conflicts = CellSet::EMPTY;
        for (cell, digit) in grid.entries() {
            let clashing = seen[digit.index()] & self.peers(cell);
            if !clashing.is_empty() {
                conflicts |= clashing.with(cell);
            }
            seen[digit.index()].insert(cell);
        }
        for cage in self.cages() {
            let (open, rest) = sums::remainder(cage.group.cells, cage.sum, grid);
            if rest < 0 || (rest > 0 && open.is_empty()) {
                conflicts |= cage.group.cells - open;
            }
        }
        self.relations.iter().fold(conflicts, |cells, stated| cells | stated.relation.broken(grid))
    }

    /// Whether moving each cell as `mapping` says turns groups into groups and peers into peers.
    pub fn is_kept_by(&self, mapping: impl Fn(Cell) -> Cell) -> bool {
        let moved = |cells: CellSet| cells.iter().map(&mapping).collect::<CellSet>();
        self.groups.iter().all(|group| self.groups_around(moved(group.cells)).next().is_some())
            && (self.has_only_groups()
                || self.cells.iter().all(|cell| moved(self.peers(cell)) == self.peers(mapping(cell))))
    }
}
