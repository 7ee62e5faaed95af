//! SQL: through the gate, and on to a warehouse.

use chrono::Utc;
use ponto_governance::{CheckedQuery, Today};
use ponto_sql::{Rows, Views};
use ponto_text::{MAX_CELL_CHARS, Result, Text, fail, text};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::{
    route::{Backend, Route},
    tables::{level_files, remove_unchosen},
    warehouses::Warehouses,
};
use crate::{
    answer::{Answer, code_of},
    caller::Caller,
    events::{EventKind, Queried, QueryOutcome},
    folder::{DataFolder, View, fixed_today},
    settings::Mode,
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
pub(super) enum Scope {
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
    let (caller, allowed, scope) = match caller.person {
        Some(_) => folder.view(caller, |View { caller, access, .. }| {
            let scope = if access.sees_everyone() { Scope::Company } else { Scope::Own };
            Ok((caller.clone(), access.check_may_query(&gate.policy), scope))
        })?,
        None => (caller.clone(), Ok(()), Scope::Company),
    };
    remove_unchosen(settings);
    // A refusal does not depend on the data, so a store that cannot be read is reported only after the gate.
    let stored_today = folder.read(|reader| fixed_today(settings, reader));
    let today = stored_today.clone().unwrap_or(settings.today).map_or(Today::At(Utc::now()), Today::Fixed);
    let answer = allowed.and_then(|()| gate.check(sql, today)).and_then(|query| match scope {
        Scope::Company => warehouses.run(folder, &query, cancel),
        Scope::Own => run_on_own_rows(folder, warehouses, &caller, &query, cancel),
    });
    if stored_today.is_ok() {
        let outcome = match &answer {
            Ok((answer, route)) => QueryOutcome::Answered { rows: answer.rows.len(), backend: code_of(route.backend) },
            Err(error) => QueryOutcome::Failed { error: error.clone() },
        };
        let sql = sql[..sql.floor_char_boundary(gate.policy.max_sql_bytes.get() as usize)].to_owned();
        folder.log(&caller, EventKind::Consulta, &Queried { sql, outcome })?;
    }
    let (Rows { columns, rows, truncated }, route) = answer?;
    let fields = QueryRows { columns, rows, truncated, scope, route };
    Ok(Answer { result: describe(&fields), fields })
}

/// In a DuckDB that holds no other row. A filter would not do: an engine may try a query's own conditions first, and fail on a value
/// of someone else's.
fn run_on_own_rows(
    folder: &DataFolder,
    warehouses: &Warehouses,
    caller: &Caller,
    query: &CheckedQuery,
    cancel: &CancellationToken,
) -> Result<(Rows, Route)> {
    let settings = &folder.settings.warehouse;
    if settings.mode == Mode::Off {
        return Err(fail!(WarehouseUnavailable, analytics_switched_off));
    }
    let (aggregates, files) = folder.view(caller, |view| {
        Ok((view.reader.aggregates_of(view.access.visible())?, level_files(view, query.tables())?))
    })?;
    let rows = warehouses.run_on((&aggregates, &files.as_ref().map(Views::of).unwrap_or_default()), query, cancel)?;
    let mut route = Route::to(Backend::Duckdb, false);
    if settings.mode != Mode::Duckdb && settings.bigquery.is_some() {
        route.fallback_reason = Some(text!(analytics_bigquery_has_everyone));
    }
    Ok((rows, route))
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
    if rows.iter().flatten().any(|value| value.to_string().chars().count() > MAX_CELL_CHARS) {
        remarks.push(text!(analytics_long_values, most = MAX_CELL_CHARS));
    }
    if *truncated {
        remarks.push(text!(analytics_truncated));
    }
    Text::paragraphs([
        Text::table(columns, rows.iter().map(|row| row.iter().map(show).collect())),
        Text::lines(remarks),
    ])
}
