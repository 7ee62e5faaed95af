//! A person, and where they worked when.

use std::sync::Arc;

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::leave::{Leave, LeaveKind};
use crate::{
    company::{DEFAULT_SCHEDULE, Half, Rules, Shift, Terms},
    fold::fold,
    time::intervals::DAY,
};

/// The store's own number for a person. Users see `Person::id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonKey(pub u32);

/// One row of the staff file: all that is said of a person from a date on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StaffRow {
    /// With no date, it holds from the start.
    pub since: Option<NaiveDate>,
    pub name: String,
    pub team: String,
    pub title: Option<String>,
    pub manager_id: Option<String>,
    pub email: Option<String>,
    pub cpf: Option<String>,
    pub pis: Option<String>,
    pub badge: Option<String>,
    /// A name in [`Rules::schedule_names`].
    pub schedule: String,
    pub hired: Option<NaiveDate>,
    pub left: Option<NaiveDate>,
    pub contract: Option<String>,
    /// By their contract. With none, their schedule's.
    pub weekly_minutes: Option<i32>,
    pub city: Option<String>,
}

/// The hour bank's balance at the start of a date, whatever it was before. Several of one date are its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub date: NaiveDate,
    pub minutes: i32,
    /// By default, as for a credit of that date.
    pub expires: Option<NaiveDate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub key: PersonKey,
    pub id: String,
    /// Also covers the dates before its own `since`, so that every date has a team.
    first: StaffRow,
    /// In order of `since`.
    later: Vec<StaffRow>,
    /// The latest, as it is searched for.
    pub(crate) folded_name: String,
    pub(crate) folded_id: String,
    pub leaves: Vec<Leave>,
    /// In order of date, then of expiry.
    pub openings: Vec<Opening>,
    /// The load that brought them was undone. They are kept for their closed periods and requests, and employed on no date.
    pub is_withdrawn: bool,
    /// Those of their company.
    pub rules: Arc<Rules>,
}

/// What holds for a person on a date, looked up once.
pub(crate) struct Calendar<'a> {
    pub(crate) shift: Option<Shift>,
    pub(crate) terms: &'a Terms,
    pub(crate) zone: Option<chrono_tz::Tz>,
    pub(crate) leave: Option<LeaveKind>,
}

impl Person {
    pub fn new(key: PersonKey, id: String, first: StaffRow, rules: Arc<Rules>) -> Self {
        let (folded_name, folded_id) = (fold(&first.name), fold(&id));
        Self {
            key,
            id,
            first,
            later: Vec::new(),
            folded_name,
            folded_id,
            leaves: Vec::new(),
            openings: Vec::new(),
            is_withdrawn: false,
            rules,
        }
    }

    /// Adds a row that starts after all those that the person has.
    pub fn push(&mut self, row: StaffRow) {
        self.folded_name = fold(&row.name);
        self.later.push(row);
    }

    pub fn on(&self, date: NaiveDate) -> &StaffRow {
        self.later.iter().rev().find(|row| row.since <= Some(date)).unwrap_or(&self.first)
    }

    /// In order of `since`.
    pub fn staff_rows(&self) -> impl Iterator<Item = &StaffRow> {
        [&self.first].into_iter().chain(&self.later)
    }

    pub fn latest(&self) -> &StaffRow {
        self.later.last().unwrap_or(&self.first)
    }

    /// The leave that takes the whole of the date.
    pub fn leave_on(&self, date: NaiveDate) -> Option<LeaveKind> {
        self.leaves.iter().filter(|leave| leave.excuses(date)).map(|leave| leave.kind).min()
    }

    /// What their schedule asks of the date. On holiday leave nothing is due; other leave stands in for what is.
    pub(crate) fn shift(&self, date: NaiveDate) -> Option<Shift> {
        self.calendar(date).shift
    }

    #[inline]
    pub(crate) fn calendar(&self, date: NaiveDate) -> Calendar<'_> {
        let (terms, leave) = (self.rules.terms_on(date), self.leave_on(date));
        let schedule = self.rules.schedule_under(&self.on(date).schedule, terms);
        let mut shift = schedule.map(|schedule| schedule.shift(date, self.rules.is_holiday(date)));
        shift.iter_mut().for_each(|shift| shift.is_due &= leave != Some(LeaveKind::Ferias));
        Calendar { shift, terms, zone: self.rules.zone_of(schedule), leave }
    }

    /// False for someone who does not punch.
    pub fn has_a_schedule(&self, date: NaiveDate) -> bool {
        self.shift(date).is_some()
    }

    /// The halves of the date that they have off.
    pub(crate) fn halves_off(&self, date: NaiveDate) -> impl Iterator<Item = Half> {
        self.leaves.iter().filter(move |leave| leave.days.contains(&date)).filter_map(|leave| leave.half)
    }

    /// What they would work on the date with no leave. Someone who does not punch goes by the default schedule.
    pub(crate) fn working_minutes(&self, date: NaiveDate) -> i32 {
        let shift =
            self.rules.shift(&self.on(date).schedule, date).or_else(|| self.rules.shift(DEFAULT_SCHEDULE, date));
        shift.filter(|shift| shift.is_due).map_or(0, |shift| shift.minutes())
    }

    pub(crate) fn weekly_minutes(&self, date: NaiveDate) -> Option<i32> {
        let row = self.on(date);
        row.weekly_minutes.or_else(|| Some(self.rules.schedule(&row.schedule, date)?.weekly_minutes()))
    }

    /// By their schedule alone, whatever holiday or leave there is. Someone who does not punch goes by the default one.
    pub(crate) fn is_day_off(&self, date: NaiveDate) -> bool {
        let schedule = self.rules.schedule(&self.on(date).schedule, date);
        schedule.or_else(|| self.rules.schedule(DEFAULT_SCHEDULE, date)).is_some_and(|it| !it.shift(date, false).is_due)
    }

    pub(crate) fn timezone(&self, date: NaiveDate) -> Option<chrono_tz::Tz> {
        self.rules.zone_of(self.rules.schedule(&self.on(date).schedule, date))
    }

    /// What their clock shows at a moment, if they have a zone on that date.
    pub fn clock_at(&self, date: NaiveDate, moment: DateTime<Utc>) -> Option<NaiveDateTime> {
        self.timezone(date).map(|zone| moment.with_timezone(&zone).naive_local())
    }

    /// When the date is over for them, on their own clock: at midnight, or when its night shift ends.
    pub fn end_of_day(&self, date: NaiveDate) -> NaiveDateTime {
        let shift = self.shift(date).filter(|shift| shift.is_due && self.is_employed(date));
        date.and_time(NaiveTime::MIN) + TimeDelta::minutes(shift.map_or(DAY, |it| it.span().1.max(DAY)).into())
    }

    /// Whether the date is their last day, or after it.
    pub fn has_left_by(&self, date: NaiveDate) -> bool {
        // The row that gives the demissao may hold only from the day after.
        let is_said_on = |day| self.on(day).left.is_some_and(|left| left <= date);
        is_said_on(date) || date.succ_opt().is_some_and(is_said_on)
    }

    pub fn is_employed(&self, date: NaiveDate) -> bool {
        let row = self.on(date);
        !self.is_withdrawn && row.hired.is_none_or(|hired| hired <= date) && row.left.is_none_or(|left| date <= left)
    }
}
