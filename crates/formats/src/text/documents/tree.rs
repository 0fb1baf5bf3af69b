//! Builds a document's values as they are parsed. A document of any length takes bounded memory, because a
//! collection that grows too large is read and let go in parts.

use std::slice;

use super::record;
use crate::text::Unreadable;
use crate::text::found::Found;
use crate::text::name::{Name, Role};
use crate::text::node::{Node, Value};
use crate::text::output::Output;
use crate::text::remark::{self, Remarks};
use crate::text::rules::Rules;

/// A list or a record with more values is flushed. The largest import stays below it, so its rules may stand anywhere.
const MAX_HELD_VALUES: usize = 250_000;
/// Text counts toward the limit as one value for this many bytes.
const BYTES_PER_VALUE: usize = 8;

/// The most fields that a record keeps across a flush. It would take more only if they were not understood.
const MOST_KEPT: usize = 100;

/// A list or a record that is not yet closed.
struct Container {
    line: usize,
    name: Option<Name>,
    is_list: bool,
    children: Vec<Node>,
    weight: usize,
}

pub struct Tree<'a, 'b> {
    open: Vec<Container>,
    /// The rules that hold for the whole document.
    rules: Result<Rules, Unreadable>,
    pub output: &'a mut Output<'b>,
    /// How much the output had before this document.
    pub count_before: usize,
}

impl<'a, 'b> Tree<'a, 'b> {
    pub fn new(output: &'a mut Output<'b>, rules: Result<Rules, Unreadable>) -> Self {
        Self { open: Vec::new(), rules, count_before: output.count, output }
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn open(&mut self, line: usize, name: Option<Name>, is_list: bool) {
        self.open.push(Container { line, name, is_list, children: Vec::new(), weight: 0 });
    }

    /// Whether the innermost list or record has no value yet.
    pub fn has_no_children(&self) -> bool {
        self.open.last().is_some_and(|open| open.children.is_empty())
    }

    pub fn close(&mut self) {
        let Some(Container { children, is_list, .. }) = self.open.last_mut() else { return };
        let children = std::mem::take(children);
        let value = if *is_list { Value::List(children) } else { Value::Record(children) };
        self.close_as(value);
    }

    /// Closes the innermost container as this value, for an XML element that turns out to hold only text.
    pub fn close_as(&mut self, value: Value) {
        if let Some(Container { line, name, weight, .. }) = self.open.pop() {
            self.add_weighing(Node::new(line, name, value), weight + 2);
        }
    }

    pub fn add(&mut self, node: Node) {
        self.add_weighing(node, 1);
    }

    fn add_weighing(&mut self, node: Node, weight: usize) {
        let Some(parent) = self.open.last_mut() else {
            let mut found = record::in_node(&node);
            if found.is_empty() && !node.has_claim() {
                let mut remarks =
                    remark::in_values(if node.is_record() { node.children() } else { slice::from_ref(&node) });
                remarks.may_be_puzzle |= node.text().is_none();
                found.push(Found::remarks(node.line, remarks));
            }
            found.iter_mut().for_each(|found| found.obey(&self.rules));
            return self.output.take_from(&mut found);
        };
        let text = node.text().map_or(0, str::len) + node.name.as_ref().map_or(0, |name| 24 + name.text().len());
        parent.weight += weight + text / BYTES_PER_VALUE;
        parent.children.push(node);
        if parent.weight > MAX_HELD_VALUES {
            self.flush();
        }
    }

    /// Reads the complete parts of a broken document. A puzzle in an unclosed record is dropped: it may lack its rules.
    pub fn break_off(&mut self, cause: &Unreadable) {
        // The rest of the document may have had rules for the other puzzles too.
        self.rules.iter_mut().for_each(|rules| rules.remarks.add(&Remarks::new(cause.clone(), false, "")));
        for open in &mut self.open {
            let is_puzzle = |child: &&Node| matches!(child.role(), Role::Puzzle | Role::Grid);
            if open.children.iter().filter(is_puzzle).count() == 1 {
                open.children.clear();
            }
        }
        // The innermost list may be a grid that is cut short, and is dropped if it holds no whole puzzle.
        self.open.pop_if(|open| open.is_list && open.children.iter().all(|child| record::in_node(child).is_empty()));
        self.flush();
        self.open.clear();
    }

    /// Outputs the puzzles in all open containers, outermost first, and then frees everything but their rules.
    fn flush(&mut self) {
        let (mut around, mut is_solution) = (vec![self.rules.clone()], false);
        for Container { line, name, is_list, children, weight } in &mut self.open {
            let role = name.as_ref().map_or(Role::Other, Name::role);
            is_solution |= role == Role::Solution;
            around.extend(if let Role::Named(variant) = role { Some(Ok(Rules::of_variant(variant))) } else { None });
            children.push(Node::new(*line, None, Value::Flushed));
            let mut found: Vec<Found> = match is_list {
                _ if is_solution => Vec::new(),
                true => record::in_items(children),
                false => record::in_record(*line, children),
            };
            found.iter_mut().for_each(|found| around.iter().rev().for_each(|rules| found.obey(rules)));
            self.output.take_from(&mut found);
            children.retain(|child| !*is_list && !is_solution && is_needed_later(child));
            children.truncate(MOST_KEPT);
            around.push(Rules::with_remarks(children));
            children.push(Node::new(*line, None, Value::Flushed));
            *weight = 0;
        }
        for open in self.open.iter().filter(|_| self.output.count > self.count_before) {
            open.children.last().into_iter().for_each(Node::claim);
        }
    }
}

/// Whether a field bears on the puzzles that come after it: it is a rule, or was not understood.
fn is_needed_later(field: &Node) -> bool {
    let holds_puzzles = matches!(field.role(), Role::Named(_)) && !field.is_true();
    field.role().is_rule() && !holds_puzzles || remark::in_values(slice::from_ref(field)).firm().is_some()
}
