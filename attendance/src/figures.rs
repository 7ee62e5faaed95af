//! What a day comes to.

use std::ops::AddAssign;

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Situation {
    Trabalhado,
    Falta,
    Folga,
    Feriado,
    Afastado,
    SemDados,
}

impl Situation {
    pub fn name(self) -> &'static str {
        match self {
            Self::Trabalhado => "trabalhado",
            Self::Falta => "falta",
            Self::Folga => "folga",
            Self::Feriado => "feriado",
            Self::Afastado => "afastado",
            Self::SemDados => "sem_dados",
        }
    }
}

/// What a day, or a sum of days, comes to in minutes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub late: i32,
    pub overtime: i32,
    pub worked: i32,
    pub scheduled: i32,
    pub owed: i32,
    /// Days on which a scheduled punch is missing.
    pub incomplete: i32,
    /// The part of the overtime that is paid at the holiday rate.
    pub holiday_overtime: i32,
    pub night: i32,
    pub missing_break: i32,
    pub missing_rest: i32,
}

impl Figures {
    /// In the order in which the store keeps them.
    pub fn each(&mut self) -> [&mut i32; 10] {
        let Self {
            late,
            overtime,
            worked,
            scheduled,
            owed,
            incomplete,
            holiday_overtime,
            night,
            missing_break,
            missing_rest,
        } = self;
        [late, overtime, worked, scheduled, owed, incomplete, holiday_overtime, night, missing_break, missing_rest]
    }
}

impl AddAssign for Figures {
    fn add_assign(&mut self, mut other: Self) {
        self.each().into_iter().zip(other.each()).for_each(|(sum, term)| *sum += *term);
    }
}
