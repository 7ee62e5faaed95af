//! Dates, short of the order of their day and month.

use chrono::{Days, NaiveDate, Weekday};
use ponto_attendance::{Time, fold};

use super::times::{any_time, digits, two_digits};

const WEEKDAYS: [&str; 7] = [
    "mon monday seg segunda lun lunes",
    "tue tues tuesday ter terca mar martes",
    "wed wednesday qua quarta mie miercoles",
    "thu thur thurs thursday qui quinta jue jueves",
    "fri friday sex sexta vie viernes",
    "sat saturday sab sabado",
    "sun sunday dom domingo",
];
const MONTHS: [&str; 12] = [
    "jan january janeiro ene enero",
    "feb february fev fevereiro febrero",
    "mar march marco marzo",
    "apr april abr abril",
    "may mai maio mayo",
    "jun june junho junio",
    "jul july julho julio",
    "aug august ago agosto",
    "sep sept september set setembro septiembre",
    "oct october out outubro octubre",
    "nov november novembro noviembre",
    "dec december dez dezembro dic diciembre",
];

pub(crate) enum Written {
    Plain(NaiveDate),
    /// The year is last, after two numbers.
    YearLast {
        first: u32,
        second: u32,
        year: i32,
    },
}

#[inline]
pub(crate) fn written(cell: &str) -> Option<Written> {
    // Nearly every cell is YYYY-MM-DD or DD/MM/YYYY.
    let number = |columns: std::ops::Range<usize>| digits(&cell.as_bytes()[columns]);
    match cell.as_bytes() {
        [] => None,
        &[c1, c2, y1, y2, b'-', m1, m2, b'-', d1, d2] => {
            let [century, year, month, day] = [[c1, c2], [y1, y2], [m1, m2], [d1, d2]].map(two_digits);
            plain(Some(century * 100 + year).filter(|_| century.max(year) < 100)?, month as u32, day as u32)
        }
        [b'0'..=b'9', _, b'/', b'0'..=b'9', _, b'/', _, _, _, _] => {
            Some(Written::YearLast { first: number(0..2)? as u32, second: number(3..5)? as u32, year: number(6..10)? })
        }
        _ => written_otherwise(cell),
    }
}

fn written_otherwise(cell: &str) -> Option<Written> {
    let folded = fold(without_midnight(cell));
    let (parts, _) = parts_of(&folded);
    let month = month_named;
    let year = |digits: &str| match (digits.len(), digits.parse().ok()?) {
        (2, short @ ..70) => Some(2000 + short),
        (2, short) => Some(1900 + short),
        (length, year) => (length == 4).then_some(year),
    };
    match parts[..] {
        // A spreadsheet's own count of days, from a column that lost its format.
        [digits] if digits.len() == 5 => {
            NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(digits.parse().ok()?)).map(Written::Plain)
        }
        [digits] if digits.len() == 8 => {
            plain(digits[..4].parse().ok()?, digits[4..6].parse().ok()?, digits[6..].parse().ok()?)
        }
        [first, second, third] if first.len() == 4 && month(first).is_none() => {
            plain(year(first)?, month(second).or(second.parse().ok())?, third.parse().ok()?)
        }
        [first, second, last] => match (month(first), month(second)) {
            (Some(month), _) => plain(year(last)?, month, second.parse().ok()?),
            (_, Some(month)) => plain(year(last)?, month, first.parse().ok()?),
            // 26-06-15 may as well start with its year.
            _ if last.len() == 2 && folded.contains(&format!("{second}-")) => None,
            _ => {
                Some(Written::YearLast { first: first.parse().ok()?, second: second.parse().ok()?, year: year(last)? })
            }
        },
        _ => None,
    }
}

/// From 1. As for a weekday, `word` is folded.
pub(super) fn month_named(word: &str) -> Option<u32> {
    MONTHS.iter().zip(1..).find(|(names, _)| names.split(' ').any(|known| known == word)).map(|it| it.1)
}

pub(super) fn weekday_named(word: &str) -> Option<Weekday> {
    Weekday::try_from(WEEKDAYS.iter().position(|names| names.split(' ').any(|name| name == word))? as u8).ok()
}

/// By its name, or only its first letter.
pub(crate) fn could_be_weekday(cell: &str, weekday: Weekday) -> bool {
    let folded = fold(cell);
    let word = folded.split(['-', '.', ' ']).next().unwrap_or_default();
    !word.is_empty() && WEEKDAYS[weekday as usize].split(' ').any(|name| name.starts_with(word))
}

/// The weekday that a date is written with: `Seg, 15/06/2026`.
#[inline]
pub(crate) fn weekday_in(cell: &str) -> Option<Weekday> {
    if cell.len() <= 10 { None } else { parts_of(&fold(without_midnight(cell))).1 }
}

fn parts_of(folded: &str) -> (Vec<&str>, Option<Weekday>) {
    let parts = folded.split(['-', '/', '.', ',', ' ', '(', ')']).filter(|part| !["", "de", "feira"].contains(part));
    let mut parts: Vec<&str> = parts.collect();
    // Only beside a whole date, as "mar" is a month too.
    let weekday = [0, 3].into_iter().filter(|_| parts.len() == 4).find_map(|at| Some((at, weekday_named(parts[at])?)));
    parts.drain(weekday.map_or(0..0, |(at, _)| at..at + 1));
    (parts, weekday.map(|(_, weekday)| weekday))
}

fn plain(year: i32, month: u32, day: u32) -> Option<Written> {
    NaiveDate::from_ymd_opt(year, month, day).map(Written::Plain)
}

/// Spreadsheets and databases write a date with a time of 00:00.
fn without_midnight(cell: &str) -> &str {
    let before_colon = cell.split_once(':').and_then(|(before, _)| before.rfind([' ', 'T']));
    let is_midnight = |time: &str| any_time(time.trim_end_matches('Z')) == Some(Time(0));
    before_colon.filter(|end| is_midnight(&cell[end + 1..])).map_or(cell, |end| &cell[..end])
}
