//! The OpenAPI spec: utoipa collects it from the handlers, and the conventions that hold for
//! every route are added in one place.

mod operations;
mod schemas;

use serde_json::{Value, json};
use utoipa::IntoParams;

use super::route::Operation;

pub const EXAMPLE_PUZZLE: &str = "85..631299.2.8....1732...6..48..6...6.597.24.2..3..7........5.85..8..493....3.6..";
/// The code of `EXAMPLE_PUZZLE` as `diagonal`.
pub const EXAMPLE_CODE: &str = "AQEJ8ys8MtEtCdDkUABHJRCIcWASNVdFaDEhRkc3KFLaDQ";
/// The header in which an app's key names the user that it acts for.
pub const ACTING_FOR: &str = "Ninefold-Player";
/// The same for a player who exists, by their id.
pub const ACTING_FOR_ID: &str = "Ninefold-Player-Id";

/// Marks a route that takes an idempotency key.
#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct Keyed {
    /// Any text that is new for each action, such as a UUID. A repeat with the same key is not applied again.
    /// It has up to 255 characters, and may stand in quotes.
    #[param(rename = "Idempotency-Key", min_length = 1, max_length = 257)]
    _key: Option<String>,
}

/// Marks an action whose answer can do without the puzzle.
#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct Preferring {
    /// With `return=minimal`, the answer leaves out the `puzzle`, which never changes.
    #[param(rename = "Prefer")]
    _prefer: Option<String>,
}

/// Marks a route whose answer holds text for people.
#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct Translated {
    /// The language of texts for people: `en`, `es` or `de`. Any other gets English.
    #[param(rename = "Accept-Language")]
    _language: Option<String>,
}

/// `base` has the introduction and the tags.
pub fn build_spec(base: utoipa::openapi::OpenApi, operations: &[Operation]) -> Value {
    let described = operations.iter().fold(base, |all, operation| all.merge_from((operation.route.describe)()));
    let mut spec = json!(described);
    spec["components"]["securitySchemes"] = json!({
        "token": {"type": "http", "scheme": "bearer", "description": "The `token` from `POST /v1/players` or `POST /v1/sessions`."},
        "key": {"type": "http", "scheme": "bearer", "description": "An app's secret key, from `ninefold apps create`."},
        "actingFor": {
            "type": "apiKey", "in": "header", "name": ACTING_FOR,
            "description": "With a key: your own id for the user to act as, who becomes a player on first use.",
        },
        "actingForId": {
            "type": "apiKey", "in": "header", "name": ACTING_FOR_ID,
            "description": "With a key: the `id` of the player to act as, who may be a guest. It never creates one.",
        },
    });
    schemas::complete(&mut spec);
    operations::complete(&mut spec, operations);
    spec
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn members_mut(object: Option<&mut Value>) -> impl Iterator<Item = (&String, &mut Value)> {
    object.and_then(Value::as_object_mut).into_iter().flatten()
}
