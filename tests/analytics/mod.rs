//! The tables of people's own data: their rows, who sees which, how they are kept level, and the questions that they answer.

mod publishing;
mod questions;
mod scope;
mod tables;

use serde_json::Value;

use crate::harness::Ponto;

pub(crate) const ALL_TABLES: &str = r#"
[governance]
tables = ["rh_analytics.agregados_mensais", "rh_analytics.colaboradores", "rh_analytics.dias", "colaborador_meses", "afastamentos"]
max_rows = 100000
"#;

/// The small company.
fn with_tables() -> Ponto {
    let ponto = Ponto::with_files();
    ponto.write("data/ponto.toml", ALL_TABLES);
    ponto.ok(&["etl", "raw"]);
    ponto
}

/// `@` stands for the dataset.
#[track_caller]
fn rows(ponto: &Ponto, sql: &str) -> Value {
    ponto.ok(&["query", &sql.replace('@', "rh_analytics.")])["rows"].take()
}

/// As a CSV file has it.
fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
