//! What a day comes to.

use std::ops::AddAssign;

use schemars::JsonSchema;
use serde::Serialize;

use crate::night::Length;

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
    pub const ALL: [Self; 6] =
        [Self::Trabalhado, Self::Falta, Self::Folga, Self::Feriado, Self::Afastado, Self::SemDados];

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
    /// The part of the overtime that is past the daily cap.
    pub over_cap: i32,
    /// Scheduled and not worked, but not owed either.
    pub excused: i32,
    /// The part of the night that was worked where its hour lasts the usual 60 minutes.
    pub unreduced_night: i32,
}

impl Figures {
    /// In the order in which the store keeps them.
    pub fn each(&mut self) -> [&mut i32; 13] {
        [
            &mut self.late,
            &mut self.overtime,
            &mut self.worked,
            &mut self.scheduled,
            &mut self.owed,
            &mut self.incomplete,
            &mut self.holiday_overtime,
            &mut self.night,
            &mut self.missing_break,
            &mut self.missing_rest,
            &mut self.over_cap,
            &mut self.excused,
            &mut self.unreduced_night,
        ]
    }

    /// A night hour is 52 and a half minutes long. Convert a period's sum: each day's own would lose to rounding.
    pub fn legal_night(&self) -> i32 {
        Length { clock: self.night, reduced: self.night - self.unreduced_night }.legal()
    }
}

impl std::iter::Sum for Figures {
    fn sum<I: Iterator<Item = Self>>(days: I) -> Self {
        let mut sum = Self::default();
        days.for_each(|day| sum += day);
        sum
    }
}

impl AddAssign for Figures {
    fn add_assign(&mut self, mut other: Self) {
        self.each().into_iter().zip(other.each()).for_each(|(sum, term)| *sum += *term);
    }
}
