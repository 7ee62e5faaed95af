//! The engines that answer a checked query.

mod arrow;
mod bigquery;
mod duckdb;
mod duckdb_functions;
mod rows;
mod workers;

use std::time::Duration;

use ponto_text::{Error, Text, fail};

pub use self::{
    bigquery::{BigQuery, Key, Published, Target},
    duckdb::{DuckDb, Views},
    rows::Rows,
    workers::{Workers, serve_as_query_worker},
};

fn query_failed(cause: Text) -> Error {
    fail!(QueryFailed, query_failed, cause)
}

fn timed_out(limit: Duration) -> Error {
    fail!(QueryFailed, query_timed_out, seconds = limit.as_secs())
}

fn out_of_memory() -> Error {
    fail!(QueryFailed, query_out_of_memory, most = ponto_apart::MEMORY_MB)
}

fn cancelled() -> Error {
    fail!(Cancelled, query_cancelled)
}
