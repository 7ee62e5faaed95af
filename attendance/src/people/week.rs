//! The week, from Monday to Sunday: its hours and its rest days.

use std::collections::BTreeSet;

use chrono::{Datelike, Days, NaiveDate, Weekday};

use super::person::Person;
use crate::{
    company::{DAY_OFF_FOR_A_HOLIDAY, RuleSet, Shift},
    time::{Month, Period, dates_of},
};

/// Constitutional Amendment 141, of 16 October 2026: the hours of a week and its rest days, from each date on.
const BY_LAW: [(Option<NaiveDate>, u8, u8); 3] =
    [(None, 44, 1), (NaiveDate::from_ymd_opt(2026, 12, 16), 42, 2), (NaiveDate::from_ymd_opt(2027, 12, 16), 40, 2)];
const MOST_DAYS_IN_A_ROW: u64 = 6;

pub(super) struct WeekLimits {
    pub(super) minutes: i32,
    rest_days: usize,
}

fn days_of_week(date: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    date.week(Weekday::Mon).first_day().iter_days().take(7)
}

impl Person {
    pub(super) fn week_limits(&self, date: NaiveDate) -> WeekLimits {
        let terms = self.terms_on(date);
        let (_, hours, rest_days) = BY_LAW.into_iter().rfind(|(from, ..)| *from <= Some(date)).unwrap_or(BY_LAW[0]);
        WeekLimits {
            minutes: 60 * i32::from(terms.weekly_hours.unwrap_or(hours)),
            rest_days: terms.rest_days.unwrap_or(rest_days).into(),
        }
    }

    fn has_a_limited_week(&self, date: NaiveDate) -> bool {
        self.is_employed(date) && self.terms_on(date).rules == RuleSet::Clt && self.has_a_schedule(date)
    }

    /// The minutes of their week, and the limit of that date, where they are over it.
    pub(crate) fn over_weekly_limit(&self, date: NaiveDate) -> Option<(i32, i32)> {
        if !self.has_a_limited_week(date) {
            return None;
        }
        let week = match days_of_week(date).any(|day| self.roster.on(day).is_some()) {
            true => self.rostered_minutes(days_of_week(date)),
            false => self.posting(date).weekly_minutes(&self.on(date).schedule)?,
        };
        Some((week, self.week_limits(date).minutes)).filter(|(week, limit)| week > limit)
    }

    /// Of some days of a week. The weeks of 12x36 have three shifts and four in turn, so there the fourth counts as half.
    pub(super) fn rostered_minutes(&self, days: impl Iterator<Item = NaiveDate>) -> i32 {
        let shifts = days.filter(|day| self.is_employed(*day)).filter_map(|day| self.shift(day));
        let due: Vec<Shift> = shifts.filter(|shift| shift.is_due).collect();
        let minutes: i32 = due.iter().map(Shift::minutes).sum();
        if due.len() == 4 && due.iter().all(|shift| shift.is_12x36) { minutes * 7 / 8 } else { minutes }
    }

    /// For a holiday on which work is due. Each such day off goes to the earliest holiday that has none, from two months before it to a
    /// week after.
    pub(crate) fn has_a_day_off_for(&self, holiday: NaiveDate) -> bool {
        let around = holiday - Days::new(120)..=holiday + Days::new(60);
        let is_shift = |date: &NaiveDate| {
            self.is_holiday(*date) && self.shift(*date).is_some_and(|it| it.is_due && it.holiday_rate)
        };
        let mut waiting: Vec<NaiveDate> = dates_of(&around).filter(is_shift).collect();
        for day_off in dates_of(&around).filter(|date| self.roster.on(*date) == Some(DAY_OFF_FOR_A_HOLIDAY)) {
            if let Some(index) = waiting.iter().position(|date| (-7..=60).contains(&(day_off - *date).num_days())) {
                waiting.remove(index);
            }
        }
        !waiting.contains(&holiday)
    }

    /// For the reflex of overtime on paid rest: it goes by the calendar, whatever their own days off are.
    pub(crate) fn is_site_rest(&self, date: NaiveDate) -> bool {
        date.weekday().num_days_from_monday() as usize + self.week_limits(date).rest_days >= 7 || self.is_holiday(date)
    }

    /// The rest days are the week's last days off.
    pub(crate) fn is_rest_day(&self, date: NaiveDate) -> bool {
        let later_days_off = days_of_week(date).filter(|day| *day > date && self.is_day_off(*day));
        self.is_day_off(date) && later_days_off.count() < self.week_limits(date).rest_days
    }

    /// The holiday or rest day that keeps leave from starting on a date (CLT art. 134).
    pub fn rest_in_the_way_of_leave(&self, start: NaiveDate) -> Option<NaiveDate> {
        let is_first_rest = |day| days_of_week(day).find(|other| self.is_rest_day(*other)) == Some(day);
        let is_in_the_way =
            |day: NaiveDate| self.is_holiday(day) || (day == start && self.is_rest_day(day)) || is_first_rest(day);
        start.iter_days().take(3).find(|day| is_in_the_way(*day))
    }

    /// The dates that decide whether those of a period lack their weekly rest. Nothing, where none can.
    pub fn weekly_rest_reach(&self, period: &Period) -> Option<Period> {
        let (first, last) = period.clone().into_inner();
        let dates = || dates_of(period);
        dates().find(|date| self.has_a_limited_week(*date))?;
        let week_before = first - Days::new(MOST_DAYS_IN_A_ROW);
        if dates().any(|date| self.terms_on(date).rest_days_averaged) {
            return Some(week_before.min(*Month::of(first).period(1).start())..=*Month::of(last).period(1).end());
        }
        Some(week_before..=last)
    }

    /// Whether work on the date took a day that was needed for rest. `worked` covers [`Self::weekly_rest_reach`].
    pub(crate) fn lacks_weekly_rest(&self, date: NaiveDate, worked: &BTreeSet<NaiveDate>) -> bool {
        if !worked.contains(&date) || !self.has_a_limited_week(date) {
            return false;
        }
        let (rest_days, month) = (self.week_limits(date).rest_days, Month::of(date).period(1));
        let is_seventh_in_a_row = worked.range(date - Days::new(MOST_DAYS_IN_A_ROW)..=date).count() == 7;
        let week_has_too_few = worked.range(date.week(Weekday::Mon).first_day()..=date).count() + rest_days > 7;
        let length = month.end().day() as usize;
        let month_has_too_few = length - worked.range(month).count() < rest_days * length / 7;
        is_seventh_in_a_row || week_has_too_few && (month_has_too_few || !self.terms_on(date).rest_days_averaged)
    }
}
