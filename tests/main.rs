//! Drives the real `ponto`, each test in a folder of its own.
#![allow(clippy::unwrap_used, reason = "in a test's helpers too, a panic is the failure")]

mod bigquery;
mod docs;
mod files;
mod harness;
mod load;
mod mcp;
mod punches;
mod query;
mod seed;
mod settings;
