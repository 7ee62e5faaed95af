//! The setting for dates whose day and month could be either way round.

use serde::Deserialize;

/// How to read 05/06/2026.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}
