//! Techniques, their lessons and their practice, as answers write them.

use engine::Named;
use engine::logic::Technique;
use engine::practice::{Exercise, Topic};
use serde::Serialize;
use texts::Language;
use utoipa::ToSchema;

use crate::cells::Notes;
use crate::problem::{Code, Problem, Result};
use crate::puzzle::{PuzzleBody, Rows, rows};
use crate::step::StepBody;

/// A solving technique that the coach knows.
#[derive(Serialize, ToSchema)]
#[schema(as = Technique)]
pub struct TechniqueBody {
    /// The id of the technique, as steps and requests name it.
    id: &'static str,
    /// The name of the technique, in the language asked for.
    name: String,
    /// A short description of the technique, in the language asked for.
    description: String,
    /// The rating of the technique's easiest form.
    min_rating: f64,
    /// The id of a heading to list it under, such as `fish` or `wings`. The list will grow.
    family: &'static str,
    /// The name of the technique's family, in the language asked for.
    family_name: String,
    /// Whether the technique has practice positions, and puzzles that use it.
    practice: bool,
}

impl TechniqueBody {
    /// Describes a technique in `language`.
    pub fn new(technique: Technique, language: Language) -> Self {
        Self {
            id: technique.id(),
            name: language.technique_name(technique),
            description: language.technique_description(technique),
            min_rating: technique.min_rating().as_f64(),
            family: technique.family().id(),
            family_name: language.family_name(technique.family()),
            practice: Topic::of(technique).is_ok(),
        }
    }
}

/// A solving technique with its lesson and an example.
#[derive(Serialize, ToSchema)]
pub struct Lesson {
    #[serde(flatten)]
    technique: TechniqueBody,
    /// Other names that the technique goes by.
    aliases: Vec<String>,
    /// The text of the lesson: a few short paragraphs, with an empty line between them.
    lesson: String,
    /// A position that shows the technique. It is always the same one.
    example: ExerciseBody,
}

/// A position, and a step to find in it.
#[derive(Serialize, ToSchema)]
#[schema(as = Exercise)]
pub struct ExerciseBody {
    /// The puzzle that the position comes from.
    puzzle: PuzzleBody,
    /// The position's digits as an array of rows, givens included, with 0 for an empty cell.
    #[schema(value_type = Vec<Vec<u8>>)]
    values: Rows,
    /// The candidates of every empty cell.
    notes: Vec<Notes>,
    /// The step to find.
    step: StepBody,
}

impl ExerciseBody {
    /// Shows an exercise, with its step in `language`.
    pub fn new(Exercise { puzzle, deduction }: &Exercise, language: Language) -> Self {
        Self {
            puzzle: PuzzleBody::with_solution(puzzle, language),
            values: rows(deduction.before.values()),
            notes: deduction.before.notes().map(Notes::from).collect(),
            step: StepBody::new(deduction, puzzle.layout(), language),
        }
    }
}

impl Lesson {
    /// The lesson of a technique in `language`.
    pub fn new(technique: Technique, example: &Exercise, language: Language) -> Self {
        Self {
            example: ExerciseBody::new(example, language),
            technique: TechniqueBody::new(technique, language),
            aliases: language.technique_aliases(technique),
            lesson: language.lesson(technique),
        }
    }
}

/// The technique with this id, or `not_found`.
pub fn technique_named(id: &str) -> Result<Technique> {
    <Technique as Named>::named(id)
        .ok_or(Problem::fixed(Code::NotFound, "There is no such technique. GET /v1/techniques lists them."))
}
