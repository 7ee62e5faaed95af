//! Texts, ids and times, as people and spreadsheets write them.

use ponto_attendance::{Time, collection::number};
use ponto_text::{Text, quoted, text};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::extract::Row;

/// What exports and typists put in a cell to say that it is empty.
pub(super) fn is_blank(cell: &str) -> bool {
    let is_word = || {
        ["null", "none", "nan", "nat", "na", "n/a", "#n/a", "#n/d", "\\n"]
            .iter()
            .any(|word| cell.eq_ignore_ascii_case(word))
    };
    !cell.starts_with(|first: char| first.is_ascii_digit())
        && (cell.chars().all(|c| "-–—:_/ ".contains(c)) || is_word())
}

/// On one line, with single spaces, and with accents composed, so that equal words are equal bytes.
pub(super) fn text(row: Row, column: &str) -> Result<String, Text> {
    let cell = row.cell(column);
    if cell.contains(char::REPLACEMENT_CHARACTER) {
        return Err(text!(row_damaged_character, column, cell = quoted(cell)));
    }
    if cell.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') && !cell.contains("  ") {
        return Ok(cell.to_owned());
    }
    let words = cell.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let line = words.collect::<Vec<_>>().join(" ");
    Ok(if is_nfc(&line) { line } else { line.nfc().collect() })
}

pub(super) fn required_text(row: Row, column: &str) -> Result<String, Text> {
    Some(text(row, column)?).filter(|text| !text.is_empty()).ok_or_else(|| empty(column))
}

pub(super) fn optional_text(row: Row, column: &str) -> Result<Option<String>, Text> {
    Ok(Some(text(row, column)?).filter(|text| !is_blank(text)))
}

pub(super) fn empty(column: &str) -> Text {
    text!(row_empty_cell, column)
}

pub(super) fn not_one_of<const N: usize>(column: &str, cell: &str, known: [&str; N]) -> Text {
    text!(row_not_one_of, column, cell = quoted(cell), known = Text::join(", ", known))
}

/// An id is any text, less what a spreadsheet adds: `="007"` and `'007` to keep zeros, and `7.0` for a number.
#[inline]
pub(super) fn id(cell: &str) -> &str {
    if cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return cell;
    }
    let cell = cell.trim();
    let cell =
        cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).or(cell.strip_prefix('\'')).unwrap_or(cell);
    let is_whole =
        |(whole, zeros): &(&str, &str)| whole.bytes().all(|byte| byte.is_ascii_digit()) && ["0", "00"].contains(zeros);
    cell.split_once(['.', ',']).filter(is_whole).map_or(cell, |(whole, _)| whole)
}

/// The id of the person whom a row of Ponto's own files is about.
pub(super) fn person(row: Row) -> Result<String, Text> {
    Some(id(row.cell("colaborador_id")).to_owned()).filter(|id| !id.is_empty()).ok_or_else(|| empty("colaborador_id"))
}

#[inline]
pub(super) fn time(cell: &str, column: &str) -> Result<Option<Time>, Text> {
    if let Some(time) = plain_time(cell.as_bytes()) {
        return Ok(Some(time));
    }
    other_time(cell, column)
}

fn other_time(cell: &str, column: &str) -> Result<Option<Time>, Text> {
    if is_blank(cell) {
        return Ok(None);
    }
    any_time(cell.strip_prefix("1d ").unwrap_or(cell))
        .map(Some)
        .ok_or_else(|| text!(row_not_a_time, column, cell = quoted(cell)))
}

/// Nearly every cell is HH:MM or HH:MM:SS.
#[inline]
fn plain_time(cell: &[u8]) -> Option<Time> {
    match *cell {
        [h1, h2, b':', m1, m2] => time_of([h1, h2], [m1, m2], *b"00"),
        [h1, h2, b':', m1, m2, b':', s1, s2] => time_of([h1, h2], [m1, m2], [s1, s2]),
        _ => None,
    }
}

/// Above 99, if they are not digits.
#[inline]
pub(super) fn two_digits(text: [u8; 2]) -> i32 {
    let [tens, units] = text.map(|digit| i32::from(digit.wrapping_sub(b'0')));
    if tens < 10 && units < 10 { tens * 10 + units } else { 10_000 }
}

#[inline]
pub(super) fn time_of(hour: [u8; 2], minute: [u8; 2], second: [u8; 2]) -> Option<Time> {
    match (two_digits(hour), two_digits(minute), two_digits(second)) {
        (hour @ ..24, minute @ ..60, second @ ..60) => Some(Time(Time::at(hour, minute).0 + second)),
        _ => None,
    }
}

/// Of up to nine digits, and nothing else.
#[inline]
pub(super) fn digits(text: &[u8]) -> Option<i32> {
    let is_number = (1..=9).contains(&text.len()) && text.iter().all(u8::is_ascii_digit);
    is_number.then(|| text.iter().fold(0, |number, digit| number * 10 + i32::from(digit - b'0')))
}

/// In minutes: `12:30`, `-1h05`, `36:00:00`, or a workbook's `1d 12:00:00`.
pub(super) fn length_of_time(cell: &str) -> Option<i32> {
    let (sign, length) = cell.strip_prefix(['-', '−']).map_or((1, cell.trim_start_matches('+')), |rest| (-1, rest));
    let (days, length) = length.split_once("d ").unwrap_or(("0", length));
    let mut parts = length.trim().trim_end_matches("min").split([':', 'h']);
    let (hours, minutes) = (parts.next()?, parts.next().map(|it| if it.is_empty() { "00" } else { it })?);
    let [days, hours, minutes] = [days, hours, minutes].map(|part| digits(part.as_bytes()).filter(|it| *it < 100_000));
    Some(sign * ((days? * 24 + hours?) * 60 + minutes.filter(|minutes| *minutes < 60)?))
}

/// In minutes, from a column that is known to hold hours: `13`, `13,5`, or a length of time.
pub(super) fn hours(cell: &str) -> Option<i32> {
    let decimal = cell.replace(',', ".").parse::<f64>().ok().filter(|hours| hours.abs() < 100_000.0);
    decimal.map(|hours| (hours * 60.0).round() as i32).or_else(|| length_of_time(cell))
}

/// A CPF or a PIS: its eleven digits, without punctuation, and with the zeros that a spreadsheet drops.
pub(super) fn document(row: Row, column: &str) -> Result<Option<String>, Text> {
    let Some(written) = optional_text(row, column)? else { return Ok(None) };
    if written.to_ascii_uppercase().contains("E+") {
        return Err(text!(row_document_lost_digits, column, cell = quoted(&written)));
    }
    Ok(Some(number(id(&written)).map_or(written.clone(), |digits| format!("{digits:0>11}"))))
}

/// `8:05`, `08:05:30.000`, `8h05`, `8h`, `8:05 PM`; and `24:00`, the midnight that ends the day.
pub(super) fn any_time(cell: &str) -> Option<Time> {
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
pub(super) fn date_and_time(cell: &str) -> (&str, &str) {
    let after_a_digit = |(at, _): &(usize, &str)| cell[..*at].ends_with(|c: char| c.is_ascii_digit());
    let Some((mark, _)) = cell.match_indices([':', 'h']).find(after_a_digit) else { return (cell, "") };
    let (date, time) = cell.split_at(cell[..mark].trim_end_matches(|c: char| c.is_ascii_digit()).len());
    (date.trim_end_matches([' ', 'T', ',', '-']), time)
}
