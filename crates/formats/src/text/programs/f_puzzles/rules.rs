//! From the keys of f-puzzles to constraints.

use engine::constraint::{Constraint, Kind, kinds};
use engine::{Cell, CellSet};
use serde_json::{Map, Value};

use super::{is_blank, number};
use crate::text::Unreadable;

/// Turns a key's flag, or one item of its list, into constraints. `None` if the item is damaged.
type Rule = fn(&Reader<'_>, &Value) -> Option<Vec<Constraint>>;

const RULES: &[(&str, Rule)] = &[
    ("diagonal-", |reader, _| Some(vec![kinds::EXTRA_GROUP.on(kinds::diagonals(reader.size)[0])])),
    ("diagonal+", |reader, _| Some(vec![kinds::EXTRA_GROUP.on(kinds::diagonals(reader.size)[1])])),
    ("antiknight", |_, _| Some(vec![kinds::ANTI_KNIGHT.everywhere()])),
    ("antiking", |_, _| Some(vec![kinds::ANTI_KING.everywhere()])),
    ("disjointgroups", |_, _| Some(vec![kinds::DISJOINT_GROUPS.everywhere()])),
    ("nonconsecutive", |_, _| Some(vec![kinds::NON_CONSECUTIVE.everywhere()])),
    ("negative", |reader, item| reader.negative(item.as_str()?)),
    ("extraregion", |reader, item| reader.cage(item, &Value::Null)),
    ("killercage", |reader, item| reader.cage(item, &item["value"])),
    ("thermometer", |reader, item| reader.lines(&kinds::THERMOMETER, 2, item)),
    ("palindrome", |reader, item| reader.lines(&kinds::PALINDROME, 2, item)),
    ("betweenline", |reader, item| reader.lines(&kinds::BETWEEN, 3, item)),
    ("regionsumline", |reader, item| reader.lines(&kinds::REGION_SUM, 2, item)),
    ("whispers", |reader, item| {
        reader.lines(&kinds::WHISPER, 2, item)?.into_iter().map(|it| valued(it, item)).collect()
    }),
    ("renban", |reader, item| Some(reader.lines(&kinds::RENBAN, 2, item)?.into_iter().map(without_repeats).collect())),
    ("arrow", |reader, item| reader.arrows(item)),
    ("difference", |reader, item| Some(vec![valued(kinds::DIFFERENCE.on(reader.cells(&item["cells"])?), item)?])),
    ("ratio", |reader, item| Some(vec![valued(kinds::RATIO.on(reader.cells(&item["cells"])?), item)?])),
    ("xv", |reader, item| reader.xv(item)),
    ("quadruple", |reader, item| reader.quadruple(item)),
    ("littlekillersum", |reader, item| reader.outside(&kinds::LITTLE_KILLER, item)),
    ("sandwichsum", |reader, item| reader.outside(&kinds::SANDWICH, item)),
    ("odd", |reader, item| Some(vec![kinds::ODD.on([reader.cell(&item["cell"])?])])),
    ("even", |reader, item| Some(vec![kinds::EVEN.on([reader.cell(&item["cell"])?])])),
    ("minimum", |reader, item| Some(vec![kinds::MINIMUM.on([reader.cell(&item["cell"])?])])),
    ("maximum", |reader, item| Some(vec![kinds::MAXIMUM.on([reader.cell(&item["cell"])?])])),
];

pub fn is_key(key: &str) -> bool {
    RULES.iter().any(|(known, _)| *known == key)
}

pub struct Reader<'a> {
    size: u8,
    puzzle: &'a Map<String, Value>,
    /// The constraints read so far, each with the key that it comes from.
    constraints: Vec<(&'a str, Constraint)>,
}

impl<'a> Reader<'a> {
    pub fn new(size: u8, puzzle: &'a Map<String, Value>) -> Self {
        Self { size, puzzle, constraints: Vec::new() }
    }

    pub fn add(&mut self, key: &'a str, value: &Value) -> Result<(), Unreadable> {
        let items = match value {
            Value::Array(items) => items,
            _ if *value == false || *value == "false" || number(value) == Some(0) || is_blank(value) => &[][..],
            _ => std::slice::from_ref(value),
        };
        for (index, item) in items.iter().enumerate() {
            let (_, rule) =
                RULES.iter().find(|(known, _)| *known == key).ok_or_else(|| Unreadable::Rule(key.into()))?;
            let constraints = rule(self, item).ok_or_else(|| match item.as_str() {
                Some(name) if key == "negative" => Unreadable::Rule(format!("negative {name}").as_str().into()),
                _ => {
                    let cause =
                        format!("has a cell outside the grid, or a missing or unknown value, in item {}", index + 1);
                    Unreadable::Setter { key: key.into(), cause }
                }
            })?;
            self.constraints.extend(constraints.into_iter().map(|constraint| (key, constraint)));
        }
        Ok(())
    }

    pub fn push(&mut self, key: &'a str, constraint: Constraint) {
        self.constraints.push((key, constraint));
    }

    pub fn has(&self, key: &str) -> bool {
        self.constraints.iter().any(|(own, _)| *own == key)
    }

    pub fn finish(self) -> Vec<(&'a str, Constraint)> {
        self.constraints
    }

    fn cell(&self, name: &Value) -> Option<Cell> {
        let (row, column) = place(name)?;
        Cell::new(0, 0).moved(row, column, self.size)
    }

    fn cells(&self, names: &Value) -> Option<Vec<Cell>> {
        names.as_array()?.iter().map(|name| self.cell(name)).collect()
    }

    /// A constraint for each of the item's paths. A path of fewer than `fewest` cells constrains nothing, and is left
    /// out.
    fn lines(&self, kind: &'static Kind, fewest: usize, item: &Value) -> Option<Vec<Constraint>> {
        let paths = item["lines"].as_array()?.iter().map(|path| self.cells(path)).collect::<Option<Vec<_>>>()?;
        Some(paths.into_iter().filter(|path| path.len() >= fewest).map(|path| kind.on(path)).collect())
    }

    fn cage(&self, item: &Value, sum: &Value) -> Option<Vec<Constraint>> {
        let cells = self.cells(&item["cells"])?;
        Some(match if is_blank(sum) { 0 } else { number(sum)? } {
            0 if cells.len() < 2 => Vec::new(),
            0 => vec![kinds::EXTRA_GROUP.on(cells)],
            sum => vec![kinds::CAGE.on(cells).with_value(sum)],
        })
    }

    /// An arrow for each path. A path begins inside the head, whose digits are read from the left or the top.
    fn arrows(&self, item: &Value) -> Option<Vec<Constraint>> {
        let (mut head, mut arrows) = (self.cells(&item["cells"])?, self.lines(&kinds::ARROW, 1, item)?);
        head.sort_unstable();
        for arrow in &mut arrows {
            arrow.cells = arrow.cells.iter().copied().skip_while(|cell| head.contains(cell)).collect();
            arrow.head.clone_from(&head);
        }
        arrows.retain(|arrow| !arrow.cells.is_empty());
        Some(arrows)
    }

    fn xv(&self, item: &Value) -> Option<Vec<Constraint>> {
        let sum = match item["value"].as_str().map(str::trim) {
            _ if is_blank(&item["value"]) => return Some(Vec::new()),
            Some("X" | "x") => 10,
            Some("V" | "v") => 5,
            _ => return None,
        };
        Some(vec![kinds::SUM.on(self.cells(&item["cells"])?).with_value(sum)])
    }

    fn quadruple(&self, item: &Value) -> Option<Vec<Constraint>> {
        let values = item["values"].as_array().into_iter().flatten().map(|value| u8::try_from(number(value)?).ok());
        let quadruple =
            kinds::QUADRUPLE.on(self.cells(&item["cells"])?).with_values(values.collect::<Option<Vec<_>>>()?);
        Some(if quadruple.values.is_empty() { Vec::new() } else { vec![quadruple] })
    }

    /// A clue in the margin, which looks straight in unless it has a direction. A blank one says nothing.
    fn outside(&self, kind: &'static Kind, item: &Value) -> Option<Vec<Constraint>> {
        if is_blank(&item["value"]) {
            return Some(Vec::new());
        }
        let (row, column) = place(&item["cell"])?;
        let inward = |at: i8| i8::from(at == -1) - i8::from(at == self.size as i8);
        let (down, right) = match item["direction"].as_str() {
            Some("UL") => (-1, -1),
            Some("UR") => (-1, 1),
            Some("DL") => (1, -1),
            Some("DR") => (1, 1),
            _ => Some((inward(row), inward(column))).filter(|&step| step != (0, 0))?,
        };
        let first = Cell::new(0, 0).moved(row.checked_add(down)?, column.checked_add(right)?, self.size)?;
        let cells = std::iter::successors(Some(first), |cell| cell.moved(down, right, self.size));
        Some(vec![kind.on(cells).with_value(number(&item["value"])?)])
    }

    /// The constraint that all dots or all X and V marks are given. For dots, it covers the ratios that the puzzle
    /// uses.
    fn negative(&self, of: &str) -> Option<Vec<Constraint>> {
        let dots = self.puzzle.get("ratio").and_then(Value::as_array).into_iter().flatten();
        let mut ratios: Vec<u8> =
            dots.map(|dot| number(&dot["value"]).map_or(2, |ratio| ratio.min(255) as u8)).collect();
        ratios.extend(ratios.is_empty().then_some(2));
        ratios.sort_unstable();
        ratios.dedup();
        match of {
            "ratio" => Some(vec![kinds::NO_OTHER_RATIO.everywhere().with_values(ratios)]),
            "xv" => Some(vec![
                kinds::NO_OTHER_SUM.everywhere().with_values([5, 10].into_iter().filter(|&it| it <= 2 * self.size)),
            ]),
            _ => None,
        }
    }
}

/// The row and the column of `R1C1`, numbering from 0. The margin is at −1.
fn place(name: &Value) -> Option<(i8, i8)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let from_zero = |number: &str| number.parse::<i8>().ok()?.checked_sub(1);
    from_zero(row).zip(from_zero(column))
}

fn valued(constraint: Constraint, item: &Value) -> Option<Constraint> {
    Some(if is_blank(&item["value"]) { constraint } else { constraint.with_value(number(&item["value"])?) })
}

/// Removes repeated cells, which a line has where it closes or crosses itself.
fn without_repeats(mut line: Constraint) -> Constraint {
    let mut seen = CellSet::EMPTY;
    line.cells.retain(|&cell| {
        let is_new = !seen.contains(cell);
        seen.insert(cell);
        is_new
    });
    line
}
