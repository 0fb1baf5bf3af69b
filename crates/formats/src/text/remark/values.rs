//! Goes through the values of a document that no reader has claimed.

use super::text::{Place, in_text};
use super::{Remarks, vocabulary};
use crate::text::Unreadable;
use crate::text::name::{Name, Role};
use crate::text::node::{Node, Value};

/// Where a value stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    /// Beside a puzzle, where texts and numbers may be harmless.
    Record(Place),
    /// Inside a cell or a rule that was read in part. Anything may change its meaning, even a `false`.
    Part,
}

pub fn in_values(values: &[Node]) -> Remarks {
    let mut remarks = Remarks::default();
    values.iter().for_each(|value| collect(value, Within::Record(Place::Alone), &mut remarks));
    remarks
}

fn collect(node: &Node, around: Within, remarks: &mut Remarks) {
    let within = match (node.role(), around) {
        _ if node.is_claimed() => return,
        (Role::Harmless, Within::Record(_)) => return,
        (Role::Style, _) if node.children().is_empty() => return,
        (Role::Style, _) => Within::Part,
        (Role::Title, _) => Within::Record(Place::Title),
        (_, Within::Record(_)) if node.name.as_ref().is_some_and(Name::means_rules) => Within::Record(Place::Rules),
        (Role::Settings | Role::Saved, Within::Record(_)) => Within::Record(Place::Title),
        _ if node.children().iter().any(Node::has_claim) => Within::Part,
        (_, Within::Record(Place::Title)) if node.name.is_some() => Within::Record(Place::Alone),
        _ => around,
    };
    let is_closed = within == Within::Record(Place::Alone) && (node.name.is_some() || node.items().is_some());
    match (&node.value, within) {
        (Value::Flag(false), Within::Part) => remarks.add(&node.not_understood()),
        _ if !node.is_truthy() => {}
        (Value::List(_) | Value::Record(_), _) if !is_closed => {
            node.children().iter().for_each(|child| collect(child, within, remarks));
        }
        (Value::Text(_) | Value::Number(_), Within::Record(place))
            if !node.is_flag() && !node.key().starts_with("variant") =>
        {
            // A name such as `knight` makes a rule of any value.
            let words = vocabulary::words(node.name.as_ref().map_or("", Name::text));
            for mention in vocabulary::mentions(&words) {
                remarks.add(&Remarks::new(Unreadable::NotUnderstood(node.quoted_name()), true, mention.excuses));
            }
            // A label such as `Rules:` does the same inside a text.
            let text = node.text().filter(|_| node.number().is_none()).unwrap_or_default();
            let label = text.split_once(':').map(|(label, _)| Name::new(label));
            let is_rule = label.is_some_and(|label| label.means_rules() || label.role() == Role::Variant);
            remarks.add(&in_text(text, if is_rule { Place::Rules } else { place }));
        }
        _ => remarks.add(&node.not_understood()),
    }
}

impl Node {
    /// A remark that quotes the value's name, or the value if it has none.
    pub fn not_understood(&self) -> Remarks {
        Remarks::not_understood(
            &self.name.as_ref().map_or_else(|| self.to_json().to_string(), |name| name.text().into()),
        )
    }
}
