//! `[requests]`. The defaults are in `service/src/settings/requests.toml`.

use chrono::NaiveDate;
use ponto_text::{DateForm, SerdeFault, Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Country;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// The lowest role that may pass a failed check.
    pub exceptions_by: Authority,
    pub(super) ferias: LeaveLimits,
    pub(super) exterior: AbroadLimits,
    pub(super) parental: Eligibility,
    pub(super) remoto: Eligibility,
    pub(super) beneficio: Eligibility,
    pub viagem: TripLimits,
    pub chamado: TicketLimits,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Authority {
    Manager,
    Hr,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LeaveLimits {
    pub(super) monthly_hours: Hours,
    pub(super) cap_hours: Hours,
    pub(super) carry_over_hours: Hours,
    pub(super) notice: Vec<Notice>,
    pub(super) team_percent: u8,
    pub(super) blackouts: Vec<Blackout>,
}

/// Written as hours, and held as minutes.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Hours(pub(super) i32);

impl TryFrom<f64> for Hours {
    type Error = SerdeFault;

    fn try_from(hours: f64) -> Result<Self, Self::Error> {
        if !(0.0..=100_000.0).contains(&hours) {
            return Err(text!(setting_hours).into());
        }
        Ok(Self((hours * 60.0).round() as i32))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Notice {
    /// Working days. With none, any number.
    pub(super) up_to: Option<u16>,
    pub(super) days: u16,
}

/// Put before any `MM-DD`, it makes a date.
const LEAP_YEAR: &str = "2024-";

/// Both ends are dates; or both are `MM-DD`, for every year.
#[derive(Deserialize)]
#[serde(try_from = "[String; 2]")]
pub(super) struct Blackout([String; 2]);

impl TryFrom<[String; 2]> for Blackout {
    type Error = SerdeFault;

    fn try_from(ends: [String; 2]) -> Result<Self, Self::Error> {
        let are_dates = |year: &str| {
            ends.iter().all(|end| year.len() + end.len() == 10 && format!("{year}{end}").parse::<NaiveDate>().is_ok())
        };
        let is_valid = are_dates(LEAP_YEAR) || are_dates("") && ends[0] <= ends[1];
        if is_valid { Ok(Self(ends)) } else { Err(text!(setting_blackout).into()) }
    }
}

impl Blackout {
    pub(super) fn ends(&self) -> [Text; 2] {
        self.0.each_ref().map(|end| match format!("{LEAP_YEAR}{end}").parse() {
            Ok(yearly) => Text::date(yearly, DateForm::Short),
            Err(_) => end.parse::<NaiveDate>().ok().into(),
        })
    }

    pub(super) fn holds(&self, date: NaiveDate) -> bool {
        let ([first, last], date) = (&self.0, date.to_string());
        let day = &date[date.len() - first.len()..];
        let (from_first, until_last) = (first.as_str() <= day, day <= last.as_str());
        if first <= last { from_first && until_last } else { from_first || until_last }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AbroadLimits {
    pub(super) max_days: u16,
    pub(super) window_days: std::num::NonZeroU16,
    pub(super) countries: Vec<Country>,
    pub(super) tenure_months: u16,
}

/// With 0, or an empty list, a condition is not checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Eligibility {
    pub(super) tenure_months: u16,
    pub(super) contracts: Vec<String>,
    pub(super) weekly_hours: Hours,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TripLimits {
    pub(super) fare_cap: f64,
    pub hold_minutes: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TicketLimits {
    pub categories: Vec<String>,
}
