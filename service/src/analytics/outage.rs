//! Remembers for a minute that BigQuery is down, so that later queries, from any process, do not each wait for it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use ponto_sql::BigQuery;
use ponto_text::Error;

const REMEMBERED_FOR: Duration = Duration::from_secs(60);

/// The file is only a shortcut: where it cannot be read or written, a query waits as the first one did.
pub(super) struct Outage<'a> {
    path: PathBuf,
    /// An outage met with another key or project says nothing of this one.
    identity: &'a str,
}

impl<'a> Outage<'a> {
    pub(super) fn of(bigquery: &'a BigQuery, folder: &Path) -> Self {
        Self { path: folder.join(".bigquery-outage"), identity: bigquery.identity() }
    }

    pub(super) fn recall(&self) -> Option<Error> {
        let age = fs::metadata(&self.path).ok()?.modified().ok()?.elapsed().ok()?;
        let (identity, cause): (String, Error) = serde_json::from_slice(&fs::read(&self.path).ok()?).ok()?;
        Some(cause).filter(|_| age < REMEMBERED_FOR && identity == self.identity)
    }

    /// Nothing, when BigQuery has answered.
    pub(super) fn note(&self, cause: Option<&Error>) {
        let _ = match cause {
            Some(cause) => fs::write(&self.path, serde_json::json!([self.identity, cause]).to_string()),
            None => fs::remove_file(&self.path),
        };
    }
}
