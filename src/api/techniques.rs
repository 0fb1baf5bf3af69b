use actix_web::{HttpResponse, get};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::extract::{Head, Query};
use super::paging::CatalogueParameters;
use super::reply::{self, Reply};
use super::spec::Translated;
use crate::present::Language;
use crate::sudoku::logic::Technique;

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(list_techniques);
}

#[derive(Serialize, ToSchema)]
struct TechniqueList {
    items: Vec<TechniqueBody>,
    /// Left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Technique)]
struct TechniqueBody {
    id: &'static str,
    name: String,
    description: String,
    /// The rating of its easiest form.
    min_rating: f64,
}

/// List the solving techniques
///
/// All that a hint or a walkthrough can use, from the easiest to the hardest.
#[utoipa::path(tag = "Puzzles", operation_id = "listTechniques", params(CatalogueParameters, Translated), responses(
    (status = 200, description = "The techniques", body = TechniqueList),
))]
#[get("/v1/techniques")]
async fn list_techniques(Head(language): Head<Language>, parameters: Head<Query<CatalogueParameters>>) -> Reply {
    let body = |technique: Technique| TechniqueBody {
        id: technique.id(),
        name: language.technique_name(technique),
        description: language.technique_description(technique),
        min_rating: technique.min_rating().as_f64(),
    };
    let (items, next_cursor) = parameters.0.0.page(Technique::all().map(body))?;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(TechniqueList { items, next_cursor }))
}
