//! The punch or the interval on a row of a table, whose date and time may share a cell.

use std::borrow::Cow;

use chrono::{Days, NaiveDate, Timelike};
use ponto_attendance::{Direction, Entry, Reading, Time};
use ponto_text::{Text, quoted, text};

use super::{Dates, Fault, cells, lines::Punch};
use crate::{
    extract::{Input, Row, heading_key},
    notation,
};

struct Moment {
    date: Option<NaiveDate>,
    time: Time,
    utc_offset: Option<i16>,
}

/// In minutes, from `-03:00`, `-0300` or `+01`.
pub(super) fn utc_offset(text: &[u8]) -> Option<i16> {
    let (sign, hours, minutes) = match text {
        [sign @ (b'-' | b'+'), hours @ ..] if hours.len() == 2 => (sign, hours, &b"0"[..]),
        [sign @ (b'-' | b'+'), _, _, b':', minutes @ ..] | [sign @ (b'-' | b'+'), _, _, minutes @ ..] => {
            (sign, &text[1..3], minutes)
        }
        _ => return None,
    };
    let (hours, minutes) = (notation::digits(hours)?, notation::digits(minutes)?);
    (hours <= 14 && minutes < 60).then(|| if *sign == b'-' { -1 } else { 1 } * (hours * 60 + minutes) as i16)
}

pub(super) fn punch<'a>(tag: Cow<'a, str>, row: Row, input: &Input, dates: &Dates) -> Result<Punch<'a>, Fault> {
    let column = if input.header.index_of("time").is_some() { "time" } else { "start" };
    let start = moment(row, column, "date", input, dates)?;
    let (column, start, end) = match (start, moment(row, "end", "end_date", input, dates)?) {
        (Some(start), end) => (column, start, end),
        (None, Some(end)) => ("end", Moment { date: end.date.or(dates.optional(row, "date")?), ..end }, None),
        // A report with a row for each day has one for a day with no punch.
        (None, None) => {
            let date =
                dates.optional(row, "date")?.filter(|_| column == "start").ok_or_else(|| cells::empty(column))?;
            let is_off = ["start", "end"].into_iter().any(|column| notation::is_day_off(row.cell(column)));
            return Ok(Punch::new(tag, date, if is_off { Entry::DayOff } else { Entry::Card([None; 4]) }));
        }
    };
    let date = start.date.ok_or_else(|| text!(row_time_without_date, column, cell = quoted(row.cell(column))))?;
    let utc_offset = start.utc_offset.or(input.header.mapping.utc.then_some(0));
    let (direction, end) =
        (direction(row.cell("direction")).filter(|_| end.is_none()), end.map(|end| end.after(&start, date)));
    // 24:00 is the next date's midnight.
    let (date, passed) = if start.time.0 == Time::DAY { (date + Days::new(1), Time::DAY) } else { (date, 0) };
    let (time, end) = (Time(start.time.0 - passed), end.map(|end| Time(end.0 - passed)));
    let (reading, gap) =
        net_of(Reading { time, end, utc_offset, direction, file: 0 }, row.cell("duration"), row.cell("break"))?;
    Ok(Punch { more: Vec::from_iter(gap.map(Entry::Reading)), ..Punch::at(tag, (date, reading)) })
}

impl Moment {
    /// From the midnight that starts `date`, and on the start's own clock, should the offset change on the way.
    fn after(&self, start: &Self, date: NaiveDate) -> Time {
        let change = start.utc_offset.zip(self.utc_offset).map_or(0, |(first, last)| i32::from(first - last));
        let time = Time(self.time.0 + 60 * change);
        let on_its_date = |last: NaiveDate| Time(time.0 + (last - date).num_days().clamp(-2, 2) as i32 * Time::DAY);
        self.date.map_or(time.following(start.time), on_its_date)
    }
}

/// An interval whose stated length is shorter had a break, which is taken to be in its middle. One whose length is negative is a break.
fn net_of(reading: Reading, duration: &str, pause: &str) -> Result<(Reading, Option<Reading>), Text> {
    /// A length may lack this many minutes for its seconds alone.
    const ROUNDING: i32 = 1;
    let Some(end) = reading.end else { return Ok((reading, None)) };
    let (seconds, length) = (end.0 - reading.time.0, duration.trim_start_matches(['-', '−']));
    // A bare number is in the largest unit that fits.
    let in_any_unit = |number: i32| {
        [number.saturating_mul(60), number].into_iter().find(|it| *it <= seconds / 60 + 15).unwrap_or(number / 60)
    };
    let stated = notation::digits(length.as_bytes()).map(in_any_unit).or_else(|| notation::hours(length));
    if seconds < 0 {
        return Err(text!(row_ends_before_start));
    }
    if seconds > Time::DAY || stated.is_some_and(|minutes| minutes >= 24 * 60 && seconds < Time::DAY) {
        return Err(text!(row_over_a_day));
    }
    let gap = |from: i32, minutes: i32| {
        let time = Time(reading.time.0 + 60 * from);
        Reading { time, end: Some(Time(time.0 + 60 * minutes)), direction: Some(Direction::Out), ..reading }
    };
    Ok(match stated {
        Some(minutes @ 1..) if length != duration => (gap(0, minutes), None),
        // It is likelier in some other unit, such as a spreadsheet's part of a day.
        Some(minutes @ 1..) if 8 * minutes < seconds / 60 => {
            return Err(text!(row_duration_too_short, cell = quoted(duration)));
        }
        Some(minutes @ 1..) if seconds / 60 - minutes > ROUNDING => {
            (reading, Some(gap(minutes / 2, seconds / 60 - minutes)))
        }
        Some(1..) => (reading, None),
        _ => {
            let (from, minutes) = break_in(reading.time, seconds / 60, pause)?;
            (reading, (minutes > 0).then(|| gap(from, minutes)))
        }
    })
}

/// How many minutes into an interval its break starts, and its length. The cell has a length, or the break's two ends.
fn break_in(start: Time, span: i32, cell: &str) -> Result<(i32, i32), Text> {
    const MOST_IN_HOURS: i32 = 3;
    let since_start = |time| notation::marked_time(time).map(|time| (time.following(start).0 - start.0) / 60);
    let found = match Vec::from_iter(notation::split_times(cell))[..] {
        _ if notation::is_blank(cell) => return Ok((0, 0)),
        [from, to] => since_start(from).zip(since_start(to)).map(|(from, to)| (from, to - from)),
        _ => {
            let minutes =
                notation::digits(cell.as_bytes()).filter(|it| *it > MOST_IN_HOURS).or_else(|| notation::hours(cell));
            minutes.map(|minutes| ((span - minutes) / 2, minutes))
        }
    };
    let is_within = |&(from, minutes): &(i32, i32)| minutes == 0 || (minutes > 0 && from > 0 && from + minutes < span);
    found.filter(is_within).ok_or_else(|| text!(row_not_a_break, cell = quoted(cell)))
}

/// A gate logs those whom it turned away too, and software the punches that it disregarded.
pub(super) fn is_void(row: Row) -> bool {
    const WORDS: [&str; 9] =
        ["negad", "recusad", "bloquead", "naoautoriz", "desconsider", "denied", "denegad", "fail", "unauthoriz"];
    let says_so = |cell: &str| {
        (cell.len() > 3).then(|| heading_key(cell)).is_some_and(|key| WORDS.iter().any(|word| key.contains(word)))
    };
    says_so(row.cell("outcome")) || says_so(row.cell("direction"))
}

/// Any other word, such as "Original", says nothing of it.
pub(super) fn direction(cell: &str) -> Option<Direction> {
    match heading_key(cell).as_str() {
        "in" | "i" | "checkin" | "clockin" | "e" | "entrada" | "kommen" | "cin" | "breakin" => Some(Direction::In),
        "out" | "o" | "checkout" | "clockout" | "s" | "saida" | "salida" | "gehen" | "cout" | "breakout" | "fuera"
        | "aus" => Some(Direction::Out),
        _ => None,
    }
}

/// Nothing, for an empty cell.
fn moment(row: Row, column: &str, date_column: &str, input: &Input, dates: &Dates) -> Result<Option<Moment>, Fault> {
    let cell = row.cell(column);
    if notation::is_no_punch(cell) {
        return Ok(None);
    }
    let counted =
        notation::unix_time(cell).map(|at| (at, Some(0))).or_else(|| notation::serial_time(cell).map(|at| (at, None)));
    if let Some((at, utc_offset)) = counted {
        return Ok(Some(Moment {
            date: Some(at.date()),
            time: Time(at.num_seconds_from_midnight() as i32),
            utc_offset,
        }));
    }
    let (date, time) = match notation::date_and_time(cell) {
        // A workbook's midnight looks like a date.
        (date, "") if input.is_sheet && date.len() == 10 => (date, "00:00"),
        (time, "") => ("", time),
        ("1d", time) => ("", time),
        both => both,
    };
    let (time, utc_offset) = match (time.strip_suffix('Z').or(time.strip_suffix("UTC")), time.rfind(['+', '-'])) {
        (Some(time), _) => (time, Some(0)),
        (_, Some(sign)) => {
            utc_offset(&time.as_bytes()[sign..]).map_or((time, None), |offset| (&time[..sign], Some(offset)))
        }
        _ => (time, None),
    };
    let time = cells::time(time.trim(), column)?.ok_or_else(|| cells::empty(column))?;
    let date = if date.is_empty() { dates.optional(row, date_column)? } else { dates.read(row, column, date)? };
    Ok(Some(Moment { date, time, utc_offset }))
}
