//! What a check finds.

use chrono::NaiveDate;
use ponto_text::Text;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Authority, Fare};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    /// A person must judge: data is missing, or it is the manager's call.
    Review,
}

impl From<bool> for Verdict {
    fn from(passes: bool) -> Self {
        if passes { Self::Pass } else { Self::Fail }
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Finding {
    pub check: &'static str,
    pub status: Verdict,
    pub detail: Text,
    /// A loaded policy's section; or else the setting.
    pub citation: Text,
    /// The figures in `detail`.
    pub numbers: Map<String, Value>,
    /// On a failure: the first later start at which as long a request passes this check.
    pub earliest_start: Option<NaiveDate>,
    /// On a failure: the most calendar days from the same start that pass this check.
    pub most_days: Option<i32>,
    /// On a failure: who may pass it.
    pub exception_by: Option<Authority>,
    /// Its key under its kind's settings, which is empty if no number decides it; or, with a dot, a key elsewhere.
    #[serde(skip)]
    pub setting: &'static str,
}

impl Finding {
    /// Each name that `check` can have.
    pub const CHECKS: [&str; 17] = [
        "balance",
        "notice",
        "overlap",
        "blackout",
        "team",
        "parts",
        "start",
        "sale",
        "limit",
        "country",
        "tenure",
        "contract",
        "weekly_hours",
        "fare",
        "cap",
        "category",
        "employment",
    ];

    pub(super) fn new(check: &'static str, setting: &'static str, status: Verdict, detail: Text) -> Self {
        Self {
            check,
            status,
            detail,
            citation: Text::default(),
            numbers: Map::new(),
            earliest_start: None,
            most_days: None,
            exception_by: None,
            setting,
        }
    }

    pub(super) fn with<const N: usize>(self, numbers: [(&str, f64); N]) -> Self {
        let number = |value: f64| if value.fract() == 0.0 { Value::from(value as i64) } else { value.into() };
        Self { numbers: numbers.into_iter().map(|(name, value)| (name.to_owned(), number(value))).collect(), ..self }
    }

    pub fn fails(&self) -> bool {
        self.status == Verdict::Fail
    }
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Checked {
    pub findings: Vec<Finding>,
    /// For exterior: the other days abroad in the fullest window that holds a requested day.
    pub dias_usados: Option<i32>,
    pub dias_pedidos: Option<i32>,
    /// By how many days that window is over the limit.
    pub dias_excedentes: Option<i32>,
    /// For parental, remoto and beneficio: the date from which the person qualifies, if time alone will do it.
    pub elegivel_em: Option<NaiveDate>,
    /// For viagem: the fares, cheapest first.
    pub opcoes: Vec<Fare>,
}

impl From<Vec<Finding>> for Checked {
    fn from(findings: Vec<Finding>) -> Self {
        Self { findings, ..Self::default() }
    }
}

impl Checked {
    pub fn is_compliant(&self) -> bool {
        self.findings.iter().all(|finding| finding.status == Verdict::Pass)
    }
}

/// To two decimals.
pub(super) fn hours(minutes: i32) -> f64 {
    (f64::from(minutes) / 0.6).round() / 100.0
}
