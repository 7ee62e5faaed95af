//! Changes keys of ponto.toml in place, and leaves its comments and its order alone.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// From its section down, as in `["schedules", "noite", "times"]`.
    pub path: Vec<String>,
    /// A null takes the key out.
    pub value: Json,
}

/// With its dates as texts.
pub(super) fn as_json(value: &toml::Value) -> Json {
    match value {
        toml::Value::Datetime(date) => date.to_string().into(),
        toml::Value::Array(values) => values.iter().map(as_json).collect(),
        toml::Value::Table(table) => {
            Json::Object(table.iter().map(|(key, value)| (key.clone(), as_json(value))).collect())
        }
        plain => serde_json::json!(plain),
    }
}

fn as_toml(value: &Json) -> Option<Value> {
    Some(match value {
        Json::Null => return None,
        Json::Bool(truth) => (*truth).into(),
        Json::Number(number) => number.as_i64().map(Value::from).or(number.as_f64().map(Value::from))?,
        Json::String(text) => match text.parse::<toml_edit::Datetime>() {
            Ok(date) if date.date.is_some() && date.time.is_none() => date.into(),
            _ => text.into(),
        },
        Json::Array(values) => values.iter().filter_map(as_toml).collect(),
        Json::Object(fields) => fields.iter().filter_map(|(key, value)| Some((key, as_toml(value)?))).collect(),
    })
}

/// Nothing, if the path goes through something that is no table. An empty object makes a table with no keys.
pub(super) fn apply(document: &mut DocumentMut, Edit { path, value }: &Edit) -> Option<()> {
    let is_a_table = value.as_object().is_some_and(|fields| fields.is_empty());
    let (tables, key) =
        if is_a_table { (&path[..], None) } else { path.split_last().map(|(key, up)| (up, Some(key)))? };
    let is_there = tables.iter().try_fold(document.as_item(), |item, name| item.get(name)).is_some();
    if !is_there && value.is_null() {
        return Some(());
    }
    // A new table goes after the comments that end the file, which belong to the tables before it.
    let mut last_comments = String::new();
    if !is_there {
        last_comments = document.trailing().as_str().unwrap_or_default().to_owned();
        document.set_trailing("");
    }
    let (position, mut table): (_, &mut dyn TableLike) = (count_tables(document), document.as_table_mut());
    for (depth, name) in (1..).zip(tables) {
        let new = || {
            let mut new = Table::new();
            new.set_implicit(depth < tables.len());
            new.set_position(Some(position as isize));
            if depth == tables.len() && (position > 1 || !last_comments.is_empty()) {
                new.decor_mut().set_prefix(format!("{last_comments}\n"));
            }
            Item::Table(new)
        };
        table = table.entry(name).or_insert_with(new).as_table_like_mut()?;
    }
    match (key, as_toml(value)) {
        (None, _) => {}
        (Some(key), None) => drop(table.remove(key)),
        (Some(key), Some(mut new)) => match table.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            None => drop(table.insert(key, Item::Value(new))),
        },
    }
    Some(())
}

/// More than any of them has for its position.
fn count_tables(table: &Table) -> usize {
    let within = |item: &Item| match item {
        Item::Table(inner) => count_tables(inner),
        Item::ArrayOfTables(all) => all.iter().map(count_tables).sum(),
        _ => 0,
    };
    1 + table.position().unwrap_or(0).unsigned_abs() + table.iter().map(|(_, item)| within(item)).sum::<usize>()
}
