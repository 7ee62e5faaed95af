//! SQL: through the gate, and on to a warehouse.

use chrono::Utc;
use ponto_governance::Today;
use ponto_sql::Rows;
use ponto_text::{Result, Text, text};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::{route::Route, warehouses::Warehouses};
use crate::{
    answer::{Answer, code_of},
    caller::Caller,
    events::{EventKind, Queried, QueryOutcome},
    folder::{DataFolder, fixed_today},
};

#[derive(Serialize, JsonSchema)]
pub struct QueryRows {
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

/// Every query is logged, refused ones too, and none is answered that cannot be.
pub fn query(
    folder: &DataFolder,
    warehouses: &Warehouses,
    caller: &Caller,
    sql: &str,
    cancel: &CancellationToken,
) -> Result<Answer<QueryRows>> {
    let (settings, gate) = (&folder.settings, &folder.settings.gate);
    let (caller, allowed, own) = match caller.person {
        Some(_) => folder.view(caller, |view| {
            let own = if view.access.sees_everyone() {
                None
            } else {
                Some(view.reader.aggregates_of(view.access.visible())?)
            };
            Ok((view.caller.clone(), view.access.check_may_query(&gate.policy), own))
        })?,
        None => (caller.clone(), Ok(()), None),
    };
    // A refusal does not depend on the data, so a store that cannot be read is reported only after the gate.
    let stored_today = folder.read(|reader| fixed_today(settings, reader));
    let today = stored_today.clone().unwrap_or(settings.today).map_or(Today::At(Utc::now()), Today::Fixed);
    let answer = allowed.and_then(|()| warehouses.run(folder, &gate.check(sql, today)?, own.as_ref(), cancel));
    if stored_today.is_ok() {
        let outcome = match &answer {
            Ok((answer, route)) => QueryOutcome::Answered { rows: answer.rows.len(), backend: code_of(route.backend) },
            Err(error) => QueryOutcome::Failed { error: error.clone() },
        };
        let sql = sql[..sql.floor_char_boundary(gate.policy.max_sql_bytes.get() as usize)].to_owned();
        folder.log(&caller, EventKind::Consulta, &Queried { sql, outcome })?;
    }
    let (Rows { columns, rows, truncated }, route) = answer?;
    let scope = if own.is_some() { Scope::Own } else { Scope::Company };
    let fields = QueryRows { columns, rows, truncated, scope, route };
    Ok(Answer { result: describe(&fields), fields })
}

fn describe(QueryRows { columns, rows, truncated, scope, route }: &QueryRows) -> Text {
    let show = |value: &Value| match value {
        Value::Null => Text::from("NULL"),
        Value::String(text) => text.into(),
        other => other.to_string().into(),
    };
    let mut remarks = vec![text!(analytics_rows, count = rows.len(), route)];
    if *scope == Scope::Own {
        remarks.push(text!(analytics_own_scope));
    }
    if *truncated {
        remarks.push(text!(analytics_truncated));
    }
    Text::paragraphs([
        Text::table(columns, rows.iter().map(|row| row.iter().map(show).collect())),
        Text::lines(remarks),
    ])
}
