//! The rows of a `batidas` file.

use chrono::NaiveDate;
use ponto_attendance::{Punch, Punches, Slot, Time};
use ponto_error::Result;

use super::{
    Dates, Roster,
    batch::{Batch, Placed, in_batches},
    cells, each_row,
    strays::Strays,
};
use crate::{extract::Chunks, set_aside::SetAside};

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
        self.times.iter().zip(Slot::ALL).filter_map(|(time, slot)| Some(Punch::new((*time)?, Some(slot)))).collect()
    }
}

impl Placed for DayRow {
    fn place(&self) -> (u32, NaiveDate) {
        (self.person, self.date)
    }
}

pub(crate) fn days(
    chunks: Chunks,
    dates: &Dates,
    roster: &Roster,
    set_aside: &mut SetAside,
    hand_over: impl FnMut(Batch<DayRow>) -> bool,
) -> Result<()> {
    let mut strays = Strays::default();
    in_batches(chunks, hand_over, |chunk, batch| {
        let (joined, columns) = (roster.join(chunk)?, Slot::ALL.map(|slot| chunk.column(slot.name())));
        let written_dates: Vec<_> = chunk.rows().map(|row| dates.required(row, "data").ok()).collect();
        strays.count(written_dates.iter().flatten().copied(), false);
        each_row(chunk, set_aside, |row| {
            let date = written_dates[row.place].map_or_else(|| dates.required(row, "data"), Ok)?;
            strays.check(date)?;
            let (person, times) = (joined.person(row)?, times(columns.map(|column| row.cell_in(column)))?);
            batch.rows.push(DayRow { line: row.line(), person, date, times });
            Ok(())
        })
    })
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
