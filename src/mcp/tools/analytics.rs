//! The tool for SQL.

use std::fmt::Write;

use ponto_attendance::Month;
use ponto_governance::{Column, DAYS, Policy, Table, function_names};
use ponto_service::{
    Answer, Service,
    analytics::{QueryRows, query},
    people::Contents,
    settings::{Mode, Settings},
};
use ponto_text::Result;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::tool::{Call, Reads};

pub(in crate::mcp) const SQL_TOOL: &str = "analytics_rh";
/// Some hosts cut a description at 2,000. This leaves room for its last sentences.
const MOST_BYTES: usize = 1_900;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Analytics {
    /// BigQuery's dialect. Joins, subqueries, UNION ALL, windows and QUALIFY are allowed; WITH, UNNEST, PIVOT, comments and
    /// semicolons are not. Ids are strings, and mes and periodo (payroll's month) are 'YYYY-MM'. The resource
    /// ponto://warehouse/schema has each column's meaning, and the functions.
    consulta_sql: String,
}

impl Reads for Analytics {
    const NAME: &str = SQL_TOOL;
    const TITLE: &str = "Attendance figures, in SQL";
    const LIST: Option<&str> = Some("rows");
    const IS_FOR: fn(&Contents) -> bool = |caller| caller.teams.is_some();
    type Fields = QueryRows;

    fn describe(settings: &Settings, loaded: Option<&Contents>) -> String {
        if settings.warehouse.mode == Mode::Off {
            return "SQL on attendance figures. The warehouse is switched off, so every call fails.".to_owned();
        }
        let policy = &settings.gate.policy;
        let has_people = policy.tables().any(Table::is_personal);
        let mut text = format!("One GoogleSQL SELECT. Example: {}\n", example(policy));
        if !has_people {
            text += "It knows teams and months, and no single person: for one use consultar_batidas, and to rank them listar_ocorrencias.\n";
        }
        if loaded.is_some_and(|loaded| !loaded.is_hr) {
            text += "It has only this user and their people.\n";
        }
        text.extend(policy.tables().map(|table| if has_people { in_brief(table, policy) } else { in_full(table) }));
        let _ = write!(text, "At most {} rows.", policy.max_rows);
        if let Some(Contents { teams: Some(teams), period: Some(period), today, .. }) = loaded {
            let (first, last) = (Month::of(*period.start()), Month::of(*period.end()));
            let _ = write!(text, " Months: {first} to {last}, with data up to {}. Today is {today}.", period.end());
            let room = MOST_BYTES.saturating_sub(text.len());
            let named = (0..=teams.len().min(60)).rev().find(|count| json!(teams[..*count]).to_string().len() <= room);
            if let Some(count @ 1..) = named {
                let _ = write!(
                    text,
                    " Teams: {}{}.",
                    json!(teams[..count]),
                    if count < teams.len() { " and more" } else { "" }
                );
            }
        }
        text
    }

    fn read(self, call: Call) -> Result<Answer<QueryRows>> {
        let Service { folder, warehouses, .. } = call.service;
        query(folder, warehouses, call.caller, &self.consulta_sql, call.cancel)
    }
}

fn example(policy: &Policy) -> &'static str {
    match policy.tables().any(|table| table.name == DAYS.name) {
        true => "SELECT equipe, mes, SUM(hora_extra_minutos) AS minutos FROM rh_analytics.dias GROUP BY 1, 2",
        false => {
            "SELECT equipe, SUM(total_hora_extra_minutos) AS minutos FROM rh_analytics.agregados_mensais GROUP BY equipe \
            ORDER BY minutos DESC"
        }
    }
}

fn in_full(table: &Table) -> String {
    let columns = table.columns.iter().map(|column| format!("- {} {}: {}\n", column.name, column.ty, column.meaning));
    format!("Table {}. {}\n{}", table.full_name(), table.grain, columns.collect::<String>())
}

/// Only the names, and nothing that an earlier table has said.
fn in_brief(table: &'static Table, policy: &Policy) -> String {
    let earlier: Vec<&Column> = policy.tables().take_while(|it| *it != table).flat_map(|it| &it.columns).collect();
    let name = |column: &Column| match &column.codes[..] {
        _ if column.name == "banco_saldo_minutos" => format!("{} (at the month's end: never add months)", column.name),
        _ if column.name.ends_with("_minutos") && earlier.contains(&column) => "the same …_minutos".to_owned(),
        codes if codes.is_empty() || earlier.iter().any(|it| it.codes.contains(&codes[0])) => column.name.to_owned(),
        codes => format!("{} ({})", column.name, codes.join("|")),
    };
    let mut names: Vec<String> = table.columns.iter().map(name).collect();
    names.dedup();
    let grain =
        table.grain.trim_start_matches("One row for each ").split(", ").take_while(|part| !part.starts_with("from"));
    format!(
        "{}, by {}: {}\n",
        table.full_name(),
        grain.collect::<Vec<_>>().join(", ").trim_end_matches('.'),
        names.join(", ")
    )
}

/// All that the description has no room for.
pub(in crate::mcp) fn schema(policy: &Policy) -> String {
    let Policy { max_rows, timeout_seconds, max_table_references, max_sql_bytes, .. } = policy;
    let tables: String = policy.tables().map(|table| table.reference() + "\n").collect();
    format!(
        "{tables}Limits: {max_rows} rows, {timeout_seconds} s, {max_table_references} table references, {max_sql_bytes} bytes of SQL.\n\n\
        Functions: CAST, SAFE_CAST, EXTRACT, {}.",
        function_names().join(", ")
    )
}
