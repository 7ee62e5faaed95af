//! Time away from the usual work.

use chrono::NaiveDate;
use ponto_text::{Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{company::Half, time::Period};

/// Where two fall on one date, the earlier in this order holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LeaveKind {
    Ferias,
    Atestado,
    Licenca,
    // A day off that the hour bank pays for.
    FolgaBanco,
    // Work abroad, which is work.
    Exterior,
}

impl LeaveKind {
    pub const ALL: [Self; 5] = [Self::Ferias, Self::Atestado, Self::Licenca, Self::FolgaBanco, Self::Exterior];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ferias => "ferias",
            Self::Atestado => "atestado",
            Self::Licenca => "licenca",
            Self::FolgaBanco => "folga_banco",
            Self::Exterior => "exterior",
        }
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
}

impl Leave {
    /// The whole of it.
    pub(crate) fn excuses(&self, date: NaiveDate) -> bool {
        self.kind != LeaveKind::Exterior && self.half.is_none() && self.days.contains(&date)
    }

    pub(crate) fn meets(&self, other: &Self) -> bool {
        let shares_hours = self.half.zip(other.half).is_none_or(|(own, its)| own == its);
        shares_hours && self.days.start() <= other.days.end() && other.days.start() <= self.days.end()
    }
}
