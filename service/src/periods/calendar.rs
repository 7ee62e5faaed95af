//! Which days a payroll period has.

use chrono::NaiveDate;
use ponto_attendance::{Month, Period};
use ponto_payroll::PayPeriod;
use ponto_text::{Code, Error, Result, text};

use crate::folder::View;

/// As it was closed; or else by the setting, but meeting any closed neighbour, so that a change of the setting leaves no day out
/// and none in two periods.
pub(super) fn days_of(view: &View, month: Month) -> Result<Period> {
    let (closings, usual) = (view.reader.closings()?, month.period(view.settings.period_starts));
    let first = closings.get(&Month(month.0 - 1)).and_then(|before| before.end().succ_opt());
    let last = closings.get(&Month(month.0 + 1)).and_then(|after| after.start().pred_opt());
    Ok(closings.get(&month).cloned().unwrap_or(first.unwrap_or(*usual.start())..=last.unwrap_or(*usual.end())))
}

/// The month's period, if any of it has been loaded.
pub(super) fn loaded_period(view: &View, month: Month) -> Result<PayPeriod> {
    let days = days_of(view, month)?;
    let hint = match view.reader.period()?.map(Period::into_inner) {
        Some((first, last)) if first <= *days.end() && *days.start() <= last => {
            return Ok(PayPeriod { month, days, is_closed: view.reader.closings()?.contains_key(&month) });
        }
        Some((first, last)) => text!(period_check_the_month, first, last),
        None => text!(period_load_punches),
    };
    Err(Error::new(Code::NoData, text!(period_has_no_data, month), hint))
}

/// The month in which the date's period ends.
pub(super) fn month_of(view: &View, date: NaiveDate) -> Result<Month> {
    let month = Month::of(date);
    Ok(if date > *days_of(view, month)?.end() { Month(month.0 + 1) } else { month })
}
