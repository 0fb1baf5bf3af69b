//! The OpenAPI spec: utoipa collects it from the handlers, and the conventions that hold for
//! every route are added in one place.

mod examples;
mod operations;
mod schemas;

use std::sync::LazyLock;

use actix_web::App;

use serde_json::{Value, json};
use utoipa::{IntoParams, OpenApi};
use utoipa_actix_web::AppExt;

use super::problem::ProblemBody;

#[derive(OpenApi)]
#[openapi(
    info(title = "Ninefold", description = include_str!("introduction.md"), license(name = "MIT", identifier = "MIT")),
    components(schemas(ProblemBody)),
    tags(
        (name = "Players", description = "Tokens, profiles, statistics and history"),
        (name = "Games", description = "Creating and finding games"),
        (name = "Play", description = "Acting on a game"),
        (name = "Daily", description = "A puzzle a day, and its leaderboard"),
        (name = "Puzzles", description = "Puzzles without a game; no token needed"),
        (name = "Pictures", description = "Boards to post or print"),
        (name = "Health", description = "For load balancers and orchestrators"),
    )
)]
struct Base;

/// Marks a route that takes an idempotency key.
#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct Keyed {
    /// Any text that is new for each action, such as a UUID. A repeat with the same key is not applied again.
    #[param(rename = "Idempotency-Key", min_length = 1, max_length = 255)]
    _key: Option<String>,
}

/// Marks a route whose answer holds text for people.
#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct Translated {
    /// The language of texts for people: `en`, `es` or `de`. Any other gets English.
    #[param(rename = "Accept-Language")]
    _language: Option<String>,
}

static SPEC: LazyLock<Value> = LazyLock::new(|| {
    let (_, api) = App::new().into_utoipa_app().openapi(Base::openapi()).configure(super::routes).split_for_parts();
    let mut spec = json!(api);
    spec["paths"] = members(&spec["paths"]).map(|(path, item)| (template(path), item.clone())).collect();
    spec["components"]["securitySchemes"] =
        json!({"token": {"type": "http", "scheme": "bearer", "description": "The `token` from `POST /v1/players`."}});
    schemas::complete(&mut spec);
    operations::complete(&mut spec);
    spec
});

pub fn openapi_json() -> &'static str {
    static JSON: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", *SPEC));
    &JSON
}

pub fn paths() -> impl Iterator<Item = (&'static String, &'static Value)> {
    members(&SPEC["paths"])
}

/// A handler's path says `:name` for a parameter; see `routing`.
fn template(path: &str) -> String {
    let part = |part: &str| part.strip_prefix(':').map_or_else(|| part.into(), |name| format!("{{{name}}}"));
    path.split('/').map(part).collect::<Vec<_>>().join("/")
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn members_mut(object: Option<&mut Value>) -> impl Iterator<Item = (&String, &mut Value)> {
    object.and_then(Value::as_object_mut).into_iter().flatten()
}
