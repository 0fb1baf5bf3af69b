//! A deduction and its explanation, as answers write them.

use engine::logic::{self, Candidate, Deduction};
use engine::{Group, GroupId, Layout};
use serde::Serialize;
use texts::{Explanation, Language, Part, Role};
use utoipa::ToSchema;

use crate::cells::{CellBody, Notes, cells};

/// A row, column, box, cage or other group of cells whose digits differ.
#[derive(Serialize, ToSchema)]
#[schema(as = Group)]
pub struct GroupBody {
    /// The kind of group is `row`, `column`, `box`, `region`, `diagonal`, `window`, `disjoint_group`, `extra_group` or
    /// `cage`. The list will grow.
    r#type: &'static str,
    /// The group's number among those of its type, counting from 0.
    index: u8,
}

/// One deduction, with what a client needs to draw it.
#[derive(Serialize, ToSchema)]
#[schema(as = Step)]
pub struct StepBody {
    /// The technique's id. The list will grow.
    technique: &'static str,
    /// The technique's name, in the language of `Accept-Language`.
    name: String,
    /// How hard the step is, on Sudoku Explainer's scale.
    rating: f64,
    /// A heading with the technique's name and the step's result, in at most 200 characters.
    summary: String,
    /// The whole explanation, which joins the texts of all `parts`.
    pub(super) text: String,
    /// The reasoning as single inferences, in order, to show one at a time.
    parts: Vec<StepPart>,
    /// The candidates that the step's cells have before the step. Draw them also for a player who keeps no notes.
    notes: Vec<Notes>,
    /// The cells that form the step's pattern.
    cells: Vec<CellBody>,
    /// The rows, columns, boxes and other groups that the pattern uses.
    groups: Vec<GroupBody>,
    /// The digit that the step places. The list is empty if the step eliminates candidates.
    placements: Vec<CandidateBody>,
    /// The candidates that the step removes. The list is empty if the step places a digit.
    eliminations: Vec<CandidateBody>,
    /// The links of the step's chain. The list is empty if it has no chain.
    links: Vec<Link>,
}

/// One inference of a step, with what to highlight while it is shown.
#[derive(Serialize, ToSchema)]
struct StepPart {
    /// The inference in at most 40 words. It counts rows and columns from 1, as in "r4c7".
    text: String,
    /// The cells to highlight for this inference.
    cells: Vec<CellBody>,
    /// The rows, columns, boxes and other groups to highlight for this inference.
    groups: Vec<GroupBody>,
    /// The candidates to mark for this inference, each with its role.
    candidates: Vec<MarkedCandidate>,
    /// The links to draw for this inference.
    links: Vec<Link>,
}

/// A candidate to highlight, with the role that it has in an inference.
#[derive(Serialize, ToSchema)]
struct MarkedCandidate {
    /// The cell's row, counting from 0 at the top.
    row: u8,
    /// The cell's column, counting from 0 at the left.
    column: u8,
    /// The candidate's digit.
    value: u8,
    /// How to mark the candidate: `key` for a part of the pattern; `true` or `false` under what the text supposes;
    /// `blue`, `orange`, `purple` or `green` where the text names that colour; `placed` or `eliminated` for the
    /// conclusion. The list will grow.
    role: &'static str,
}

/// One digit in one cell, which a step places or eliminates.
#[derive(Serialize, ToSchema)]
#[schema(as = Candidate)]
struct CandidateBody {
    /// The cell's row, counting from 0 at the top.
    row: u8,
    /// The cell's column, counting from 0 at the left.
    column: u8,
    /// The digit that is placed or eliminated.
    value: u8,
}

/// An inference from one statement about a digit to another, as in a chain.
#[derive(Serialize, ToSchema)]
struct Link {
    /// The statement that the link starts from.
    source: LinkEnd,
    /// The statement that the link leads to.
    target: LinkEnd,
    /// Whether the link is strong, so that a false `source` makes `target` true. In a weak link, a true `source` makes
    /// `target` false.
    strong: bool,
}

/// One end of a link, which states that `value` is in one of `cells`.
#[derive(Serialize, ToSchema)]
struct LinkEnd {
    /// The cells of which one would hold the digit. Often there is just one.
    cells: Vec<CellBody>,
    /// The digit that the statement is about.
    value: u8,
}

impl StepBody {
    /// Explains a deduction in `language`, with what to draw for it.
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
