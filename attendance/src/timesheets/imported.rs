//! What the files hold, by calendar date.

use chrono::NaiveDate;

use crate::time::{Punches, Reading};

/// Where a row came from. Files are numbered in the order of their first load, so a greater origin is a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub file: u32,
    pub line: u32,
}

/// What the files hold for one calendar date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub date: NaiveDate,
    /// Of `row`; the default, where the date has none.
    pub origin: Origin,
    /// From a file with a row for each day.
    pub row: Punches,
    /// From clocks and from tables of punches, in order.
    pub readings: Vec<Reading>,
}
