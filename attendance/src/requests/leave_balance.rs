//! How much holiday leave a person has, in the unit that their rules count.

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::company::{RuleSet, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum LeaveUnit {
    Horas,
    Dias,
}

impl LeaveUnit {
    /// Those in which the rules count leave, on a date or after it.
    pub fn in_use_from(rules: &Rules, date: NaiveDate) -> Vec<Self> {
        rules.all_terms(date).map(|terms| if terms.rules == RuleSet::Clt { Self::Dias } else { Self::Horas }).collect()
    }
}

/// The balance at the start of a date, with what accrues on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeaveOpening {
    pub date: NaiveDate,
    pub unit: LeaveUnit,
    /// Minutes, or days.
    pub amount: i32,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct LeaveBalance {
    /// Hours; or, under the clt rules, calendar days.
    pub unidade: LeaveUnit,
    /// At the end of the day.
    pub saldo: f64,
    /// Still to be taken.
    pub aprovado: f64,
    pub pendente: f64,
    /// The balance, less those two; but under clt, leave after an anniversary is first taken from what that brings.
    pub disponivel: f64,
    /// With no opening balance, nothing that was earned before this date is in it.
    #[serde(skip)]
    pub counted_from: Option<NaiveDate>,
}
