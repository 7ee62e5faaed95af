//! Drives the real `ponto`, each test in a folder of its own.
#![allow(clippy::unwrap_used, reason = "in a test's helpers too, a panic is the failure")]

mod audit;
mod bigquery;
mod confirm;
mod corrections;
mod docs;
mod files;
mod harness;
mod leave;
mod load;
mod mcp;
mod punches;
mod query;
mod roles;
mod rules;
mod seed;
mod settings;
mod staff;
mod workbooks;
