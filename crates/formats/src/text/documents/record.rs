//! Finds the puzzles in a value. In a record, the names of the fields say which is the puzzle and which are its
//! companions: grids that only belong to it, such as its solution or a saved game.

use engine::{Grid, SortByNumber, Variant, code};

use super::{grid, mask};
use crate::text::cells::Content;
use crate::text::found::Found;
use crate::text::name::Role;
use crate::text::node::{Node, Value};
use crate::text::remark::{self, Remarks};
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
    let has_size = |cause: &_| matches!(cause, Unreadable::Symbol(..) | Unreadable::Unsupported(_));
    role == Role::Puzzle || matches!(&found.content, Content::Unreadable { cause, .. } if has_size(cause))
}

pub fn in_list(line: usize, items: &[Node], role: Role) -> Vec<Found> {
    grid::read(line, items, role).map_or_else(|| in_items(items), |found| vec![found])
}

/// The puzzles in a list that is no grid. Its other items are remarks on them, or puzzles that were not understood.
pub fn in_items(items: &[Node]) -> Vec<Found> {
    let read: Vec<Vec<Found>> = items.iter().map(in_node).collect();
    if read.iter().all(Vec::is_empty) && !items.iter().any(Node::is_claimed) {
        return Vec::new();
    }
    let has_records = items.iter().zip(&read).any(|(item, found)| item.is_record() && !found.is_empty());
    let (mut all, mut beside) = (Vec::new(), Remarks::default());
    for (item, found) in items.iter().zip(read) {
        let remarks = if found.is_empty() { remark::in_values(std::slice::from_ref(item)) } else { Remarks::default() };
        match remarks.firm().filter(|_| remarks.may_be_puzzle || has_records && item.is_record()) {
            Some(cause) => all.push(Found::unreadable(item.line, cause)),
            None => beside.add(&remarks),
        }
        all.extend(found);
    }
    all.iter_mut().for_each(|found| found.rules.remarks.add(&beside));
    all
}

pub fn in_record(line: usize, fields: &[Node]) -> Vec<Found> {
    if programs::f_puzzles::is_record(fields) {
        return vec![programs::f_puzzles::read(line, &Node::to_object(fields))];
    }
    if programs::sudoku_maker::is_record(fields) {
        return vec![programs::sudoku_maker::read(line, &Node::to_object(fields))];
    }
    let codes = fields.iter().filter(|field| field.is_named(&["code", "puzzlecode"]));
    if let Some((field, setup)) = codes.filter_map(|it| Some((it, code::decode(it.text()?).ok()?))).next() {
        // The code holds the givens and the rules that the other fields spell out.
        fields.iter().filter(|field| !field.role().is_other()).chain([field]).for_each(Node::claim);
        let rules = Rules::of_remarks(remark::in_values(fields));
        return vec![Found { line, content: Content::Setup(setup.into()), rules }];
    }
    let (mut found, strange) = without_companions(parts(fields, |role| {
        matches!(role, Role::Puzzle | Role::Grid | Role::Named(_)) || role.is_other()
    }));
    mask::apply(fields, &mut found);
    found.extend(stray_puzzles(fields, &found));
    let flushed = fields.iter().position(|field| matches!(field.value, Value::Flushed));
    let mut rules = Rules::of(fields);
    if flushed.is_none() && found.iter().all(Found::is_full) {
        found = in_place_of_a_puzzle(line, fields, &rules, found);
    }
    if flushed.is_none() && found.is_empty() {
        fields.iter().for_each(Node::unclaim);
        return found;
    }
    fields.iter().filter(|field| is_companion_field(field)).for_each(Node::claim);
    if let Ok(rules) = &mut rules {
        rules.remarks = strange;
        rules.remarks.add(&remark::in_values(fields));
        // A record around a setter's file is a catalogue: the file itself has all the rules.
        if found.iter().all(Found::is_complete) {
            rules.remarks = std::mem::take(&mut rules.remarks).into_doubts();
        }
    }
    found.iter_mut().for_each(|found| found.obey(&rules));
    found.extend(flushed.filter(|&at| fields[at].is_claimed()).and_then(|at| late_rules(&fields[at..])));
    found.sort_by_number(|found| found.line);
    found
}

/// Whether a field is a solution, or a player's state such as a list of moves.
fn is_companion_field(field: &Node) -> bool {
    let is_state = matches!(field.value, Value::List(_) | Value::Flag(_))
        || field.text().is_some_and(|text| !text.contains(char::is_alphabetic));
    field.role() == Role::Solution || field.role() == Role::Saved && is_state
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
        run.iter().filter(|_| !found.is_empty()).for_each(Node::claim);
        Group { field, found }
    });
    parts.filter(|part| !part.found.is_empty()).collect()
}

/// The puzzles of a record, and remarks on the grids beside them that are neither puzzles nor companions.
fn without_companions(mut parts: Vec<Group>) -> (Vec<Found>, Remarks) {
    let is_no_puzzle = |found: &Found| {
        found.is_foreign() || !found.is_complete() && found.givens().is_some_and(|it| it.count_filled() == 0)
    };
    let is_strange =
        |part: &Group| !matches!(part.field.role(), Role::Puzzle | Role::Grid) && part.found.iter().all(is_no_puzzle);
    let mut remarks = Remarks::default();
    if parts.iter().any(|part| matches!(part.field.role(), Role::Puzzle | Role::Grid)) {
        for Group { field, found } in parts.extract_if(.., |part| is_strange(part)) {
            // An empty grid without rules is a player's state before the first move.
            if found.iter().any(|found| found.is_foreign() || !found.rules.is_empty()) {
                remarks.add(&field.not_understood());
            }
        }
    }
    let has_rules = |found: &Found| found.is_complete() || !found.rules.is_empty();
    let is_companion = |index: usize| {
        let (Group { field, found }, mut others) = (&parts[index], parts.iter().enumerate());
        let [found] = &found[..] else { return false };
        others.any(|(other_index, other)| {
            let ([puzzle], true) = (&other.found[..], other.field.name != field.name) else { return false };
            let is_named_so = other.field.role() == Role::Puzzle && field.role() != Role::Puzzle
                || other.field.name.as_ref().is_some_and(|name| name.means_start());
            match found.givens() {
                None => found.is_doubtful() && field.role() != Role::Puzzle && puzzle.is_open(),
                same if same == puzzle.givens() && has_rules(puzzle) != has_rules(found) => has_rules(puzzle),
                _ if found.is_complete() && puzzle.is_complete() => {
                    found.givens() == puzzle.givens() && other_index < index
                }
                _ if has_rules(found) && !found.is_full() => false,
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
    // What could not be read is left to be judged as a text.
    companions
        .iter()
        .map(|&index| &parts[index])
        .filter(|it| it.found[0].givens().is_none())
        .for_each(|it| it.field.unclaim());
    let kept = parts.into_iter().enumerate().filter(|(index, _)| !companions.contains(index));
    (kept.flat_map(|(_, part)| part.found).collect(), remarks)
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
    let (saved, _) = without_companions(parts(fields, |role| matches!(role, Role::Saved | Role::Settings)));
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
        let cause = match Rules::with_remarks(std::slice::from_ref(field)) {
            Ok(rules) if !rules.has_shape() && rules.variant().is_none() => rules.remarks.firm()?,
            Ok(rules) if !rules.has_shape() => Unreadable::LateRules(field.quoted_name(), rules.variant()),
            _ => Unreadable::LateRules(field.quoted_name(), None),
        };
        Some(Found::unreadable(field.line, cause))
    })
}
