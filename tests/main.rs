//! Drives the real `ponto`, each test in a folder of its own.
#![allow(clippy::unwrap_used, reason = "in a test's helpers too, a panic is the failure")]

mod afd;
mod agent;
mod audit;
mod bank;
mod bigquery;
mod clocks;
mod closing;
mod confirm;
mod corrections;
mod directory;
mod docs;
mod exceptions;
mod excuses;
mod export;
mod files;
mod formats;
mod harness;
mod leave;
mod load;
mod mcp;
mod policies;
mod punches;
mod query;
mod requests;
mod roles;
mod rules;
mod seed;
mod settings;
mod shifts;
mod staff;
mod web;
mod workbooks;
