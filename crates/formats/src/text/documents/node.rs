//! A value of JSON, XML, a table or a link, with its name and its line.

use super::{Name, Role};
use crate::text::cells::Token;
use crate::text::error::Quoted;

pub struct Node {
    pub line: usize,
    pub name: Option<Name>,
    pub value: Value,
    role: Role,
}

pub enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    /// In XML, a name may come several times.
    Record(Vec<Node>),
    /// In place of values that were too many to hold, and have been read.
    Passed,
}

impl Node {
    pub fn new(line: usize, name: Option<Name>, value: Value) -> Self {
        let role = name.as_ref().map_or(Role::Other, |name| Role::with_value(name, &value));
        Self { line, name, value, role }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn quoted_name(&self) -> Quoted {
        self.name.as_ref().map_or("", Name::text).into()
    }

    pub fn is_named(&self, keys: &[&str]) -> bool {
        self.name.as_ref().is_some_and(|name| keys.contains(&name.key()))
    }

    pub fn field(&self, keys: &[&str]) -> Option<&Self> {
        let Value::Record(fields) = &self.value else { return None };
        fields.iter().find(|field| field.is_named(keys))
    }

    /// A list's items, or the children of an XML element, which all have the name of the last.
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

    fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Null | Value::Passed => serde_json::Value::Null,
            &Value::Flag(flag) => flag.into(),
            &Value::Number(number) => number.into(),
            Value::Text(text) => text.as_str().into(),
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Record(fields) => Self::to_object(fields).into(),
        }
    }

    /// As a cell, if it is a plain value.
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
        matches!(self.value, Value::Flag(true))
            || self.number() == Some(1.0)
            || self.text().is_some_and(|text| ["true", "yes"].iter().any(|yes| text.eq_ignore_ascii_case(yes)))
    }

    /// False for what is empty, zero or switched off.
    pub fn says_something(&self) -> bool {
        match &self.value {
            Value::Null | Value::Flag(false) | Value::Passed => false,
            Value::List(items) | Value::Record(items) => !items.is_empty(),
            Value::Text(text) => {
                !["", "0", "[]", "false", "no", "none", "null"].iter().any(|no| text.trim().eq_ignore_ascii_case(no))
            }
            _ => self.number() != Some(0.0),
        }
    }
}
