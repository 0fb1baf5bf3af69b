//! Makes the schemas say what is true of `null` and of names, in forms that generators handle well.

use serde_json::{Value, json};

use super::members_mut;

pub fn complete(spec: &mut Value) {
    flatten(&mut spec["components"]["schemas"]);
    for (_, schema) in members_mut(spec.pointer_mut("/components/schemas")) {
        // Requests, and only they, refuse unknown fields.
        let is_request = schema["additionalProperties"] == false;
        for (_, property) in members_mut(schema.get_mut("properties")) {
            // This is how utoipa puts a description beside a required field's inline schema.
            if let Some([schema, described]) = property["allOf"].as_array().map(Vec::as_slice) {
                let description = described["description"].clone();
                *property = schema.clone();
                property["description"] = description;
            }
            let is_optional = is_request && property.get("oneOf").is_some();
            if is_optional || !is_request {
                forbid_null(property);
            }
            // In a request `null` means left out, and generators read that better from a list of types than from `oneOf`.
            if is_optional {
                property["type"] = json!([property["type"], "null"]);
                property
                    .get_mut("enum")
                    .and_then(Value::as_array_mut)
                    .into_iter()
                    .for_each(|names| names.push(Value::Null));
            }
        }
    }
    // Generators name an enum after its field, and some languages reserve `Type`.
    let schemas = &mut spec["components"]["schemas"];
    for name in ["Move", "BatchMove", "NewRoomRequest", "JoinRoomRequest", "OwnConstraint"] {
        let description = &schemas[name]["properties"]["type"]["description"];
        let reference = json!({"$ref": format!("#/components/schemas/{name}Type"), "description": description});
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

/// A field without a value is left out, never `null`.
pub fn forbid_null(schema: &mut Value) {
    if let Some(types) = schema["type"].as_array() {
        schema["type"] = json!(types.iter().find(|&kind| kind != "null"));
    }
    if let Some(choice) = schema["oneOf"].as_array().and_then(|choices| choices.iter().find(|it| it["type"] != "null"))
    {
        let description = schema.get("description").cloned();
        *schema = choice.clone();
        description.into_iter().for_each(|description| schema["description"] = description);
    }
}
