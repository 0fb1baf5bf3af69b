use actix_web::HttpResponse;
use engine::{Level, Variant};
use play::Mode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::http::{CatalogueParameters, Query, Reply, Route, Translated, Wanted, reply, route};

pub const ROUTES: &[Route] = &[LIST_VARIANTS];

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

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct VariantParameters {
    /// `false` leaves out the variants whose puzzles have `constraints`, for a client that cannot draw those. Default: true.
    constraints: Option<bool>,
}

const LIST_VARIANTS: Route = route!(list_variants, access: Anyone, cost: 1, answer: Small, examples: []);

/// List the variants and their levels
#[utoipa::path(
    get, path = "/v1/variants", tag = "Puzzles", operation_id = "listVariants",
    params(CatalogueParameters, Translated, VariantParameters),
    responses(
        (status = 200, description = "All that this server generates", body = VariantList),
    ),
)]
async fn list_variants(
    Wanted(language): Wanted,
    Query(parameters): Query<CatalogueParameters>,
    Query(VariantParameters { constraints }): Query<VariantParameters>,
) -> Reply {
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
    let is_wanted = |it: &&Variant| it.is_generated() && (constraints != Some(false) || !it.has_own_constraints());
    let (items, next_cursor) = parameters.page(Variant::ALL.iter().filter(is_wanted).map(variant))?;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(VariantList { items, next_cursor }))
}
