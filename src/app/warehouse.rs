//! Keeps the warehouse level with the store.

use std::sync::PoisonError;

use ponto_error::Result;
use ponto_sql::DuckDb;
use schemars::JsonSchema;
use serde::Serialize;

use super::App;

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Backend {
    Duckdb,
}

impl Backend {
    pub(super) fn name(self) -> &'static str {
        "duckdb"
    }
}

impl App {
    /// Works on DuckDB at the store's revision, publishing first if its file is behind, gone or damaged. If that fails
    /// and an older file can be read, that one is used, and the second value says that it is stale.
    pub(super) fn with_duckdb<T>(
        &self,
        revision: &str,
        work: impl FnOnce(&mut DuckDb) -> Result<T>,
    ) -> Result<(T, bool)> {
        let folder = &self.settings.data;
        let mut held = self.duckdb.lock().unwrap_or_else(PoisonError::into_inner);
        let is_current = |duckdb: &DuckDb| duckdb.revision() == revision;
        let on_disk = match held.take().filter(|duckdb| is_current(duckdb) && DuckDb::path(folder).exists()) {
            Some(open) => Ok(open),
            None => DuckDb::open(folder),
        };
        let (duckdb, stale) = match on_disk {
            Ok(current) if is_current(&current) => (current, false),
            older => {
                drop(older);
                match self.read(|reader| Ok(reader.aggregates()?)).and_then(|rows| DuckDb::publish(folder, &rows)) {
                    Ok(()) => (DuckDb::open(folder)?, false),
                    Err(failure) => (DuckDb::open(folder).map_err(|_| failure)?, true),
                }
            }
        };
        Ok((work(held.insert(duckdb))?, stale))
    }
}
