//! An answer as JSON, the same whichever engine gave it.

use ponto_governance::{CheckedQuery, Field, Type, Value};
use ponto_text::{Result, fail, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::query_failed;

#[derive(Debug, Serialize, Deserialize)]
pub struct Rows {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Json>>,
    /// There were more than may be shown.
    pub truncated: bool,
}

/// What an answer has, and how large it may be.
#[derive(Serialize, Deserialize)]
pub(super) struct Shape {
    columns: Vec<Field>,
    max_rows: usize,
    max_bytes: usize,
}

impl Shape {
    pub(super) fn of(query: &CheckedQuery) -> Self {
        Self { columns: query.columns().to_vec(), max_rows: query.max_rows(), max_bytes: query.max_result_bytes() }
    }

    pub(super) fn with(self, columns: Vec<Field>) -> Self {
        Self { columns, ..self }
    }

    /// Takes no row after the first that is too many.
    pub(super) fn fill(&self, mut found: impl Iterator<Item = Result<Vec<Value>>>) -> Result<Rows> {
        let (mut rows, mut bytes) = (Vec::new(), 0);
        for row in found.by_ref().take(self.max_rows) {
            let cells = row?.into_iter().zip(&self.columns).map(|(cell, column)| to_json(cell, &column.ty));
            let row: &Vec<Json> = rows.push_mut(cells.collect::<Result<_>>()?);
            bytes += serde_json::to_vec(row).map_or(0, |json| json.len());
            if bytes > self.max_bytes {
                return Err(fail!(QueryFailed, query_too_large, most = self.max_bytes));
            }
        }
        let columns = self.columns.iter().map(|column| column.name.clone()).collect();
        Ok(Rows { columns, rows, truncated: found.next().is_some() })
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
