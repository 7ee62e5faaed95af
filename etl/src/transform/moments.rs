//! The punch or the interval on a row of a table, whose date and time may share a cell.

use chrono::NaiveDate;
use ponto_attendance::{Direction, Reading, Time};
use ponto_text::{quoted, text};

use super::{Dates, Fault, cells};
use crate::extract::{Input, Row, heading_key};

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
    let (hours, minutes) = (cells::digits(hours)?, cells::digits(minutes)?);
    (hours <= 14 && minutes < 60).then(|| if *sign == b'-' { -1 } else { 1 } * (hours * 60 + minutes) as i16)
}

/// The calendar date on which it starts, and the reading.
pub(super) fn reading(row: Row, input: &Input, dates: &Dates) -> Result<(NaiveDate, Reading), Fault> {
    let column = if input.header.index_of("time").is_some() { "time" } else { "start" };
    let start = moment(row, column, "date", input, dates)?.ok_or_else(|| cells::empty(column))?;
    let date = start.date.ok_or_else(|| text!(row_time_without_date, column, cell = quoted(row.cell(column))))?;
    let mut end = None;
    if let Some(Moment { date: last_date, time, utc_offset }) = moment(row, "end", "end_date", input, dates)? {
        // On the start's own clock, should the offset change on the way.
        let time =
            Time(time.0 + 60 * start.utc_offset.zip(utc_offset).map_or(0, |(first, last)| i32::from(first - last)));
        let on_its_date = |last: NaiveDate| Time(time.0 + (last - date).num_days().clamp(-2, 2) as i32 * Time::DAY);
        let time = last_date.map_or(time.following(start.time), on_its_date);
        let duration = row.cell("duration");
        let stated = cells::length_of_time(duration).or(cells::digits(duration.as_bytes()).map(|seconds| seconds / 60));
        if time < start.time {
            return Err(text!(row_ends_before_start).into());
        }
        if time.0 - start.time.0 > Time::DAY
            || stated.is_some_and(|minutes| minutes >= 24 * 60 && time.0 - start.time.0 < Time::DAY)
        {
            return Err(text!(row_over_a_day).into());
        }
        end = Some(time);
    }
    let utc_offset = start.utc_offset.or(input.header.mapping.utc.then_some(0));
    Ok((date, Reading { time: start.time, end, utc_offset, direction: direction(row.cell("direction")), file: 0 }))
}

/// Any other word, such as "Original", says nothing of it.
fn direction(cell: &str) -> Option<Direction> {
    match heading_key(cell).as_str() {
        "in" | "i" | "checkin" | "clockin" | "e" | "entrada" | "kommen" => Some(Direction::In),
        "out" | "o" | "checkout" | "clockout" | "s" | "saida" | "salida" | "gehen" => Some(Direction::Out),
        _ => None,
    }
}

/// Nothing, for an empty cell.
fn moment(row: Row, column: &str, date_column: &str, input: &Input, dates: &Dates) -> Result<Option<Moment>, Fault> {
    let cell = row.cell(column);
    if cells::is_blank(cell) {
        return Ok(None);
    }
    let (date, time) = match cells::date_and_time(cell) {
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
