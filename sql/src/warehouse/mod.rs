//! The engines that answer a checked query.

mod arrow;
mod bigquery;
mod duckdb;
mod duckdb_functions;
mod rows;

use std::time::Duration;

use ponto_error::{Code, Error};

pub use self::{
    bigquery::{BigQuery, Key, Published, Target},
    duckdb::DuckDb,
    rows::Rows,
};

fn query_failed(cause: &str) -> Error {
    let message = format!("The query failed: {}.", cause.trim().trim_end_matches('.'));
    Error::new(Code::QueryFailed, message, "Correct the query and try again.")
}

fn timed_out(limit: Duration) -> Error {
    let message = format!("The query was stopped at the time limit of {} s.", limit.as_secs());
    Error::new(Code::QueryFailed, message, "Join fewer rows: filter or aggregate before joining.")
}

fn cancelled() -> Error {
    Error::new(Code::Cancelled, "The query was cancelled.", "Send it again if it is still wanted.")
}
