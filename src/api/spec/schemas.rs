//! Makes the schemas say what is true of `null` and of names, in forms that generators handle well.

use drawing::Theme;
use drawing::book::Paper;
use engine::constraint::Kind;
use engine::generate::Symmetry;
use engine::logic::Technique;
use engine::{Difficulty, Variant};
use formats::export::Format;
use play::room::RoomType;
use play::{HintLevel, Mode};
use serde_json::{Value, json};

use super::members_mut;
use crate::api::extract::input::Named;
use crate::api::shapes::MoveType;

pub fn complete(spec: &mut Value) {
    flatten(&mut spec["components"]["schemas"]);
    for (name, schema) in members_mut(spec.pointer_mut("/components/schemas")) {
        // Requests, and only they, refuse unknown fields.
        let is_request = schema["additionalProperties"] == false;
        for (field, property) in members_mut(schema.get_mut("properties")) {
            if !is_request {
                forbid_null(property);
            } else if let Some(names) = allowed_names(name, field) {
                let null = property["type"].is_array().then_some(Value::Null);
                property["enum"] = names.into_iter().map(Value::from).chain(null).collect();
            }
        }
    }
    // Generators name an enum after its field, and some languages reserve `Type`.
    let schemas = &mut spec["components"]["schemas"];
    for name in ["Move", "BatchMove", "NewRoomRequest", "JoinRoomRequest"] {
        let reference = json!({"$ref": format!("#/components/schemas/{name}Type")});
        schemas[format!("{name}Type")] = std::mem::replace(&mut schemas[name]["properties"]["type"], reference);
    }
}

/// Writes out the fields that a schema takes from another, in place of `allOf`.
fn flatten(schemas: &mut Value) {
    let known = schemas.clone();
    for (_, schema) in members_mut(Some(schemas)) {
        let Some(Value::Array(parts)) = schema.as_object_mut().and_then(|it| it.shift_remove("allOf")) else {
            continue;
        };
        let parts = parts
            .iter()
            .map(|part| part["$ref"].as_str().and_then(|it| it.rsplit('/').next()).map_or(part, |name| &known[name]));
        schema["type"] = json!("object");
        schema["required"] =
            parts.clone().flat_map(|part| part["required"].as_array().cloned().unwrap_or_default()).collect();
        schema["properties"] =
            parts.flat_map(|part| part["properties"].as_object().cloned().unwrap_or_default()).collect();
    }
}

/// The names that a request may use. Responses keep plain strings, so that old clients read new names.
pub fn allowed_names(schema: &str, field: &str) -> Option<Vec<&'static str>> {
    Some(match (schema, field) {
        (_, "variant") => Variant::names(),
        (_, "difficulty") => Difficulty::names(),
        (_, "mode") => Mode::names(),
        (_, "level") => HintLevel::names(),
        (_, "technique") => Technique::names(),
        (_, "symmetry") => Symmetry::names(),
        (_, "paper") => Paper::names(),
        (_, "theme") => Theme::names(),
        (_, "format") => Format::names(),
        ("OwnConstraint", "type") => <&Kind>::names(),
        ("NewRoomRequest" | "JoinRoomRequest", "type") => RoomType::names(),
        ("Move", "type") => MoveType::<false>::names(),
        ("BatchMove", "type") => MoveType::<true>::names(),
        _ => return None,
    })
}

/// A field without a value is left out, never `null`.
pub fn forbid_null(schema: &mut Value) {
    if let Some(types) = schema["type"].as_array() {
        schema["type"] = json!(types.iter().find(|&kind| kind != "null"));
    }
    if let Some(choice) = schema["oneOf"].as_array().and_then(|choices| choices.iter().find(|it| it["type"] != "null"))
    {
        *schema = choice.clone();
    }
}
