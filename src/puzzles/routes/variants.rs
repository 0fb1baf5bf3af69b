//! The route that lists the variants and their levels.

use actix_web::HttpResponse;
use engine::Variant;
use serde::{Deserialize, Serialize};
use shapes::VariantBody;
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
    let is_wanted = |it: &&Variant| it.is_generated() && (constraints != Some(false) || !it.has_own_constraints());
    let (items, next_cursor) =
        parameters.page(Variant::ALL.iter().filter(is_wanted).map(|&variant| VariantBody::new(variant, language)))?;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(VariantList { items, next_cursor }))
}
