//! Both stores: SQLite, which is the truth, and the warehouses, which are made from it. Internal to Ponto.

mod aggregates;
mod personal;
mod store;
mod warehouse;

pub use aggregates::Aggregates;
pub use personal::{Format, Part, Source, TableFiles};
pub use store::*;
pub use warehouse::{BigQuery, DuckDb, Key, Published, Rows, Target, Views, Workers, serve_as_query_worker};
