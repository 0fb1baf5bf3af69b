//! XML. An element is a record of its attributes and its children, or else its text.

use std::io::{self, Read};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::tree::Tree;
use crate::text::found::Found;
use crate::text::input::Input;
use crate::text::name::{Name, Role, key};
use crate::text::node::{Node, Value};
use crate::text::{Unreadable, remark};

const MAX_DEPTH: usize = 128;

/// Whether XML about puzzles starts here. Web pages and chat logs have angle brackets too, and are read as lines.
pub fn starts(text: &str) -> bool {
    let Some(tag) = text.strip_prefix('<').filter(|tag| !tag.starts_with(['/', ' '])) else { return false };
    let tag = tag.strip_prefix("!DOCTYPE ").unwrap_or(tag);
    let name = key(tag.split([' ', '>', '\n']).next().unwrap_or_default());
    tag.starts_with("?xml") || ["sudoku", "puzzle", "game", "grid", "board"].iter().any(|word| name.contains(word))
}

/// Reads up to the end of the root element. The inner error says how it is broken.
pub fn read<R: Read>(input: &mut Input<R>, tree: &mut Tree) -> io::Result<Result<(), String>> {
    let (mut parser, mut buffer, mut text) = (quick_xml::Reader::from_reader(input), Vec::new(), Text::default());
    let config = parser.config_mut();
    (config.check_end_names, config.expand_empty_elements, config.allow_dangling_amp) = (false, true, true);
    while !tree.output.is_closed {
        buffer.clear();
        let line = parser.get_ref().line();
        match parser.read_event_into(&mut buffer) {
            Ok(Event::Start(_)) if tree.depth() == MAX_DEPTH => return Ok(Err("its elements nest too deeply".into())),
            Ok(Event::Start(tag)) => {
                text.add_to(tree);
                if tree.depth() == 0 && tag.local_name().as_ref() == "ksudoku" {
                    tree.output.push(Found::unreadable(line, Unreadable::Unsupported("the XML of KSudoku")));
                    return Ok(parser.read_to_end_into(tag.to_owned().name(), &mut Vec::new()).map(drop).or(Ok(())));
                }
                if let Err(fault) = open(tree, line, &tag) {
                    return Ok(Err(fault.to_string()));
                }
            }
            Ok(Event::End(tag)) => {
                if tree.has_no_children() {
                    // An empty element such as `<antiking/>` is a flag.
                    let content = std::mem::take(&mut text).content;
                    let name = tag.local_name();
                    let is_flag = content.is_empty()
                        && remark::names_rule(name.as_ref())
                        && Name::new(name.as_ref()).role() != Role::Cages;
                    tree.close_as(if is_flag { Value::Flag(true) } else { Value::Text(content) });
                } else {
                    text.add_to(tree);
                    tree.close();
                }
                if tree.depth() == 0 {
                    break;
                }
            }
            Ok(Event::Text(piece)) => text.push(line, &piece),
            Ok(Event::CData(piece)) => text.push(line, &piece),
            Ok(Event::GeneralRef(reference)) => {
                text.push(line, &reference.resolve_char_ref().ok().flatten().unwrap_or('&').to_string());
            }
            Ok(Event::Eof) if tree.depth() > 0 => return Ok(Err("it ends inside an element".into())),
            Ok(Event::Eof) => {
                text.add_to(tree);
                break;
            }
            Ok(_) => {}
            Err(quick_xml::Error::Io(fault)) => return Err(io::Error::other(fault)),
            Err(fault) => return Ok(Err(fault.to_string())),
        }
    }
    Ok(Ok(()))
}

fn open(tree: &mut Tree, line: usize, tag: &BytesStart) -> Result<(), quick_xml::Error> {
    tree.open(line, Some(Name::new(tag.local_name().as_ref())), false);
    for attribute in tag.html_attributes().with_checks(false) {
        let attribute = attribute?;
        if attribute.key.as_namespace_binding().is_some() {
            continue;
        }
        let text = attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or(attribute.value.clone());
        tree.add(Node::new(line, Some(Name::new(attribute.key.local_name().as_ref())), Value::Text(text.into())));
    }
    Ok(())
}

/// The text since the last tag.
#[derive(Default)]
struct Text {
    content: String,
    /// The line of its first visible character.
    line: Option<usize>,
}

impl Text {
    fn push(&mut self, line: usize, piece: &str) {
        let first = || piece.lines().position(|it| !it.trim().is_empty());
        self.line = self.line.or_else(|| Some(line + first()?));
        self.content.push_str(piece);
    }

    /// Adds the text as a field named `value`, for an element that also has attributes or children.
    fn add_to(&mut self, tree: &mut Tree) {
        if let Self { content, line: Some(line) } = std::mem::take(self) {
            tree.add(Node::new(line, Some(Name::new("value")), Value::Text(content)));
        }
    }
}
