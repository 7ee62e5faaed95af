//! The rows of a `batidas` file.

use std::collections::BTreeMap;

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
    /// So long a day is more often a 12-hour clock's 6:00 for 18:00.
    pub(crate) fn is_overlong(&self) -> bool {
        let mut times = self.times.iter().flatten();
        times.next().zip(times.last()).is_some_and(|(first, last)| last.0 - first.0 > Time::at(18, 0).0)
    }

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
    let (mut rows, mut bytes, mut rows_by_month) = (Vec::new(), 0, BTreeMap::new());
    for chunk in chunks {
        let chunk = chunk?;
        let (joined, columns) = (roster.join(&chunk)?, Slot::ALL.map(|slot| chunk.column(slot.name())));
        let written_dates: Vec<_> = chunk.rows().map(|row| dates.required(row, "data").ok()).collect();
        let stray = strays(&mut rows_by_month, written_dates.iter().flatten().copied().map(Month::of));
        each_row(&chunk, set_aside, |row| {
            let date = written_dates[row.place].map_or_else(|| dates.required(row, "data"), Ok)?;
            if stray.contains(&Month::of(date)) {
                return Err(format!("data {date} is over a year from the rest of the file. If it is right, load it in a file of its own.").into());
            }
            rows.push(DayRow {
                line: row.line(),
                person: joined.person(row)?,
                date,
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

/// Counts in a chunk's months, and gives those that hold a few rows over a year away from most of the file so far.
fn strays(rows_by_month: &mut BTreeMap<Month, usize>, months: impl Iterator<Item = Month>) -> Vec<Month> {
    const FEW: usize = 20;
    months.for_each(|month| *rows_by_month.entry(month).or_default() += 1);
    let counts = Vec::from_iter(rows_by_month.clone());
    let runs = || {
        counts.chunk_by(|a, b| b.0.0 - a.0.0 <= 12).map(|run| (run.iter().map(|(_, rows)| rows).sum::<usize>(), run))
    };
    let most = runs().map(|(rows, _)| rows).max().unwrap_or(0);
    runs()
        .filter(|(rows, _)| *rows < most && *rows <= FEW.max(most / 100))
        .flat_map(|(_, run)| run)
        .map(|(month, _)| *month)
        .collect()
}

/// A time earlier than the one before it is on the next day.
fn times(written: [&str; 4]) -> Result<[Option<Time>; 4], String> {
    let mut times = [None; 4];
    let (mut first, mut last) = (None, Time(0));
    for ((time, cell), slot) in times.iter_mut().zip(written).zip(Slot::ALL) {
        let Some(on_the_clock) = cells::time(cell, slot.name())? else { continue };
        if on_the_clock == Time(0) && first.is_some() && last.on_the_clock() == Time(0) {
            return Err("Two punches in a row are 00:00. Leave a missing one empty.".to_owned());
        }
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
