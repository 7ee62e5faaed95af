//! The tool for SQL.

use std::fmt::Write;

use ponto_attendance::Month;
use ponto_governance::{Policy, function_names};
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

const MOST_TEAMS_NAMED: usize = 60;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Analytics {
    /// One GoogleSQL SELECT, with no WITH, comment or semicolon.
    consulta_sql: String,
}

impl Reads for Analytics {
    const NAME: &str = "analytics_rh";
    const TITLE: &str = "Monthly figures by team, in SQL";
    type Fields = QueryRows;

    fn describe(settings: &Settings, loaded: Option<&Contents>) -> String {
        if settings.warehouse.mode == Mode::Off {
            return "SQL on monthly figures by team. The warehouse is switched off, so every call fails.".to_owned();
        }
        if loaded.is_some_and(|loaded| loaded.teams.is_none()) {
            return "SQL on monthly figures by team. This user's role may not use it, so every call fails.".to_owned();
        }
        let policy = &settings.gate.policy;
        let mut text =
        "Answers questions about lateness, overtime and missing punches by team and month, with one SELECT in \
        GoogleSQL (BigQuery's dialect). It knows no single person: for one, use consultar_batidas, and to rank them listar_ocorrencias.\n"
            .to_owned();
        if loaded.is_some_and(|loaded| !loaded.is_hr) {
            text +=
                "For this user the table has only their own figures and their people's, never the whole company's.\n";
        }
        text += &tables(policy);
        if let Some(Contents { teams: Some(teams), period: Some(period), today, .. }) = loaded {
            let more = if teams.len() > MOST_TEAMS_NAMED { " and more" } else { "" };
            let (first, last) = (Month::of(*period.start()), Month::of(*period.end()));
            let teams = json!(teams.iter().take(MOST_TEAMS_NAMED).collect::<Vec<_>>());
            let _ = writeln!(
                text,
                "\nTeams: {teams}{more}. Months: {first} to {last}, with data up to {}. Today is {today}.",
                period.end()
            );
        }
        let Policy { max_rows, timeout_seconds, max_table_references, max_sql_bytes, .. } = policy;
        let _ = write!(
            text,
            "\nName the table with its dataset. Subqueries, joins, UNION ALL, window functions and QUALIFY are allowed. WITH, \
        UNNEST, PIVOT, comments and semicolons are not. For date arithmetic, use PARSE_DATE('%Y-%m', mes). \
        Limits: {max_rows} rows, {timeout_seconds} s, {max_table_references} table references, {max_sql_bytes} bytes of SQL.\n\
        Functions: CAST, SAFE_CAST, EXTRACT, {}.\n\
        Example: SELECT equipe, SUM(total_hora_extra_minutos) AS minutos FROM rh_analytics.agregados_mensais \
        GROUP BY equipe ORDER BY minutos DESC",
            function_names().join(", ")
        );
        text
    }

    fn read(self, call: Call) -> Result<Answer<QueryRows>> {
        let Service { folder, warehouses, .. } = call.service;
        query(folder, warehouses, call.caller, &self.consulta_sql, call.cancel)
    }
}

pub(in crate::mcp) fn tables(policy: &Policy) -> String {
    let mut text = String::new();
    for table in policy.tables() {
        let _ = writeln!(text, "\nTable {}. {}", table.full_name(), table.grain);
        text.extend(
            table.columns.iter().map(|column| format!("- {} {}: {}\n", column.name, column.ty, column.meaning)),
        );
    }
    text
}
