//! The JSON of f-puzzles, in which setters publish variant puzzles. Any key that is not known is taken for a rule.

pub mod link;
mod rules;

use engine::constraint::{self, kinds};
use engine::{Cell, Digit, Grid, Mix, Setup, Variant};
use serde_json::{Map, Value};

use self::rules::Reader;
use crate::text::cells::{self, Content};
use crate::text::found::Found;
use crate::text::node::{self, Node};
use crate::text::{About, Unreadable};

/// f-puzzles has no field for a variant, so Ninefold's exports name it in the title, after this prefix.
pub const OWN_TITLE: &str = "Ninefold: ";

const NON_RULE_KEYS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// Rules that each come with a `line` that only draws them.
const DRAWN_RULES: [&str; 3] = ["whispers", "renban", "regionsumline"];

/// Whether a record is a puzzle of f-puzzles: it has a size, and a grid with a record for each cell. An empty cell has
/// no `value` there, so a full grid needs another sign that it is not from some other program.
pub fn is_record(fields: &[Node]) -> bool {
    let rows = fields.iter().find(|field| field.is_named(&["grid"])).and_then(Node::items).unwrap_or_default();
    let cells =
        || rows.iter().filter_map(Node::items).flatten().filter(|it| matches!(it.value, node::Value::Record(_)));
    let some_have = |keys: &[&str]| cells().any(|cell| cell.field(keys).is_some());
    let some_lack = |key| cells().any(|cell| cell.field(&[key]).is_none());
    let is_full = || cells().all(|cell| cell.field(&["value"]).is_some_and(Node::is_truthy));
    let has_rule = || fields.iter().filter_map(|field| field.name.as_ref()).any(|name| rules::is_key(name.text()));
    let has_own_marks = || some_have(&["givenpencilmarks", "region"]) || some_have(&["given"]) && some_lack("given");
    fields.iter().any(|field| field.is_named(&["size"]))
        && cells().next().is_some()
        && (some_lack("value") || is_full() && (has_rule() || has_own_marks()))
}

pub fn read(line: usize, puzzle: &Map<String, Value>) -> Found {
    let mut found = Found::new(line, setup(puzzle).map_or_else(Content::from, |setup| Content::Setup(setup.into())));
    let text = |key| puzzle.get(key).and_then(Value::as_str);
    let mut about = About::new(text("title"), text("author"));
    about.has_drawings = has_drawings(puzzle);
    found.rules.about = Some(about.into());
    found
}

fn has_drawings(puzzle: &Map<String, Value>) -> bool {
    let has_drawn_rule = DRAWN_RULES.iter().any(|&key| puzzle.contains_key(key));
    let is_of_a_rule = |drawing: &Value| {
        has_drawn_rule && ["fromConstraint", "isNewConstraint"].iter().any(|tag| drawing.get(tag).is_some())
    };
    DRAWINGS.iter().filter_map(|&key| puzzle.get(key)?.as_array()).flatten().any(|drawing| !is_of_a_rule(drawing))
}

fn setup(puzzle: &Map<String, Value>) -> Result<Setup, Unreadable> {
    let damaged = |key: &str, cause: &str| Unreadable::Setter { key: key.into(), cause: cause.into() };
    let size = puzzle.get("size").and_then(number).ok_or_else(|| damaged("size", "is no number"))?;
    let size = Some(size as u8).filter(|_| cells::is_size(size.into())).ok_or(Unreadable::Size(size.into()))?;
    let mut reader = Reader::new(size, puzzle);
    for (key, value) in
        puzzle.iter().filter(|(key, _)| !NON_RULE_KEYS.contains(&&***key) && !DRAWINGS.contains(&&***key))
    {
        reader.add(key, value)?;
    }
    fn row_of(size: u8, list: &Value) -> Option<&Vec<Value>> {
        list.as_array().filter(|items| items.len() == usize::from(size))
    }
    let rows = puzzle.get("grid").and_then(|grid| row_of(size, grid)?.iter().map(|row| row_of(size, row)).collect());
    let rows: Vec<_> = rows.ok_or_else(|| damaged("grid", "lacks rows or cells for its size, or has too many"))?;
    let (mut givens, mut regions) = (Grid::empty(size), Vec::new());
    let boxes = Variant::DEFAULT.layout(size).map_or(&[][..], |layout| layout.box_numbers());
    for ((cell, entry), &usual) in Cell::all(size).zip(rows.into_iter().flatten()).zip(boxes) {
        let unsound = |field| damaged("grid", &format!("has a {field} in {cell} that does not fit its size"));
        let digit = |value| Digit::new(number(value).filter(|&number| number <= size.into())? as u8);
        if entry["given"] == true && !is_blank(&entry["value"]) {
            givens[cell] = Some(digit(&entry["value"]).ok_or_else(|| unsound("value"))?);
        }
        let marks = entry["givenPencilMarks"].as_array().into_iter().flatten().map(|mark| Some(digit(mark)?.value()));
        let marks: Vec<u8> = marks.collect::<Option<_>>().ok_or_else(|| unsound("pencil mark"))?;
        if !marks.is_empty() && !(1..=size).all(|digit| marks.contains(&digit)) {
            reader.push("givenPencilMarks", kinds::CANDIDATES.on([cell]).with_values(marks));
        }
        regions.push(match entry.get("region") {
            None => Some(usual.into()),
            Some(Value::Null) => None,
            Some(region) => Some(number(region).ok_or_else(|| unsound("region"))?),
        });
    }
    let regions = Some(partition(size, &regions, &mut reader)?);
    let (keys, constraints): (Vec<&str>, _) = reader.finish().into_iter().unzip();
    let constraints = constraint::check_all(constraints, size)
        .map_err(|error| Unreadable::Setter { key: keys[error.index].into(), cause: error.fault.cause })?;
    let named = puzzle.get("title").and_then(|title| title.as_str()?.strip_prefix(OWN_TITLE));
    let is_named = |it: &Variant| it.has_own_constraints() && named == Some(it.id()) && !constraints.is_empty();
    let variants = Variant::ALL.iter().copied().filter(is_named).collect();
    Ok(Mix { variants, regions, constraints, ..Mix::default() }.setup(givens)?)
}

/// Each cell's region. If the regions are not a whole jigsaw, they become extra groups, and the rows serve as boxes.
fn partition(size: u8, regions: &[Option<u16>], reader: &mut Reader<'_>) -> Result<Vec<u8>, Unreadable> {
    let mut names: Vec<u16> = regions.iter().flatten().copied().collect();
    names.sort_unstable();
    names.dedup();
    let cells_of = |&name| Cell::all(size).zip(regions).filter(|&(_, &it)| it == Some(name)).map(|it| it.0).collect();
    let groups: Vec<Vec<Cell>> = names.iter().map(cells_of).collect();
    if groups.len() == usize::from(size) && groups.iter().all(|cells| cells.len() == usize::from(size)) {
        return Ok(regions.iter().flatten().map(|name| names.partition_point(|it| it < name) as u8).collect());
    }
    if let Some(key) = ["regionsumline", "disjointgroups"].into_iter().find(|key| reader.has(key)) {
        let cause = "is supported only where all regions are whole".into();
        return Err(Unreadable::Setter { key: key.into(), cause });
    }
    groups.into_iter().filter(|it| it.len() > 1).for_each(|cells| reader.push("region", kinds::EXTRA_GROUP.on(cells)));
    Ok(Cell::all(size).map(Cell::row).collect())
}

/// Reads a whole number, which f-puzzles mostly writes as a string.
fn number(value: &Value) -> Option<u16> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64().filter(|it| (0.0..=65_535.0).contains(it) && it.fract() == 0.0).map(|it| it as u16),
    }
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}
