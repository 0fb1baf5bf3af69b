//! Any mix of regions and constraints, and which variant it amounts to.

use super::constraint::{self, Constraint, kinds};
use super::shape::{self, Shape, ShapeError, ShapeKind};
use super::{Cell, Grid, Layout, Setup, Variant};
use crate::{SortByNumber, order_of};

/// The kinds that become groups, cages and leaps. Their order has no meaning, so they are sorted to give each puzzle
/// one code.
static UNORDERED: [&constraint::Kind; 5] =
    [&kinds::EXTRA_GROUP, &kinds::CAGE, &kinds::ANTI_KNIGHT, &kinds::ANTI_KING, &kinds::DISJOINT_GROUPS];

/// The rules of a puzzle as a request or a file gives them. Not yet checked.
#[derive(Clone, Debug, Default)]
pub struct Mix {
    /// The variants that it names. Each adds its own rules.
    pub variants: Vec<Variant>,
    /// Each cell's region in reading order, unless the boxes are the usual ones.
    pub regions: Option<Vec<u8>>,
    /// The cells and the sum of each killer cage. They may not overlap.
    pub cages: Vec<(Vec<Cell>, u16)>,
    /// Any further constraints.
    pub constraints: Vec<Constraint>,
}

impl Mix {
    /// Checks the rules and puts the givens under them. The variant is one with exactly these rules if there is one,
    /// and otherwise the first that is named and allows them, or else `Custom`.
    pub fn setup(self, givens: Grid) -> Result<Setup, ShapeError> {
        let as_listed = self.constraints.clone();
        Ok(Setup { as_listed, ..self.sorted_setup(givens)? })
    }

    fn sorted_setup(mut self, givens: Grid) -> Result<Setup, ShapeError> {
        let size = givens.size();
        if let Some((variant, shape)) = self.as_preset(size) {
            return Setup::new(variant, givens, shape);
        }
        let plain =
            Variant::Custom.layout(size).ok_or(ShapeError::Size { variant: Variant::Custom, rows: size.into() })?;
        self.check_named()?;
        shape::check_cages(plain, &self.cages)?;
        let mut constraints = constraint::check_all(std::mem::take(&mut self.constraints), size)?;
        constraints.extend(self.variants.iter().flat_map(|variant| variant.constraints(size)));
        constraints.extend(self.cages.into_iter().map(|(cells, sum)| kinds::CAGE.on(cells).with_value(sum)));
        let layout = shape::with_regions(size, self.regions.as_deref().unwrap_or(plain.box_numbers()))?;
        let regions = (layout.box_shape() != plain.box_shape()).then(|| layout.box_numbers().to_vec());
        let constraints = in_order(with_disjoint_groups_named(constraints, &layout));
        let same_as =
            preset_of(&layout, &constraints).and_then(|(variant, own)| Setup::new(variant, givens.clone(), own).ok());
        let shape = Shape::Constraints { regions, constraints };
        let as_named = || Setup::new(*self.variants.first()?, givens.clone(), Some(shape.clone())).ok();
        same_as.or_else(as_named).map_or_else(|| Setup::new(Variant::Custom, givens, Some(shape)), Ok)
    }

    /// The variant and its shape, if the mix names one variant and brings nothing but regions or cages for it.
    fn as_preset(&self, size: u8) -> Option<(Variant, Option<Shape>)> {
        let shape = match (&self.regions, &self.cages[..]) {
            (None, []) => None,
            (Some(regions), []) => Some(Shape::Regions(regions.clone())),
            (None, cages) => Some(Shape::Cages(cages.to_vec())),
            _ => return None,
        };
        let [variant] = self.variants[..] else { return None };
        let suits_any_size = shape.is_some() || matches!(variant, Variant::Diagonal | Variant::AntiKnight);
        let is_preset = variant != Variant::Custom && (variant.layout(size).is_some() || !suits_any_size);
        (is_preset && self.constraints.is_empty()).then_some((variant, shape))
    }

    /// Checks that each named variant has the regions, cages or constraints that it needs.
    fn check_named(&self) -> Result<(), ShapeError> {
        let has_cages = !self.cages.is_empty() || self.constraints.iter().any(|it| it.kind == &kinds::CAGE);
        self.variants.iter().try_for_each(|&variant| match variant.own_shape() {
            Some(kind @ ShapeKind::Regions) if self.regions.is_none() => Err(ShapeError::Missing(variant, kind)),
            Some(kind @ ShapeKind::Cages) if !has_cages => Err(ShapeError::Missing(variant, kind)),
            Some(kind @ ShapeKind::Constraints) if self.constraints.is_empty() && variant != Variant::Custom => {
                Err(ShapeError::Missing(variant, kind))
            }
            _ => Ok(()),
        })
    }

    /// The rules of a puzzle, for adding to them.
    pub fn of(setup: &Setup) -> Self {
        let layout = setup.layout();
        let is_usual =
            Variant::DEFAULT.layout(layout.size()).is_some_and(|plain| plain.box_shape() == layout.box_shape());
        let regions = (!is_usual).then(|| layout.box_numbers().to_vec());
        Self { regions, constraints: layout.constraints().to_vec(), ..Self::default() }
    }
}

impl Setup {
    /// Every constraint: first those that were listed, each at the index that it had there, and then the others.
    pub fn numbered_constraints(&self) -> Vec<Constraint> {
        let checked = |it: &Constraint| constraint::check_all(vec![it.clone()], self.layout.size()).map(in_order).ok();
        let listed = self.as_listed.iter().filter_map(checked).flatten();
        let mut all: Vec<Constraint> = listed.collect();
        let others = self.layout.constraints().iter().filter(|&it| !all.contains(&in_order(vec![it.clone()])[0]));
        all.extend(others.cloned().collect::<Vec<_>>());
        all
    }
}

/// Replaces a full set of disjoint groups, given as extra groups, by the one constraint. The API lists them as extra
/// groups, and a client may send them back in that form.
fn with_disjoint_groups_named(mut constraints: Vec<Constraint>, layout: &Layout) -> Vec<Constraint> {
    let groups = kinds::disjoint_groups(layout.boxes());
    let is_group =
        |constraint: &Constraint, cells| constraint.kind == &kinds::EXTRA_GROUP && constraint.cell_set() == cells;
    if groups.iter().all(|&cells| constraints.iter().any(|it| is_group(it, cells))) {
        constraints.retain(|it| !groups.iter().any(|&cells| is_group(it, cells)));
        constraints.push(kinds::DISJOINT_GROUPS.everywhere());
    }
    constraints
}

/// Sorts the constraints of the `UNORDERED` kinds to the front, and drops duplicates among them.
fn in_order(mut constraints: Vec<Constraint>) -> Vec<Constraint> {
    let rank = |constraint: &Constraint| UNORDERED.iter().position(|&kind| kind == constraint.kind);
    constraints.iter_mut().filter(|it| rank(it).is_some()).for_each(|it| it.cells.sort_by_number(|cell| cell.index()));
    let keys: Vec<_> = constraints.iter().map(|it| rank(it).map(|rank| (rank, &it.cells)).ok_or(())).collect();
    let mut sorted: Vec<Constraint> = order_of(&keys).into_iter().map(|index| constraints[index].clone()).collect();
    sorted.dedup();
    sorted
}

/// The variant without constraints of its own that has just these rules.
fn preset_of(layout: &Layout, constraints: &[Constraint]) -> Option<(Variant, Option<Shape>)> {
    let size = layout.size();
    if layout.box_shape() != Variant::DEFAULT.layout(size)?.box_shape() {
        let is_jigsaw = constraints.is_empty() && layout.box_shape().is_none();
        return is_jigsaw.then(|| (Variant::Jigsaw, Some(Shape::Regions(layout.box_numbers().into()))));
    }
    let has_these =
        |variant: &Variant| variant.own_shape().is_none() && in_order(variant.constraints(size)) == constraints;
    Variant::ALL.iter().copied().find(has_these).map(|variant| (variant, None)).or_else(|| {
        let cage = |it: &Constraint| Some((it.cells.clone(), it.value.filter(|_| it.kind == &kinds::CAGE)?));
        Some((Variant::Killer, Some(Shape::Cages(constraints.iter().map(cage).collect::<Option<_>>()?))))
    })
}
