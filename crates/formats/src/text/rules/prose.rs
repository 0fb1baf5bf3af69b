//! Rules in sentences. They cannot be obeyed, so a puzzle is refused where they say more than its fields do.

use engine::constraint::Constraint;
use engine::{Mix, Variant};

use crate::text::Unreadable;
use crate::text::node::Node;

/// Words that the classic rules do not need, each with the variants and the kinds of constraint whose rules do.
const WORDS: [(&str, &[&str]); 14] = [
    ("knight", &["anti_knight"]),
    ("diagonal", &["diagonal", "little_killer"]),
    ("cage", &["killer", "cage"]),
    ("sum", &["killer", "cage", "arrow", "sum", "no_other_sum", "region_sum", "little_killer", "sandwich"]),
    ("irregular", &["jigsaw"]),
    ("shaded", &["windoku", "extra_group", "odd", "even", "minimum", "maximum"]),
    ("adjacent", &["non_consecutive", "no_other_ratio", "no_other_sum", "whisper", "minimum", "maximum"]),
    ("circle", &["arrow", "between", "quadruple", "odd"]),
    ("differ", &["difference", "non_consecutive", "whisper"]),
    ("dot", &["difference", "ratio"]),
    ("even", &["even"]),
    ("king", &["anti_king"]),
    ("odd", &["odd"]),
    ("outside", &["little_killer", "sandwich"]),
];

pub fn check(fields: &[Node], mix: Option<&Mix>) -> Result<(), Unreadable> {
    let texts = fields.iter().filter(|field| field.is_named(&["rules", "ruleset"])).filter_map(Node::text);
    let is_present = |id: &&str| {
        let (is_variant, is_kind) = (|it: &Variant| it.id() == *id, |it: &Constraint| it.kind.id == *id);
        mix.is_some_and(|mix| mix.variants.iter().any(is_variant) || mix.constraints.iter().any(is_kind))
    };
    let is_unmet = |word: &&str| {
        let bare = word.trim_end_matches('s');
        WORDS.iter().any(|(known, excuses)| bare.eq_ignore_ascii_case(known) && !excuses.iter().any(is_present))
    };
    let mut words = texts.flat_map(|text| text.split(|symbol: char| !symbol.is_alphabetic()));
    words.find(is_unmet).map_or(Ok(()), |word| Err(Unreadable::Prose(word.into())))
}
