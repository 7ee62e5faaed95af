//! A person, and where they worked when.

use std::sync::Arc;

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::{
    leave::{Leave, LeaveKind},
    roster::Roster,
};
use crate::{
    company::{DEFAULT_SCHEDULE, Half, Planned, Posting, Rules, Shift, Terms},
    fold::fold,
    time::{Period, Time, dates_of, intervals::DAY},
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
    /// Each is a name in the rules; or, while those have none, whatever the file said.
    #[serde(default)]
    pub site: Option<String>,
    #[serde(default)]
    pub agreement: Option<String>,
}

impl StaffRow {
    /// A site or an agreement may have been defined after the file that names it was loaded.
    fn spell_as_in(&mut self, rules: &Rules) {
        if let Some(site) = self.site.as_deref().and_then(|typed| rules.site_named(typed).ok()) {
            self.site = Some(site.to_owned());
        }
        if let Some(agreement) = self.agreement.as_deref().and_then(|typed| rules.agreement_named(typed).ok()) {
            self.agreement = Some(agreement.to_owned());
        }
    }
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
    pub roster: Roster,
    /// The load that brought them was undone. They are kept for their closed periods and requests, and employed on no date.
    pub is_withdrawn: bool,
    /// Those of their company.
    pub rules: Arc<Rules>,
}

/// What holds for a person on a date, looked up once.
pub(crate) struct Calendar<'a> {
    pub(crate) shift: Option<Shift>,
    /// The name of the one whose hours the shift has.
    pub(crate) schedule: &'a str,
    pub(crate) terms: &'a Terms,
    pub(crate) zone: Option<chrono_tz::Tz>,
    pub(crate) leave: Option<LeaveKind>,
}

impl Person {
    pub fn new(key: PersonKey, id: String, mut first: StaffRow, rules: Arc<Rules>) -> Self {
        first.spell_as_in(&rules);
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
            roster: Roster::default(),
            is_withdrawn: false,
            rules,
        }
    }

    /// Adds a row that starts after all those that the person has.
    pub fn push(&mut self, mut row: StaffRow) {
        row.spell_as_in(&self.rules);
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

    /// Without all that concerns only later dates, but for their latest name. Two who are then equal have the same days up to it.
    pub fn known_by(&self, date: NaiveDate) -> impl PartialEq {
        let rows = self.staff_rows().enumerate().filter(|(place, row)| *place == 0 || row.since <= Some(date));
        let so_far = |(_, row): (_, &StaffRow)| {
            let (hired, left) = (row.hired.map(|hired| hired.min(date)), row.left.filter(|left| *left <= date));
            StaffRow { hired, left, ..row.clone() }
        };
        (
            (&self.latest().name, self.is_withdrawn, rows.map(so_far).collect::<Vec<_>>()),
            self.leaves.iter().filter(|leave| *leave.days.start() <= date).collect::<Vec<_>>(),
            self.openings.iter().filter(|opening| opening.date <= date).collect::<Vec<_>>(),
            self.roster.until(date).collect::<Vec<_>>(),
        )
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
        let ((posting, planned), leave) = (self.plan(date), self.leave_on(date));
        let shift = planned.map(|it| Shift { is_due: it.shift.is_due && leave != Some(LeaveKind::Ferias), ..it.shift });
        let (schedule, zone) = (planned.map_or("", |it| it.schedule), posting.zone(planned.as_ref()));
        Calendar { shift, schedule, terms: posting.terms, zone, leave }
    }

    #[inline]
    pub(crate) fn posting(&self, date: NaiveDate) -> Posting<'_> {
        let row = self.on(date);
        self.rules.posting(row.site.as_deref(), row.agreement.as_deref(), date)
    }

    /// Whatever leave they have.
    #[inline]
    fn plan(&self, date: NaiveDate) -> (Posting<'_>, Option<Planned<'_>>) {
        let posting = self.posting(date);
        (posting, posting.plan(&self.on(date).schedule, self.roster.on(date)))
    }

    /// Whatever leave they have. Someone who does not punch goes by the default schedule.
    pub(crate) fn planned_shift(&self, date: NaiveDate) -> Option<Shift> {
        let (posting, planned) = self.plan(date);
        planned.or_else(|| posting.plan(DEFAULT_SCHEDULE, None)).map(|planned| planned.shift)
    }

    #[inline]
    pub(crate) fn terms_on(&self, date: NaiveDate) -> &Terms {
        self.posting(date).terms
    }

    /// At their site.
    pub fn is_holiday(&self, date: NaiveDate) -> bool {
        self.posting(date).site.is_holiday(date)
    }

    /// Nothing, unless the rules have it.
    #[inline]
    pub fn site_on(&self, date: NaiveDate) -> Option<&str> {
        self.on(date).site.as_deref().filter(|site| self.rules.has_site(site))
    }

    /// The site that pays them for a period: their last in it.
    pub fn site_in(&self, period: &Period) -> Option<&str> {
        let last_day = dates_of(period).filter(|date| self.is_employed(*date)).last();
        self.site_on(last_day.unwrap_or(*period.end()))
    }

    /// False for someone who does not punch.
    pub fn has_a_schedule(&self, date: NaiveDate) -> bool {
        self.shift(date).is_some()
    }

    /// The times at which they are to punch: two, or four. None, where no work is due.
    pub fn scheduled_times(&self, date: NaiveDate) -> Vec<Time> {
        let Some(shift) = self.shift(date).filter(|shift| shift.is_due) else { return Vec::new() };
        let ((start, end), (leaves, returns)) = (shift.span(), shift.meal());
        let rest = [leaves, returns].into_iter().filter(|_| shift.break_is_punched && leaves < returns);
        [start].into_iter().chain(rest).chain([end]).map(|minute| Time::at(0, minute).on_the_clock()).collect()
    }

    /// The schedule that they work on the date, whatever leave they have. Nothing, on a day off or a holiday.
    pub fn schedule_on(&self, date: NaiveDate) -> Option<&str> {
        self.plan(date).1.filter(|planned| planned.shift.is_due).map(|planned| planned.schedule)
    }

    /// With holiday leave that starts on the date.
    pub(crate) fn days_sold_on(&self, date: NaiveDate) -> u8 {
        self.leaves
            .iter()
            .filter(|leave| leave.sold > 0 && *leave.days.start() == date)
            .map(|leave| leave.newly_sold(&self.leaves))
            .max()
            .unwrap_or(0)
    }

    /// The halves of the date that they have off.
    pub fn halves_off(&self, date: NaiveDate) -> impl Iterator<Item = Half> {
        self.leaves.iter().filter(move |leave| leave.days.contains(&date)).filter_map(|leave| leave.half)
    }

    /// What they would work on the date with no leave.
    pub(crate) fn working_minutes(&self, date: NaiveDate) -> i32 {
        self.planned_shift(date).filter(|shift| shift.is_due).map_or(0, |shift| shift.minutes())
    }

    pub(crate) fn weekly_minutes(&self, date: NaiveDate) -> Option<i32> {
        let row = self.on(date);
        row.weekly_minutes.or_else(|| self.posting(date).weekly_minutes(&row.schedule))
    }

    /// By their schedule and roster alone, whatever holiday or leave there is.
    pub(crate) fn is_day_off(&self, date: NaiveDate) -> bool {
        self.planned_shift(date).is_some_and(|shift| shift.is_day_off)
    }

    #[inline]
    pub(crate) fn timezone(&self, date: NaiveDate) -> Option<chrono_tz::Tz> {
        let (posting, planned) = self.plan(date);
        posting.zone(planned.as_ref())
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
