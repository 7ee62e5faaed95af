//! An answer as JSON, the same whichever engine gave it.

use ponto_governance::{Field, Type, Value};
use ponto_text::{Result, text};
use serde_json::{Value as Json, json};

use super::query_failed;

#[derive(Debug)]
pub struct Rows {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Json>>,
    /// There were more than may be shown.
    pub truncated: bool,
}

impl Rows {
    pub(super) fn new(columns: &[Field], rows: Vec<Vec<Value>>, max_rows: usize) -> Result<Self> {
        let truncated = rows.len() > max_rows;
        let row =
            |row: Vec<Value>| row.into_iter().zip(columns).map(|(cell, column)| to_json(cell, &column.ty)).collect();
        Ok(Self {
            columns: columns.iter().map(|column| column.name.clone()).collect(),
            rows: rows.into_iter().take(max_rows).map(row).collect::<Result<_>>()?,
            truncated,
        })
    }
}

/// In a result, BigQuery has no NULL array and no NULL in an array.
pub(super) fn to_json(value: Value, ty: &Type) -> Result<Json> {
    Ok(match (value, ty) {
        (Value::Null, Type::Array(_)) => json!([]),
        (Value::Array(elements), _) if elements.contains(&Value::Null) => {
            return Err(query_failed(text!(query_null_in_array)));
        }
        (Value::Array(elements), Type::Array(ty)) => {
            elements.into_iter().map(|element| to_json(element, ty)).collect::<Result<_>>()?
        }
        (Value::Struct(values), Type::Struct(fields)) => {
            let entries = values
                .into_iter()
                .zip(fields)
                .map(|(value, field)| Ok((field.name.clone(), to_json(value, &field.ty)?)));
            Json::Object(entries.collect::<Result<_>>()?)
        }
        (Value::Null | Value::Array(_) | Value::Struct(_), _) => Json::Null,
        (Value::Bool(truth), _) => json!(truth),
        (Value::Int(number), _) => json!(number),
        // JSON has no such numbers, so they go as BigQuery spells them.
        (Value::Float(number), _) if number.is_nan() => json!("NaN"),
        (Value::Float(f64::INFINITY), _) => json!("Infinity"),
        (Value::Float(f64::NEG_INFINITY), _) => json!("-Infinity"),
        // Adding zero turns -0.0 into 0.0.
        (Value::Float(number), _) => json!(number + 0.0),
        (Value::Numeric(number), _) => json!(number.to_f64()),
        (Value::Text(text), _) => json!(text),
        (Value::Date(date), _) => json!(date),
    })
}
