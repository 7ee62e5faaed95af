//! The rows of a clock's file, or of a table of punches or intervals.

use chrono::{Days, NaiveDate};
use ponto_attendance::{Person, Reading, Time};
use ponto_error::Result;
use ponto_sql::Unmatched;

use super::{
    Dates, Directory, Fault,
    afd::Afd,
    batch::{Batch, Placed, in_batches},
    cells, each_row, moments,
    strays::Strays,
};
use crate::{
    extract::{Kind, Row, WHO, invalid},
    set_aside::SetAside,
};

#[derive(Clone, Copy)]
pub(crate) struct ReadingRow {
    pub(crate) line: u32,
    /// A place among the people.
    pub(crate) person: u32,
    pub(crate) date: NaiveDate,
    pub(crate) reading: Reading,
}

impl Placed for ReadingRow {
    fn place(&self) -> (u32, NaiveDate) {
        (self.person, self.date)
    }
}

/// Gives how many records were no punches, and what the user should know of the file.
pub(crate) fn readings(
    file: u32,
    dates: &Dates,
    people: &[Person],
    set_aside: &mut SetAside,
    hand_over: impl FnMut(Batch<ReadingRow>) -> bool,
) -> Result<(u32, Vec<String>)> {
    let (input, mut directory, mut strays) = (set_aside.input, Directory::new(people), Strays::default());
    let (mut afd, mut others, is_badge) = (Afd::default(), 0, input.header.mapping.is_by_badge());
    let has_a_zone = people.first().is_some_and(|person| person.rules.timezone.is_some());
    in_batches(input.chunks()?, hand_over, |chunk, batch| {
        let read: Vec<Result<_, Fault>> = if input.header.kind == Kind::Afd {
            afd.survey(chunk);
            chunk.rows().map(|row| Ok(afd.read(row, file)?.map(|(who, date, it)| (who.into(), date, it)))).collect()
        } else {
            let read = |row| moments::reading(row, input, dates, file).map(|(date, it)| Some((names(row), date, it)));
            chunk.rows().map(read).collect()
        };
        strays.count(read.iter().flatten().flatten().map(|(_, date, _)| *date), true);
        each_row(chunk, set_aside, |row| {
            let Some((names, date, reading)) = read[row.place].as_ref().map_err(Fault::clone)? else {
                others += 1;
                return Ok(());
            };
            let (date, reading) = on_its_own_date(*date, *reading);
            strays.check(date)?;
            if reading.utc_offset == Some(0) && !has_a_zone {
                let hint = "Set timezone under [company] in the data folder's ponto.toml.";
                return Err(invalid(&input.path, &format!("has times in UTC (line {})", row.line()), hint).into());
            }
            if names.is_empty() {
                return Err("It names nobody.".to_owned().into());
            }
            let person = directory.find(names, is_badge, date).inspect_err(|_| {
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
