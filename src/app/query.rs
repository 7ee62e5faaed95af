//! SQL: through the gate, and on to a warehouse.

use chrono::Utc;
use ponto_error::Result;
use ponto_governance::Today;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::{Answer, App, table::table, warehouse::Backend};

#[derive(Serialize, JsonSchema)]
pub(crate) struct QueryRows {
    columns: Vec<String>,
    /// Each row has a value for each column. A DATE is "YYYY-MM-DD".
    rows: Vec<Vec<Value>>,
    /// The query has more rows than these.
    truncated: bool,
    backend: Backend,
    /// The warehouse is behind the store, so recent changes are missing.
    stale: bool,
}

impl App {
    pub(crate) fn query(&self, sql: &str, cancel: &CancellationToken) -> Result<Answer<QueryRows>> {
        let stored = self.read(|reader| Ok((self.fixed_today(reader)?, reader.revision()?)));
        // A refusal does not depend on the data, so it comes before any word of the store.
        let today = stored.as_ref().ok().and_then(|(today, _)| *today).map_or(Today::At(Utc::now()), Today::Fixed);
        let query = self.settings.gate.check(sql, today)?;
        let (_, revision) = stored?;
        let (rows, stale) = self.with_duckdb(&revision, |duckdb| duckdb.query(&query, cancel))?;

        let backend = Backend::Duckdb;
        let count = rows.rows.len();
        let mut result = table(&rows.columns, rows.rows.iter().map(|row| row.iter().map(show).collect()));
        result += &format!("\n\n{count} {} from {}.", if count == 1 { "row" } else { "rows" }, backend.name());
        if rows.truncated {
            result += " There are more: aggregate, filter, or go on with LIMIT and OFFSET.";
        }
        if stale {
            result += " The warehouse is behind the store.";
        }
        Ok(Answer {
            result,
            fields: QueryRows { columns: rows.columns, rows: rows.rows, truncated: rows.truncated, backend, stale },
        })
    }
}

fn show(value: &Value) -> String {
    match value {
        Value::Null => "NULL".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
