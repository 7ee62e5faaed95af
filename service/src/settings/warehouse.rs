//! Which warehouse answers, and where BigQuery's tables are.

use std::path::PathBuf;

use ponto_governance::{DATASET, Table};
use ponto_sql::{Key, Target};
use ponto_text::{Error, Result, fail, text};
use serde::{Deserialize, de::IntoDeserializer};

use super::{Environment, invalid};

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Auto,
    Bigquery,
    Duckdb,
    Off,
}

/// `[warehouse]` in ponto.toml.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Section {
    mode: Mode,
    dataset: Option<String>,
    location: Option<String>,
    tables: Vec<String>,
}

pub struct WarehouseSettings {
    pub mode: Mode,
    /// Those that may leave the machine, besides the aggregates.
    tables: Vec<&'static Table>,
    pub(super) dataset: String,
    /// Only a well-formed one.
    pub(super) project: Option<String>,
    /// Nothing if no credential is set at all; an error if they are incomplete.
    pub bigquery: Option<Result<(Target, Key)>>,
}

fn is_made_of(name: &str, signs: &str) -> bool {
    (1..=128).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
}

impl WarehouseSettings {
    pub(super) fn read(environment: &Environment, file: Section) -> Result<Self> {
        let mode = environment.get("PONTO_WAREHOUSE").map_or(Ok(file.mode), |mode| {
            let mode = Mode::deserialize(mode.to_lowercase().into_deserializer());
            mode.map_err(|_: serde::de::value::Error| invalid("PONTO_WAREHOUSE", text!(settings_warehouse_mode)))
        })?;
        let dataset = environment.get("PONTO_BIGQUERY_DATASET").or(file.dataset).unwrap_or_else(|| DATASET.to_owned());
        if !is_made_of(&dataset, "_") {
            return Err(invalid(text!(settings_dataset), text!(settings_dataset_form)));
        }
        let location = environment.get("PONTO_BIGQUERY_LOCATION").or(file.location);
        let key_file = environment.get("GOOGLE_APPLICATION_CREDENTIALS").map(|path| Key::File(PathBuf::from(path)));
        let key = environment.get("GCP_SERVICE_ACCOUNT_JSON").map(Key::Json).or(key_file);
        let written = environment.get("GCP_PROJECT_ID");
        let project = written.clone().filter(|project| is_made_of(project, "-.:"));
        let bigquery = match (project.clone(), key) {
            (Some(project), Some(key)) => Some(Ok((
                Target { project, dataset: dataset.clone(), location, url: environment.get("PONTO_BIGQUERY_URL") },
                key,
            ))),
            (None, _) if written.is_some() => Some(Err(Self::incomplete("bad_project"))),
            (None, Some(_)) => Some(Err(Self::incomplete("no_project"))),
            (Some(_), None) => Some(Err(Self::incomplete("no_key"))),
            (None, None) => None,
        };
        let named = |name: &String| {
            Table::named(name)
                .ok_or_else(|| invalid("[warehouse] tables", text!(gate_policy_unknown_table, table = name)))
        };
        Ok(Self { mode, tables: file.tables.iter().map(named).collect::<Result<_>>()?, dataset, project, bigquery })
    }

    pub(crate) fn goes_to_bigquery(&self, table: &Table) -> bool {
        !table.is_personal() || self.tables.contains(&table)
    }

    pub(crate) fn incomplete(cause: &str) -> Error {
        fail!(WarehouseUnavailable, settings_bigquery_incomplete, cause)
    }
}
