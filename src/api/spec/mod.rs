//! The OpenAPI spec: utoipa collects it from the handlers, and the conventions that hold for
//! every route are added in one place.

mod operations;
mod schemas;

use std::sync::LazyLock;

use serde_json::{Value, json};
use utoipa::{IntoParams, OpenApi};

use super::extract::ACTING_FOR;
use super::problem::ProblemBody;
use super::route::OPERATIONS;

pub const EXAMPLE_PUZZLE: &str = "85..631299.2.8....1732...6..48..6...6.597.24.2..3..7........5.85..8..493....3.6..";
/// The code of `EXAMPLE_PUZZLE` as `diagonal`.
pub const EXAMPLE_CODE: &str = "AQEJ8ys8MtEtCdDkUABHJRCIcWASNVdFaDEhRkc3KFLaDQ";

#[derive(OpenApi)]
#[openapi(
    info(title = "Ninefold", description = include_str!("introduction.md"), license(name = "MIT", identifier = "MIT")),
    components(schemas(ProblemBody)),
    tags(
        (name = "Players", description = "Tokens, profiles, statistics and history"),
        (name = "Games", description = "Creating and finding games"),
        (name = "Play", description = "Acting on a game"),
        (name = "Daily", description = "A puzzle a day, and its leaderboard"),
        (name = "Clubs", description = "Friends, a class or a chat server, with leaderboards of their own"),
        (name = "Rooms", description = "Races, and one board played together"),
        (name = "App", description = "Support, moderation and settings, with an app's key"),
        (name = "Puzzles", description = "Puzzles without a game; no token needed"),
        (name = "Pictures", description = "Boards to post or print"),
        (name = "Publishing", description = "Books, and files for other programs"),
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

pub fn openapi_json() -> &'static str {
    static JSON: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", build()));
    &JSON
}

fn build() -> Value {
    let described =
        OPERATIONS.iter().fold(Base::openapi(), |all, operation| all.merge_from((operation.route.describe)()));
    let mut spec = json!(described);
    spec["components"]["securitySchemes"] = json!({
        "token": {"type": "http", "scheme": "bearer", "description": "The `token` from `POST /v1/players` or `POST /v1/sessions`."},
        "key": {"type": "http", "scheme": "bearer", "description": "An app's secret key, from `ninefold apps create`."},
        "actingFor": {
            "type": "apiKey", "in": "header", "name": ACTING_FOR,
            "description": "With a key: your own id for the user to act as, who becomes a player on first use.",
        },
    });
    schemas::complete(&mut spec);
    operations::complete(&mut spec);
    spec
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn members_mut(object: Option<&mut Value>) -> impl Iterator<Item = (&String, &mut Value)> {
    object.and_then(Value::as_object_mut).into_iter().flatten()
}
