//! The route that lists the variants and their levels.

use actix_web::HttpResponse;
use engine::{Level, Variant};
use play::Mode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::http::{CatalogueParameters, Query, Reply, Route, Translated, Wanted, reply, route};

pub const ROUTES: &[Route] = &[LIST_VARIANTS];

/// A page of the variants that the server offers.
#[derive(Serialize, ToSchema)]
struct VariantList {
    /// The variants on this page.
    items: Vec<VariantBody>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// A kind of Sudoku, with its rules and levels.
#[derive(Serialize, ToSchema)]
#[schema(as = Variant)]
struct VariantBody {
    /// The id of the variant, which requests send as `variant`.
    id: &'static str,
    /// The name of the variant, in the language asked for.
    name: String,
    /// The rules of the variant, in the language asked for.
    rules: String,
    /// The mode that a game of this variant has unless it asks for another: `strict` or `relaxed`.
    default_mode: &'static str,
    /// The sizes and difficulties in which the variant's puzzles are generated.
    levels: Vec<LevelBody>,
}

/// A size and difficulty of a variant. Every generated puzzle of the level lies within these bounds.
#[derive(Serialize, ToSchema)]
#[schema(as = Level)]
struct LevelBody {
    /// The number of rows and of columns in the grid.
    size: u8,
    /// The difficulty of the level, such as `easy`.
    difficulty: &'static str,
    /// The fewest givens that a puzzle of the level has.
    min_clues: u8,
    /// The most givens that a puzzle of the level has.
    max_clues: u8,
    /// The lowest rating that a puzzle of the level has.
    min_rating: f64,
    /// The highest rating that a puzzle of the level has.
    max_rating: f64,
}

/// A filter for the list of variants.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct VariantParameters {
    /// Whether to list the variants whose puzzles have `constraints`. Send `false` if your client cannot draw those.
    /// Default: true.
    constraints: Option<bool>,
}

const LIST_VARIANTS: Route = route!(list_variants, access: Anyone, cost: 1, answer: Small, examples: []);

/// List the variants and their levels
#[utoipa::path(
    get, path = "/v1/variants", tag = "Puzzles", operation_id = "listVariants",
    params(CatalogueParameters, Translated, VariantParameters),
    responses((status = 200, description = "All that this server generates", body = VariantList)),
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
