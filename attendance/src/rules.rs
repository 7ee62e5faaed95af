//! A company's rules: its schedules, its calendar, and the terms in force on each date.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDate, NaiveTime, Offset, TimeDelta, TimeZone};
use chrono_tz::Tz;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{DEFAULT_SCHEDULE, EXEMPT, Schedule, Time, fold, is_national_holiday, schedule::Shift};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RuleSet {
    Simple,
    Clt,
}

/// The numbers that a collective agreement may change. Durations are minutes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub(crate) rules: RuleSet,
    /// `simple` only. All the others are `clt`'s.
    pub(crate) lateness_tolerance: u16,
    pub(crate) punch_tolerance: u16,
    pub(crate) daily_tolerance: u16,
    pub(crate) rest_between_days: u16,
    pub(crate) short_break: u16,
    pub(crate) short_break_after: u16,
    pub(crate) long_break: u16,
    pub(crate) long_break_after: u16,
    #[serde(deserialize_with = "clock_time")]
    pub(crate) night_starts: Time,
    #[serde(deserialize_with = "clock_time")]
    pub(crate) night_ends: Time,
}

fn clock_time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Time, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

fn zone_name<S: serde::Serializer>(zone: &Option<Tz>, serializer: S) -> Result<S::Ok, S::Error> {
    zone.map(Tz::name).serialize(serializer)
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            rules: RuleSet::Simple,
            lateness_tolerance: 10,
            punch_tolerance: 5,
            daily_tolerance: 10,
            rest_between_days: 660,
            short_break: 15,
            short_break_after: 240,
            long_break: 60,
            long_break_after: 360,
            night_starts: Time::at(22, 0),
            night_ends: Time::at(5, 0),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rules {
    /// With none, clocks never change.
    #[serde(serialize_with = "zone_name")]
    timezone: Option<Tz>,
    /// The company's own, beside the national ones.
    pub holidays: BTreeSet<NaiveDate>,
    pub terms: Terms,
    /// The terms from each date on.
    pub changes: BTreeMap<NaiveDate, Terms>,
    pub schedules: BTreeMap<String, Schedule>,
}

impl Rules {
    pub fn check(&self) -> Result<(), String> {
        for (name, schedule) in &self.schedules {
            let named = if fold(name) == EXEMPT { Err("is the name for someone who does not punch") } else { Ok(()) };
            named.and(schedule.check()).map_err(|fault| format!("the schedule {name} {fault}"))?;
        }
        Ok(())
    }

    pub fn set_timezone(&mut self, name: &str) -> Result<(), String> {
        self.timezone =
            Some(name.parse().map_err(|_| format!("{name:?} is not a time zone, such as \"America/Sao_Paulo\""))?);
        Ok(())
    }

    pub fn schedule_names(&self) -> BTreeSet<&str> {
        self.schedules.keys().map(String::as_str).chain([DEFAULT_SCHEDULE, EXEMPT]).collect()
    }

    pub(crate) fn terms_on(&self, date: NaiveDate) -> &Terms {
        self.changes.range(..=date).next_back().map_or(&self.terms, |(_, terms)| terms)
    }

    /// Whether a day's figures can depend on the day before.
    pub fn looks_back(&self) -> bool {
        self.changes.values().chain([&self.terms]).any(|terms| terms.rules == RuleSet::Clt)
    }

    pub(crate) fn is_holiday(&self, date: NaiveDate) -> bool {
        is_national_holiday(date) || self.holidays.contains(&date)
    }

    /// Nothing, for someone who does not punch.
    pub(crate) fn shift(&self, schedule: &str, date: NaiveDate) -> Option<Shift> {
        let is_holiday = self.is_holiday(date);
        match (self.schedules.get(schedule), self.terms_on(date).rules) {
            (Some(defined), _) => Some(defined.shift(date, is_holiday)),
            _ if schedule == EXEMPT => None,
            (None, RuleSet::Simple) => Some(Schedule::on_weekdays([9, 12, 13, 18]).shift(date, is_holiday)),
            (None, RuleSet::Clt) => Some(Schedule::on_weekdays([8, 12, 13, 17]).shift(date, is_holiday)),
        }
    }

    /// The minutes that really pass between two readings of the clock, counted from the date's midnight.
    pub(crate) fn elapsed(&self, date: NaiveDate, (from, to): (i32, i32)) -> i32 {
        let offset = |zone: Tz, minute: i32| {
            let local = date.and_time(NaiveTime::MIN) + TimeDelta::minutes(minute.into());
            // A time that the clock repeats is its first; one that it skips is read as before the change.
            let known = zone.offset_from_local_datetime(&local).earliest();
            known
                .unwrap_or_else(|| zone.offset_from_utc_datetime(&(local - TimeDelta::days(1))))
                .fix()
                .local_minus_utc()
                / 60
        };
        (to - from - self.timezone.filter(|_| from < to).map_or(0, |zone| offset(zone, to) - offset(zone, from))).max(0)
    }
}
