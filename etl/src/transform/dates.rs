//! Dates, as people and spreadsheets write them.

use std::sync::OnceLock;

use chrono::{Datelike, Days, NaiveDate};
use ponto_attendance::{Time, fold};
use ponto_text::{Result, fail, quoted, text};

use super::{
    Fault,
    cells::{any_time, date_and_time, digits, empty, is_blank, two_digits},
};
use crate::extract::{DateOrder, Input, Row};

const DATE_COLUMNS: [&str; 12] = [
    "data",
    "inicio",
    "fim",
    "admissao",
    "demissao",
    "vigencia",
    "vencimento",
    "date",
    "time",
    "start",
    "end_date",
    "end",
];
pub(super) const YEARS: std::ops::RangeInclusive<i32> = 1950..=2099;
const MONTHS: [&str; 12] = [
    "jan january janeiro",
    "feb february fev fevereiro",
    "mar march marco",
    "apr april abr abril",
    "may mai maio",
    "jun june junho",
    "jul july julho",
    "aug august ago agosto",
    "sep sept september set setembro",
    "oct october out outubro",
    "nov november novembro",
    "dec december dez dezembro",
];

enum Written {
    Plain(NaiveDate),
    /// The year is last, after two numbers.
    YearLast {
        first: u32,
        second: u32,
        year: i32,
    },
}

/// Reads one file's dates.
pub(crate) struct Dates<'a> {
    /// Nothing, for values that were typed.
    input: Option<&'a Input>,
    setting: Option<DateOrder>,
    /// Looked for when a date first needs it.
    order: OnceLock<Result<Option<DateOrder>>>,
}

impl<'a> Dates<'a> {
    pub(crate) fn new(input: &'a Input, setting: Option<DateOrder>) -> Self {
        Self { input: Some(input), ..Self::typed(input.header.mapping.date_order.or(setting)) }
    }

    pub(super) fn typed(setting: Option<DateOrder>) -> Self {
        Self { input: None, setting, order: OnceLock::new() }
    }

    pub(super) fn required(&self, row: Row, column: &str) -> Result<NaiveDate, Fault> {
        self.optional(row, column)?.ok_or_else(|| empty(column).into())
    }

    pub(super) fn optional(&self, row: Row, column: &str) -> Result<Option<NaiveDate>, Fault> {
        self.read(row, column, row.cell(column))
    }

    /// `cell` is the column's, or the part of it that is a date.
    #[inline]
    pub(super) fn read(&self, row: Row, column: &str, cell: &str) -> Result<Option<NaiveDate>, Fault> {
        let date = match written(cell) {
            None if is_blank(cell) => return Ok(None),
            None => None,
            Some(Written::Plain(date)) => Some(date),
            Some(Written::YearLast { first, second, year }) => {
                let (day_first, month_first) =
                    (NaiveDate::from_ymd_opt(year, second, first), NaiveDate::from_ymd_opt(year, first, second));
                match self.order.get_or_init(|| self.order_shown()).clone()? {
                    Some(DateOrder::MonthFirst) => month_first,
                    None if day_first != month_first => return Err(self.ambiguous(row, column, cell)),
                    Some(DateOrder::DayFirst) | None => day_first,
                }
            }
        };
        match date {
            Some(date) if YEARS.contains(&date.year()) => Ok(Some(date)),
            Some(_) => {
                let (first, last) = YEARS.into_inner();
                Err(text!(row_year_out_of_range, column, cell = quoted(cell), first, last).into())
            }
            None => Err(text!(row_not_a_date, column, cell = quoted(cell)).into()),
        }
    }

    /// The order, if the file had to show it.
    pub(crate) fn inferred_order(&self) -> Option<DateOrder> {
        self.order.get()?.clone().ok()?.filter(|order| Some(*order) != self.setting)
    }

    /// Only a day over 12 shows the order. The first block with any decides, by its majority: one may be a slip.
    /// It takes a few to overrule the setting, which may have been made for another system's files.
    fn order_shown(&self) -> Result<Option<DateOrder>> {
        for block in self.input.map(Input::blocks).transpose()?.into_iter().flatten() {
            let mut votes = 0;
            block?.each_row(|row, _| {
                for date in DATE_COLUMNS.into_iter().filter_map(|column| written(date_and_time(row.cell(column)).0)) {
                    votes += match date {
                        Written::YearLast { first: 13..=31, second: 1..=12, .. } => 1,
                        Written::YearLast { first: 1..=12, second: 13..=31, .. } => -1,
                        _ => 0,
                    };
                }
                Ok(())
            })?;
            match votes {
                -2..=2 if self.setting.is_some() => return Ok(self.setting),
                0 => {}
                1.. => return Ok(Some(DateOrder::DayFirst)),
                _ => return Ok(Some(DateOrder::MonthFirst)),
            }
        }
        Ok(self.setting)
    }

    fn ambiguous(&self, row: Row, column: &str, cell: &str) -> Fault {
        match self.input {
            Some(Input { path, .. }) => {
                fail!(InvalidFile, file_date_order_unknown, path, cell = quoted(cell), line = row.line).into()
            }
            None => text!(row_not_a_date, column, cell = quoted(cell)).into(),
        }
    }
}

/// For a row that ends before it starts. Each date comes with its column.
pub(super) fn out_of_order((start_column, start): (&str, NaiveDate), (end_column, end): (&str, NaiveDate)) -> Fault {
    text!(row_dates_out_of_order, start_column, start, end_column, end).into()
}

#[inline]
fn written(cell: &str) -> Option<Written> {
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
    let parts: Vec<&str> =
        folded.split(['-', '/', '.', ',', ' ']).filter(|part| !part.is_empty() && *part != "de").collect();
    let month = |name: &str| {
        MONTHS.iter().zip(1..).find(|(names, _)| names.split(' ').any(|known| known == name)).map(|it| it.1)
    };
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
            _ if last.len() == 2 && folded.contains('-') => None,
            _ => {
                Some(Written::YearLast { first: first.parse().ok()?, second: second.parse().ok()?, year: year(last)? })
            }
        },
        _ => None,
    }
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
