//! When a person is expected at work.

use chrono::{Datelike, NaiveDate};

use crate::{Slot, Time, is_national_holiday};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Schedule {
    /// 09:00-12:00 and 13:00-18:00, Monday to Friday.
    #[default]
    Standard,
    /// Someone who does not punch.
    Exempt,
}

/// What a schedule asks of one date.
pub(crate) struct Shift {
    /// The time of each [`Slot`].
    pub(crate) times: [Time; 4],
    /// False on a day off or a holiday, when nobody is expected but punches are still measured against `times`.
    pub(crate) is_due: bool,
}

impl Schedule {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Exempt];

    /// As the `jornada` column names it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "padrao",
            Self::Exempt => "isento",
        }
    }

    pub(crate) fn shift(self, date: NaiveDate) -> Option<Shift> {
        const STANDARD: [Time; 4] = [Time::at(9, 0), Time::at(12, 0), Time::at(13, 0), Time::at(18, 0)];
        let is_due = date.weekday().number_from_monday() <= 5 && !is_national_holiday(date);
        (self == Self::Standard).then_some(Shift { times: STANDARD, is_due })
    }
}

impl Shift {
    pub(crate) fn minute_of(&self, slot: Slot) -> i32 {
        self.times[slot as usize].minutes()
    }

    pub(crate) fn due_minutes(&self) -> i32 {
        let [entry, leaves, returns, exit] = self.times.map(Time::minutes);
        if self.is_due { (leaves - entry) + (exit - returns) } else { 0 }
    }
}
