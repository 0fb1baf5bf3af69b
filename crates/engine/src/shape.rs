//! The part of a layout that a puzzle brings with it, its checks, and its bytes in codes and records.
//!
//! Regions are a byte for each cell in reading order. Cages are each a sum, a count, and that many
//! cells with the row in the high four bits. Constraints come after the height of a box, or after a 0 and the regions.

use std::sync::Arc;

use super::constraint::{self, Constraint, ConstraintError};
use super::named::enum_with_ids;
use super::{Cell, CellSet, Layout, Variant, sums};

enum_with_ids! {
    /// Which sort of [`Shape`] the puzzles of a variant bring.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum ShapeKind {
        /// Irregular regions, as in a jigsaw.
        Regions => "regions",
        /// Cages with sums, as in a killer.
        Cages => "cages",
        /// A list of constraints, perhaps with regions.
        Constraints => "constraints",
    }
}

/// The rules that differ from puzzle to puzzle within a variant. [`layout`] checks them.
#[derive(Clone, Debug)]
pub enum Shape {
    /// Each cell's region, in reading order.
    Regions(Vec<u8>),
    /// The cells and the sum of each cage.
    Cages(Vec<(Vec<Cell>, u16)>),
    /// Constraints, on boxes or on other regions.
    Constraints {
        /// Each cell's region in reading order, or `None` for the usual boxes.
        regions: Option<Vec<u8>>,
        /// The constraints.
        constraints: Vec<Constraint>,
    },
}

/// Why a variant, a size and a shape do not make a layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// The variant does not come in this size.
    #[error("The grid has {rows} rows, but one for {} has {}.", .variant.id(), sizes(*.variant))]
    Size {
        /// The variant that was asked for.
        variant: Variant,
        /// The number of rows of the grid.
        rows: usize,
    },
    /// The variant needs this sort of shape, and none was given.
    #[error("A {} puzzle needs its {}.", .0.id(), .1.id())]
    Missing(Variant, ShapeKind),
    /// This sort of shape was given, and the variant takes none.
    #[error("A {} puzzle has no {} of its own. Leave them out, or name the variant that has.", .0.id(), .1.id())]
    Unwanted(Variant, ShapeKind),
    /// A region has the wrong number of cells, or a number that is too high.
    #[error("Region {region} has {cells} cells, but each of the regions 0 to {} needs {size}.", .size - 1)]
    RegionSize {
        /// The region's number.
        region: u8,
        /// How many cells it has.
        cells: usize,
        /// How many cells a region needs.
        size: u8,
    },
    /// A cage is empty, or has more cells than there are digits.
    #[error("Cage {cage} (counting from 0) has {cells} cells, but a cage has from 1 to {size}.")]
    CageSize {
        /// The cage's index, from 0.
        cage: usize,
        /// How many cells it has.
        cells: usize,
        /// How many cells a cage may have.
        size: u8,
    },
    /// A cage has a cell outside the grid.
    #[error("Cage {cage} (counting from 0) has a cell outside the grid.")]
    CellOutside {
        /// The cage's index, from 0.
        cage: usize,
    },
    /// A cell is in a cage twice, or in two cages.
    #[error("Cage {cage} (counting from 0) overlaps: row {}, column {} is in a cage already.", .cell.row(), .cell.column())]
    Overlap {
        /// The index of the cage that repeats the cell, from 0.
        cage: usize,
        /// The repeated cell.
        cell: Cell,
    },
    /// No set of different digits fills a cage and makes its sum.
    #[error("Cage {cage} (counting from 0) has an impossible sum: {cells} different digits cannot add up to {sum}.")]
    CageSum {
        /// The cage's index, from 0.
        cage: usize,
        /// How many cells it has.
        cells: usize,
        /// The sum that it asks for.
        sum: u16,
    },
    /// The cages cover the grid, but their sums do not add up to that of a full grid.
    #[error("The cages cover the grid, so their sums must add up to {expected}, not {total}.")]
    Total {
        /// What the cages' sums add up to.
        total: u16,
        /// What a full grid adds up to.
        expected: u16,
    },
    /// The puzzle has regions or constraints that this variant does not allow.
    #[error("The puzzle has rules that no {} puzzle has. Name the variant custom, or none.", .0.id())]
    Foreign(Variant),
    /// A constraint is malformed.
    #[error(transparent)]
    Constraint(#[from] ConstraintError),
}

fn sizes(variant: Variant) -> String {
    variant.sizes().map(|size| size.to_string()).collect::<Vec<_>>().join(" or ")
}

impl Shape {
    /// Which sort of shape it is.
    pub fn kind(&self) -> ShapeKind {
        match self {
            Self::Regions(_) => ShapeKind::Regions,
            Self::Cages(_) => ShapeKind::Cages,
            Self::Constraints { .. } => ShapeKind::Constraints,
        }
    }

    /// The shape that a layout of this variant was made from. `None` if the variant takes no shape.
    pub fn of(variant: Variant, layout: &Layout) -> Option<Self> {
        let (regions, cages) = (|| layout.box_numbers().to_vec(), layout.cages().iter());
        Some(match variant.own_shape()? {
            ShapeKind::Regions => Self::Regions(regions()),
            ShapeKind::Cages => Self::Cages(cages.map(|cage| (cage.group.members.clone(), cage.sum)).collect()),
            ShapeKind::Constraints => {
                let is_usual = layout.box_shape() == variant.layout(layout.size())?.box_shape();
                Self::Constraints { regions: (!is_usual).then(regions), constraints: layout.constraints().to_vec() }
            }
        })
    }
}

/// Checks the shape against the variant and size, and builds the layout.
pub fn layout(variant: Variant, size: u8, shape: Option<Shape>) -> Result<Arc<Layout>, ShapeError> {
    let base = variant.layout(size).ok_or(ShapeError::Size { variant, rows: size.into() })?;
    match (variant.own_shape(), shape) {
        (None, None) => Ok(Arc::clone(base)),
        (Some(ShapeKind::Regions), Some(Shape::Regions(regions))) => jigsaw(size, &regions).map(Arc::new),
        (Some(ShapeKind::Cages), Some(Shape::Cages(cages))) if !cages.is_empty() => {
            check_cages(base, &cages)?;
            let cages = cages.into_iter().map(|(members, sum)| (members.into_iter().collect(), sum));
            Ok(Arc::new(Layout::clone(base).with_cages(cages)))
        }
        (Some(ShapeKind::Constraints), Some(Shape::Constraints { regions, constraints })) => {
            let (kinds, is_custom) = (variant.kinds(), variant == Variant::Custom);
            if !is_custom && (regions.is_some() || !constraints.iter().all(|it| kinds.contains(&it.kind))) {
                return Err(ShapeError::Foreign(variant));
            }
            if !is_custom && constraints.is_empty() {
                return Err(ShapeError::Missing(variant, ShapeKind::Constraints));
            }
            let plain = regions.map_or_else(|| Ok(Layout::clone(base)), |regions| with_regions(size, &regions))?;
            Ok(Arc::new(plain.with_constraints(constraint::check_all(constraints, size)?)))
        }
        (Some(kind), _) => Err(ShapeError::Missing(variant, kind)),
        (None, Some(shape)) => Err(ShapeError::Unwanted(variant, shape.kind())),
    }
}

/// A layout with these regions. If they are rectangles of one shape, they become boxes.
pub(super) fn with_regions(size: u8, regions: &[u8]) -> Result<Layout, ShapeError> {
    let layout = jigsaw(size, regions)?;
    let rows = layout.box_of(Cell::new(0, 0)).members.last().map_or(1, |last| last.row() + 1);
    let boxes = size.is_multiple_of(rows).then(|| Layout::of_boxes(rows, size / rows));
    let is_same = |boxes: &Layout| boxes.boxes().iter().all(|it| layout.box_of(it.members[0]).cells == it.cells);
    Ok(boxes.filter(is_same).unwrap_or(layout))
}

fn jigsaw(size: u8, regions: &[u8]) -> Result<Layout, ShapeError> {
    for region in regions.iter().copied().filter(|&region| region >= size).chain(0..size) {
        let cells = regions.iter().filter(|&&other| other == region).count();
        if region >= size || cells != usize::from(size) {
            return Err(ShapeError::RegionSize { region, cells, size });
        }
    }
    Ok(Layout::of_regions(size, &|cell| regions[usize::from(cell.row() * size + cell.column())]))
}

pub(super) fn check_cages(base: &Layout, cages: &[(Vec<Cell>, u16)]) -> Result<(), ShapeError> {
    let (size, mut caged) = (base.size(), CellSet::EMPTY);
    for (cage, &(ref members, sum)) in cages.iter().enumerate() {
        let cells = members.len();
        if !(1..=size.into()).contains(&cells) {
            return Err(ShapeError::CageSize { cage, cells, size });
        }
        for &cell in members {
            if !base.cells().contains(cell) {
                return Err(ShapeError::CellOutside { cage });
            }
            if caged.contains(cell) {
                return Err(ShapeError::Overlap { cage, cell });
            }
            caged.insert(cell);
        }
        if sums::combinations(size, cells, sum.into()).is_empty() {
            return Err(ShapeError::CageSum { cage, cells, sum });
        }
    }
    let (total, expected) =
        (cages.iter().map(|(_, sum)| sum).sum(), u16::from(size) * (1..=u16::from(size)).sum::<u16>());
    if caged == base.cells() && total != expected {
        return Err(ShapeError::Total { total, expected });
    }
    Ok(())
}

/// The layout's shape as codes and records hold it. Empty if the variant takes no shape.
pub fn to_bytes(variant: Variant, layout: &Layout) -> Vec<u8> {
    let cage = |(members, sum): (Vec<Cell>, u16)| {
        [sum as u8, members.len() as u8].into_iter().chain(members.into_iter().map(|cell| cell.index() as u8))
    };
    if variant.has_own_constraints() {
        let regions =
            layout.box_shape().map_or_else(|| [&[0], layout.box_numbers()].concat(), |(height, _)| vec![height]);
        return constraint::to_bytes(layout.constraints(), regions);
    }
    match Shape::of(variant, layout) {
        None | Some(Shape::Constraints { .. }) => Vec::new(),
        Some(Shape::Regions(regions)) => regions,
        Some(Shape::Cages(cages)) => cages.into_iter().flat_map(cage).collect(),
    }
}

/// Reads what [`to_bytes`] wrote, and builds the layout. `None` if the bytes are not a valid shape.
pub fn from_bytes(variant: Variant, size: u8, mut bytes: &[u8]) -> Option<Arc<Layout>> {
    let shape = match variant.own_shape() {
        None => return layout(variant, size, None).ok().filter(|_| bytes.is_empty()),
        Some(ShapeKind::Regions) => Shape::Regions(bytes.to_vec()),
        Some(ShapeKind::Cages) => {
            let mut cages = Vec::new();
            while !bytes.is_empty() {
                let (&[sum, count], rest) = bytes.split_first_chunk()?;
                let members;
                (members, bytes) = rest.split_at_checked(count.into())?;
                cages.push((members.iter().copied().map(Cell::from_index).collect(), sum.into()));
            }
            Shape::Cages(cages)
        }
        Some(ShapeKind::Constraints) => {
            let regions = match *bytes.split_off_first()? {
                0 => Some(bytes.split_off(..usize::from(size).pow(2))?.to_vec()),
                height if height == variant.layout(size)?.box_shape()?.0 => None,
                height if size.is_multiple_of(height) => {
                    Some(Layout::of_boxes(height, size / height).box_numbers().into())
                }
                _ => return None,
            };
            Shape::Constraints { regions, constraints: constraint::from_bytes(bytes)? }
        }
    };
    layout(variant, size, Some(shape)).ok()
}
