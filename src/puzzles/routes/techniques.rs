//! The techniques, their lessons and their practice.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use engine::logic::Technique;
use serde::Serialize;
use shapes::{ExerciseBody, Lesson, TechniqueBody, technique_named};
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
    Ok(reply::in_language(HttpResponse::Ok(), language).json(Lesson::new(
        technique,
        puzzles.example(technique).await?,
        language,
    )))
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
