//! SQL: through the gate, and on to a warehouse.

use chrono::Utc;
use ponto_error::Result;
use ponto_governance::Today;
use ponto_sql::Rows;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::{Answer, App, table::table, warehouse::Route};

#[derive(Serialize, JsonSchema)]
pub(crate) struct QueryRows {
    columns: Vec<String>,
    /// Each row has a value for each column. A DATE is "YYYY-MM-DD".
    rows: Vec<Vec<Value>>,
    /// The query has more rows than these.
    truncated: bool,
    #[serde(flatten)]
    route: Route,
}

impl App {
    pub(crate) fn query(&self, sql: &str, cancel: &CancellationToken) -> Result<Answer<QueryRows>> {
        // A refusal does not depend on the data, so a store that cannot be read is reported only after the gate.
        let today = self.read(|reader| self.fixed_today(reader)).unwrap_or(self.settings.today);
        let query = self.settings.gate.check(sql, today.map_or(Today::At(Utc::now()), Today::Fixed))?;
        let (Rows { columns, rows, truncated }, route) = self.run(&query, cancel)?;

        let count = if rows.len() == 1 { "1 row".to_owned() } else { format!("{} rows", rows.len()) };
        let more = if truncated { "\nThere are more: aggregate, filter, or go on with LIMIT and OFFSET." } else { "" };
        let listing = table(&columns, rows.iter().map(|row| row.iter().map(show).collect()));
        Ok(Answer {
            result: format!("{listing}\n\n{count} from {route}{more}"),
            fields: QueryRows { columns, rows, truncated, route },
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
