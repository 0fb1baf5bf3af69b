//! Adds to each operation what follows from its route: parameters, security, errors, examples and links.

use serde_json::{Map, Value, json};

use super::{EXAMPLE_CODE, members, schemas};
use crate::http::extract::IDEMPOTENCY_KEY;
use crate::http::reply::{PLAIN_BYTES, PROBLEM_JSON};
use crate::http::route::{Access, Operation, Route};

pub fn complete(spec: &mut Value, operations: &[Operation]) {
    for Operation { route, method, path, .. } in operations {
        let links = links_below(&format!("{path}/{{id}}"), &spec["paths"]);
        let operation = &mut spec["paths"][path][method.as_str().to_lowercase()];
        complete_parameters(path, operation);
        complete_body(route, operation);
        complete_responses(path, route, operation);
        if let Some(created) = operation["responses"].get_mut("201").filter(|_| links != json!({})) {
            created["links"] = links;
        }
        let (token, key, acting) = (json!({"token": []}), json!({"key": []}), json!({"key": [], "actingFor": []}));
        let by_id = json!({"key": [], "actingForId": []});
        operation["security"] = match route.access {
            Access::Public => continue,
            Access::SigningIn | Access::Anyone => json!([{}, token, key]),
            Access::AnyoneOrPlayer => json!([{}, token, key, acting, by_id]),
            Access::Player => json!([token, acting, by_id]),
            Access::PlayerOrTicket => json!([{}, token, key, acting, by_id]),
            Access::PlayerOrKey => json!([token, key, acting, by_id]),
            Access::Key => json!([key]),
        };
    }
}

fn complete_parameters(path: &str, operation: &mut Value) {
    let declared = operation["parameters"].as_array().into_iter().flatten().filter(|it| it["in"] != "path").cloned();
    let in_path = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let mut parameters: Vec<Value> = in_path.map(|name| path_parameter(path, name)).chain(declared).collect();
    for parameter in &mut parameters {
        schemas::forbid_null(&mut parameter["schema"]);
    }
    if !parameters.is_empty() {
        operation["parameters"] = json!(parameters);
    }
}

fn path_parameter(path: &str, name: &str) -> Value {
    let mut parameter = json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}});
    let (description, example) = match name {
        "code" => ("The `code` of a puzzle.", Some(EXAMPLE_CODE)),
        "date" => ("`YYYY-MM-DD`, or `today` in UTC.", Some("today")),
        "share" => ("What sharing a game has put here.", None),
        "player_id" => ("The `id` of a player.", None),
        "game_id" => ("The `game_id` that a leaderboard gives for the result.", None),
        _ if path.starts_with("/v1/techniques") => ("The `id` of a technique.", Some("x_wing")),
        _ => ("The `id` that it was created with.", None),
    };
    parameter["description"] = json!(description);
    example.into_iter().for_each(|example| parameter["example"] = json!(example));
    parameter
}

fn complete_body(route: &Route, operation: &mut Value) {
    let Some(body) = operation.get_mut("requestBody") else { return };
    let example =
        |((summary, value), number)| (format!("example{number}"), json!({"summary": summary, "value": value}));
    let examples: Map<_, _> = (route.examples)().into_iter().zip(1..).map(example).collect();
    assert!(!examples.is_empty(), "a route with a body needs an example");
    if let Some(file) = body["content"].get_mut(PLAIN_BYTES) {
        *file = json!({"schema": binary(), "examples": examples});
        return;
    }
    // A handler's `Option` says that no body means `{}`.
    body["required"] = json!(body["required"] == true);
    let content = &mut body["content"]["application/json"];
    schemas::forbid_null(&mut content["schema"]);
    content["examples"] = Value::Object(examples);
}

fn complete_responses(path: &str, route: &Route, operation: &mut Value) {
    let (has_token, has_body) = (route.access != Access::Public, operation.get("requestBody").is_some());
    let is_keyed = operation["parameters"].as_array().into_iter().flatten().any(|it| it["name"] == IDEMPOTENCY_KEY);
    let is_for_players = matches!(route.access, Access::AnyoneOrPlayer | Access::Player | Access::PlayerOrKey);
    let can_wait = path != "/health/live";
    let errors = [
        (has_body, "400", "`malformed_json`"),
        (has_token, "401", "`unauthorized`: the token or key is missing or unknown"),
        (has_token && route.access != Access::Anyone, "403", "`forbidden`: this kind of caller may not"),
        (path.contains('{') || is_for_players, "404", "`not_found`"),
        (has_body, "408", "`request_timeout`: the body took more than 10 s"),
        (has_body, "413", "`too_large`"),
        (is_keyed, "422", "`invalid_request` or `idempotency_key_reused`"),
        (true, "422", "`invalid_request`"),
        (route.cost > 0, "429", "`rate_limited`"),
        (can_wait, "500", "`internal`"),
        (can_wait, "503", "`store_unavailable` or `busy`: try again"),
    ];
    let Some(responses) = operation["responses"].as_object_mut() else { return };
    for (_, status, description) in errors.into_iter().filter(|&(applies, ..)| applies) {
        responses.entry(status).or_insert_with(|| json!({"description": description}));
    }
    responses.sort_keys();
    for (status, response) in responses {
        let file_type = members(response.get("content").unwrap_or(&Value::Null))
            .map(|(kind, _)| kind.clone())
            .find(|kind| kind.starts_with("image/") || kind == "application/pdf");
        if let Some(file_type) = file_type {
            response["content"] = json!({file_type: {"schema": binary()}, PLAIN_BYTES: {"schema": binary()}});
        }
        if status.as_str() >= "400" {
            response["content"] = json!({PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/Problem"}}});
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
