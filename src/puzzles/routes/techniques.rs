//! The techniques, their lessons and their practice.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use engine::Named;
use engine::logic::Technique;
use engine::practice::{Exercise, Topic};
use serde::Serialize;
use shapes::{Code, Notes, Problem, PuzzleBody, Result, Rows, StepBody, rows};
use texts::Language;
use utoipa::ToSchema;

use crate::http::{CatalogueParameters, Query, Reply, Route, Translated, Wanted, reply, route};
use crate::puzzles::Puzzles;

pub const ROUTES: &[Route] = &[LIST_TECHNIQUES, GET_LESSON, GET_EXERCISE];

/// A page of the solving techniques that the coach knows.
#[derive(Serialize, ToSchema)]
struct TechniqueList {
    /// The techniques on this page.
    items: Vec<TechniqueBody>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// A solving technique that the coach knows.
#[derive(Serialize, ToSchema)]
#[schema(as = Technique)]
struct TechniqueBody {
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
    fn new(technique: Technique, language: Language) -> Self {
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

const LIST_TECHNIQUES: Route = route!(list_techniques, access: Anyone, cost: 1, answer: Small, examples: []);

/// List the solving techniques
///
/// All that a hint or a walkthrough can use, from the easiest to the hardest.
#[utoipa::path(
    get, path = "/v1/techniques", tag = "Puzzles", operation_id = "listTechniques",
    params(CatalogueParameters, Translated),
    responses((status = 200, description = "The techniques", body = TechniqueList)),
)]
async fn list_techniques(Wanted(language): Wanted, Query(parameters): Query<CatalogueParameters>) -> Reply {
    let all = Technique::ALL.iter().map(|&technique| TechniqueBody::new(technique, language));
    let (items, next_cursor) = parameters.page(all)?;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(TechniqueList { items, next_cursor }))
}

/// A solving technique with its lesson and an example.
#[derive(Serialize, ToSchema)]
struct Lesson {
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
struct ExerciseBody {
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
    fn new(Exercise { puzzle, deduction }: &Exercise, language: Language) -> Self {
        Self {
            puzzle: PuzzleBody::with_solution(puzzle, language),
            values: rows(deduction.before.values()),
            notes: deduction.before.notes().map(Notes::from).collect(),
            step: StepBody::new(deduction, puzzle.layout(), language),
        }
    }
}

const GET_LESSON: Route = route!(get_lesson, access: Anyone, cost: 1, answer: Small, examples: []);

/// Learn a technique
///
/// Its lesson, with an example that is always the same.
#[utoipa::path(
    get, path = "/v1/techniques/{id}", tag = "Puzzles", operation_id = "getLesson",
    params(Translated),
    responses(
        (status = 200, description = "The lesson", body = Lesson),
        (status = 404, description = "`not_found`"),
    ),
)]
async fn get_lesson(puzzles: Data<Puzzles>, Wanted(language): Wanted, id: Path<String>) -> Reply {
    let technique = technique_named(&id)?;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(Lesson {
        example: ExerciseBody::new(puzzles.example(technique).await?, language),
        technique: TechniqueBody::new(technique, language),
        aliases: language.technique_aliases(technique),
        lesson: language.lesson(technique),
    }))
}

const GET_EXERCISE: Route = route!(get_exercise, access: Anyone, cost: 4, answer: Small, examples: []);

/// Practise a technique
///
/// A new position in which this technique is the coach's next step.
#[utoipa::path(
    get, path = "/v1/techniques/{id}/practice", tag = "Puzzles", operation_id = "getExercise",
    params(Translated),
    responses(
        (status = 200, description = "The position", body = ExerciseBody),
        (status = 404, description = "`not_found`"),
        (status = 422, description = "`level_unavailable` for a technique without `practice`, or `invalid_request`"),
    ),
)]
async fn get_exercise(puzzles: Data<Puzzles>, Wanted(language): Wanted, id: Path<String>) -> Reply {
    let exercise = puzzles.exercise(technique_named(&id)?).await?;
    Ok(reply::in_language(reply::uncached(StatusCode::OK), language).json(ExerciseBody::new(&exercise, language)))
}

fn technique_named(id: &str) -> Result<Technique> {
    <Technique as Named>::named(id)
        .ok_or(Problem::fixed(Code::NotFound, "There is no such technique. GET /v1/techniques lists them."))
}
