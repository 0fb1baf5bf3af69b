//! The JSON of SudokuMaker. It numbers cells in reading order from 0, and each kind of constraint has a number.

use engine::constraint::{Constraint, Kind, kinds};
use engine::{Cell, Grid, Setup};
use serde_json::{Map, Value};

use super::setter::{self, Reader, check_keys, damaged, is_blank, items, number, valued};
use crate::text::found::Found;
use crate::text::node::Node;
use crate::text::{Unreadable, cells};

/// Turns one element of `constraints` into constraints. `None` if it is damaged.
type Rule = fn(&Reader, &Value) -> Option<Vec<Constraint>>;

const GIVENS: u16 = 0;
const REGIONS: u16 = 1;
const DIFFERENCE: u16 = 200;
const RATIO: u16 = 201;
const GROUPED_LINE: u16 = 406;
/// The rule for rows and columns, which a grid of the type `custom` has only if it is added.
const ROWS_AND_COLUMNS: u16 = 2003;
const DRAWINGS: [u16; 3] = [2000, 2001, 2002];
const FOG: [u16; 2] = [4000, 4001];

/// Each type with its name, and the keys that it and its clues have.
const RULES: &[(u16, &str, &str, Rule)] = &[
    (GIVENS, "givens", "", |_, _| Some(Vec::new())),
    (REGIONS, "regions", "regions", |_, _| Some(Vec::new())),
    (ROWS_AND_COLUMNS, "rows and columns", "", |_, _| Some(Vec::new())),
    (10, "diagonal", "", |reader, _| Some(vec![kinds::EXTRA_GROUP.on(kinds::diagonals(reader.size)[0])])),
    (11, "diagonal", "", |reader, _| Some(vec![kinds::EXTRA_GROUP.on(kinds::diagonals(reader.size)[1])])),
    (12, "anti-king", "", |_, _| Some(vec![kinds::ANTI_KING.everywhere()])),
    (13, "anti-knight", "", |_, _| Some(vec![kinds::ANTI_KNIGHT.everywhere()])),
    (14, "disjoint groups", "", |_, _| Some(vec![kinds::DISJOINT_GROUPS.everywhere()])),
    (15, "non-consecutive", "", |_, _| Some(vec![kinds::NON_CONSECUTIVE.everywhere()])),
    (100, "even", "cells", |reader, it| reader.on_each_cell(&kinds::EVEN, &it["cells"])),
    (101, "odd", "cells", |reader, it| reader.on_each_cell(&kinds::ODD, &it["cells"])),
    (102, "maximum", "cells", |reader, it| reader.on_each_cell(&kinds::MAXIMUM, &it["cells"])),
    (103, "minimum", "cells", |reader, it| reader.on_each_cell(&kinds::MINIMUM, &it["cells"])),
    (DIFFERENCE, "difference", "clues edge value negative overrideNegativeRatios", |reader, it| {
        on_edges(reader, &kinds::DIFFERENCE, it, |_| kinds::NON_CONSECUTIVE.everywhere())
    }),
    (RATIO, "ratio", "clues edge value negative overrideNegativeDifferences", |reader, it| {
        on_edges(reader, &kinds::RATIO, it, |ratios| kinds::NO_OTHER_RATIO.everywhere().with_values(ratios))
    }),
    (202, "XV", "clues edge value negative", |reader, it| {
        on_edges(reader, &kinds::SUM, it, |sums| kinds::NO_OTHER_SUM.everywhere().with_values(sums))
    }),
    (300, "thermometer", "thermometers slow", |reader, it| {
        let kind = if it["slow"] == true { &kinds::SLOW_THERMOMETER } else { &kinds::THERMOMETER };
        reader.lines(kind, 2, &it["thermometers"])
    }),
    (301, "cages", "cages cells value", |reader, it| for_each(&it["cages"], |cage| reader.cage(cage))),
    (302, "clone", "groups", |reader, it| for_each(&it["groups"], |group| clones(reader, group))),
    (303, "quadruple", "clues corner digits", |reader, it| for_each(&it["clues"], |clue| quadruple(reader, clue))),
    (305, "extra region", "cells", Reader::cage),
    (400, "renban", "lines", |reader, it| reader.lines(&kinds::RENBAN, 2, &it["lines"])),
    (401, "whisper", "lines minDifference", |reader, it| {
        reader.valued_lines(&kinds::WHISPER, &it["lines"], &it["minDifference"])
    }),
    (402, "palindrome", "lines", |reader, it| reader.lines(&kinds::PALINDROME, 2, &it["lines"])),
    (403, "between line", "lines", |reader, it| reader.lines(&kinds::BETWEEN, 3, &it["lines"])),
    (404, "region sum line", "lines singleRegionTotals", |reader, it| {
        reader.lines(&kinds::REGION_SUM, 2, &it["lines"])
    }),
    (GROUPED_LINE, "entropic line", "lines groups", |reader, it| {
        reader.lines(grouped_kind(it, reader.size)?, 2, &it["lines"])
    }),
    (407, "lockout line", "lines", |reader, it| reader.lines(&kinds::LOCKOUT, 2, &it["lines"])),
    (408, "arrow", "bulbsWithArrows bulbCells arrows", |reader, it| {
        for_each(&it["bulbsWithArrows"], |bulb| reader.arrows(&bulb["bulbCells"], &bulb["arrows"]))
    }),
    (409, "double arrow", "lines", |reader, it| reader.lines(&kinds::DOUBLE_ARROW, 3, &it["lines"])),
    (500, "little killer", "clues outerCell diagonal value", |reader, it| outside(reader, &kinds::LITTLE_KILLER, it)),
    (501, "sandwich", "clues outerCell value", |reader, it| outside(reader, &kinds::SANDWICH, it)),
    (502, "X-sum", "clues outerCell value", |reader, it| outside(reader, &kinds::X_SUM, it)),
    (503, "skyscraper", "clues outerCell value", |reader, it| outside(reader, &kinds::SKYSCRAPER, it)),
    (600, "row indexer", "cells", |reader, it| reader.on_each_cell(&kinds::ROW_INDEXER, &it["cells"])),
    (601, "column indexer", "cells", |reader, it| reader.on_each_cell(&kinds::COLUMN_INDEXER, &it["cells"])),
];

/// The names of the types that have no kind of constraint here.
const LACKING: &str =
    "16 global entropy, 304 look-and-say cage, 306 counting circles, 405 sequence, 504 numbered rooms";

/// Whether a record is SudokuMaker's whole file, or the puzzle inside it.
pub fn is_record(fields: &[Node]) -> bool {
    let field = |key| fields.iter().find(|field| field.is_named(&[key]));
    let is_numbered = |constraint: &Node| constraint.field(&["type"]).is_some_and(|it| it.number().is_some());
    field("formatversion").and(field("puzzle")).is_some_and(|puzzle| puzzle.field(&["cells"]).is_some())
        || field("cells").and(field("constraints")).is_some_and(|list| list.children().iter().any(is_numbered))
}

pub fn read(line: usize, file: &Map<String, Value>) -> Found {
    let file = Value::Object(file.clone());
    let puzzle = file.get("puzzle").unwrap_or(&file);
    let setup = file.get("puzzle").map_or(Ok(()), |_| check_keys("the file", &file, "formatVersion puzzle"));
    let has_any = |types: &[u16]| types.iter().any(|&kind| switched_on(puzzle, kind).next().is_some());
    let texts = ["name", "author", "comment"].map(|key| puzzle.get(key));
    let mut found = setter::found(line, setup.and_then(|()| self::setup(puzzle)), texts, has_any(&DRAWINGS));
    found.rules.about.iter_mut().for_each(|about| std::sync::Arc::make_mut(about).has_fog = has_any(&FOG));
    found
}

fn switched_on(puzzle: &Value, kind: u16) -> impl Iterator<Item = &Value> {
    items(&puzzle["constraints"]).iter().filter(move |it| it["disabled"] != true && number(&it["type"]) == Some(kind))
}

fn setup(puzzle: &Value) -> Result<Setup, Unreadable> {
    let known = "cells constraints type size width height minDigit maxDigit creationTimestamp exportSettings messages";
    check_keys("the puzzle", puzzle, known)?;
    let mut reader = Reader::new(size(puzzle)?, |index, size| place(index, size.into()));
    for constraint in items(&puzzle["constraints"]).iter().filter(|it| it["disabled"] != true) {
        add(&mut reader, puzzle, constraint)?;
    }
    let has_givens = switched_on(puzzle, GIVENS).next().is_some()
        || !items(&puzzle["constraints"]).iter().any(|it| it["type"] == GIVENS);
    let mut givens = Grid::empty(reader.size);
    for (cell, entry) in Cell::all(reader.size).zip(items(&puzzle["cells"])) {
        check_keys(&cell.to_string(), entry, "value given candidates cornerPencilMarks")?;
        if has_givens && entry["given"] == true && !is_blank(&entry["value"]) || !entry.is_object() && !entry.is_null()
        {
            let unsound = || damaged("cells", &format!("have a value in {cell} that does not fit the size"));
            givens[cell] = Some(reader.digit(&entry["value"]).ok_or_else(unsound)?);
        }
    }
    let count = items(&puzzle["cells"]).len();
    // A cell outside all regions has −1.
    let regions: Vec<Option<u16>> = match switched_on(puzzle, REGIONS).collect::<Vec<_>>()[..] {
        [] => vec![None; count],
        [only] if items(&only["regions"]).len() == count => items(&only["regions"]).iter().map(number).collect(),
        _ => return Err(damaged("regions", "are not one list with a number for each cell")),
    };
    reader.setup(givens, &regions, Vec::new())
}

fn size(puzzle: &Value) -> Result<u8, Unreadable> {
    let (count, is_custom) = (items(&puzzle["cells"]).len(), puzzle["type"] == "custom");
    let width = number(&puzzle["width"]).or(number(&puzzle["size"])).map_or(count.isqrt(), usize::from);
    if count != width * width || number(&puzzle["height"]).is_some_and(|height| usize::from(height) != width) {
        return Err(damaged("cells", "make no square grid"));
    }
    let size = cells::size_for(count).ok_or(Unreadable::Size(width))?;
    let lowest = number(&puzzle["minDigit"]).unwrap_or(1);
    let highest = number(&puzzle["maxDigit"]).unwrap_or(if is_custom { 9 } else { size.into() });
    let lacking = if (lowest, highest) != (1, size.into()) {
        format!("digits from {lowest} to {highest} on {size}×{size}")
    } else if is_custom && switched_on(puzzle, ROWS_AND_COLUMNS).next().is_none() {
        "digits may repeat in rows and columns".into()
    } else if !is_custom && !puzzle["type"].is_null() && puzzle["type"] != "sudoku" {
        format!("type {}", puzzle["type"])
    } else {
        return Ok(size);
    };
    Err(Unreadable::Rule(lacking.as_str().into()))
}

fn add(reader: &mut Reader, puzzle: &Value, element: &Value) -> Result<(), Unreadable> {
    let kind = number(&element["type"]).ok_or_else(|| damaged("constraints", "have an element without a type"))?;
    let refuse = |name: &str| Err(Unreadable::Rule(name.into()));
    let Some(&(_, name, keys, rule)) = RULES.iter().find(|(known, ..)| *known == kind) else {
        let known = LACKING.split(", ").find_map(|entry| entry.strip_prefix(&format!("{kind} ")));
        // A rule in JavaScript is never run.
        return match known.or(element["definition"]["name"].as_str()) {
            _ if DRAWINGS.contains(&kind) || FOG.contains(&kind) => Ok(()),
            Some(name) => refuse(name),
            None => refuse(&format!("type {kind}")),
        };
    };
    check_keys(name, element, &format!("type disabled {keys}"))?;
    let mut clues = element.as_object().into_iter().flatten().flat_map(|(_, list)| items(list));
    clues.try_for_each(|clue| check_keys(name, clue, keys))?;
    // Here a dot of either colour is an exception to both negative rules.
    let is_no_exception = |flag: &str, other| {
        element[flag] == false
            && !items(&element["clues"]).is_empty()
            && switched_on(puzzle, other).any(|it| !items(&it["negative"]).is_empty())
    };
    if kind == GROUPED_LINE && grouped_kind(element, reader.size).is_none() {
        return refuse("entropic line with other groups");
    } else if element["singleRegionTotals"] == true {
        return refuse("singleRegionTotals");
    } else if kind == DIFFERENCE && items(&element["negative"]).iter().any(|value| number(value) != Some(1)) {
        return refuse("negative difference other than 1");
    } else if is_no_exception("overrideNegativeRatios", RATIO)
        || is_no_exception("overrideNegativeDifferences", DIFFERENCE)
    {
        return refuse("a negative rule that holds across dots");
    }
    let constraints =
        rule(reader, element).ok_or_else(|| damaged(name, "has a cell outside the grid, or a missing value"))?;
    reader.constraints.extend(constraints.into_iter().map(|constraint| (name.into(), constraint)));
    Ok(())
}

/// The row and the column of an index in a grid of this width.
fn place(index: &Value, width: u16) -> Option<(i8, i8)> {
    let index = number(index)?;
    Some(((index / width).try_into().ok()?, (index % width) as i8))
}

fn for_each(list: &Value, read: impl Fn(&Value) -> Option<Vec<Constraint>>) -> Option<Vec<Constraint>> {
    Some(list.as_array()?.iter().map(read).collect::<Option<Vec<_>>>()?.concat())
}

/// All cells of a group hold the same digit.
fn clones(reader: &Reader, group: &Value) -> Option<Vec<Constraint>> {
    Some(reader.cells(group)?.windows(2).map(|twins| kinds::CLONE.on(twins.to_vec())).collect())
}

/// A line on which digits of three groups take turns. Each group is a number with the bit 2ⁿ for its digit n.
fn grouped_kind(element: &Value, size: u8) -> Option<&'static Kind> {
    let groups: Vec<u64> = items(&element["groups"]).iter().map(Value::as_u64).collect::<Option<_>>()?;
    let are_by = |class_of: &dyn Fn(u8) -> u8| {
        let mut own = [0; 3];
        (1..=size).for_each(|digit| own[usize::from(class_of(digit))] |= 1 << digit);
        groups.len() == own.len() && own.iter().all(|group| groups.contains(group))
    };
    let [low, high] = kinds::entropic_bounds(size);
    let is_entropic = are_by(&|digit| u8::from(digit > low) + u8::from(digit >= high));
    is_entropic.then_some(&kinds::ENTROPIC).or(are_by(&|digit| digit % 3).then_some(&kinds::MODULAR))
}

/// Edges are numbered row by row: first the one at the left of each cell, and then the one below each.
fn on_edges(
    reader: &Reader,
    kind: &'static Kind,
    element: &Value,
    negative: fn(Vec<u8>) -> Constraint,
) -> Option<Vec<Constraint>> {
    let size = reader.size as i8;
    let mut constraints = for_each(&element["clues"], |clue| {
        let (row, at) = place(&clue["edge"], 2 * size as u16)?;
        let ends =
            if at < size { [(row, at - 1), (row, at)] } else { [(row, at - size), (row.checked_add(1)?, at - size)] };
        Some(vec![valued(kind.on(cells_at(reader, &ends)?), &clue["value"])?])
    })?;
    let values: Vec<u8> =
        items(&element["negative"]).iter().map(|it| number(it)?.try_into().ok()).collect::<Option<_>>()?;
    constraints.extend((!values.is_empty()).then(|| negative(values)));
    Some(constraints)
}

/// Corners are numbered in reading order, from the top left of the grid.
fn quadruple(reader: &Reader, clue: &Value) -> Option<Vec<Constraint>> {
    let (row, column) = place(&clue["corner"], u16::from(reader.size) + 1)?;
    let around = [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)];
    reader.quadruple(cells_at(reader, &around)?, &clue["digits"])
}

fn cells_at(reader: &Reader, places: &[(i8, i8)]) -> Option<Vec<Cell>> {
    places.iter().map(|&(row, column)| Cell::new(0, 0).moved(row, column, reader.size)).collect()
}

/// An outer cell is numbered in the grid with a ring around it. A `diagonal` of 1 rises to the right, and −1 falls.
fn outside(reader: &Reader, kind: &'static Kind, element: &Value) -> Option<Vec<Constraint>> {
    for_each(&element["clues"], |clue| {
        let (row, column) = place(&clue["outerCell"], u16::from(reader.size) + 2)?;
        let look = |direction| reader.outside(kind, (row - 1, column - 1), direction, &clue["value"]);
        match clue["diagonal"].as_i64() {
            Some(slope @ (1 | -1)) => look(Some((-slope as i8, 1))).or_else(|| look(Some((slope as i8, -1)))),
            _ => look(None),
        }
    })
}
