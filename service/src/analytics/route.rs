//! Which warehouse was used.

use ponto_text::{Error, Text, text};
use schemars::JsonSchema;
use serde::Serialize;

use crate::answer::code_of;

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Backend {
    Bigquery,
    Duckdb,
}

/// Which warehouse was used.
#[derive(Serialize, JsonSchema)]
pub struct Route {
    pub(super) backend: Backend,
    /// The warehouse is behind the store, so recent changes are missing.
    stale: bool,
    /// Why it was DuckDB, where BigQuery would have been preferred.
    pub(super) fallback_reason: Option<Text>,
}

impl Route {
    pub(super) fn to(backend: Backend, stale: bool) -> Self {
        Self { backend, stale, fallback_reason: None }
    }

    pub(super) fn because(self, cause: &Error) -> Self {
        Self { fallback_reason: Some(cause.text()), ..self }
    }
}

/// "duckdb. No BigQuery credentials are set."
impl From<&Route> for Text {
    fn from(Route { backend, stale, fallback_reason }: &Route) -> Self {
        let behind = Some(text!(analytics_is_stale)).filter(|_| *stale);
        Self::join(" ", [Some(format!("{}.", code_of(backend)).into()), behind, fallback_reason.clone()])
    }
}
