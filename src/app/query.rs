//! SQL: through the gate, and on to a warehouse.

use chrono::Utc;
use ponto_error::Result;
use ponto_governance::Today;
use ponto_sql::Rows;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{Answer, App, Caller, Kind, table::table, warehouse::Route};

#[derive(Serialize, JsonSchema)]
pub(crate) struct QueryRows {
    columns: Vec<String>,
    /// Each row has a value for each column. A DATE is "YYYY-MM-DD".
    rows: Vec<Vec<Value>>,
    /// The query has more rows than these.
    truncated: bool,
    scope: Scope,
    #[serde(flatten)]
    route: Route,
}

/// Whose figures the tables held: everyone's, or only those of the caller and their people.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Scope {
    Company,
    Own,
}

impl App {
    /// Every query is logged, refused ones too, and none is answered that cannot be.
    pub(crate) fn query(&self, caller: &Caller, sql: &str, cancel: &CancellationToken) -> Result<Answer<QueryRows>> {
        let gate = &self.settings.gate;
        let (caller, allowed, own) = match caller.person {
            Some(_) => self.read_as(caller, |reader, access| {
                let own = (!access.sees_everyone()).then(|| reader.aggregates_of(access.visible())).transpose()?;
                Ok((caller.pinned(access), access.check_may_query(&gate.policy), own))
            })?,
            None => (caller.clone(), Ok(()), None),
        };
        let scope = if own.is_some() { Scope::Own } else { Scope::Company };
        // A refusal does not depend on the data, so a store that cannot be read is reported only after the gate.
        let stored_today = self.read(|reader| self.fixed_today(reader));
        let today = stored_today.clone().unwrap_or(self.settings.today).map_or(Today::At(Utc::now()), Today::Fixed);
        let outcome = allowed.and_then(|()| self.run(&gate.check(sql, today)?, own.as_ref(), cancel));
        if stored_today.is_ok() {
            let sql = &sql[..sql.floor_char_boundary(gate.policy.max_sql_bytes.get() as usize)];
            self.log(
                Kind::Consulta,
                &caller,
                &match &outcome {
                    Ok((answer, route)) => json!({ "sql": sql, "rows": answer.rows.len(), "backend": route.backend }),
                    Err(error) => json!({ "sql": sql, "error": error }),
                },
            )?;
        }
        let (Rows { columns, rows, truncated }, route) = outcome?;

        let count = if rows.len() == 1 { "1 row".to_owned() } else { format!("{} rows", rows.len()) };
        let more = if truncated { "\nThere are more: aggregate, filter, or go on with LIMIT and OFFSET." } else { "" };
        let whose = if scope == Scope::Own { "\nThe figures are those of you and your people alone." } else { "" };
        let listing = table(&columns, rows.iter().map(|row| row.iter().map(show).collect()));
        Ok(Answer {
            result: format!("{listing}\n\n{count} from {route}{whose}{more}"),
            fields: QueryRows { columns, rows, truncated, scope, route },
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
