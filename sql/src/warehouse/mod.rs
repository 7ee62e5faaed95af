//! The engines that answer a checked query.

mod arrow;
mod bigquery;
mod duckdb;
mod duckdb_functions;
mod rows;

use std::time::Duration;

use ponto_text::{Error, Text, fail};

pub use self::{
    bigquery::{BigQuery, Key, Published, Target},
    duckdb::{DuckDb, Views},
    rows::Rows,
};

fn query_failed(cause: Text) -> Error {
    fail!(QueryFailed, query_failed, cause)
}

fn timed_out(limit: Duration) -> Error {
    fail!(QueryFailed, query_timed_out, seconds = limit.as_secs())
}

fn cancelled() -> Error {
    fail!(Cancelled, query_cancelled)
}
