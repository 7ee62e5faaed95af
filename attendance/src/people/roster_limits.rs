//! The week's limits, checked on what is planned, before anyone has worked it.

use std::collections::BTreeSet;

use chrono::{Days, NaiveDate, Weekday};
use schemars::JsonSchema;
use serde::Serialize;

use super::person::Person;
use crate::time::{dates_of, intervals::DAY};

/// Each has the name of the exception that working it would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    LimiteSemanal,
    DescansoSemanal,
    DescansoFaltante,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub limit: Limit,
    /// For a week's hours, its Monday.
    pub date: NaiveDate,
    /// Too many in the week, or too few of rest.
    pub minutes: i32,
}

impl Person {
    /// In the weeks that have these dates of a roster. Where it has a week of them or more, the days after it wait for a
    /// roster of their own, and their usual schedule says nothing of them.
    pub fn planned_breaches(&self, dates: &BTreeSet<NaiveDate>) -> Vec<Breach> {
        let mondays: BTreeSet<NaiveDate> = dates.iter().map(|date| date.week(Weekday::Mon).first_day()).collect();
        let is_known =
            |date: &NaiveDate| dates.len() < 7 || Some(date) <= dates.last() || self.roster.on(*date).is_some();
        let mut breaches = Vec::new();
        for monday in mondays {
            let week = monday..=monday + Days::new(6);
            let Some(reach) = self.weekly_rest_reach(&week) else { continue };
            let worked: BTreeSet<NaiveDate> =
                dates_of(&reach).filter(|date| is_known(date) && self.is_due(*date)).collect();
            let limit = worked.range(week.clone()).map(|date| self.week_limits(*date).minutes).min();
            let over = limit.map(|limit| self.rostered_minutes(worked.range(week.clone()).copied()) - limit);
            let hours = over.filter(|over| *over > 0).map(|over| (Limit::LimiteSemanal, monday, over));
            let rest = dates_of(&week).find(|date| self.lacks_weekly_rest(*date, &worked));
            let nights = worked.range(week).filter(|date| worked.contains(&(**date - Days::new(1))));
            let nights = nights.filter_map(|date| Some((Limit::DescansoFaltante, *date, self.rest_lacking(*date)?)));
            let all = hours.into_iter().chain(rest.map(|date| (Limit::DescansoSemanal, date, 0))).chain(nights);
            breaches.extend(all.map(|(limit, date, minutes)| Breach { limit, date, minutes }));
        }
        breaches
    }

    fn is_due(&self, date: NaiveDate) -> bool {
        self.is_employed(date) && self.leave_on(date).is_none() && self.shift(date).is_some_and(|shift| shift.is_due)
    }

    /// Between the shift of the day before and this date's.
    fn rest_lacking(&self, date: NaiveDate) -> Option<i32> {
        let rest = DAY + self.shift(date)?.span().0 - self.shift(date - Days::new(1))?.span().1;
        Some(i32::from(self.terms_on(date).rest_between_days) - rest).filter(|lacking| *lacking > 0)
    }
}
