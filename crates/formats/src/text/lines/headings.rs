//! Rules in plain text, YAML and source code, as in `Variant: diagonal`.

use std::sync::LazyLock;

use engine::Variant;
use regex::Regex;

use crate::text::Unreadable;
use crate::text::found::Found;
use crate::text::name::Name;
use crate::text::node::{Node, Value};
use crate::text::remark::Remarks;
use crate::text::rules::Rules;

pub struct Heading {
    line: usize,
    name: Name,
    pub rules: Result<Rules, Unreadable>,
}

impl Heading {
    /// The first field in the line that gives a rule.
    pub fn read(line: usize, text: &str) -> Option<Self> {
        static FIELD: LazyLock<Option<Regex>> = LazyLock::new(|| {
            Regex::new(r#"(?i-u:(?:^|[-,{(\t#/]) *["']?(variant|type|rules|cages|constraints)["']? *[:=] *["']?)([^"',;}]{0,200})"#)
                .ok()
        });
        memchr::memchr2(b':', b'=', text.as_bytes())?;
        FIELD.as_ref()?.captures_iter(text).find_map(|field| {
            let (name, value) = (Name::new(&field[1]), field[2].trim());
            let rules = match value {
                // The list of cages follows on further lines, which are not read.
                "" | "[" if name.key() == "cages" => Err(Unreadable::ShapeForm(name.quoted())),
                _ => Rules::of(&[Node::new(line, Some(name.clone()), Value::Text(value.into()))]),
            };
            (!rules.as_ref().is_ok_and(|rules| rules.variant().is_none())).then_some(Self { line, name, rules })
        })
    }

    /// Adds the variant of an earlier heading, or its refusal.
    pub fn after(mut self, earlier: Option<Self>) -> Self {
        match (earlier.map(|earlier| earlier.rules), &mut self.rules) {
            (Some(Ok(earlier)), Ok(rules)) => {
                earlier.variant().into_iter().for_each(|variant| rules.add_variant(variant))
            }
            (Some(Err(refusal)), rules) => *rules = Err(refusal),
            _ => {}
        }
        self
    }

    pub fn is_of_cages(&self) -> bool {
        self.name.key() == "cages"
    }

    /// The remark on a heading that comes after puzzles, and could be meant for them as well as for the next ones.
    pub fn too_late(self) -> Found {
        let late = |_| Unreadable::LateRules(self.name.quoted(), None);
        let excuse = self.rules.as_ref().ok().and_then(Rules::variant).map_or("", Variant::id);
        Found::remarks(self.line, Remarks::new(self.rules.map_or_else(|refusal| refusal, late), true, excuse))
    }
}
