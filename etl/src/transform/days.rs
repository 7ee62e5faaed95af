//! The rows of a `batidas` file.

use chrono::NaiveDate;
use ponto_attendance::{Punch, Punches, Slot, Time};
use ponto_text::{Result, Text, text};

use super::{
    Dates, Roster,
    batch::{Batch, OfPersonDay, in_batches},
    cells, each_row,
    roster::unknown_id,
    strays::Strays,
};
use crate::{extract::Chunks, set_aside::SetAside};

#[derive(Clone, Copy)]
pub(crate) struct DayRow {
    pub(crate) line: u32,
    /// An index into the roster's people.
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

impl OfPersonDay for DayRow {
    fn person_and_date(&self) -> (u32, NaiveDate) {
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
            let date = written_dates[row.index].map_or_else(|| dates.required(row, "data"), Ok)?;
            strays.check(date)?;
            let person = joined[row.index].ok_or_else(|| unknown_id(row))?;
            let times = times(columns.map(|column| row.cell_in(column)))?;
            batch.rows.push(DayRow { line: row.line(), person, date, times });
            Ok(())
        })
    })
}

/// A time earlier than the one before it is on the next day.
fn times(written: [&str; 4]) -> Result<[Option<Time>; 4], Text> {
    let mut times = [None; 4];
    let (mut first, mut last) = (None, Time(0));
    for ((time, cell), slot) in times.iter_mut().zip(written).zip(Slot::ALL) {
        let Some(on_the_clock) = cells::time(cell, slot.name())? else { continue };
        if on_the_clock == Time(0) && first.is_some() && last.on_the_clock() == Time(0) {
            return Err(text!(row_two_midnights));
        }
        last = on_the_clock.following(last);
        if last.0 - first.get_or_insert(last).0 > Time::DAY {
            return Err(text!(row_times_out_of_order, column = slot.name(), time = last));
        }
        *time = Some(last);
    }
    Ok(times)
}
