//! Regions and cages, in the forms that programs give them.

use engine::constraint::kinds;
use engine::shape::ShapeError;
use engine::{Cell, CellSet, Variant};

use super::Rules;
use crate::text::Unreadable;
use crate::text::cells::{self, numbered};
use crate::text::node::{Node, Value, labels};

/// What it takes to know which cell a file means.
#[derive(Clone, Copy)]
pub struct Counting {
    pub is_ipuz: bool,
    pub size: usize,
}

pub fn add_regions(rules: &mut Rules, field: &Node, counting: Counting) -> Result<(), Unreadable> {
    let regions = match &field.value {
        Value::Text(text) if text.len() >= 16 => {
            Some(numbered(&text.chars().filter(|symbol| symbol.is_alphanumeric()).take(257).collect::<Vec<_>>()))
        }
        Value::List(items) | Value::Record(items) => match labels(items) {
            Some(labels) => Some(numbered(&labels)),
            None => match groups(items, counting) {
                Some(groups) => {
                    return add_groups(rules, groups, field, counting)
                        .ok_or_else(|| Unreadable::ShapeForm(field.quoted_name()));
                }
                None => None,
            },
        },
        // A count, or a place on earth.
        _ => return Ok(()),
    };
    let regions = regions.ok_or_else(|| Unreadable::ShapeForm(field.quoted_name()))?;
    let plain = cells::size_for(regions.len()).and_then(|size| Variant::DEFAULT.layout(size));
    let plain = plain.ok_or_else(|| Unreadable::ShapeForm(field.quoted_name()))?;
    if plain.box_numbers() != regions || rules.variants().contains(&Variant::Jigsaw) {
        rules.add_regions(regions);
    }
    Ok(())
}

/// Groups are a jigsaw's regions if they cover the grid, and else extra ones.
fn add_groups(rules: &mut Rules, groups: Vec<Vec<Cell>>, field: &Node, counting: Counting) -> Option<()> {
    let plain = Variant::DEFAULT.layout(counting.size as u8)?;
    let sets: Vec<CellSet> = groups.iter().map(|cells| cells.iter().copied().collect()).collect();
    let region = |cell| sets.iter().position(|set| set.contains(cell)).map(|index| index as u8);
    let regions = plain.cells().iter().map(region).collect::<Option<Vec<u8>>>().filter(|_| sets.len() == counting.size);
    let may_be_extra = field.is_named(&["extragroups", "zones"]);
    match regions {
        _ if plain.boxes().iter().all(|group| sets.contains(&group.cells)) && sets.len() == counting.size => {}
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
    counting: Counting,
    solution: Option<&Node>,
) -> Result<(), Unreadable> {
    if field.number().is_some() {
        return Ok(());
    }
    let sum = |cage: &Node| {
        let is_added = cage.field(&["operator", "op"]).is_none_or(|operator| operator.text() == Some("+"));
        cage.field(&["sum", "value", "total", "target"]).filter(|_| is_added)?.whole_number()
    };
    let cages = field.items().and_then(|cages| {
        let sums = cages.iter().map(|cage| u16::try_from(sum(cage)?).ok()).collect::<Option<Vec<_>>>()?;
        Some(groups(cages, counting)?.into_iter().zip(sums).collect::<Vec<_>>())
    });
    let cages = cages.ok_or_else(|| Unreadable::ShapeForm(field.quoted_name()))?;
    let is_outside = |cell: &Cell| usize::from(cell.row().max(cell.column())) >= counting.size;
    if let Some(cage) = cages.iter().position(|(cells, _)| cells.iter().any(is_outside)) {
        return Err(ShapeError::CellOutside { cage }.into());
    }
    // Cages that touch no edge do not show whether the file counts from 1, as was assumed. Its solution may.
    let shifted = |(cells, sum): &(Vec<Cell>, u16)| {
        Some((cells.iter().map(|cell| cell.moved(1, 1, counting.size as u8)).collect::<Option<_>>()?, *sum))
    };
    let fit = |cages: &[(Vec<Cell>, u16)]| solution.is_some_and(|grid| cages.iter().all(|cage| adds_up(cage, grid)));
    let from_zero = cages.iter().map(shifted).collect::<Option<Vec<_>>>();
    rules.add_cages(from_zero.filter(|other| counting.is_ipuz && fit(other) && !fit(&cages)).unwrap_or(cages));
    Ok(())
}

fn adds_up((cells, sum): &(Vec<Cell>, u16), rows: &Node) -> bool {
    let value = |cell: &Cell| {
        rows.items()?.get(usize::from(cell.row()))?.items()?.get(usize::from(cell.column()))?.whole_number()
    };
    cells.iter().map(|cell| value(cell).filter(|&value| value <= 16)).sum::<Option<usize>>() == Some((*sum).into())
}

/// A cell as a file names it, which may count from 0 or from 1.
enum Place {
    RowAndColumn(usize, usize),
    /// As in `r1c1`, which always counts from 1.
    Named(usize, usize),
    Index(usize),
}

fn groups(groups: &[Node], Counting { is_ipuz, size }: Counting) -> Option<Vec<Vec<Cell>>> {
    let groups = groups.iter().map(|group| places(group, is_ipuz)).collect::<Option<Vec<_>>>()?;
    let has = |line: usize, index: usize| {
        groups.iter().flatten().any(|place| match *place {
            Place::RowAndColumn(row, column) => row == line || column == line,
            Place::Index(own) => own == index,
            Place::Named(..) => false,
        })
    };
    let (has_zero, has_size) = (has(0, 0), has(size, size * size));
    // ipuz counts from 1, but not every program that writes it does.
    let first = usize::from(!has_zero && (has_size || is_ipuz));
    let cell = |place: &Place| {
        let (row, column) = match *place {
            Place::RowAndColumn(row, column) => (row - first, column - first),
            Place::Named(row, column) => (row.checked_sub(1)?, column.checked_sub(1)?),
            Place::Index(index) => ((index - first) / size, (index - first) % size),
        };
        // One that is outside stays so, where a cell can say that.
        let line = |at: usize| Some(at.min(size) as u8).filter(|&at| at < 16);
        Some(Cell::new(line(row)?, line(column)?))
    };
    groups.iter().map(|places| places.iter().map(cell).collect()).collect()
}

fn places(group: &Node, is_ipuz: bool) -> Option<Vec<Place>> {
    let numbers = |list: &Node| list.items()?.iter().map(Node::whole_number).collect::<Option<Vec<usize>>>();
    if let Some(rectangle) = group.field(&["rect"]) {
        let [left, top, right @ ..=16, bottom @ ..=16] = numbers(rectangle)?[..] else { return None };
        let row = |row| (left..=right).map(move |column| Place::RowAndColumn(row, column));
        return Some((top..=bottom).flat_map(row).collect());
    }
    let place = |cell: &Node| match &cell.value {
        Value::Record(_) => {
            let number = |names| cell.field(names)?.whole_number();
            Some(Place::RowAndColumn(number(&["row", "r", "y"])?, number(&["column", "col", "c", "x"])?))
        }
        Value::List(_) => match numbers(cell)?[..] {
            [column, row] if is_ipuz => Some(Place::RowAndColumn(row, column)),
            [row, column] => Some(Place::RowAndColumn(row, column)),
            _ => None,
        },
        Value::Text(name) => {
            let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Place::Named(row.parse().ok()?, column.parse().ok()?))
        }
        _ => cell.whole_number().map(Place::Index),
    };
    group.field(&["cells"]).unwrap_or(group).items()?.iter().map(place).collect()
}
