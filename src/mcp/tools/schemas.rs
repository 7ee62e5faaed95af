//! A tool's schemas, in the few forms that every host takes. They go to the model with each call, so they are kept short.

use ponto_service::Answer;
use rmcp::model::JsonObject;
use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Value, json};

use super::arguments::{MAX_TEXT_CHARS, SQL_ARGUMENT};

/// Gemini refuses a null in a type or an enum, so an optional argument is shown without one. It is still accepted.
pub(super) fn of_arguments<T: JsonSchema>() -> JsonObject {
    let mut schema = generate::<T>(SchemaSettings::draft2020_12());
    let is_sql = schema.get("properties").is_some_and(|all| all.get(SQL_ARGUMENT).is_some());
    for field in fields(&mut schema) {
        make_plain(field);
        let is_text = field.get("type").is_some_and(|ty| ty == "string") && !is_sql;
        if is_text && !field.contains_key("enum") && !field.contains_key("format") {
            field.entry("maxLength").or_insert(json!(MAX_TEXT_CHARS));
        }
    }
    schema
}

/// The answer's own fields, with nothing of what is inside them. Only `result` is always there: a summary lacks its list, several
/// writes come under `itens`, and some clients check a failure too.
pub(super) fn of_answer<T: JsonSchema>() -> JsonObject {
    let mut schema = generate::<Answer<T>>(SchemaSettings::draft2020_12().for_serialize());
    for field in fields(&mut schema) {
        let may_be_null = make_plain(field);
        field.retain(|key, _| ["type", "enum", "format", "description"].contains(&key.as_str()));
        // With no type, a null is valid.
        if may_be_null {
            field.shift_remove("enum");
            let title = field.shift_remove("type").map(|ty| format!("{} or null", ty.as_str().unwrap_or_default()));
            field.extend(title.map(|title| ("title".to_owned(), title.into())));
        }
    }
    schema["properties"]["result"] = json!({ "type": "string" });
    schema["properties"]["error"] = json!({ "type": "object" });
    schema.insert("required".to_owned(), json!(["result"]));
    schema
}

/// With no `$ref`, which some clients do not follow.
fn generate<T: JsonSchema>(settings: SchemaSettings) -> JsonObject {
    let generator = settings.with(|settings| settings.inline_subschemas = true).into_generator();
    let mut schema = generator.into_root_schema_for::<T>().as_object().cloned().unwrap_or_default();
    schema.retain(|key, _| !["title", "description", "$schema"].contains(&key.as_str()));
    schema
}

/// Some model providers refuse an object with no `properties`.
fn fields(schema: &mut JsonObject) -> impl Iterator<Item = &mut JsonObject> {
    let properties = schema.entry("properties").or_insert_with(|| json!({})).as_object_mut();
    properties.into_iter().flat_map(JsonObject::values_mut).filter_map(Value::as_object_mut)
}

/// Leaves one type, at most one list of values, and none of Rust's own formats. Says whether it took a null out.
fn make_plain(field: &mut JsonObject) -> bool {
    let (mut types, mut values) = (Vec::new(), Vec::new());
    take_choices(field, &mut types, &mut values);
    field.get_mut("items").and_then(Value::as_object_mut).map(make_plain);
    let may_be_null = types.contains(&json!("null"));
    types.retain(|ty| ty != "null");
    types.dedup();
    values.retain(|value| !value.is_null());
    if let [ty] = &types[..] {
        field.insert("type".to_owned(), ty.clone());
    }
    if !values.is_empty() {
        field.insert("enum".to_owned(), values.into());
    }
    field.retain(|key, value| key != "format" || *value == "date" || *value == "date-time");
    may_be_null
}

fn take_choices(schema: &mut JsonObject, types: &mut Vec<Value>, values: &mut Vec<Value>) {
    let mut take = |key| match schema.shift_remove(key) {
        Some(Value::Array(all)) => all,
        one => Vec::from_iter(one),
    };
    types.extend(take("type"));
    values.extend([take("enum"), take("const")].concat());
    for choice in [take("anyOf"), take("oneOf")].concat().iter_mut().filter_map(Value::as_object_mut) {
        take_choices(choice, types, values);
    }
}
