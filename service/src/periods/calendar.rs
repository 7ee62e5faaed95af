//! Which days, and which people, a payroll period has.

use chrono::NaiveDate;
use ponto_attendance::{Month, Period, Person};
use ponto_payroll::PayPeriod;
use ponto_text::{Code, Error, Result, Text, fail, text};

use crate::folder::View;

pub(super) fn days_of(view: &View, month: Month) -> Result<Period> {
    Ok(view.reader.payroll_period(month, view.settings.period_starts)?)
}

/// The month's period, if any of it has been loaded.
pub(super) fn loaded_period(view: &View, month: Month, site: Option<&str>) -> Result<PayPeriod> {
    let (days, site) = (days_of(view, month)?, site.map(|site| view.site_named(site)).transpose()?);
    let hint = match view.reader.period()?.map(Period::into_inner) {
        Some((first, last)) if first <= *days.end() && *days.start() <= last => {
            return Ok(PayPeriod { month, days, site });
        }
        Some((first, last)) => text!(period_check_the_month, first, last),
        None => text!(period_load_punches),
    };
    Err(Error::new(Code::NoData, text!(period_has_no_data, month), hint))
}

/// Those of these people whom the period's site pays.
pub(super) fn people_of<'a>(view: &View, people: &[&'a Person], period: &PayPeriod) -> Result<Vec<&'a Person>> {
    let mut found = Vec::new();
    for person in people {
        if period.site.is_none() || view.reader.paying_site(person, period.month, &period.days)? == period.site {
            found.push(*person);
        }
    }
    match &period.site {
        Some(site) if found.is_empty() => Err(fail!(NoData, period_site_has_nobody, site, month = period.month)),
        _ => Ok(found),
    }
}

pub(super) fn period_in_words(month: Month, site: Option<&str>) -> Text {
    site.map_or_else(|| month.into(), |site| text!(period_at_site, month, site))
}

/// The month in which the date's period ends.
pub(super) fn month_of(view: &View, date: NaiveDate) -> Result<Month> {
    let month = Month::of(date);
    Ok(if date > *days_of(view, month)?.end() { Month(month.0 + 1) } else { month })
}
