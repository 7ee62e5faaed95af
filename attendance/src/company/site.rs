//! A place of work, and its calendar.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::employer::Employer;
use crate::time::{State, Zone, is_national_holiday};

/// A `[sites.NAME]` table, with the company's keys for those that it lacks; or the company's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Site {
    /// With none, clocks never change.
    pub(super) timezone: Option<Zone>,
    holidays: BTreeSet<NaiveDate>,
    /// National or state holidays that it does not keep.
    not_holidays: BTreeSet<NaiveDate>,
    state: Option<State>,
    /// False for a site abroad, which has no state's either.
    national_holidays: Option<bool>,
    pub(super) agreement: Option<String>,
    pub(super) special_days: Vec<SpecialDay>,
    /// It changes no figure.
    #[serde(skip)]
    pub(super) employer: Employer,
}

/// A date with another schedule than the usual one, or with none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpecialDay {
    pub(super) date: NaiveDate,
    pub(super) schedule: String,
}

impl Site {
    pub(super) const KEYS: [&str; 7] =
        ["timezone", "holidays", "not_holidays", "state", "national_holidays", "agreement", "special_days"];

    #[inline]
    pub(crate) fn is_holiday(&self, date: NaiveDate) -> bool {
        let is_public = self.national_holidays != Some(false)
            && (is_national_holiday(date) || self.state.as_ref().is_some_and(|state| state.has_holiday(date)));
        (is_public && !self.not_holidays.contains(&date)) || self.holidays.contains(&date)
    }
}
