//! Texts, ids and times, as people and spreadsheets write them.

use ponto_attendance::Time;
use ponto_error::quoted;
use unicode_normalization::UnicodeNormalization;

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
pub(super) fn text(row: Row, column: &str) -> Result<String, String> {
    let cell = row.cell(column);
    if cell.contains(char::REPLACEMENT_CHARACTER) {
        return Err(format!("{column} {} has a damaged character. Save the file again as CSV UTF-8.", quoted(cell)));
    }
    let words = cell.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    Ok(words.collect::<Vec<_>>().join(" ").nfc().collect())
}

pub(super) fn required_text(row: Row, column: &str) -> Result<String, String> {
    Some(text(row, column)?).filter(|text| !text.is_empty()).ok_or_else(|| empty(column))
}

pub(super) fn optional_text(row: Row, column: &str) -> Result<Option<String>, String> {
    Ok(Some(text(row, column)?).filter(|text| !is_blank(text)))
}

pub(super) fn empty(column: &str) -> String {
    format!("{column} is empty.")
}

/// An id is any text, less what a spreadsheet adds: `="007"` and `'007` to keep zeros, and `7.0` for a number.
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

pub(super) fn time(cell: &str, column: &str) -> Result<Option<Time>, String> {
    // Nearly every cell is HH:MM.
    if let [tens @ b'0'..=b'2', hours @ b'0'..=b'9', b':', sixths @ b'0'..=b'5', minutes @ b'0'..=b'9'] =
        *cell.as_bytes()
        && let hour @ ..24 = u32::from((tens - b'0') * 10 + hours - b'0')
    {
        return Ok(Some(Time::at(hour, u32::from((sixths - b'0') * 10 + minutes - b'0'))));
    }
    if is_blank(cell) {
        return Ok(None);
    }
    any_time(cell).map(Some).ok_or_else(|| format!("{column} {} is not a time of day, such as 09:05.", quoted(cell)))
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
    let number = |part: &str, least_digits: usize| -> Option<u32> {
        ((least_digits..=2).contains(&part.len()) && !part.starts_with('+')).then(|| part.parse().ok())?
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
