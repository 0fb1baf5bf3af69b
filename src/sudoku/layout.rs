use smallvec::SmallVec;

use super::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    Box,
    Row,
    Column,
    Diagonal,
}

impl GroupKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
        }
    }

    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

/// A group's place in [`Layout::groups`].
pub type GroupId = usize;

/// Cells that hold every digit exactly once.
#[derive(Debug)]
pub struct Group {
    pub id: GroupId,
    pub kind: GroupKind,
    /// Counts from 0 within the kind.
    pub index: u8,
    pub cells: CellSet,
    /// The same cells in reading order. A cell's place in this list is its slot.
    pub members: Vec<Cell>,
}

impl Group {
    /// The cells at the slots whose bits are set.
    pub fn cells_at(&self, slots: u16) -> CellSet {
        // A set of slots is a set of small numbers, as a set of digits is.
        DigitSet::from_bits(slots).iter().map(|slot| self.members[slot.index()]).collect()
    }
}

/// The rules of a variant as data. Solvers, hints and the generator read only this.
#[derive(Debug)]
pub struct Layout {
    size: u8,
    box_shape: (u8, u8),
    cells: CellSet,
    /// Boxes, rows, columns, then the variant's own.
    groups: Vec<Group>,
    peers: Box<[CellSet; Cell::COUNT]>,
    slots: Vec<SmallVec<[(u8, u8); 8]>>,
    group_bits: [u64; Cell::COUNT],
}

impl Layout {
    /// Rows, columns, boxes of `(rows, columns)` cells, and any `extra` groups.
    pub fn new(box_shape: (u8, u8), extra: impl IntoIterator<Item = (GroupKind, CellSet)>) -> Self {
        let (height, width) = box_shape;
        let size = height * width;
        let mut layout = Self {
            size,
            box_shape,
            cells: Cell::all(size).collect(),
            groups: Vec::new(),
            peers: Box::new([CellSet::EMPTY; Cell::COUNT]),
            slots: vec![SmallVec::new(); Cell::COUNT],
            group_bits: [0; Cell::COUNT],
        };
        let box_of = |cell: Cell| cell.row() / height * height + cell.column() / width;
        let partitions: [(GroupKind, &dyn Fn(Cell) -> u8); 3] =
            [(GroupKind::Box, &box_of), (GroupKind::Row, &Cell::row), (GroupKind::Column, &Cell::column)];
        for (kind, index_of) in partitions {
            for index in 0..size {
                layout.add_group(kind, Cell::all(size).filter(|&cell| index_of(cell) == index).collect());
            }
        }
        for (kind, cells) in extra {
            layout.add_group(kind, cells);
        }
        layout
    }

    fn add_group(&mut self, kind: GroupKind, cells: CellSet) {
        let id = self.groups.len();
        for (slot, cell) in cells.iter().enumerate() {
            self.peers[cell.index()] |= cells.without(cell);
            self.slots[cell.index()].push((id as u8, slot as u8));
            self.group_bits[cell.index()] |= 1 << id;
        }
        let index = self.groups.iter().filter(|group| group.kind == kind).count() as u8;
        self.groups.push(Group { id, kind, index, cells, members: cells.iter().collect() });
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    /// The rows and columns that a box spans.
    pub fn box_shape(&self) -> (u8, u8) {
        self.box_shape
    }

    pub fn cells(&self) -> CellSet {
        self.cells
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size)
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn boxes(&self) -> &[Group] {
        self.partition(0)
    }

    pub fn rows(&self) -> &[Group] {
        self.partition(1)
    }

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

    pub fn groups_of(&self, cell: Cell) -> impl Iterator<Item = &Group> {
        self.slots(cell).map(|(id, _)| &self.groups[id])
    }

    /// A bit for the id of each group that holds the cell.
    pub fn group_bits(&self, cell: Cell) -> u64 {
        self.group_bits[cell.index()]
    }

    pub fn box_of(&self, cell: Cell) -> &Group {
        &self.groups[self.group_bits(cell).trailing_zeros() as usize]
    }

    /// The groups that hold all of the cells.
    pub fn groups_around(&self, cells: CellSet) -> impl Iterator<Item = &Group> {
        let groups = cells.first().into_iter().flat_map(|cell| self.groups_of(cell));
        groups.filter(move |group| cells.is_subset(group.cells))
    }

    /// The cells that this one sees: they may not repeat its digit.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that see every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells, |common, cell| common & self.peers(cell))
    }

    /// The digits that no peer of the cell shows.
    pub fn unseen_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        self.digits() - self.peers(cell).iter().filter_map(|peer| grid[peer]).collect()
    }

    /// Every cell whose digit is repeated in a cell that it sees.
    pub fn conflicts(&self, grid: &Grid) -> CellSet {
        let mut seen_by = [CellSet::EMPTY; MAX_SIZE];
        for (cell, digit) in grid.entries() {
            seen_by[digit.index()] |= self.peers(cell);
        }
        let clashes = |&(cell, digit): &(Cell, Digit)| seen_by[digit.index()].contains(cell);
        grid.entries().filter(clashes).map(|(cell, _)| cell).collect()
    }

    /// Whether moving each cell as `mapping` says turns every group into a group.
    pub fn is_kept_by(&self, mapping: impl Fn(Cell) -> Cell) -> bool {
        self.groups.iter().all(|group| {
            let moved: CellSet = group.cells.iter().map(&mapping).collect();
            self.groups_around(moved).next().is_some()
        })
    }
}
