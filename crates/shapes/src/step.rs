use engine::logic::{self, Candidate, Deduction};
use engine::{Group, GroupId, Layout};
use serde::Serialize;
use texts::{Explanation, Language, Part, Role};
use utoipa::ToSchema;

use crate::cells::{CellBody, Notes, cells};

#[derive(Serialize, ToSchema)]
#[schema(as = Group)]
pub struct GroupBody {
    /// `row`, `column`, `box`, `region`, `diagonal`, `window`, `disjoint_group`, `extra_group` or `cage`. The list will grow.
    r#type: &'static str,
    /// Counts from 0.
    index: u8,
}

/// One deduction, with what a client needs to draw it.
#[derive(Serialize, ToSchema)]
#[schema(as = Step)]
pub struct StepBody {
    /// The technique's id. The list will grow.
    technique: &'static str,
    name: String,
    rating: f64,
    /// The technique's name and what follows, in at most 200 characters.
    summary: String,
    /// The texts of all parts.
    pub(super) text: String,
    /// The reasoning, in order.
    parts: Vec<StepPart>,
    /// The candidates of the step's cells before it, to draw for a player who keeps no notes.
    notes: Vec<Notes>,
    /// The cells of the pattern.
    cells: Vec<CellBody>,
    groups: Vec<GroupBody>,
    placements: Vec<CandidateBody>,
    eliminations: Vec<CandidateBody>,
    links: Vec<Link>,
}

/// One inference of at most 40 words, with only what to highlight for it.
#[derive(Serialize, ToSchema)]
struct StepPart {
    text: String,
    cells: Vec<CellBody>,
    groups: Vec<GroupBody>,
    candidates: Vec<MarkedCandidate>,
    links: Vec<Link>,
}

#[derive(Serialize, ToSchema)]
struct MarkedCandidate {
    row: u8,
    column: u8,
    value: u8,
    /// `key` for a part of the pattern; `true` or `false` under what the text supposes; `blue`, `orange`, `purple` or
    /// `green` where the text names that colour; `placed` or `eliminated` for the conclusion. The list will grow.
    role: &'static str,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Candidate)]
struct CandidateBody {
    row: u8,
    column: u8,
    value: u8,
}

/// Strong: if `source` is false, `target` is true. Weak: if `source` is true, `target` is false.
#[derive(Serialize, ToSchema)]
struct Link {
    source: LinkEnd,
    target: LinkEnd,
    strong: bool,
}

/// Says that `value` is in one of `cells`.
#[derive(Serialize, ToSchema)]
struct LinkEnd {
    cells: Vec<CellBody>,
    value: u8,
}

impl StepBody {
    pub fn new(deduction: &Deduction, layout: &Layout, language: Language) -> Self {
        let (step, explanation) = (&deduction.step, Explanation::of(deduction, layout, language));
        let candidate = |&Candidate { cell, digit }: &Candidate| CandidateBody {
            row: cell.row(),
            column: cell.column(),
            value: digit.value(),
        };
        Self {
            technique: step.technique.id(),
            name: language.technique_name(step.technique),
            rating: step.rating.as_f64(),
            text: explanation.text(),
            summary: explanation.summary,
            parts: explanation.parts.into_iter().map(|part| StepPart::new(part, layout)).collect(),
            notes: explanation.notes.into_iter().map(Notes::from).collect(),
            cells: cells(step.cells.iter().copied()),
            groups: groups(&step.pattern.groups(), layout),
            placements: step.placement.iter().map(candidate).collect(),
            eliminations: step.eliminations.iter().map(candidate).collect(),
            links: links(&step.links),
        }
    }
}

impl StepPart {
    fn new(part: Part, layout: &Layout) -> Self {
        let marked = |(Candidate { cell, digit }, role): (Candidate, Role)| MarkedCandidate {
            row: cell.row(),
            column: cell.column(),
            value: digit.value(),
            role: role.id(),
        };
        Self {
            text: part.text,
            cells: cells(part.cells),
            groups: groups(&part.groups, layout),
            candidates: part.marks.into_iter().map(marked).collect(),
            links: links(&part.links),
        }
    }
}

fn groups(ids: &[GroupId], layout: &Layout) -> Vec<GroupBody> {
    ids.iter().map(|&id| layout.group_or_cage(id).into()).collect()
}

fn links(links: &[logic::Link]) -> Vec<Link> {
    let end = |end: logic::LinkEnd| LinkEnd { cells: cells(end.cells), value: end.digit.value() };
    links.iter().map(|link| Link { source: end(link.source), target: end(link.target), strong: link.strong }).collect()
}

impl From<&Group> for GroupBody {
    fn from(group: &Group) -> Self {
        Self { r#type: group.kind.id(), index: group.index }
    }
}
