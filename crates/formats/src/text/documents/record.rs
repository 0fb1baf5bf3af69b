//! Finds the puzzles in a value. In a record, the names of the fields say which is the puzzle and which are its
//! companions: grids that only belong to it, such as its solution or a saved game.

use engine::{Grid, Variant, code};

use super::{grid, mask};
use crate::text::cells::Content;
use crate::text::found::Found;
use crate::text::name::Role;
use crate::text::node::{Node, Value};
use crate::text::rules::Rules;
use crate::text::{Unreadable, lines, programs};

/// A record with more puzzles than this is a collection, whose members do not accompany one another.
const MOST_COMPANIONS: usize = 8;
/// Limits the comparisons of a record's saved games with its puzzles, so that a large record stays quick to read.
const MOST_COMPARISONS: usize = 100_000;

/// The neighbouring fields that share a name, and the puzzles found in them.
struct Group<'a> {
    field: &'a Node,
    found: Vec<Found>,
}

pub fn in_node(node: &Node) -> Vec<Found> {
    match &node.value {
        Value::Text(text) => match programs::opensudoku::read(text) {
            Some(content) => vec![Found::new(node.line, content)],
            None => {
                let mut found = lines::in_value(node.line, text);
                // Ids and dates look like parts of puzzles.
                found.retain(|found| !found.is_doubtful() || text.len() > 64 || is_meant(node.role(), found));
                found
            }
        },
        Value::Number(number) if *number > 1e60 => {
            vec![Found::unreadable(node.line, Unreadable::Rounded(format!("{number:.1E}")))]
        }
        Value::List(items) => in_list(node.line, items, node.role()),
        Value::Record(fields) => in_record(node.line, fields),
        _ => Vec::new(),
    }
}

/// Whether a short text that is no sound puzzle was meant as one all the same.
fn is_meant(role: Role, found: &Found) -> bool {
    let has_size = |cause: &_| matches!(cause, Unreadable::Symbol { .. } | Unreadable::Unsupported(_));
    role == Role::Puzzle || matches!(&found.content, Content::Unreadable { cause, .. } if has_size(cause))
}

pub fn in_list(line: usize, items: &[Node], role: Role) -> Vec<Found> {
    match grid::read(items, role) {
        Some(content) => vec![Found::new(line, content)],
        None => items.iter().flat_map(in_node).collect(),
    }
}

pub fn in_record(line: usize, fields: &[Node]) -> Vec<Found> {
    let codes = fields.iter().filter(|field| field.is_named(&["code", "puzzlecode"]));
    if let Some(setup) = codes.filter_map(Node::text).find_map(|code| code::decode(code).ok()) {
        return vec![Found::new(line, Content::Setup(setup.into()))];
    }
    if programs::f_puzzles::is_record(fields) {
        return vec![programs::f_puzzles::read(line, &Node::to_object(fields))];
    }
    let rules = Rules::of(fields);
    let mut found = without_companions(parts(fields, |role| {
        matches!(role, Role::Puzzle | Role::Grid | Role::Other | Role::Named(_))
    }));
    mask::apply(fields, &mut found);
    found.extend(stray_puzzles(fields, &found));
    match fields.iter().position(|field| matches!(field.value, Value::Flushed)) {
        Some(flushed) => found.extend(late_rules(&fields[flushed..])),
        None if found.iter().all(Found::is_full) => found = in_place_of_a_puzzle(line, fields, &rules, found),
        None => {}
    }
    found.iter_mut().for_each(|found| found.obey(&rules));
    found.sort_by_key(|found| found.line);
    found
}

fn parts(fields: &[Node], is_wanted: impl Fn(Role) -> bool) -> Vec<Group<'_>> {
    let runs = fields.chunk_by(|left, right| left.name == right.name).filter(|run| is_wanted(run[0].role()));
    let parts = runs.map(|run| {
        let field = &run[0];
        let mut found = if run.len() == 1 { in_node(field) } else { in_list(field.line, run, field.role()) };
        // A map from puzzles to their solutions has the puzzles for its names.
        if let Some(name) = field.name.as_ref().filter(|name| name.text().len() >= 81) {
            found.splice(..0, lines::in_value(field.line, name.text()));
        }
        if let Role::Named(variant) = field.role() {
            found.iter_mut().for_each(|found| found.obey(&Ok(Rules::of_variant(variant))));
        }
        Group { field, found }
    });
    parts.filter(|part| !part.found.is_empty()).collect()
}

fn without_companions(parts: Vec<Group>) -> Vec<Found> {
    let is_companion = |index: usize| {
        let (Group { field, found }, mut others) = (&parts[index], parts.iter().enumerate());
        let [found] = &found[..] else { return false };
        others.any(|(other_index, other)| {
            let ([puzzle], true) = (&other.found[..], other.field.name != field.name) else { return false };
            let is_named_so = other.field.role() == Role::Puzzle && field.role() != Role::Puzzle
                || other.field.name.as_ref().is_some_and(|name| name.means_start());
            match found.givens() {
                None => found.is_doubtful() && field.role() != Role::Puzzle && puzzle.is_open(),
                same if same == puzzle.givens() => other_index < index,
                _ if found.is_full() => !puzzle.is_full(),
                _ => (is_named_so || field.role() == Role::Grid) && puzzle.leads_to(found),
            }
        })
    };
    let companions: Vec<usize> = match parts.len() {
        2..=MOST_COMPANIONS => (0..parts.len()).filter(|&index| is_companion(index)).collect(),
        _ => Vec::new(),
    };
    let kept = parts.into_iter().enumerate().filter(|(index, _)| !companions.contains(index));
    kept.flat_map(|(_, part)| part.found).collect()
}

/// The puzzles in fields that are named as solutions or saved games, but which belong to none of `puzzles`.
fn stray_puzzles(fields: &[Node], puzzles: &[Found]) -> Vec<Found> {
    if puzzles.is_empty() || puzzles.iter().any(|puzzle| puzzle.givens().is_none()) {
        return Vec::new();
    }
    let parts = parts(fields, |role| matches!(role, Role::Saved | Role::Solution));
    let states: Vec<Found> = parts.into_iter().flat_map(|part| part.found).filter(Found::is_playable).collect();
    let reach = (MOST_COMPARISONS / states.len().max(1)).clamp(1, puzzles.len());
    let is_stray = |(index, state): &(usize, Found)| {
        !(*index..index + reach).any(|near| state.is_state_of(&puzzles[near % puzzles.len()]))
    };
    states.into_iter().enumerate().filter(is_stray).map(|(_, state)| state).collect()
}

/// Decides what to report for a record that has no puzzle, or only full grids. A solution is never returned in place of
/// a puzzle that could not be read.
fn in_place_of_a_puzzle(
    line: usize,
    fields: &[Node],
    rules: &Result<Rules, Unreadable>,
    full: Vec<Found>,
) -> Vec<Found> {
    let is_unread = |field: &&Node| {
        let is_meant = field.is_named(&["puzzle", "givens", "quiz", "quizzes", "grid", "board", "sudoku"])
            || matches!(field.role(), Role::Named(_)) && field.items().is_some();
        let has_content = field.is_truthy() && field.number().is_none() && !field.is_true();
        let gave_nothing =
            || full.is_empty() || field.text().is_some_and(|text| lines::in_value(line, text).is_empty());
        is_meant && has_content && gave_nothing()
    };
    if let Some(field) = fields.iter().find(is_unread) {
        return vec![Found::unreadable(field.line, Unreadable::Field(field.quoted_name()))];
    }
    if !full.is_empty() {
        return full;
    }
    match rules {
        Ok(rules) if rules.has_shape() => return vec![Found::new(line, Grid::empty(Variant::DEFAULT_SIZE).into())],
        Err(refusal @ (Unreadable::ShapeForm(_) | Unreadable::Shape(_))) => {
            return vec![Found::unreadable(line, refusal.clone())];
        }
        _ => {}
    }
    let saved = without_companions(parts(fields, |role| matches!(role, Role::Saved | Role::Settings)));
    let Some(Group { field: solution, .. }) =
        parts(fields, |role| role == Role::Solution).pop().filter(|_| saved.is_empty())
    else {
        return saved;
    };
    // The longest text beside a solution is likely its puzzle.
    let length = |field: &&Node| field.text().map_or(0, str::len);
    let others = fields.iter().filter(|field| field.role() != Role::Solution);
    let cause = match others.max_by_key(length).filter(|field| length(field) > 40) {
        Some(field) => Unreadable::Field(field.quoted_name()),
        None => Unreadable::OnlySolution(solution.quoted_name()),
    };
    vec![Found::unreadable(line, cause)]
}

/// An error for rules that come after puzzles which were already flushed without them.
fn late_rules(fields: &[Node]) -> Option<Found> {
    fields.iter().find_map(|field| {
        let variant = match Rules::of(std::slice::from_ref(field)) {
            Ok(rules) if !rules.has_shape() => Some(rules.variant()?),
            _ => None,
        };
        Some(Found::unreadable(field.line, Unreadable::LateRules { name: field.quoted_name(), variant }))
    })
}
