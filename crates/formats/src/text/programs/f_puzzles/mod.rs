//! The JSON of f-puzzles, in which setters publish variant puzzles. Any key that is not known is taken for a rule.

mod keys;

use engine::constraint::kinds;
use engine::{Cell, Grid, Setup, Variant};
use serde_json::{Map, Value};

use super::setter::{self, Reader, check_keys, damaged, is_blank, items, number};
use crate::text::found::Found;
use crate::text::name::{Name, Role, marks_given};
use crate::text::node::Node;
use crate::text::{Unreadable, cells};

/// f-puzzles has no field for a variant, so Ninefold's exports name it in the title, after this prefix.
pub const OWN_TITLE: &str = "Ninefold: ";

const OWN_KEYS: &str = "grid ruleset rules solution disabledlogic truecandidatesoptions highlightConflicts \
    successMessage msgcorrect line circle rectangle text cage";
const CELL_KEYS: &str = "value given givenPencilMarks region centerPencilMarks cornerPencilMarks candidates c cArray";
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// Rules that each come with drawings of themselves, which have one of the `TAGS`.
const DRAWN_RULES: &str = "whispers renban regionsumline lockout slowthermometer zipperline entropicline modularline \
    nabner doublearrow rowindexer columnindexer boxindexer xsum skyscraper";
const TAGS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

/// Whether a record is a puzzle of f-puzzles: it has a size, and a grid with a record for each cell. Other programs
/// give every cell a `value`, with 0 for an empty one or with a flag for each.
pub fn is_record(fields: &[Node]) -> bool {
    let rows = fields.iter().find(|field| field.is_named(&["grid"])).and_then(Node::items).unwrap_or_default();
    let cells = || rows.iter().filter_map(Node::items).flatten().filter(|cell| cell.is_record());
    let is_full = || cells().all(|cell| cell.field(&["value"]).is_some_and(Node::is_truthy));
    let has_rule = || fields.iter().filter_map(|field| field.name.as_ref()).any(|name| keys::is_rule(name.text()));
    let has_own_key = || cells().any(|cell| cell.field(&["givenpencilmarks", "region"]).is_some());
    let has_flag = |cell: &Node| {
        cell.children().iter().any(|field| marks_given(field.key()).is_some_and(|_| !field.is_named(&["given"])))
    };
    let has_flags = || cells().any(has_flag) || cells().all(|cell| cell.field(&["given"]).is_some());
    fields.iter().any(|field| field.is_named(&["size"]))
        && cells().next().is_some()
        && (cells().any(|cell| cell.field(&["value"]).is_none())
            || is_full() && (has_rule() || has_own_key() || !has_flags()))
}

pub fn read(line: usize, puzzle: &Map<String, Value>) -> Found {
    let has_drawn_rule = DRAWN_RULES.split(' ').any(|key| puzzle.contains_key(key));
    let is_of_a_rule = |drawing: &Value| has_drawn_rule && TAGS.iter().any(|tag| drawing.get(tag).is_some());
    let has_drawings = !DRAWINGS.iter().filter_map(|&key| puzzle.get(key)).flat_map(items).all(is_of_a_rule);
    let text = |key| puzzle.get(key).or_else(|| puzzle.get("metadata")?.get(key));
    let title = text("title").filter(|title| title.as_str().is_some_and(|it| own_variant(it).is_none()));
    setter::found(line, setup(puzzle), [title, text("author"), text("ruleset").or(text("rules"))], has_drawings)
}

fn setup(puzzle: &Map<String, Value>) -> Result<Setup, Unreadable> {
    let size = puzzle.get("size").and_then(number).ok_or_else(|| damaged("size", "is no number"))?;
    let size = Some(size as u8).filter(|_| cells::is_size(size.into())).ok_or(Unreadable::Size(size.into()))?;
    let mut reader = Reader::new(size, keys::place);
    add_keys(&mut reader, puzzle)?;
    keys::complete_ratios(&mut reader, puzzle.get("ratio").unwrap_or(&Value::Null));
    let fits = |list: &Value| items(list).len() == usize::from(size);
    let rows = puzzle.get("grid").filter(|rows| fits(rows) && items(rows).iter().all(fits)).map(items);
    let entries = rows
        .ok_or_else(|| damaged("grid", "lacks rows or cells for its size, or has too many"))?
        .iter()
        .flat_map(items);
    if reader.constraints.is_empty()
        && entries.clone().all(|it| it["given"] != true)
        && !entries.clone().all(|it| is_blank(&it["value"]))
    {
        return Err(damaged("grid", "has values, but none is `given`. They may be its givens, or a solver's entries"));
    }
    let (mut givens, mut regions) = (Grid::empty(size), Vec::new());
    let boxes = Variant::DEFAULT.layout(size).map_or(&[][..], |layout| layout.box_numbers());
    for ((cell, entry), &usual) in Cell::all(size).zip(entries).zip(boxes) {
        check_keys(&cell.to_string(), entry, CELL_KEYS)?;
        let unsound = |field| damaged("grid", &format!("has a {field} in {cell} that does not fit its size"));
        if entry["given"] == true && !is_blank(&entry["value"]) || !entry.is_object() && !entry.is_null() {
            givens[cell] = Some(reader.digit(&entry["value"]).ok_or_else(|| unsound("value"))?);
        }
        let marks = items(&entry["givenPencilMarks"]).iter().map(|mark| Some(reader.digit(mark)?.value()));
        let marks: Vec<u8> = marks.collect::<Option<_>>().ok_or_else(|| unsound("pencil mark"))?;
        if !marks.is_empty() && !(1..=size).all(|digit| marks.contains(&digit)) {
            reader.constraints.push(("givenPencilMarks".into(), kinds::CANDIDATES.on([cell]).with_values(marks)));
        }
        regions.push(match entry.get("region") {
            None => Some(usual.into()),
            Some(Value::Null) => None,
            Some(region) => Some(number(region).ok_or_else(|| unsound("region"))?),
        });
    }
    let named = puzzle.get("title").and_then(|title| own_variant(title.as_str()?));
    let variants = named.filter(|it| it.has_own_constraints() && !reader.constraints.is_empty()).into_iter().collect();
    reader.setup(givens, &regions, variants)
}

/// The variant that an export of Ninefold names in place of a title.
fn own_variant(title: &str) -> Option<Variant> {
    Variant::ALL.iter().copied().find(|variant| title.strip_prefix(OWN_TITLE) == Some(variant.id()))
}

/// SudokuPad takes rules such as `antiknight` from the metadata too.
fn add_keys(reader: &mut Reader, object: &Map<String, Value>) -> Result<(), Unreadable> {
    object.iter().try_for_each(|(key, value)| match (Name::new(key).role(), value) {
        _ if OWN_KEYS.split(' ').any(|own| own == key) => Ok(()),
        (Role::Title | Role::Harmless | Role::Style, _) => Ok(()),
        (Role::Settings, Value::Object(metadata)) => add_keys(reader, metadata),
        _ => keys::add(reader, key, value),
    })
}
