//! The numbers that a collective agreement may change, and the dates from which they hold.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ponto_text::{SerdeFault, Text, text};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RuleSet {
    Simple,
    Clt,
}

/// Durations are minutes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Terms {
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
    pub(crate) overtime_bands: Vec<Band>,
    /// In percent, as a band's is.
    pub(crate) rest_day_rate: u16,
    pub(crate) dsr_lost_per_week: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Band {
    /// Of a day's overtime. The last band has none.
    pub(crate) up_to: Option<u16>,
    pub(crate) rate: u16,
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
    /// They have left, or the bank ends, and they are paid what is in it (art. 59 §3). Whether to deduct a debt is the company's call.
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
    pub(super) fn check(&self) -> Result<(), Text> {
        if self.repeat_minutes > 15 {
            return Err(text!(setting_repeat_minutes));
        }
        if self.rest_days.is_some_and(|days| !(1..=6).contains(&days)) {
            return Err(text!(setting_rest_days));
        }
        if self.dsr_lost_per_week > 2 {
            return Err(text!(setting_dsr_lost));
        }
        let Some((Band { up_to: None, .. }, earlier)) = self.overtime_bands.split_last() else {
            return Err(text!(setting_bands_out_of_order));
        };
        if ![Some(0)].into_iter().chain(earlier.iter().map(|band| band.up_to)).is_sorted_by(|a, b| a < b) {
            return Err(text!(setting_bands_out_of_order));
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
            overtime_bands: vec![Band { up_to: None, rate: 50 }],
            rest_day_rate: 100,
            dsr_lost_per_week: 1,
        }
    }
}

/// The terms of the company, or of one of its agreements.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Agreement {
    pub(super) terms: Terms,
    /// The terms from each date on.
    pub(super) changes: BTreeMap<NaiveDate, Terms>,
}

impl Agreement {
    #[inline]
    pub(super) fn on(&self, date: NaiveDate) -> &Terms {
        self.changes.iter().rfind(|(from, _)| **from <= date).map_or(&self.terms, |(_, terms)| terms)
    }

    /// Those of the date, and all that follow.
    pub(super) fn from(&self, date: NaiveDate) -> impl Iterator<Item = &Terms> {
        [self.on(date)].into_iter().chain(self.changes.range(date..).map(|(_, terms)| terms))
    }
}
