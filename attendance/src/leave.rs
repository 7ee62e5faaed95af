//! Time away from the usual work.

use chrono::NaiveDate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveKind {
    Ferias,
    Atestado,
    Licenca,
    /// Work abroad, which is work.
    Exterior,
}

impl LeaveKind {
    pub const ALL: [Self; 4] = [Self::Ferias, Self::Atestado, Self::Licenca, Self::Exterior];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ferias => "ferias",
            Self::Atestado => "atestado",
            Self::Licenca => "licenca",
            Self::Exterior => "exterior",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leave {
    pub kind: LeaveKind,
    pub days: crate::Period,
    pub country: Option<String>,
}

impl Leave {
    pub(crate) fn excuses(&self, date: NaiveDate) -> bool {
        self.kind != LeaveKind::Exterior && self.days.contains(&date)
    }
}
