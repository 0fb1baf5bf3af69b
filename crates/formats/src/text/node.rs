//! A value of JSON, XML, a table or a link, with its name and its line.

use std::cell::Cell;

use engine::Variant;

use super::cells::{self, Token, region_map};
use super::error::Quoted;
use super::name::{Name, Role, marks_given};

pub struct Node {
    pub line: usize,
    pub name: Option<Name>,
    pub value: Value,
    role: Role,
    /// Whether a reader has used all of it. What is never claimed is reported, unless it is harmless.
    is_claimed: Cell<bool>,
}

pub enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    /// Named fields. In XML, a name may come several times.
    Record(Vec<Node>),
    /// Stands for values that were read and freed early, because the document was too large to hold. It is claimed if
    /// they held puzzles.
    Flushed,
}

impl Node {
    pub fn new(line: usize, name: Option<Name>, value: Value) -> Self {
        let role = name.as_ref().map_or(Role::Other, |name| role_of(name, &value));
        Self { line, name, value, role, is_claimed: Cell::new(false) }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn quoted_name(&self) -> Quoted {
        self.name.as_ref().map_or("", Name::text).into()
    }

    pub fn is_named(&self, keys: &[&str]) -> bool {
        keys.contains(&self.key())
    }

    pub fn key(&self) -> &str {
        self.name.as_ref().map_or("", Name::key)
    }

    pub fn is_record(&self) -> bool {
        matches!(self.value, Value::Record(_))
    }

    pub fn children(&self) -> &[Self] {
        if let Value::List(children) | Value::Record(children) = &self.value { children } else { &[] }
    }

    pub fn claim(&self) {
        self.is_claimed.set(true);
    }

    /// Claims the plain values inside it, but of a record's fields only those that were read.
    pub fn claim_where(&self, was_read: &impl Fn(&Self) -> bool) {
        self.is_claimed.set(self.children().is_empty());
        let is_item =
            |child: &Self| self.items().is_some_and(|items| items.iter().take(1).any(|it| it.name == child.name));
        self.children()
            .iter()
            .filter(|child| is_item(child) || was_read(child))
            .for_each(|it| it.claim_where(was_read));
    }

    /// Takes back all claims, for a reading that came to nothing.
    pub fn unclaim(&self) {
        self.is_claimed.set(false);
        self.children().iter().for_each(Self::unclaim);
    }

    pub fn is_claimed(&self) -> bool {
        self.is_claimed.get()
    }

    pub fn has_claim(&self) -> bool {
        self.is_claimed() || self.children().iter().any(Self::has_claim)
    }

    pub fn field(&self, keys: &[&str]) -> Option<&Self> {
        let Value::Record(fields) = &self.value else { return None };
        fields.iter().find(|field| field.is_named(keys))
    }

    /// A list's items, or the last run of an XML element's children that share a name.
    pub fn items(&self) -> Option<&[Self]> {
        match &self.value {
            Value::List(items) => Some(items),
            Value::Record(fields) => fields.chunk_by(|a, b| a.name == b.name).next_back().filter(|run| run.len() > 1),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        match &self.value {
            Value::Number(number) => Some(*number),
            Value::Text(text) if text.len() < 12 => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub fn whole_number(&self) -> Option<usize> {
        self.number().filter(|&number| number >= 0.0 && number.fract() == 0.0).map(|number| number as usize)
    }

    pub fn to_object(fields: &[Self]) -> serde_json::Map<String, serde_json::Value> {
        fields.iter().map(|field| (field.name.as_ref().map_or("", Name::text).into(), field.to_json())).collect()
    }

    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Null | Value::Flushed => serde_json::Value::Null,
            &Value::Flag(flag) => flag.into(),
            // To `serde_json`, 1.0 is no whole number, and does not equal 1.
            &Value::Number(number) if number as i64 as f64 == number => (number as i64).into(),
            &Value::Number(number) => number.into(),
            Value::Text(text) => text.as_str().into(),
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Record(fields) => Self::to_object(fields).into(),
        }
    }

    /// The value as a cell, if it is a plain one.
    pub fn token(&self) -> Option<Token> {
        match &self.value {
            Value::Null => Some(Token::Empty),
            Value::Flag(flag) => Some(Token::Other(flag.to_string().into())),
            Value::Number(number) => Some(Token::of_number(*number)),
            Value::Text(text) if text.len() <= 12 => Some(Token::of_word(text)),
            _ => None,
        }
    }

    pub fn mentions(&self, part: &str) -> bool {
        let has_part = |node: &Self| node.text().is_some_and(|text| text.contains(part));
        has_part(self) || self.items().is_some_and(|items| items.iter().any(has_part))
    }

    pub fn is_true(&self) -> bool {
        self.is_flag() || self.number() == Some(1.0)
    }

    /// Whether it is `true`, or says so in a word.
    pub fn is_flag(&self) -> bool {
        matches!(self.value, Value::Flag(true))
            || self.text().is_some_and(|text| ["true", "yes"].iter().any(|yes| text.eq_ignore_ascii_case(yes)))
    }

    /// Whether the value is anything but empty, zero or switched off.
    pub fn is_truthy(&self) -> bool {
        match &self.value {
            Value::Null | Value::Flag(false) | Value::Flushed => false,
            Value::List(items) | Value::Record(items) => !items.is_empty(),
            Value::Text(text) => {
                !["", "0", "[]", "false", "no", "none", "null"].iter().any(|no| text.trim().eq_ignore_ascii_case(no))
            }
            _ => self.number() != Some(0.0),
        }
    }
}

/// A field's role. A map of regions and a mask are known by their values.
fn role_of(name: &Name, value: &Value) -> Role {
    match name.role() {
        role if !matches!(value, Value::List(_) | Value::Text(_)) => role,
        Role::Other | Role::Named(Variant::Jigsaw) if is_map(value) => Role::Regions,
        _ if is_mask(name.key(), value) => Role::Mask,
        role => role,
    }
}

/// Whether a value is a map of a jigsaw's regions.
fn is_map(value: &Value) -> bool {
    match value {
        Value::Text(text) => region_map(text.as_bytes()),
        Value::List(items) => labels(items).and_then(|labels| region_map(&labels)),
        _ => None,
    }
    .is_some()
}

/// The label of each cell, from one list or from rows. `None` if the items are no such labels.
pub fn labels(items: &[Node]) -> Option<Vec<Token>> {
    let mut labels = Vec::new();
    for item in items.iter().take(257) {
        match (&item.value, item.text()) {
            (Value::List(row), _) => labels.extend(row.iter().map(Node::token).collect::<Option<Vec<_>>>()?),
            (_, Some(row)) if row.len() > 3 => labels.extend(row.chars().map(Token::Symbol)),
            _ => labels.push(item.token()?),
        }
    }
    // Labels repeat, which tells them from lists of cell indexes.
    cells::commonest(&labels).is_some_and(|(_, times)| times > 1).then_some(labels)
}

/// Whether a field has a flag for each cell that says whether it is a given.
fn is_mask(key: &str, value: &Value) -> bool {
    // A grid of digits has at most one 1 in each row, so more of them must be flags.
    let has_many = |flags: Vec<bool>| flags.iter().filter(|&&flag| flag).count() > flags.len().isqrt();
    (key == "mask" || marks_given(key).is_some()) && flags(value).is_some_and(has_many)
}

/// The value as one flag for each cell of a grid, if it is that.
pub fn flags(value: &Value) -> Option<Vec<bool>> {
    fn in_rows(value: &Value) -> Option<Vec<bool>> {
        match value {
            Value::Flag(flag) => Some(vec![*flag]),
            Value::Number(number) => [0.0, 1.0].contains(number).then(|| vec![*number > 0.0]),
            Value::Text(text) => text.chars().map(|symbol| symbol.to_digit(2).map(|bit| bit == 1)).collect(),
            Value::List(items) => {
                Some(items.iter().map(|item| in_rows(&item.value)).collect::<Option<Vec<_>>>()?.concat())
            }
            _ => None,
        }
    }
    in_rows(value).filter(|flags| cells::size_for(flags.len()).is_some())
}
