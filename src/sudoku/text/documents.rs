//! Puzzles inside JSON and OpenSudoku XML.

use std::io::{self, Read};

use quick_xml::events::Event;
use serde_json::Value;

use super::decode::Text;
use super::{Content, Found, Unreadable, symbols};
use crate::sudoku::code;

/// One JSON value is held whole, so it has a limit. JSON Lines have none.
const LARGEST_JSON: u64 = 32 << 20;

/// Reads on to the next `game` element. False when the XML is over.
pub fn next_in_xml<R: Read>(text: &mut Text<R>, found: &mut Found) -> io::Result<bool> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(&mut *text), Vec::new());
    // The reader starts anew for each puzzle, in the middle of the document.
    (reader.config_mut().check_end_names, reader.config_mut().allow_unmatched_ends) = (false, true);
    let broken = |cause: &dyn ToString| Unreadable::Broken { format: "XML", cause: cause.to_string() };
    loop {
        buffer.clear();
        let (content, goes_on) = match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == "game" => {
                let data = tag.try_get_attribute("data").map_err(|cause| broken(&cause));
                let data = data.and_then(|data| data.ok_or_else(|| broken(&"a game has no data")));
                (data.and_then(|data| symbols::givens(&symbols::word(data.value.trim())?)), true)
            }
            Ok(Event::Eof) => return Ok(false),
            Ok(_) => continue,
            Err(quick_xml::Error::Io(cause)) => return Err(io::Error::other(cause)),
            Err(cause) => (Err(broken(&cause)), false),
        };
        found.push_back((text.line(), content));
        return Ok(goes_on);
    }
}

pub fn read_json<R: Read>(text: &mut Text<R>, found: &mut Found) -> io::Result<()> {
    let (line, mut contents) = (text.line(), Vec::new());
    match serde_json::Deserializer::from_reader(text.take(LARGEST_JSON)).into_iter::<Value>().next() {
        Some(Ok(value)) => collect(&value, &mut contents),
        Some(Err(cause)) if cause.is_io() => return Err(cause.into()),
        Some(Err(cause)) => contents.push(Err(Unreadable::Broken { format: "JSON", cause: cause.to_string() })),
        None => {}
    }
    if contents.is_empty() {
        contents.push(Err(Unreadable::NoGrid));
    }
    found.extend(contents.into_iter().map(|content| (line, content)));
    Ok(())
}

fn collect(value: &Value, contents: &mut Vec<Result<Content, Unreadable>>) {
    match value {
        Value::Array(items) => match grid(items) {
            Some(content) => contents.push(content),
            None => items.iter().for_each(|item| collect(item, contents)),
        },
        Value::Object(fields) => match fields.get("code").and_then(|code| code::decode(code.as_str()?).ok()) {
            Some(setup) => contents.push(Ok(Content::Code(setup))),
            None => {
                let is_puzzle = |name: &str| {
                    !["solution", "solved", "answer", "regions"].iter().any(|it| name.to_lowercase().contains(it))
                };
                fields.iter().filter(|(name, _)| is_puzzle(name)).for_each(|(_, field)| collect(field, contents));
            }
        },
        Value::String(text) if text.len() > 64 && text.chars().all(|symbol| symbols::value(symbol).is_some()) => {
            contents.push(symbols::word(text).and_then(|values| symbols::givens(&values)));
        }
        _ => {}
    }
}

/// `None` unless the items are cells or rows of cells.
fn grid(items: &[Value]) -> Option<Result<Content, Unreadable>> {
    if let Some(values) = cells(items) {
        return (values.len() > 16).then(|| symbols::givens(&values));
    }
    let rows: Vec<Vec<u8>> =
        items.iter().map(|row| cells(row.as_array()?).filter(|row| row.len() <= 20)).collect::<Option<_>>()?;
    let size = rows.iter().map(Vec::len).find(|&width| symbols::is_size(width))?;
    Some(match rows.iter().position(|row| row.len() != size) {
        Some(index) => Err(Unreadable::Broken {
            format: "JSON",
            cause: format!("row {} has {} cells, not {size}", index + 1, rows[index].len()),
        }),
        None if rows.len() != size => Err(Unreadable::RowCount { rows: rows.len(), expected: size }),
        None => symbols::givens(&rows.concat()),
    })
}

fn cells(items: &[Value]) -> Option<Vec<u8>> {
    let cell = |item: &Value| match item {
        Value::Null => Some(0),
        Value::String(text) if text.chars().count() <= 1 => text.chars().next().map_or(Some(0), symbols::value),
        _ => item.as_u64().map(|value| u8::try_from(value).unwrap_or(u8::MAX)),
    };
    items.iter().map(cell).collect()
}
