//! Adds to each operation what follows from its shape: parameters, errors, examples and links.

use serde_json::{Map, Value, json};

use super::{examples, members, members_mut, schemas};
use crate::api::extract::IDEMPOTENCY_KEY;
use crate::api::pictures::PLAIN_BYTES;
use crate::api::problem;

const GAME: &str = "/v1/games/{id}";
const TOKEN: &str = "/v1/me/tokens/{id}";

pub fn complete(spec: &mut Value) {
    let components = spec["components"].clone();
    for (path, item) in members_mut(spec.get_mut("paths")) {
        for (_, operation) in members_mut(Some(item)) {
            complete_parameters(path, operation);
            complete_body(operation, &components);
            complete_responses(path, operation);
        }
    }
    spec["paths"]["/v1/games"]["post"]["responses"]["201"]["links"] = links_below(GAME, &spec["paths"]);
    spec["paths"]["/v1/me/tokens"]["post"]["responses"]["201"]["links"] = links_below(TOKEN, &spec["paths"]);
}

fn complete_parameters(path: &str, operation: &mut Value) {
    let declared = operation["parameters"].as_array().into_iter().flatten().filter(|it| it["in"] != "path").cloned();
    let in_path = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let mut parameters: Vec<Value> = in_path.map(path_parameter).chain(declared).collect();
    for parameter in &mut parameters {
        schemas::forbid_null(&mut parameter["schema"]);
        if let Some(names) = parameter["name"].as_str().and_then(|name| schemas::allowed_names("", name)) {
            parameter["schema"]["enum"] = json!(names);
        }
    }
    if !parameters.is_empty() {
        operation["parameters"] = json!(parameters);
    }
}

fn path_parameter(name: &str) -> Value {
    let mut parameter = json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}});
    let (description, example) = match name {
        "code" => ("The `code` of a puzzle.", Some(examples::PUZZLE_CODE)),
        "date" => ("`YYYY-MM-DD`, or `today` in UTC.", Some("today")),
        _ => ("The `id` that it was created with.", None),
    };
    parameter["description"] = json!(description);
    example.into_iter().for_each(|example| parameter["example"] = json!(example));
    parameter
}

fn complete_body(operation: &mut Value, components: &Value) {
    let examples = examples::for_operation(operation["operationId"].as_str().unwrap_or_default());
    if let Some(file) = operation.pointer_mut("/requestBody/content/application~1octet-stream") {
        *file = json!({"schema": binary(), "examples": examples});
        return;
    }
    let Some(content) = operation.pointer_mut("/requestBody/content/application~1json") else { return };
    content["examples"] = examples;
    let schema =
        content["schema"]["$ref"].as_str().and_then(|name| components.pointer(name.strip_prefix("#/components")?));
    // Where every field is optional, no body means `{}`. That is of no use as a move or a puzzle.
    let is_required = schema.is_some_and(|schema| schema.get("required").is_some())
        || matches!(operation["operationId"].as_str(), Some("makeMove" | "solvePuzzle"));
    operation["requestBody"]["required"] = json!(is_required);
}

fn complete_responses(path: &str, operation: &mut Value) {
    let (has_token, has_body) = (operation.get("security").is_some(), operation.get("requestBody").is_some());
    let is_keyed = operation["parameters"].as_array().into_iter().flatten().any(|it| it["name"] == IDEMPOTENCY_KEY);
    let can_wait = !matches!(path, "/health/live" | "/v1/variants" | "/v1/techniques");
    let errors = [
        (has_body, "400", "`malformed_json`"),
        (has_token, "401", "`unauthorized`: the token is missing or unknown"),
        (path.contains('{'), "404", "`not_found`"),
        (has_body, "408", "`request_timeout`: the body took more than 10 s"),
        (has_body, "413", "`too_large`"),
        (is_keyed, "422", "`invalid_request` or `idempotency_key_reused`"),
        (true, "422", "`invalid_request`"),
        (!path.starts_with("/health"), "429", "`rate_limited`"),
        (can_wait, "500", "`internal`"),
        (can_wait, "503", "`store_unavailable` or `busy`: try again"),
    ];
    let Some(responses) = operation["responses"].as_object_mut() else { return };
    for (_, status, description) in errors.into_iter().filter(|&(applies, ..)| applies) {
        responses.entry(status).or_insert_with(|| json!({"description": description}));
    }
    responses.sort_keys();
    for (status, response) in responses {
        let image_type = members(response.get("content").unwrap_or(&Value::Null))
            .map(|(kind, _)| kind.clone())
            .find(|kind| kind.starts_with("image/"));
        if let Some(image_type) = image_type {
            response["content"] = json!({image_type: {"schema": binary()}, PLAIN_BYTES: {"schema": binary()}});
        }
        if status.as_str() >= "400" {
            response["content"] = json!({problem::MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}});
        }
        let (name, kind, description) = match status.as_str() {
            "200" | "201" if is_keyed => ("Idempotency-Replayed", "string", "`true` if the request was a repeat"),
            "401" => ("WWW-Authenticate", "string", "`Bearer`"),
            "429" | "503" => ("Retry-After", "integer", "Seconds to wait"),
            _ => continue,
        };
        response["headers"][name] = json!({"description": description, "schema": {"type": kind}});
    }
}

/// A link from a new resource to each operation on it.
fn links_below(resource: &str, paths: &Value) -> Value {
    let operations = members(paths).filter(|(path, _)| path.starts_with(resource)).flat_map(|(_, item)| members(item));
    let link = |id: &str| (id.to_owned(), json!({"operationId": id, "parameters": {"id": "$response.body#/id"}}));
    Value::Object(
        operations.filter_map(|(_, operation)| operation["operationId"].as_str().map(link)).collect::<Map<_, _>>(),
    )
}

fn binary() -> Value {
    json!({"type": "string", "format": "binary"})
}
