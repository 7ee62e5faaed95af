//! Time away from the usual work.

use chrono::NaiveDate;
use ponto_text::{Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    company::Half,
    time::{Period, periods_meet},
};

/// Where two fall on one date, the earlier in this order holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LeaveKind {
    Maternidade,
    Ferias,
    Inss,
    Atestado,
    Paternidade,
    Suspensao,
    LicencaNaoRemunerada,
    Licenca,
    // A day off that the hour bank pays for.
    FolgaBanco,
    // Work abroad, which is work.
    Exterior,
}

impl LeaveKind {
    /// In the order of their numbers in the store.
    pub const ALL: [Self; 10] = [
        Self::Ferias,
        Self::Atestado,
        Self::Licenca,
        Self::FolgaBanco,
        Self::Exterior,
        Self::Maternidade,
        Self::Paternidade,
        Self::Inss,
        Self::Suspensao,
        Self::LicencaNaoRemunerada,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ferias => "ferias",
            Self::Atestado => "atestado",
            Self::Licenca => "licenca",
            Self::FolgaBanco => "folga_banco",
            Self::Exterior => "exterior",
            Self::Maternidade => "maternidade",
            Self::Paternidade => "paternidade",
            Self::Inss => "inss",
            Self::Suspensao => "suspensao",
            Self::LicencaNaoRemunerada => "licenca_nao_remunerada",
        }
    }

    /// Whether it stands in for the work that was due. On holiday leave none is, and the bank's day off is owed.
    pub(crate) fn excuses_the_day(self) -> bool {
        !matches!(self, Self::Ferias | Self::FolgaBanco | Self::Exterior)
    }

    /// Someone may work part of a day that has a sick note, or time off. With any other leave, a punch needs a look.
    pub(crate) fn bars_work(self) -> bool {
        !matches!(self, Self::Atestado | Self::Licenca | Self::FolgaBanco | Self::Exterior)
    }
}

impl From<LeaveKind> for Text {
    fn from(kind: LeaveKind) -> Self {
        text!(value_leave_kind, kind = kind.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leave {
    pub kind: LeaveKind,
    pub days: Period,
    pub half: Option<Half>,
    pub country: Option<String>,
    /// Of holiday leave: the days that are paid with it, and not taken (CLT art. 143).
    #[serde(default)]
    pub sold: u8,
}

impl Leave {
    pub fn new(kind: LeaveKind, days: Period) -> Self {
        Self { kind, days, half: None, country: None, sold: 0 }
    }

    /// The whole of it.
    pub(crate) fn excuses(&self, date: NaiveDate) -> bool {
        self.kind != LeaveKind::Exterior && self.half.is_none() && self.days.contains(&date)
    }

    /// Leave that meets an earlier one is that leave again, with other dates, so its sale is the same sale.
    pub(crate) fn newly_sold<'a>(&self, all: impl IntoIterator<Item = &'a Self>) -> u8 {
        let earlier = all.into_iter().filter(|it| it.days.start() < self.days.start() && it.meets(self));
        self.sold.saturating_sub(earlier.map(|it| it.sold).max().unwrap_or(0))
    }

    pub fn meets(&self, other: &Self) -> bool {
        let shares_hours = self.half.zip(other.half).is_none_or(|(own, its)| own == its);
        shares_hours && periods_meet(&self.days, &other.days)
    }
}
