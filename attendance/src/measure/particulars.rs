//! What payroll, the espelho and the AEJ need to know of a day, beside its figures.
//!
//! A closed period stores these by the order of their fields and variants, so that order is part of the store's format.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{balance::Balance, workday::Workday};
use crate::{
    company::DAY_OFF_FOR_A_HOLIDAY,
    people::{LeaveKind, Person},
    time::Time,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Particulars {
    /// Of a day on which work was due, or was done.
    pub contract: Option<Contract>,
    /// In order of time.
    pub marks: Vec<Mark>,
    pub rest: Option<Rest>,
    /// A Sunday or a holiday at their site; with two rest days a week, a Saturday too.
    pub is_site_rest: bool,
    /// A roster or a special day made work due on a holiday.
    pub is_holiday_shift: bool,
    /// Their roster gives another day off for that (Lei 605 art. 9).
    pub is_made_up_for: bool,
    pub halves_of_leave: u8,
    /// On a Sunday, by its week's absences. Nothing, until that is worked out.
    pub rest_days_lost: Option<u8>,
}

/// The hours that a schedule has for a day.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Contract {
    pub schedule: String,
    /// Two, or four with a break.
    pub times: Vec<Time>,
    /// With the reduced night hour.
    pub minutes: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rest {
    Weekly,
    ForAHoliday,
}

/// A punch, and what was made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub time: Time,
    /// Of their clock, in minutes, if they have a zone.
    pub utc_offset: Option<i32>,
    pub role: Role,
    pub origin: Origin,
    /// The request that added it, or had it disregarded.
    pub adjustment: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    In,
    Out,
    Repeated,
    Disregarded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Clock(Recorder),
    /// Any file but an AFD.
    File,
    Added,
    /// An end of the schedule's break, which is not punched.
    Preassigned,
    /// An end of a break of which a file gave only the length.
    Estimated,
}

/// A certified time clock (REP).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Recorder {
    /// As the AEJ numbers them: 1 for a REP-C, 2 for a REP-A, and 3 for a REP-P.
    pub kind: u8,
    pub number: u64,
}

impl Mark {
    pub fn counts(&self) -> bool {
        matches!(self.role, Role::In | Role::Out)
    }
}

impl Particulars {
    /// With no marks yet.
    pub(super) fn of(person: &Person, date: NaiveDate, work: &Workday) -> Self {
        let (is_due, is_employed) = (work.shift.is_some_and(|shift| shift.is_due), person.is_employed(date));
        let shift = work.shift.filter(|_| (is_due && is_employed) || !work.marks.is_empty());
        let contract = shift.map(|shift| {
            let [start, leaves, returns, end] = shift.hours.0;
            let minutes = if leaves == returns { &[start, end][..] } else { &shift.hours.0 };
            Contract {
                schedule: work.schedule.to_owned(),
                times: minutes.iter().map(|minute| Time::at(0, *minute)).collect(),
                minutes: Balance::of(work, &shift).scheduled.legal(),
            }
        });
        let rest = match work.shift {
            Some(_) if person.roster.on(date) == Some(DAY_OFF_FOR_A_HOLIDAY) => Some(Rest::ForAHoliday),
            Some(shift) if shift.is_day_off && person.is_rest_day(date) => Some(Rest::Weekly),
            _ => None,
        };
        let is_holiday_shift = is_due && work.special_day.is_some();
        Self {
            contract,
            rest: rest.filter(|_| is_employed && work.leave.is_none_or(|kind| kind == LeaveKind::FolgaBanco)),
            is_site_rest: person.is_site_rest(date),
            is_holiday_shift,
            is_made_up_for: is_holiday_shift && person.has_a_day_off_for(date),
            halves_of_leave: if is_employed && work.leave.is_none() {
                person.halves_off(date).count() as u8
            } else {
                0
            },
            ..Self::default()
        }
    }

    /// Whether its punches are each an in and then an out.
    pub fn has_whole_pairs(&self) -> bool {
        let roles: Vec<Role> = self.marks.iter().filter(|mark| mark.counts()).map(|mark| mark.role).collect();
        roles.chunks(2).all(|pair| pair == [Role::In, Role::Out])
    }
}
