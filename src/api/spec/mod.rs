//! The OpenAPI spec: utoipa collects it from the handlers, and the conventions that hold for
//! every route are added in one place.

mod examples;
mod operations;
mod schemas;

use std::sync::LazyLock;

use actix_web::App;
use actix_web::http::Method;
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

/// What the middleware needs to know of an operation.
pub struct Operation {
    pub id: &'static str,
    pub method: Method,
    pub route: &'static str,
    pub query_parameters: Vec<&'static str>,
}

/// The operations at a request's path. A literal path goes before a template that also fits.
pub fn operations_at(path: &str) -> impl Iterator<Item = &'static Operation> {
    static ROUTES: LazyLock<Vec<Vec<Operation>>> = LazyLock::new(|| {
        let mut paths: Vec<_> = members(&SPEC["paths"]).collect();
        paths.sort_by_key(|(route, _)| route.contains('{'));
        let operations =
            |(route, item): (&'static String, _)| members(item).filter_map(|it| read_operation(route, it)).collect();
        paths.into_iter().map(operations).collect()
    });
    ROUTES
        .iter()
        .find(|operations| operations.first().is_some_and(|first| fits(first.route, path)))
        .into_iter()
        .flatten()
}

/// No route has more than one parameter.
fn fits(route: &str, path: &str) -> bool {
    let Some((start, from_name)) = route.split_once('{') else { return route == path };
    let end = from_name.split_once('}').map_or("", |(_, end)| end);
    let value = path.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
    value.is_some_and(|value| !value.is_empty() && !value.contains('/'))
}

fn read_operation(route: &'static str, (method, operation): (&String, &'static Value)) -> Option<Operation> {
    let in_query = operation["parameters"].as_array().into_iter().flatten().filter(|it| it["in"] == "query");
    let query_parameters = in_query.filter_map(|it| it["name"].as_str()).collect();
    Some(Operation {
        id: operation["operationId"].as_str()?,
        method: method.to_uppercase().parse().ok()?,
        route,
        query_parameters,
    })
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn members_mut(object: Option<&mut Value>) -> impl Iterator<Item = (&String, &mut Value)> {
    object.and_then(Value::as_object_mut).into_iter().flatten()
}
