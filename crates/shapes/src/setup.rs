//! A puzzle that a caller sends, and how it becomes the engine's setup.

use engine::constraint::{Constraint, ConstraintError};
use engine::shape::{ShapeError, ShapeKind};
use engine::{Cell, Credits, Grid, Mix, Variant};
use formats::text::{self, Entry};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::analysis::explain;
use crate::cells::{OwnCell, refuse, square};
use crate::checked::plain;
use crate::constraint::{OwnConstraint, OwnGroup, OwnLeap};
use crate::fields::{CreditText, VariantName};
use crate::problem::{Problem, Result};

/// A puzzle to solve. Give either `givens` or `text`. For an empty grid with rules of its own, leave out both.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SolveRequest {
    /// The puzzle's variant, whose rules apply besides those that you send. The default is the variant that has exactly
    /// the rules given, or else `custom`.
    #[schema(inline)]
    pub(super) variant: Option<VariantName>,
    /// The given digits as an array of rows, with 0 for an empty cell. Do not send them together with `text`.
    pub(super) givens: Option<Vec<Vec<i64>>>,
    /// One puzzle in any format that an import takes, such as a line of 81 cells with `0` or `.` for an empty one.
    pub(super) text: Option<String>,
    /// The number of each cell's box or jigsaw region, counting from 0, as an array of rows. Leave it out for ordinary
    /// boxes.
    pub(super) regions: Option<Vec<Vec<i64>>>,
    /// The puzzle's killer cages. They may not overlap, and need not cover the grid.
    pub(super) cages: Option<Vec<OwnCage>>,
    /// The groups whose digits differ besides rows, columns and regions, such as diagonals.
    pub(super) extra_groups: Option<Vec<OwnGroup>>,
    /// The distances at which cells must hold different digits, such as a knight's move.
    pub(super) leaps: Option<Vec<OwnLeap>>,
    /// The puzzle's further rules, such as thermometers. There may be 600, with 1,500 cells and values in all.
    pub(super) constraints: Option<Vec<OwnConstraint>>,
    /// The puzzle's title, which becomes a part of its `code`. It takes the place of one in `text`.
    #[schema(inline)]
    pub(super) title: Option<CreditText>,
    /// The puzzle's setter, who becomes a part of its `code`. This takes the place of one in `text`.
    #[schema(inline)]
    pub(super) author: Option<CreditText>,
}

/// A killer cage, whose digits differ and add up to `sum`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnCage {
    /// The total that the cage's digits add up to.
    sum: i64,
    /// The cells that belong to the cage.
    cells: Vec<OwnCell>,
}

impl SolveRequest {
    /// Reads the puzzle. Unreadable `text` does not fail the request: the entry holds the cause, which becomes a
    /// verdict.
    pub fn check(self) -> Result<Entry> {
        let (mut entry, [title, author]) = (self.read()?, [self.title, self.author].map(plain));
        entry.setup = entry.setup.map(|setup| {
            let own = setup.credits();
            let credits = Credits::new(title.as_deref().or(own.title()), author.as_deref().or(own.author()));
            setup.credited(credits)
        });
        Ok(entry)
    }

    fn read(&self) -> Result<Entry> {
        let named = plain(self.variant);
        let mut credits = Credits::default();
        let (givens, mut mix, about) = match (&self.givens, &self.text) {
            (Some(rows), None) => {
                let variant = named.filter(|_| !self.has_constraints()).unwrap_or(Variant::DEFAULT);
                let wrong_size = || refuse("/givens", ShapeError::Size { variant, rows: rows.len() });
                let size = variant.sizes().find(|&size| usize::from(size) == rows.len()).ok_or_else(wrong_size)?;
                let givens = Grid::from_values(size, &square("/givens", rows, size, size)?).ok_or_else(wrong_size)?;
                (givens, Mix::default(), None)
            }
            (None, Some(text)) if !self.has_rules() => {
                return Ok(text::only_entry(text, named.unwrap_or(Variant::DEFAULT)));
            }
            (None, Some(text)) => match text::only_entry(text, Variant::DEFAULT) {
                Entry { setup: Ok(setup), about, .. } => {
                    credits = setup.credits().clone();
                    (setup.givens().clone(), Mix::of(&setup), about)
                }
                unreadable => return Ok(unreadable),
            },
            (None, None) if self.has_rules() => {
                let is_size = |&size: &u8| self.regions.as_ref().is_some_and(|rows| rows.len() == usize::from(size));
                (
                    Grid::empty(Variant::DEFAULT.sizes().find(is_size).unwrap_or(Variant::DEFAULT_SIZE)),
                    Mix::default(),
                    None,
                )
            }
            _ => {
                return Err(Problem::invalid(
                    "/givens",
                    "Give either givens, an array of rows, or text, but not both.",
                ));
            }
        };
        self.add_to(&mut mix, named, givens.size())?;
        let setup = mix.setup(givens).map_err(|error| refuse(&self.field_of(&error), explain(&error.into())))?;
        let mut entry = Entry::from(Ok(setup.credited(credits)));
        entry.about = about;
        Ok(entry)
    }

    /// Whether the request has rules of its own. Ordinary boxes and empty lists do not count, so that a puzzle's fields
    /// can be sent back unchanged.
    pub(super) fn has_rules(&self) -> bool {
        let is_jigsaw = plain(self.variant) == Some(Variant::Jigsaw);
        self.regions.as_deref().is_some_and(|rows| is_jigsaw || !are_boxes(rows))
            || count(&self.cages) > 0
            || self.has_constraints()
    }

    fn has_constraints(&self) -> bool {
        count(&self.constraints) + count(&self.extra_groups) + count(&self.leaps) > 0
    }

    /// Adds the request's rules to `mix`. Its constraints go before the text's, so an error's index matches the
    /// request.
    fn add_to(&self, mix: &mut Mix, named: Option<Variant>, size: u8) -> Result<()> {
        let is_jigsaw = named.is_some_and(|it| it.own_shape() == Some(ShapeKind::Regions));
        if let Some(rows) = self.regions.as_deref().filter(|rows| is_jigsaw || !are_boxes(rows)) {
            let regions = square("/regions", rows, size, size - 1)?;
            if mix.regions.replace(regions.clone()).is_some_and(|of_text| of_text != regions) {
                return Err(refuse("/regions", "The text has other regions of its own. Leave one out."));
            }
        }
        mix.cages = self.cages.iter().flatten().enumerate().map(|it| cage(it, size)).collect::<Result<_, _>>()?;
        let own = [
            each("/constraints", &self.constraints, |constraint| constraint.read(size))?,
            each("/extra_groups", &self.extra_groups, |group| group.read(size))?,
            each("/leaps", &self.leaps, OwnLeap::read)?,
        ];
        mix.constraints.splice(..0, own.concat());
        let implied = [(mix.regions.is_some(), Variant::Jigsaw), (!mix.cages.is_empty(), Variant::Killer)];
        mix.variants = implied.into_iter().filter(|&(is_implied, _)| is_implied).map(|(_, variant)| variant).collect();
        if named.is_some() || mix.variants.is_empty() {
            mix.variants = vec![named.unwrap_or(Variant::DEFAULT)];
        }
        Ok(())
    }

    fn field_of(&self, error: &ShapeError) -> String {
        match error {
            ShapeError::Size { .. } => "/givens".into(),
            ShapeError::Missing(_, kind) | ShapeError::Unwanted(_, kind) => format!("/{}", kind.id()),
            ShapeError::Foreign(_) => "/variant".into(),
            ShapeError::RegionSize { .. } => "/regions".into(),
            ShapeError::Total { .. } => "/cages".into(),
            ShapeError::CageSum { cage, .. } => format!("/cages/{cage}/sum"),
            ShapeError::CageSize { cage, .. } | ShapeError::CellOutside { cage } | ShapeError::Overlap { cage, .. } => {
                format!("/cages/{cage}/cells")
            }
            ShapeError::Constraint(ConstraintError { index, fault, .. }) => {
                let field = if fault.field.is_empty() { String::new() } else { format!("/{}", fault.field) };
                match index.checked_sub(count(&self.constraints)) {
                    None => format!("/constraints/{index}{field}"),
                    Some(group) if group < count(&self.extra_groups) => format!("/extra_groups/{group}{field}"),
                    Some(_) => "/constraints".into(),
                }
            }
        }
    }
}

fn count<T>(list: &Option<Vec<T>>) -> usize {
    list.as_ref().map_or(0, Vec::len)
}

fn each<T>(field: &str, list: &Option<Vec<T>>, read: impl Fn(&T) -> Result<Constraint>) -> Result<Vec<Constraint>> {
    let placed = |(index, item): (usize, &T)| read(item).map_err(|it| it.inside(&format!("{field}/{index}")));
    list.iter().flatten().enumerate().map(placed).collect()
}

fn are_boxes(rows: &[Vec<i64>]) -> bool {
    let layout = u8::try_from(rows.len()).ok().and_then(|size| Variant::DEFAULT.layout(size));
    layout.is_some_and(|layout| layout.box_numbers().iter().copied().map(i64::from).eq(rows.concat()))
}

fn cage((index, cage): (usize, &OwnCage), size: u8) -> Result<(Vec<Cell>, u16)> {
    let outside = |_| refuse(&format!("/cages/{index}/cells"), ShapeError::CellOutside { cage: index });
    let cells = OwnCell::all("", &cage.cells, size).map_err(outside)?;
    let impossible = |_| {
        refuse(
            &format!("/cages/{index}/sum"),
            format!("Cage {index} (counting from 0) has an impossible sum: {}.", cage.sum),
        )
    };
    Ok((cells, cage.sum.try_into().map_err(impossible)?))
}
