//! Scoring the assistant on cases whose answers are known. Each runs on a copy of its own, and none reaches BigQuery.

mod case;
mod models;
mod report;
mod run;
mod transcript;

pub(crate) use run::{Options, evaluate};
