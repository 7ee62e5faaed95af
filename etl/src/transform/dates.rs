//! One file's dates, and the order of their day and month.

use std::sync::OnceLock;

use chrono::{Datelike, NaiveDate};
use ponto_text::{Result, Text, fail, quoted, text};

use super::{Fault, cells::empty};
use crate::{
    extract::{DateOrder, Input, Row},
    notation::{Written, date_and_time, is_blank, weekday_in, written},
};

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
/// Reads one file's dates.
pub(crate) struct Dates<'a> {
    /// Nothing, for values that were typed.
    input: Option<&'a Input>,
    setting: Option<DateOrder>,
    /// Looked for when a date first needs it.
    order: OnceLock<Result<Option<(DateOrder, Evidence)>>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    OwnDates,
    EarlierFiles,
    Setting,
}

impl<'a> Dates<'a> {
    pub(crate) fn new(input: &'a Input, setting: Option<DateOrder>) -> Self {
        Self { input: Some(input), ..Self::typed(input.stated_order.or(input.header.mapping.date_order).or(setting)) }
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
        match self.despite_its_weekday(row, column, cell)? {
            Some(date) if weekday_in(cell).is_some_and(|weekday| weekday != date.weekday()) => {
                Err(text!(row_wrong_weekday, column, cell = quoted(cell)).into())
            }
            date => Ok(date),
        }
    }

    pub(super) fn despite_its_weekday(&self, row: Row, column: &str, cell: &str) -> Result<Option<NaiveDate>, Fault> {
        let date = match written(cell) {
            None if is_blank(cell) => return Ok(None),
            None => None,
            Some(Written::Plain(date)) => Some(date),
            Some(Written::YearLast { first, second, year }) => {
                let (day_first, month_first) =
                    (NaiveDate::from_ymd_opt(year, second, first), NaiveDate::from_ymd_opt(year, first, second));
                match self.order.get_or_init(|| self.find_order()).clone()?.map(|(order, _)| order) {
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

    /// The order, if the file's own dates showed it.
    pub(crate) fn shown_order(&self) -> Option<DateOrder> {
        self.order.get()?.clone().ok()?.filter(|(_, evidence)| *evidence == Evidence::OwnDates).map(|(order, _)| order)
    }

    /// The order, unless it is the setting's.
    pub(crate) fn remark(&self) -> Option<Text> {
        let (order, evidence) = self.order.get()?.clone().ok()?.filter(|(order, _)| Some(*order) != self.setting)?;
        let (is_day_first, is_recalled) = (order == DateOrder::DayFirst, evidence == Evidence::EarlierFiles);
        Some(text!(file_date_order_inferred, is_day_first, is_recalled))
    }

    /// The first block with any telling date decides, by its majority: one may be a slip. It takes a few to overrule the setting,
    /// which may have been made for another system's files.
    fn find_order(&self) -> Result<Option<(DateOrder, Evidence)>> {
        let recalled = self.input.and_then(|it| it.recalled_order.filter(|_| it.header.mapping.date_order.is_none()));
        let otherwise =
            recalled.map(|it| (it, Evidence::EarlierFiles)).or(self.setting.map(|it| (it, Evidence::Setting)));
        for block in self.input.map(Input::blocks).transpose()?.into_iter().flatten() {
            let mut votes = 0;
            block?.each_row(|row, _| {
                votes += DATE_COLUMNS.map(|column| vote(date_and_time(row.cell(column)).0)).iter().sum::<i32>();
                Ok(())
            })?;
            let shown = if votes > 0 { DateOrder::DayFirst } else { DateOrder::MonthFirst };
            match votes {
                0 if self.setting.is_none() => {}
                0 => break,
                -2..=2 if ![self.setting, recalled].contains(&Some(shown)) && self.setting.is_some() => break,
                _ => return Ok(Some((shown, Evidence::OwnDates))),
            }
        }
        Ok(otherwise)
    }

    fn ambiguous(&self, row: Row, column: &str, cell: &str) -> Fault {
        match self.input {
            Some(Input { path, .. }) => {
                let error = fail!(InvalidFile, file_date_order_unknown, path, cell = quoted(cell), line = row.line);
                error
                    .with_table(serde_json::json!({ "path": path.display().to_string(), "ambiguous_date": cell }))
                    .into()
            }
            None => text!(row_not_a_date, column, cell = quoted(cell)).into(),
        }
    }
}

/// 1 for a date that must have its day first, and -1 for its month: by a day over 12, or by its weekday.
fn vote(cell: &str) -> i32 {
    let Some(Written::YearLast { first, second, year }) = written(cell) else { return 0 };
    let [day_first, month_first] = [(second, first), (first, second)].map(|(month, day)| {
        let date = NaiveDate::from_ymd_opt(year, month, day);
        i32::from(date.is_some_and(|date| weekday_in(cell).is_none_or(|weekday| weekday == date.weekday())))
    });
    day_first - month_first
}

/// For a row that ends before it starts. Each date comes with its column.
pub(super) fn out_of_order((start_column, start): (&str, NaiveDate), (end_column, end): (&str, NaiveDate)) -> Fault {
    text!(row_dates_out_of_order, start_column, start, end_column, end).into()
}
