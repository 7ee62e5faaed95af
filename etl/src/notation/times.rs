//! Times of day, and lengths of time.

use chrono::{DateTime, NaiveDate, NaiveDateTime, TimeDelta};
use ponto_attendance::Time;

/// Nearly every cell is HH:MM or HH:MM:SS.
#[inline]
pub(crate) fn plain_time(cell: &[u8]) -> Option<Time> {
    match *cell {
        [h1, h2, b':', m1, m2] => time_of([h1, h2], [m1, m2], *b"00"),
        [h1, h2, b':', m1, m2, b':', s1, s2] => time_of([h1, h2], [m1, m2], [s1, s2]),
        _ => None,
    }
}

/// Above 99, if they are not digits.
#[inline]
pub(crate) fn two_digits(text: [u8; 2]) -> i32 {
    let [tens, units] = text.map(|digit| i32::from(digit.wrapping_sub(b'0')));
    if tens < 10 && units < 10 { tens * 10 + units } else { 10_000 }
}

#[inline]
pub(crate) fn time_of(hour: [u8; 2], minute: [u8; 2], second: [u8; 2]) -> Option<Time> {
    match (two_digits(hour), two_digits(minute), two_digits(second)) {
        (hour @ ..24, minute @ ..60, second @ ..60) => Some(Time(Time::at(hour, minute).0 + second)),
        _ => None,
    }
}

/// Of up to nine digits, and nothing else.
#[inline]
pub(crate) fn digits(text: &[u8]) -> Option<i32> {
    let is_number = (1..=9).contains(&text.len()) && text.iter().all(u8::is_ascii_digit);
    is_number.then(|| text.iter().fold(0, |number, digit| number * 10 + i32::from(digit - b'0')))
}

/// In minutes: `12:30`, `-1h05`, `36:00:00`, or a workbook's `1d 12:00:00`.
pub(crate) fn length_of_time(cell: &str) -> Option<i32> {
    let (sign, length) = cell.strip_prefix(['-', '−']).map_or((1, cell.trim_start_matches('+')), |rest| (-1, rest));
    let (days, length) = length.split_once("d ").unwrap_or(("0", length));
    let mut parts = length.trim().trim_end_matches("min").split([':', 'h']);
    let (hours, minutes) = (parts.next()?, parts.next().map(|it| if it.is_empty() { "00" } else { it })?);
    let [days, hours, minutes] = [days, hours, minutes].map(|part| digits(part.as_bytes()).filter(|it| *it < 100_000));
    Some(sign * ((days? * 24 + hours?) * 60 + minutes.filter(|minutes| *minutes < 60)?))
}

/// In minutes, from a column that is known to hold hours: `13`, `13,5`, or a length of time.
pub(crate) fn hours(cell: &str) -> Option<i32> {
    let decimal = cell.replace(',', ".").parse::<f64>().ok().filter(|hours| hours.abs() < 100_000.0);
    decimal.map(|hours| (hours * 60.0).round() as i32).or_else(|| length_of_time(cell))
}

/// `8:05`, `08:05:30.000`, `8h05`, `8h`, `8:05 PM`; and `24:00`, the midnight that ends the day.
pub(crate) fn any_time(cell: &str) -> Option<Time> {
    let cell = cell.to_ascii_lowercase().replace("a.m.", "am").replace("p.m.", "pm");
    let (clock, half) = ["am", "pm"]
        .iter()
        .find_map(|half| Some((cell.strip_suffix(half)?, Some(*half == "pm"))))
        .unwrap_or((&cell, None));
    let clock = clock.trim().trim_end_matches("min");
    let (clock, fraction) = clock.split_once(['.', ',']).unwrap_or((clock, ""));
    let parts: Vec<&str> = clock.strip_suffix('h').unwrap_or(clock).split([':', 'h']).collect();
    let number = |part: &str, least_digits: usize| -> Option<i32> {
        ((least_digits..=2).contains(&part.len()) && !part.starts_with(['+', '-'])).then(|| part.parse().ok())?
    };
    let (hour, minute, second) = match parts[..] {
        [hour] if fraction.is_empty() && (clock.ends_with('h') || half.is_some()) => (number(hour, 1)?, 0, 0),
        [hour, minute] if fraction.is_empty() => (number(hour, 1)?, number(minute, 2)?, 0),
        [hour, minute, second] if fraction.bytes().all(|byte| byte.is_ascii_digit()) => {
            (number(hour, 1)?, number(minute, 2)?, number(second, 2)?)
        }
        _ => return None,
    };
    let hour = match half {
        None => hour,
        Some(is_afternoon) if (1..=12).contains(&hour) => hour % 12 + if is_afternoon { 12 } else { 0 },
        Some(_) => return None,
    };
    Some(Time(Time::at(hour, minute).0 + second)).filter(|time| minute < 60 && second < 60 && time.0 <= Time::DAY)
}

/// What comes before a cell's time, and the time. A cell with no time is all date.
pub(crate) fn date_and_time(cell: &str) -> (&str, &str) {
    let after_a_digit = |(at, _): &(usize, &str)| cell[..*at].ends_with(|c: char| c.is_ascii_digit());
    let Some((mark, _)) = cell.match_indices([':', 'h']).find(after_a_digit) else { return (cell, "") };
    let (date, time) = cell.split_at(cell[..mark].trim_end_matches(|c: char| c.is_ascii_digit()).len());
    (date.trim_end_matches([' ', 'T', ',', '-']), time)
}

/// As a time card prints it, with a mark of where it came from: `09:00 (C)`, `09:00*`; or as `0900`. A workbook's next day is `1d 01:00`.
pub(crate) fn marked_time(cell: &str) -> Option<Time> {
    let is_a_letter =
        |(_, mark): &(&str, &str)| matches!(mark.as_bytes(), [letter, b')'] if letter.is_ascii_alphabetic());
    let cell = cell.rsplit_once('(').filter(is_a_letter).map_or(cell, |(time, _)| time);
    if let &[h1, h2, m1 @ b'0'..=b'9', m2] = cell.as_bytes()
        && let Some(time) = time_of([h1, h2], [m1, m2], *b"00")
    {
        return Some(time);
    }
    any_time(cell.strip_prefix("1d ").unwrap_or(cell).trim_matches([' ', '*', '¨', '^']))
}

/// The times of a cell that may have several: `09:00 12:00`, `9:00 AM - 1:00 PM`.
pub(crate) fn split_times(cell: &str) -> impl Iterator<Item = &str> {
    let bytes = cell.as_bytes();
    let starts_one = move |at: &usize| {
        let digits = bytes[*at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let is_apart = b" ,;|/-".contains(&bytes[at - 1]) && !bytes[..*at].ends_with(b"1d ");
        is_apart && (1..=2).contains(&digits) && matches!(bytes.get(at + digits), Some(b':' | b'h'))
    };
    let ends = (1..bytes.len()).filter(starts_one).chain([bytes.len()]);
    ends.scan(0, |start, end| {
        Some(cell[std::mem::replace(start, end)..end].trim_end_matches([' ', ',', ';', '|', '/', '-']))
    })
}

/// In UTC, from seconds or milliseconds since 1970. Only those of 2001 to 2065 have so many digits.
pub(crate) fn unix_time(cell: &str) -> Option<NaiveDateTime> {
    let whole = cell.split_once('.').map_or(cell, |(whole, _)| whole);
    let is_one =
        matches!(whole.len(), 10 | 13) && whole.starts_with(['1', '2']) && whole.bytes().all(|it| it.is_ascii_digit());
    DateTime::from_timestamp(whole.get(..10).filter(|_| is_one)?.parse().ok()?, 0).map(|it| it.naive_utc())
}

/// A spreadsheet's own count of days, from a column that lost its format: `46188.375`.
pub(crate) fn serial_time(cell: &str) -> Option<NaiveDateTime> {
    let (days, fraction) =
        cell.split_once(['.', ',']).filter(|(days, _)| days.len() == 5 && days.starts_with(['4', '5']))?;
    let seconds = format!("0.{fraction}").parse::<f64>().ok().filter(|it| *it < 1.0)? * f64::from(Time::DAY);
    let since = TimeDelta::days(digits(days.as_bytes())?.into()) + TimeDelta::seconds(seconds.round() as i64);
    Some(NaiveDateTime::from(NaiveDate::from_ymd_opt(1899, 12, 30)?) + since)
}
