//! JSON, and JSON Lines.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Read};

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::tree::Tree;
use crate::text::input::{Input, first_line};
use crate::text::lines;
use crate::text::name::Name;
use crate::text::node::{Node, Value};

/// How far to look ahead to tell JSON from source code. It is enough for any grid that is written as code.
const LOOKAHEAD_BYTES: usize = 4 << 10;
const LOOKAHEAD_LINES: usize = 48;

/// Whether JSON starts here. Sections of an `.sdk` file and rows in source code start with a bracket too.
pub fn starts(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(['[', '{']).map(str::trim_start) else { return false };
    // A picture in a link of Markdown.
    if inside.starts_with('!') {
        return false;
    }
    if text.starts_with('{') && inside.starts_with('"') {
        return true;
    }
    let first_item = inside.split([']', '\n']).next().unwrap_or_default();
    let is_row =
        first_item.len() < 100 && !inside.starts_with(['[', '{']) && !first_line(text).trim_end().ends_with('[');
    let has_rows = first_item.split('"').nth(1).is_some_and(|text| text.len() >= 4);
    if is_row
        && !has_rows
        && lines::row_in(first_item.trim_end().trim_end_matches(',')).is_some_and(|row| row.len() <= 17)
    {
        return false;
    }
    let look = &text[..text.floor_char_boundary(LOOKAHEAD_BYTES)];
    let look = &look[..memchr::memchr_iter(b'\n', look.as_bytes()).nth(LOOKAHEAD_LINES).unwrap_or(look.len())];
    match serde_json::Deserializer::from_str(look).into_iter::<IgnoredAny>().next() {
        Some(Err(fault)) if !fault.is_eof() => {
            let mut head = look.lines().take(fault.line());
            let is_of_one_kind =
                |line: &str| !line.contains(if text.starts_with('[') { ['{', '}'] } else { ['[', ']'] });
            !inside.starts_with(char::is_alphabetic) && !head.all(|line| is_of_one_kind(line) && !line.contains(':'))
        }
        // A number in brackets, such as `[1]`, may stand before a title or a puzzle.
        _ => {
            let is_closed = inside[first_item.len()..].starts_with(']');
            first_item.len() > 8 || !is_closed || !inside.starts_with(|symbol: char| symbol.is_ascii_digit())
        }
    }
}

/// Reads one value. The inner error says where and how it is broken.
pub fn read<R: Read>(input: &mut Input<R>, tree: &mut Tree) -> io::Result<Result<(), (usize, String)>> {
    let (start, ahead) = (input.line(), input.ahead()?);
    let (line, first) = (Cell::new(start), first_line(ahead));
    // A line of JSON Lines that is cut short must not pull in the next.
    let is_alone = first.trim().len() > 1 && !first.ends_with([',', '[']) && ahead[first.len()..].starts_with("\n{");
    let builder = Builder { tree, line: &line, name: None };
    let outcome = if is_alone && first.starts_with('{') {
        let (mut parser, length) = (serde_json::Deserializer::from_str(first), first.len());
        let outcome = builder.deserialize(&mut parser).and_then(|()| parser.end());
        input.read_exact(&mut vec![0; length])?;
        outcome
    } else {
        builder.deserialize(&mut serde_json::Deserializer::from_reader(LineTracker { input, line: &line }))
    };
    match outcome {
        Err(fault) if fault.is_io() => Err(fault.into()),
        // The parser counts lines from the start of the value, and column 0 is the end of the line before.
        outcome => Ok(outcome.map_err(|fault| {
            let line = start + fault.line().saturating_sub(1 + usize::from(fault.column() == 0));
            (line, fault.to_string().split(" at line ").take(1).collect())
        })),
    }
}

/// Passes the input to the parser, and records the current line for the builder.
struct LineTracker<'a, R> {
    input: &'a mut Input<R>,
    line: &'a Cell<usize>,
}

impl<R: Read> Read for LineTracker<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.line.set(self.input.line());
        self.input.read(buffer)
    }
}

struct Builder<'a, 'b, 'c> {
    tree: &'a mut Tree<'b, 'c>,
    line: &'a Cell<usize>,
    name: Option<Name>,
}

impl Builder<'_, '_, '_> {
    fn add<E>(self, value: Value) -> Result<(), E> {
        self.tree.add(Node::new(self.line.get(), self.name, value));
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        if self.tree.output.is_closed {
            Err(de::Error::custom("no more is wanted"))
        } else {
            parser.deserialize_any(self)
        }
    }
}

impl<'de> Visitor<'de> for Builder<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.add(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<(), E> {
        self.add(Value::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.add(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        self.add(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.add(Value::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.add(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self { tree, line, name } = self;
        tree.open(line.get(), name, true);
        while items.next_element_seed(Builder { tree, line, name: None })?.is_some() {}
        tree.close();
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let Self { tree, line, name } = self;
        tree.open(line.get(), name, false);
        while let Some(name) = fields.next_key::<String>()? {
            fields.next_value_seed(Builder { tree, line, name: Some(Name::new(&name)) })?;
        }
        tree.close();
        Ok(())
    }
}
