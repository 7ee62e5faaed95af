//! The rows of a `batidas` file.

use chrono::{Datelike, NaiveDate};
use polars::prelude::{ChunkSort, Int64Chunked, SortOptions};
use ponto_attendance::{Month, Punch, Punches, Slot, Time};
use ponto_error::Result;

use super::{Dates, Roster, cells, each_row};
use crate::{extract::Chunks, set_aside::SetAside};

/// How many rows are sorted and written together.
const BATCH_ROWS: usize = 400_000;

#[derive(Clone, Copy)]
pub(crate) struct DayRow {
    pub(crate) line: u32,
    /// A place in the roster.
    pub(crate) person: u32,
    pub(crate) date: NaiveDate,
    times: [Option<Time>; 4],
}

impl DayRow {
    pub(crate) fn punches(&self) -> Punches {
        self.times
            .iter()
            .zip(Slot::ALL)
            .filter_map(|(time, slot)| Some(Punch { time: (*time)?, slot: Some(slot) }))
            .collect()
    }
}

/// Rows in the store's order, and the bytes of the file that they took.
pub(crate) type Batch = (Vec<DayRow>, u64);

/// Hands over batches until the file ends, or `hand_over` says that nobody is taking them.
pub(crate) fn days(
    chunks: Chunks,
    dates: &Dates,
    roster: &Roster,
    set_aside: &mut SetAside,
    mut hand_over: impl FnMut(Batch) -> bool,
) -> Result<()> {
    let (mut rows, mut bytes) = (Vec::new(), 0);
    for chunk in chunks {
        let chunk = chunk?;
        let (joined, columns) = (roster.join(&chunk)?, Slot::ALL.map(|slot| chunk.column(slot.name())));
        each_row(&chunk, set_aside, |row| {
            rows.push(DayRow {
                line: row.line(),
                person: joined.person(row)?,
                date: dates.required(row, "data")?,
                times: times(columns.map(|column| row.cell_in(column)))?,
            });
            Ok(())
        })?;
        bytes += chunk.bytes;
        if rows.len() >= BATCH_ROWS {
            if !hand_over((sorted(&rows), std::mem::take(&mut bytes))) {
                return Ok(());
            }
            rows.clear();
        }
    }
    hand_over((sorted(&rows), bytes));
    Ok(())
}

/// A time earlier than the one before it is on the next day.
fn times(written: [&str; 4]) -> Result<[Option<Time>; 4], String> {
    let mut times = [None; 4];
    let (mut first, mut last) = (None, Time(0));
    for ((time, cell), slot) in times.iter_mut().zip(written).zip(Slot::ALL) {
        let Some(on_the_clock) = cells::time(cell, slot.name())? else { continue };
        last = on_the_clock.following(last);
        if last.0 - first.get_or_insert(last).0 > Time::DAY {
            return Err(format!(
                "The times are out of order: {} {last} would be over 24 hours after the first.",
                slot.name()
            ));
        }
        *time = Some(last);
    }
    Ok(times)
}

/// By month, person and day; rows for the same day stay in the file's order.
fn sorted(rows: &[DayRow]) -> Vec<DayRow> {
    let key =
        |row: &DayRow| i64::from(Month::of(row.date).0) << 40 | i64::from(row.person) << 8 | i64::from(row.date.day());
    let keys = Int64Chunked::from_vec("key".into(), rows.iter().map(key).collect());
    let order = keys.arg_sort(SortOptions::default().with_maintain_order(true).with_multithreaded(false));
    order.into_no_null_iter().map(|place| rows[place as usize]).collect()
}
