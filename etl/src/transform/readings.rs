//! The rows of a clock's file, or of a table of punches or intervals.

use chrono::{Days, NaiveDate};
use ponto_attendance::{Reading, Time};
use ponto_sql::Unmatched;
use ponto_text::{Result, Text, fail, text};

use super::{
    Dates, Fault, Roster,
    afd::Afd,
    batch::{Batch, OfPersonDay, in_batches},
    cells, each_row, moments,
    strays::Strays,
};
use crate::{
    extract::{FileKind, Row, WHO},
    set_aside::SetAside,
};

#[derive(Clone, Copy)]
pub(crate) struct ReadingRow {
    pub(crate) line: u32,
    /// An index into the roster's people.
    pub(crate) person: u32,
    pub(crate) date: NaiveDate,
    pub(crate) reading: Reading,
}

impl OfPersonDay for ReadingRow {
    fn person_and_date(&self) -> (u32, NaiveDate) {
        (self.person, self.date)
    }
}

/// Gives how many records were no punches, and what the user should know of the file.
pub(crate) fn readings(
    file: u32,
    dates: &Dates,
    roster: &mut Roster,
    set_aside: &mut SetAside,
    hand_over: impl FnMut(Batch<ReadingRow>) -> bool,
) -> Result<(u32, Vec<Text>)> {
    let (input, mut strays) = (set_aside.input, Strays::default());
    let (mut afd, mut others, is_badge) = (Afd::default(), 0, input.header.mapping.is_by_badge());
    let has_a_zone = roster.people.first().is_some_and(|person| person.rules.timezone.is_some());
    in_batches(input.chunks()?, hand_over, |chunk, batch| {
        let read: Vec<Result<_, Fault>> = if input.header.kind == FileKind::Afd {
            afd.survey(chunk);
            chunk.rows().map(|row| Ok(afd.read(row, file)?.map(|(who, date, it)| (who.into(), date, it)))).collect()
        } else {
            let read = |row| moments::reading(row, input, dates, file).map(|(date, it)| Some((names(row), date, it)));
            chunk.rows().map(read).collect()
        };
        strays.count(read.iter().flatten().flatten().map(|(_, date, _)| *date), true);
        each_row(chunk, set_aside, |row| {
            let Some((names, date, reading)) = read[row.index].as_ref().map_err(Fault::clone)? else {
                others += 1;
                return Ok(());
            };
            let (date, reading) = on_its_own_date(*date, *reading);
            strays.check(date)?;
            if reading.utc_offset == Some(0) && !has_a_zone {
                return Err(fail!(InvalidFile, file_needs_timezone, path = &input.path, line = row.line()).into());
            }
            if names.is_empty() {
                return Err(text!(row_names_nobody).into());
            }
            let person = roster.find_by_names(names, is_badge, date).inspect_err(|_| {
                batch.unmatched.push(Unmatched { names: names.to_string(), is_badge, date, reading });
            })?;
            batch.rows.push(ReadingRow { line: row.line(), person, date, reading });
            Ok(())
        })
    })?;
    Ok((others, afd.notices()))
}

/// The cells that name the person, with a tab between them.
fn names<'a>(row: Row<'a>) -> std::borrow::Cow<'a, str> {
    let mut cells = WHO.iter().map(|column| row.cell(column)).filter(|cell| !cells::is_blank(cell));
    let first = cells.next().unwrap_or_default().into();
    cells.fold(first, |names, cell| format!("{names}\t{cell}").into())
}

/// 24:00 is the next date's midnight.
fn on_its_own_date(date: NaiveDate, reading: Reading) -> (NaiveDate, Reading) {
    match reading.time.0 {
        Time::DAY => (
            date + Days::new(1),
            Reading { time: Time(0), end: reading.end.map(|end| Time(end.0 - Time::DAY)), ..reading },
        ),
        _ => (date, reading),
    }
}
