//! The rules, with no store and no binary. `../cases/README.md` says how to add a case.
#![allow(clippy::unwrap_used, reason = "in a test's helpers too, a panic is the failure")]

mod cases;
mod employee;
mod minute_by_minute;
mod properties;
