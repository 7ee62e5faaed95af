//! The days that a question is about.

use chrono::{Days, NaiveDate};
use ponto_attendance::{Month, Period};
use ponto_error::{Code, Error, Result};
use ponto_sql::Reader;

use super::App;

pub(crate) const MAX_DAYS: i64 = 366;
/// A period with no start is 31 days long.
const DEFAULT_REACH: Days = Days::new(30);

impl App {
    pub(super) fn period(&self, reader: &Reader, from: Option<NaiveDate>, to: Option<NaiveDate>) -> Result<Period> {
        period(from, to, self.today(reader)?, reader.period()?)
    }

    /// As it was closed; or else by the setting, but meeting any closed neighbour, so that a change of the setting leaves no
    /// day out and none in two periods.
    pub(super) fn payroll_period(&self, reader: &Reader, month: Month) -> Result<Period> {
        let (closings, usual) = (reader.closings()?, month.period(self.settings.period_starts));
        let first = closings.get(&Month(month.0 - 1)).and_then(|before| before.end().succ_opt());
        let last = closings.get(&Month(month.0 + 1)).and_then(|after| after.start().pred_opt());
        Ok(closings.get(&month).cloned().unwrap_or(first.unwrap_or(*usual.start())..=last.unwrap_or(*usual.end())))
    }

    /// The month's payroll period, if any of it has been loaded.
    pub(super) fn loaded_period(&self, reader: &Reader, month: Month) -> Result<Period> {
        let period = self.payroll_period(reader, month)?;
        let hint = match reader.period()?.map(Period::into_inner) {
            Some((first, last)) if first <= *period.end() && *period.start() <= last => return Ok(period),
            Some((first, last)) => format!("Check the month. The data runs from {first} to {last}."),
            None => "Load some punches first.".to_owned(),
        };
        Err(Error::new(Code::NoData, format!("There is no data for {month}."), hint))
    }

    /// The month in which the date's payroll period ends.
    pub(super) fn payroll_month(&self, reader: &Reader, date: NaiveDate) -> Result<Month> {
        let month = Month::of(date);
        Ok(if date > *self.payroll_period(reader, month)?.end() { Month(month.0 + 1) } else { month })
    }
}

/// A period with no end runs to the last day with data. One that is too long is first cut to the days with data.
fn period(from: Option<NaiveDate>, to: Option<NaiveDate>, today: NaiveDate, loaded: Option<Period>) -> Result<Period> {
    let (first, last) = loaded.map_or((today, today), Period::into_inner);
    let to = to.unwrap_or(last.min(today).max(first).max(from.unwrap_or(first)));
    let from = from.unwrap_or((to - DEFAULT_REACH).max(first.min(to)));
    if from > to {
        let message = format!("The period starts on {from}, after its end on {to}.");
        return Err(Error::new(Code::InvalidArgument, message, "Give the earlier date first."));
    }
    let fitting = [from..=to, from.max(first)..=to.min(last)];
    fitting.into_iter().find(|days| (0..MAX_DAYS).contains(&(*days.end() - *days.start()).num_days())).ok_or_else(
        || {
            let hint = format!("Ask for a year at a time. The data runs from {first} to {last}.");
            Error::new(Code::InvalidArgument, format!("The period is longer than {MAX_DAYS} days."), hint)
        },
    )
}
