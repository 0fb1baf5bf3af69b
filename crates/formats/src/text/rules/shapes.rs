//! Regions and cages, in the forms that programs give them.

use engine::constraint::kinds;
use engine::shape::ShapeError;
use engine::{Cell, CellSet, Variant};

use super::Rules;
use crate::text::Unreadable;
use crate::text::cells::{self, numbered};
use crate::text::node::{Node, Value, labels};

/// The fields that say which cells a group has.
const PLACE_KEYS: &[&str] = &["cells", "rect", "row", "r", "y", "column", "col", "c", "x"];

/// What is needed to work out which cell a file means.
#[derive(Clone, Copy)]
pub struct Numbering {
    pub is_ipuz: bool,
    pub size: usize,
}

pub fn add_regions(rules: &mut Rules, field: &Node, numbering: Numbering) -> Result<(), Unreadable> {
    let unsupported = || Unreadable::ShapeForm(field.quoted_name());
    if field.text().is_none_or(|text| text.len() >= 16) {
        // Ninefold's own puzzles give each extra group its type and its number.
        let is_own_type = |text: &str| ["diagonal", "window", "disjoint_group", "extra_group"].contains(&text);
        field.claim_where(&|part| {
            let is_label =
                part.is_named(&["index"]) || part.is_named(&["type"]) && part.text().is_some_and(is_own_type);
            part.is_named(PLACE_KEYS) || is_label && field.is_named(&["extragroups"])
        });
    }
    let regions = match &field.value {
        Value::Text(text) if text.len() >= 16 => {
            numbered(&text.chars().filter(|symbol| symbol.is_alphanumeric()).take(257).collect::<Vec<_>>())
        }
        Value::List(items) | Value::Record(items) => match labels(items) {
            Some(labels) => numbered(&labels),
            None => {
                let groups = groups(items, numbering).ok_or_else(unsupported)?;
                return add_groups(rules, groups, field, numbering).ok_or_else(unsupported);
            }
        },
        // Any other value is about something else, such as a number of regions or a geographic region.
        _ => return Ok(()),
    };
    cells::size_for(regions.len()).ok_or_else(unsupported)?;
    rules.add_regions_unless_usual(regions);
    Ok(())
}

/// Groups are a jigsaw's regions if they cover the grid, and else extra ones.
fn add_groups(rules: &mut Rules, groups: Vec<Vec<Cell>>, field: &Node, numbering: Numbering) -> Option<()> {
    let plain = Variant::DEFAULT.layout(numbering.size as u8)?;
    let sets: Vec<CellSet> = groups.iter().map(|cells| cells.iter().copied().collect()).collect();
    let region = |cell| sets.iter().position(|set| set.contains(cell)).map(|index| index as u8);
    let regions =
        plain.cells().iter().map(region).collect::<Option<Vec<u8>>>().filter(|_| sets.len() == numbering.size);
    let may_be_extra = field.is_named(&["extragroups", "zones"]);
    match regions {
        _ if plain.boxes().iter().all(|group| sets.contains(&group.cells)) && sets.len() == numbering.size => {}
        Some(regions) if !field.is_named(&["extragroups"]) => rules.add_regions(regions),
        _ if may_be_extra => rules.add_constraints(groups.into_iter().map(|cells| kinds::EXTRA_GROUP.on(cells))),
        _ => {
            let has_these = |variant: &Variant| {
                let extra = variant.layout(plain.size()).map_or(&[][..], |layout| layout.extra_groups());
                extra.len() == sets.len() && extra.iter().all(|group| sets.contains(&group.cells))
            };
            rules.add_variant(Variant::ALL.iter().copied().find(has_these)?);
        }
    }
    Some(())
}

pub fn add_cages(
    rules: &mut Rules,
    field: &Node,
    numbering: Numbering,
    solution: Option<&Node>,
) -> Result<(), Unreadable> {
    if field.number().is_some() {
        return Ok(());
    }
    field.claim_where(&|field| {
        field.is_named(PLACE_KEYS) || field.is_named(&["sum", "value", "total", "target", "operator", "op"])
    });
    let sum = |cage: &Node| {
        let is_added = cage.field(&["operator", "op"]).is_none_or(|operator| operator.text() == Some("+"));
        cage.field(&["sum", "value", "total", "target"]).filter(|_| is_added)?.whole_number()
    };
    let cages = field.items().and_then(|cages| {
        let sums = cages.iter().map(|cage| u16::try_from(sum(cage)?).ok()).collect::<Option<Vec<_>>>()?;
        Some(groups(cages, numbering)?.into_iter().zip(sums).collect::<Vec<_>>())
    });
    let cages = cages.ok_or_else(|| Unreadable::ShapeForm(field.quoted_name()))?;
    let is_outside = |cell: &Cell| usize::from(cell.row().max(cell.column())) >= numbering.size;
    if let Some(cage) = cages.iter().position(|(cells, _)| cells.iter().any(is_outside)) {
        return Err(ShapeError::CellOutside { cage }.into());
    }
    // Cages that touch no edge do not show whether the file counts from 1, as was assumed. Its solution may.
    let shifted = |(cells, sum): &(Vec<Cell>, u16)| {
        Some((cells.iter().map(|cell| cell.moved(1, 1, numbering.size as u8)).collect::<Option<_>>()?, *sum))
    };
    let fit = |cages: &[(Vec<Cell>, u16)]| solution.is_some_and(|grid| cages.iter().all(|cage| adds_up(cage, grid)));
    let from_zero = cages.iter().map(shifted).collect::<Option<Vec<_>>>();
    rules.add_cages(from_zero.filter(|other| numbering.is_ipuz && fit(other) && !fit(&cages)).unwrap_or(cages));
    Ok(())
}

fn adds_up((cells, sum): &(Vec<Cell>, u16), rows: &Node) -> bool {
    let value = |cell: &Cell| {
        rows.items()?.get(usize::from(cell.row()))?.items()?.get(usize::from(cell.column()))?.whole_number()
    };
    cells.iter().map(|cell| value(cell).filter(|&value| value <= 16)).sum::<Option<usize>>() == Some((*sum).into())
}

/// A cell as a file names it, which may count from 0 or from 1.
enum Address {
    RowAndColumn(usize, usize),
    /// As in `r1c1`, which always counts from 1.
    Named(usize, usize),
    Index(usize),
}

fn groups(groups: &[Node], Numbering { is_ipuz, size }: Numbering) -> Option<Vec<Vec<Cell>>> {
    let groups = groups.iter().map(|group| places(group, is_ipuz)).collect::<Option<Vec<_>>>()?;
    let has = |line: usize, index: usize| {
        groups.iter().flatten().any(|place| match *place {
            Address::RowAndColumn(row, column) => row == line || column == line,
            Address::Index(own) => own == index,
            Address::Named(..) => false,
        })
    };
    let (has_zero, has_size) = (has(0, 0), has(size, size * size));
    // ipuz counts from 1, but not every program that writes it does.
    let first = usize::from(!has_zero && (has_size || is_ipuz));
    let cell = |place: &Address| {
        let (row, column) = match *place {
            Address::RowAndColumn(row, column) => (row - first, column - first),
            Address::Named(row, column) => (row.checked_sub(1)?, column.checked_sub(1)?),
            Address::Index(index) => ((index - first) / size, (index - first) % size),
        };
        // A cell outside the grid is kept outside, so that it can be reported, unless `Cell` cannot hold it.
        let line = |at: usize| Some(at.min(size) as u8).filter(|&at| at < 16);
        Some(Cell::new(line(row)?, line(column)?))
    };
    groups.iter().map(|places| places.iter().map(cell).collect()).collect()
}

fn places(group: &Node, is_ipuz: bool) -> Option<Vec<Address>> {
    let numbers = |list: &Node| list.items()?.iter().map(Node::whole_number).collect::<Option<Vec<usize>>>();
    if let Some(rectangle) = group.field(&["rect"]) {
        let [left, top, right @ ..=16, bottom @ ..=16] = numbers(rectangle)?[..] else { return None };
        let row = |row| (left..=right).map(move |column| Address::RowAndColumn(row, column));
        return Some((top..=bottom).flat_map(row).collect());
    }
    let place = |cell: &Node| match &cell.value {
        Value::Record(_) => {
            let number = |names| cell.field(names)?.whole_number();
            Some(Address::RowAndColumn(number(&["row", "r", "y"])?, number(&["column", "col", "c", "x"])?))
        }
        Value::List(_) => match numbers(cell)?[..] {
            [column, row] if is_ipuz => Some(Address::RowAndColumn(row, column)),
            [row, column] => Some(Address::RowAndColumn(row, column)),
            _ => None,
        },
        Value::Text(name) => {
            let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Address::Named(row.parse().ok()?, column.parse().ok()?))
        }
        _ => cell.whole_number().map(Address::Index),
    };
    group.field(&["cells"]).unwrap_or(group).items()?.iter().map(place).collect()
}
