//! What a setter asks about a puzzle that need not be finished, and the answer.

use engine::examine::{Clash, Examination, Part};
use engine::logic::Deduction;
use engine::{Budget, Setup};
use formats::text::Entry;
use serde::{Deserialize, Serialize};
use texts::Language;
use utoipa::ToSchema;

use crate::cells::{CellBody, Notes, cells};
use crate::checked::{Checked, NameOf, Within, plain};
use crate::constraint::{ConstraintBody, OwnConstraint, OwnGroup, OwnLeap};
use crate::fields::{CreditText, VariantName};
use crate::position::setup;
use crate::problem::Result;
use crate::setup::{OwnCage, SolveRequest};
use crate::step::StepBody;

type PartName = Checked<NameOf<Part>>;
type MaxCount = Checked<Within<usize, 1, { Questions::HIGHEST_MAX_COUNT }>>;

/// A puzzle to examine, finished or not. Give it as `puzzle_code`, or as `POST /v1/puzzles/solve` takes it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExamineRequest {
    /// The puzzle's `code`. Send it instead of `givens`, `text` and the puzzle's own rules.
    puzzle_code: Option<String>,
    /// The puzzle's variant, whose rules apply besides those that you send. The default is the variant that has exactly
    /// the rules given, or else `custom`.
    #[schema(inline)]
    variant: Option<VariantName>,
    /// The given digits as an array of rows, with 0 for an empty cell. Do not send them together with `text`.
    givens: Option<Vec<Vec<i64>>>,
    /// One puzzle in any format that an import takes, such as a line of 81 cells with `0` or `.` for an empty one.
    text: Option<String>,
    /// The number of each cell's box or jigsaw region, counting from 0, as an array of rows. Leave it out for ordinary
    /// boxes.
    regions: Option<Vec<Vec<i64>>>,
    /// The puzzle's killer cages. They may not overlap, and need not cover the grid.
    cages: Option<Vec<OwnCage>>,
    /// The groups whose digits differ besides rows, columns and regions, such as diagonals.
    extra_groups: Option<Vec<OwnGroup>>,
    /// The distances at which cells must hold different digits, such as a knight's move.
    leaps: Option<Vec<OwnLeap>>,
    /// The puzzle's further rules, such as thermometers. There may be 600, with 1,500 cells and values in all.
    constraints: Option<Vec<OwnConstraint>>,
    /// The puzzle's title. It is ignored, and accepted so that one body serves `solve` too.
    #[schema(inline)]
    title: Option<CreditText>,
    /// The puzzle's setter. It is ignored, and accepted so that one body serves `solve` too.
    #[schema(inline)]
    author: Option<CreditText>,
    /// The parts that the answer should have. The default is all of them.
    #[schema(inline)]
    ask: Option<Vec<PartName>>,
    /// The number of solutions at which counting stops. The default is 1,000.
    #[schema(inline)]
    max_count: Option<MaxCount>,
}

/// What is asked about a puzzle.
pub struct Questions {
    /// The parts that the answer should have.
    pub parts: Vec<Part>,
    /// The number of solutions at which counting stops.
    pub max_count: usize,
}

impl Questions {
    /// Where counting stops unless the caller says otherwise.
    pub const DEFAULT_MAX_COUNT: usize = 1000;
    /// The solutions are held while they are counted, which limits their number.
    pub const HIGHEST_MAX_COUNT: i64 = 20_000;
}

impl ExamineRequest {
    /// The puzzle, and what is asked about it.
    pub fn check(self) -> Result<(Setup, Questions)> {
        let Self { variant, givens, text, regions, cages, extra_groups, leaps, constraints, title, author, .. } = self;
        let own =
            SolveRequest { variant, givens, text, regions, cages, extra_groups, leaps, constraints, title, author };
        let parts = self.ask.map_or_else(|| Part::ALL.into(), |names| names.into_iter().map(|name| name.0).collect());
        let max_count = plain(self.max_count).unwrap_or(Questions::DEFAULT_MAX_COUNT);
        Ok((setup(self.puzzle_code, own, Entry::as_draft)?, Questions { parts, max_count }))
    }
}

/// What was found out about a puzzle. It has the fields of the parts that were asked for.
#[derive(Serialize, ToSchema)]
#[schema(as = Examination)]
pub struct ExaminationBody {
    /// How many solutions were found, up to `max_count`.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_count: Option<usize>,
    /// Whether there is no further solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    count_is_exact: Option<bool>,
    /// For each cell without a given, the digits that it has in some solution. Left out if the part is `unfinished`.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<Notes>>,
    /// The givens that could each go by itself, and leave the same solutions. If `redundant` is `unfinished`, there may
    /// be more.
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant_givens: Option<Vec<CellBody>>,
    /// The indexes in `constraints` of those that could each go by itself, and leave the same solutions. If `redundant`
    /// is `unfinished`, there may be more.
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant_constraints: Option<Vec<usize>>,
    /// What cannot hold together. Left out if there is a solution, or the part is `unfinished`.
    #[serde(skip_serializing_if = "Option::is_none")]
    clash: Option<ClashBody>,
    /// The steps that logic takes without assuming one solution, in order. There are none if there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepBody>>,
    /// The first of the `steps` with the highest rating. Left out if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    hardest: Option<StepBody>,
    /// Every rule besides rows, columns and regions, for the indexes above. The request's `constraints` come first, in
    /// their order.
    constraints: Vec<ConstraintBody>,
    /// The parts that the work allowed did not reach the end of: `count`, `candidates`, `redundant`, `clash` or `steps`.
    unfinished: Vec<&'static str>,
}

/// Givens and constraints that cannot hold together, and none of which can be left out.
#[derive(Serialize, ToSchema)]
#[schema(as = Clash)]
pub(crate) struct ClashBody {
    /// The cells of the givens.
    givens: Vec<CellBody>,
    /// The indexes of the constraints. The request's `constraints` keep theirs, and an examination lists all others.
    constraints: Vec<usize>,
}

impl From<&Clash> for ClashBody {
    fn from(Clash { givens, constraints }: &Clash) -> Self {
        Self { givens: cells(*givens), constraints: constraints.iter().map(|&(index, _)| index).collect() }
    }
}

impl ExaminationBody {
    /// Examines the puzzle, and explains its steps in `language`.
    pub fn find(setup: &Setup, questions: &Questions, language: Language, budget: &mut Budget) -> Self {
        Self::new(&setup.examine(&questions.parts, questions.max_count, budget), setup, language)
    }

    /// Describes what was found out about the puzzle.
    pub fn new(found: &Examination, setup: &Setup, language: Language) -> Self {
        let explained = |step: &Deduction| StepBody::new(step, setup.layout(), language);
        Self {
            solution_count: found.count.map(|(count, _)| count),
            count_is_exact: found.count.map(|(_, is_exact)| is_exact),
            candidates: found.candidates.as_ref().map(|all| all.iter().copied().map(Notes::from).collect()),
            redundant_givens: found.redundant.as_ref().map(|it| cells(it.givens)),
            redundant_constraints: found.redundant.as_ref().map(|it| it.constraints.clone()),
            clash: found.clash.as_ref().map(ClashBody::from),
            steps: found.steps.as_ref().map(|steps| steps.iter().map(explained).collect()),
            hardest: found.hardest().map(explained),
            constraints: setup.numbered_constraints().iter().map(ConstraintBody::from).collect(),
            unfinished: found.unfinished.iter().map(|part| part.id()).collect(),
        }
    }
}
