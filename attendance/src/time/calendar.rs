//! Months and holidays.

use std::{fmt, ops::RangeInclusive};

use chrono::{Datelike, Days, NaiveDate, Weekday};
use ponto_text::{DateForm, Text, quoted, text};
use serde::{Deserialize, Serialize};

/// Calendar days, with both ends.
pub type Period = RangeInclusive<NaiveDate>;

/// Whether they share a date.
pub fn periods_meet(these: &Period, those: &Period) -> bool {
    these.start() <= those.end() && those.start() <= these.end()
}

pub fn dates_of(period: &Period) -> impl Iterator<Item = NaiveDate> + Clone + use<> {
    let last = *period.end();
    period.start().iter_days().take_while(move |date| *date <= last)
}

/// A calendar month, counted from January of year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Month(pub i32);

impl Month {
    pub fn of(date: NaiveDate) -> Self {
        Self(date.year() * 12 + date.month0() as i32)
    }

    pub fn day(self, day: u32) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt(self.0.div_euclid(12), self.0.rem_euclid(12) as u32 + 1, day)
    }

    /// The payroll period that ends in this month, where each starts on day `starts`, of 1 to 28.
    pub fn period(self, starts: u32) -> Period {
        let first = if starts == 1 { self } else { Self(self.0 - 1) };
        let next = Self(first.0 + 1).day(starts).and_then(|next| next.pred_opt());
        first.day(starts).unwrap_or_default()..=next.unwrap_or_default()
    }

    /// This month and each one after it, up to and including `last`.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> {
        (self.0..=last.0).map(Self)
    }
}

/// `YYYY-MM`.
impl std::str::FromStr for Month {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let first = format!("{}-01", text.trim()).parse::<NaiveDate>().ok();
        let month = first.filter(|first| (1950..2100).contains(&first.year())).map(Self::of);
        month.ok_or_else(|| text!(value_not_a_month, typed = quoted(text)))
    }
}

impl From<Month> for Text {
    fn from(month: Month) -> Self {
        Self::date(month.day(1).unwrap_or_default(), DateForm::Month)
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.0.div_euclid(12), self.0.rem_euclid(12) + 1)
    }
}

/// Brazil's national holidays. Carnival and Corpus Christi are not among them.
pub fn is_national_holiday(date: NaiveDate) -> bool {
    match (date.month(), date.day()) {
        (1, 1) | (4, 21) | (5, 1) | (9, 7) | (10, 12) | (11, 2 | 15) | (12, 25) => true,
        (11, 20) => date.year() >= 2024,
        (3 | 4, _) if date.weekday() == Weekday::Fri => date.checked_add_days(Days::new(2)) == easter(date.year()),
        _ => false,
    }
}

/// The Sunday after the paschal full moon, by the Gregorian computus.
pub(super) fn easter(year: i32) -> Option<NaiveDate> {
    let (golden, century) = (year % 19, year / 100);
    let moon = (century - century / 4 - (8 * century + 13) / 25 + 19 * golden + 15) % 30;
    let moon = moon - i32::from(moon == 29 || (moon == 28 && golden > 10));
    let full_moon = NaiveDate::from_ymd_opt(year, 3, 21)?.checked_add_days(Days::new(moon.try_into().ok()?))?;
    full_moon.checked_add_days(Days::new(7 - u64::from(full_moon.weekday().num_days_from_sunday())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holidays(year: i32) -> Vec<String> {
        let days = NaiveDate::from_ymd_opt(year, 1, 1).unwrap().iter_days().take_while(|day| day.year() == year);
        days.filter(|day| is_national_holiday(*day)).map(|day| day.format("%d/%m").to_string()).collect()
    }

    #[test]
    fn a_year_has_its_national_holidays() {
        let expected = ["01/01", "03/04", "21/04", "01/05", "07/09", "12/10", "02/11", "15/11", "20/11", "25/12"];
        assert_eq!(holidays(2026), expected);
        assert!(!holidays(2023).contains(&"20/11".to_owned()));
    }

    #[test]
    fn easter_is_right_in_its_earliest_latest_and_exceptional_years() {
        for date in ["1981-04-19", "2008-03-23", "2024-03-31", "2038-04-25", "2049-04-18", "2076-04-19"] {
            let date: NaiveDate = date.parse().unwrap();
            assert_eq!(easter(date.year()), Some(date));
        }
    }
}
