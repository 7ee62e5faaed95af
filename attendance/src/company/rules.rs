//! A company's rules: its schedules, its calendar, and the terms in force on each date.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use ponto_text::{SerdeFault, Text, text};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::schedule::{DEFAULT_SCHEDULE, EXEMPT, Schedule, Shift};
use crate::time::{Time, Zone, is_national_holiday};

/// Raise it with any change of code that can move a figure: stores then work their open periods out again.
pub const RULES_VERSION: u32 = 2;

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
    pub(crate) repeat_minutes: u8,
    /// `simple` only. All that follow are `clt`'s.
    pub(crate) lateness_tolerance: u16,
    pub(crate) punch_tolerance: u16,
    pub(crate) daily_tolerance: u16,
    pub(crate) rest_between_days: u16,
    pub(crate) short_break: u16,
    pub(crate) short_break_after: u16,
    pub(crate) long_break: u16,
    pub(crate) long_break_after: u16,
    pub(crate) break_tolerance: u16,
    #[serde(deserialize_with = "clock_time")]
    pub(crate) night_starts: Time,
    #[serde(deserialize_with = "clock_time")]
    pub(crate) night_ends: Time,
    reduced_night_hour: bool,
    pub(crate) overtime_cap: u16,
    /// With none, both are the law's for the date.
    pub(crate) weekly_hours: Option<u8>,
    pub(crate) rest_days: Option<u8>,
    pub(crate) rest_days_averaged: bool,
    /// With 0 there is no hour bank.
    bank_months: u8,
    /// In hundredths.
    #[serde(deserialize_with = "factor")]
    bank_factor: u16,
    bank_cap: Option<u16>,
    bank_absences: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BankTerms {
    /// How long a credit lasts.
    pub months: u8,
    /// What a minute of overtime is worth, in hundredths.
    pub factor: u16,
    pub cap: Option<u16>,
    /// Whether a day of absence is debited too.
    pub takes_absences: bool,
    /// They have left, and are paid what is in it (art. 59 §3). A debt stays: whether to deduct it is the company's call.
    pub pays_out: bool,
}

fn clock_time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Time, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(SerdeFault).map_err(D::Error::custom)
}

fn factor<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
    let factor = f64::deserialize(deserializer)?;
    let is_valid = (1.0..=10.0).contains(&factor) && (factor * 100.0 - (factor * 100.0).round()).abs() < 1e-6;
    let hundredths = is_valid.then(|| (factor * 100.0).round() as u16);
    hundredths.ok_or_else(|| D::Error::custom(SerdeFault(text!(setting_bank_factor))))
}

impl Terms {
    fn check(&self) -> Result<(), Text> {
        if self.repeat_minutes > 15 {
            return Err(text!(setting_repeat_minutes));
        }
        if self.rest_days.is_some_and(|days| !(1..=6).contains(&days)) {
            return Err(text!(setting_rest_days));
        }
        Ok(())
    }

    pub(crate) fn reduces_night_hour(&self) -> bool {
        self.rules == RuleSet::Clt && self.reduced_night_hour
    }

    pub(crate) fn bank(&self, pays_out: bool) -> Option<BankTerms> {
        let Self { bank_months: months, bank_factor: factor, bank_cap: cap, bank_absences: takes_absences, .. } = *self;
        (self.rules == RuleSet::Clt && months > 0).then_some(BankTerms {
            months,
            factor,
            cap,
            takes_absences,
            pays_out,
        })
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            rules: RuleSet::Simple,
            repeat_minutes: 3,
            lateness_tolerance: 10,
            punch_tolerance: 5,
            daily_tolerance: 10,
            rest_between_days: 660,
            short_break: 15,
            short_break_after: 240,
            long_break: 60,
            long_break_after: 360,
            break_tolerance: 5,
            night_starts: Time::at(22, 0),
            night_ends: Time::at(5, 0),
            reduced_night_hour: true,
            overtime_cap: 120,
            weekly_hours: None,
            rest_days: None,
            rest_days_averaged: false,
            bank_months: 6,
            bank_factor: 100,
            bank_cap: None,
            bank_absences: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rules {
    /// With none, clocks never change.
    pub timezone: Option<Zone>,
    /// The company's own, beside the national ones.
    pub holidays: BTreeSet<NaiveDate>,
    pub terms: Terms,
    /// The terms from each date on.
    pub changes: BTreeMap<NaiveDate, Terms>,
    pub schedules: BTreeMap<String, Schedule>,
}

impl Rules {
    pub fn check(&self) -> Result<(), Text> {
        self.changes.values().chain([&self.terms]).try_for_each(Terms::check)?;
        self.schedules.iter().try_for_each(|(name, schedule)| schedule.check(name))
    }

    /// The hour bank's terms, for each of the times in which there is one.
    pub fn banks(&self) -> impl Iterator<Item = BankTerms> {
        self.changes.values().chain([&self.terms]).filter_map(|terms| terms.bank(false))
    }

    /// The company's date at a moment, if it has a zone.
    pub fn date_at(&self, moment: DateTime<Utc>) -> Option<NaiveDate> {
        self.timezone.map(|zone| moment.with_timezone(&zone.0).date_naive())
    }

    pub(crate) fn zone_of(&self, schedule: Option<&Schedule>) -> Option<Tz> {
        schedule.and_then(|schedule| schedule.timezone).or(self.timezone).map(|zone| zone.0)
    }

    pub fn schedule_names(&self) -> BTreeSet<&str> {
        self.schedules.keys().map(String::as_str).chain([DEFAULT_SCHEDULE, EXEMPT]).collect()
    }

    pub(crate) fn terms_on(&self, date: NaiveDate) -> &Terms {
        self.changes.iter().rfind(|(from, _)| **from <= date).map_or(&self.terms, |(_, terms)| terms)
    }

    pub(crate) fn is_holiday(&self, date: NaiveDate) -> bool {
        is_national_holiday(date) || self.holidays.contains(&date)
    }

    /// Nothing, for someone who does not punch.
    pub(crate) fn schedule(&self, name: &str, date: NaiveDate) -> Option<&Schedule> {
        self.schedule_under(name, self.terms_on(date))
    }

    pub(crate) fn schedule_under(&self, name: &str, terms: &Terms) -> Option<&Schedule> {
        static SIMPLE: Schedule = Schedule::on_weekdays(9);
        static CLT: Schedule = Schedule::on_weekdays(8);
        match (self.schedules.get(name), terms.rules) {
            (Some(defined), _) => Some(defined),
            _ if name == EXEMPT => None,
            (None, RuleSet::Simple) => Some(&SIMPLE),
            (None, RuleSet::Clt) => Some(&CLT),
        }
    }

    pub(crate) fn shift(&self, schedule: &str, date: NaiveDate) -> Option<Shift> {
        Some(self.schedule(schedule, date)?.shift(date, self.is_holiday(date)))
    }
}
