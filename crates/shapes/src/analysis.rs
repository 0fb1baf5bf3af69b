//! The verdict on a puzzle that a caller has sent.

use engine::analysis::Analysis;
use engine::shape::ShapeError;
use formats::text::{About, Unreadable};
use serde::Serialize;
use texts::Language;
use utoipa::ToSchema;

use crate::cells::{CellBody, cells};
use crate::examination::ClashBody;
use crate::puzzle::{PuzzleBody, Rows, rows};

/// The verdict on a puzzle, which says whether it has exactly one solution.
#[derive(Serialize, ToSchema)]
#[schema(as = Analysis)]
pub struct AnalysisBody {
    /// In an import, the line on which the puzzle starts, counting from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// The verdict is `unique`, `multiple_solutions`, `no_solution`, `conflicting_givens`, `too_complex` or
    /// `unreadable`.
    verdict: &'static str,
    /// The verdict in words, to show to a person.
    detail: String,
    /// Why the verdict is `unreadable`, for a client that has its own words: `unsupported_rule`, `not_understood`,
    /// `unsound_part`, `bad_cell`, `only_drawings`, `short_link`, `damaged`, `several_puzzles` or `no_puzzle`. The list
    /// will grow.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    /// The rule, line, field or cell of the file that `reason` is about, if it is about one. Show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    subject: Option<String>,
    /// True if a setter's file, which states all of its rules, has no single solution. No other variant would help.
    #[serde(skip_serializing_if = "Option::is_none")]
    states_rules: Option<bool>,
    /// The puzzle with its solution. It is there only when the verdict is `unique`.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleBody>,
    /// Two different solutions, each an array of rows. They are there only when the verdict is `multiple_solutions`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Vec<Vec<u8>>>>)]
    solutions: Option<Vec<Rows>>,
    /// The cells whose givens break a rule. They are there only when the verdict is `conflicting_givens`.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflicts: Option<Vec<CellBody>>,
    /// What cannot hold together. It is there only when the verdict is `no_solution`, and the work allowed found it.
    #[serde(skip_serializing_if = "Option::is_none")]
    clash: Option<ClashBody>,
}

impl AnalysisBody {
    /// Describes a puzzle's analysis, or why it could not be read. `line` and `about` come from the puzzle's file.
    pub fn new(
        read: &Result<Analysis, Unreadable>,
        line: Option<usize>,
        about: Option<&About>,
        language: Language,
    ) -> Self {
        let (puzzle, solutions, conflicts, clash, reason, subject, states_rules) = Default::default();
        let bare = |verdict, detail| Self {
            line,
            verdict,
            detail,
            puzzle,
            solutions,
            conflicts,
            clash,
            reason,
            subject,
            states_rules,
        };
        let analysis = match read {
            Ok(analysis) => analysis,
            Err(cause) => {
                let (reason, subject) = cause.reason();
                return Self {
                    reason: Some(reason),
                    subject: subject.map(str::to_owned),
                    ..bare("unreadable", explain(cause))
                };
            }
        };
        let states_rules = (about.is_some() && !matches!(analysis, Analysis::Unique(_))).then_some(true);
        let nothing = About::default();
        let about = about.unwrap_or(&nothing);
        let may_lack_rules = about.may_lack_rules && !matches!(analysis, Analysis::Unique(_));
        let detail = if may_lack_rules { language.verdict_with_drawings(analysis) } else { language.verdict(analysis) };
        let body = Self {
            states_rules,
            ..bare(analysis.id(), if about.has_fog { language.verdict_without_fog(detail) } else { detail })
        };
        match analysis {
            Analysis::Unique(puzzle) => Self { puzzle: Some(PuzzleBody::with_solution(puzzle, language)), ..body },
            Analysis::MultipleSolutions { two, .. } => Self { solutions: Some(two.iter().map(rows).collect()), ..body },
            Analysis::ConflictingGivens(conflicts) => Self { conflicts: Some(cells(*conflicts)), ..body },
            Analysis::NoSolution(clash) => Self { clash: clash.as_deref().map(ClashBody::from), ..body },
            Analysis::TooComplex => body,
        }
    }
}

/// Says why a puzzle could not be read, and names the route that would take it, if there is one.
pub fn explain(cause: &Unreadable) -> String {
    let advice = match cause {
        Unreadable::SeveralPuzzles => " Send one, or send the file to POST /v1/puzzles/import.",
        Unreadable::Shape(ShapeError::Missing(..)) => " Send them to POST /v1/puzzles/solve, or use the puzzle's code.",
        _ => "",
    };
    format!("{cause}{advice}")
}
