//! Punches, in bounded batches and in the store's order.

use chrono::{Datelike, NaiveDate};
use polars::prelude::{ChunkSort, Int64Chunked, SortOptions};
use ponto_attendance::Month;
use ponto_sql::Unmatched;
use ponto_text::Result;

use crate::extract::{Chunk, Chunks};

/// How many rows are sorted and written together.
const BATCH_ROWS: usize = 400_000;

/// A row that is about one person and one date.
pub(crate) trait OfPersonDay: Copy + Send {
    /// The person's index among the people, and the calendar date.
    fn person_and_date(&self) -> (u32, NaiveDate);
}

pub(crate) struct Batch<T> {
    pub(crate) rows: Vec<T>,
    pub(crate) unmatched: Vec<Unmatched>,
    /// How much of the file they took.
    pub(crate) bytes: u64,
}

/// Hands over batches until the file ends, or `hand_over` says that nobody is taking them.
pub(super) fn in_batches<T: OfPersonDay>(
    chunks: Chunks,
    mut hand_over: impl FnMut(Batch<T>) -> bool,
    mut fill: impl FnMut(&Chunk, &mut Batch<T>) -> Result<()>,
) -> Result<()> {
    let mut batch = Batch { rows: Vec::new(), unmatched: Vec::new(), bytes: 0 };
    let mut finish = |batch: &mut Batch<T>| {
        let (rows, unmatched) = (sorted(&batch.rows), std::mem::take(&mut batch.unmatched));
        batch.rows.clear();
        hand_over(Batch { rows, unmatched, bytes: std::mem::take(&mut batch.bytes) })
    };
    for chunk in chunks {
        let chunk = chunk?;
        fill(&chunk, &mut batch)?;
        batch.bytes += chunk.bytes;
        if batch.rows.len() + batch.unmatched.len() >= BATCH_ROWS && !finish(&mut batch) {
            return Ok(());
        }
    }
    finish(&mut batch);
    Ok(())
}

/// By month, person and day; rows for the same day stay in the file's order.
pub(crate) fn sorted<T: OfPersonDay>(rows: &[T]) -> Vec<T> {
    let key = |(person, date): (u32, NaiveDate)| {
        i64::from(Month::of(date).0) << 40 | i64::from(person) << 8 | i64::from(date.day())
    };
    let keys = Int64Chunked::from_vec("key".into(), rows.iter().map(|row| key(row.person_and_date())).collect());
    let order = keys.arg_sort(SortOptions::default().with_maintain_order(true).with_multithreaded(false));
    order.into_no_null_iter().map(|index| rows[index as usize]).collect()
}
