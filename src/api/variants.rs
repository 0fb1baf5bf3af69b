use actix_web::{HttpResponse, get};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::extract::{Head, Query};
use super::paging::CatalogueParameters;
use super::reply::{self, Reply};
use super::spec::Translated;
use crate::play::Mode;
use crate::present::Language;
use crate::sudoku::{Level, Variant};

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(list_variants);
}

#[derive(Serialize, ToSchema)]
struct VariantList {
    items: Vec<VariantBody>,
    /// Left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Variant)]
struct VariantBody {
    id: &'static str,
    name: String,
    rules: String,
    default_mode: &'static str,
    levels: Vec<LevelBody>,
}

/// Every generated puzzle of the level lies within these bounds.
#[derive(Serialize, ToSchema)]
#[schema(as = Level)]
struct LevelBody {
    size: u8,
    difficulty: &'static str,
    min_clues: u8,
    max_clues: u8,
    min_rating: f64,
    max_rating: f64,
}

/// List the variants and their levels
#[utoipa::path(tag = "Puzzles", operation_id = "listVariants", params(CatalogueParameters, Translated), responses(
    (status = 200, description = "All that this server generates", body = VariantList),
))]
#[get("/v1/variants")]
async fn list_variants(Head(language): Head<Language>, parameters: Head<Query<CatalogueParameters>>) -> Reply {
    let level = |level: &Level| LevelBody {
        size: level.key.size,
        difficulty: level.key.difficulty.id(),
        min_clues: *level.clues.start(),
        max_clues: *level.clues.end(),
        min_rating: level.key.difficulty.band().start().as_f64(),
        max_rating: level.key.difficulty.band().end().as_f64(),
    };
    let variant = |&variant: &Variant| VariantBody {
        id: variant.id(),
        name: language.variant_name(variant),
        rules: language.variant_rules(variant),
        default_mode: Mode::default_for(variant).id(),
        levels: variant.levels().map(level).collect(),
    };
    let (items, next_cursor) = parameters.0.0.page(Variant::ALL.iter().map(variant))?;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(VariantList { items, next_cursor }))
}
