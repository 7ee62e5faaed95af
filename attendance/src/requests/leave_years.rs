//! The days of leave that each year of work earns under the labour code (art. 130), and which year's each day taken is.

use std::collections::BTreeSet;

use chrono::{Days, Months, NaiveDate};

use super::{LeaveOpening, LeaveUnit, Request, RequestKind, RequestStatus};
use crate::{
    company::RuleSet,
    fold::fold,
    people::{Leave, LeaveKind, Person},
    time::{Period, dates_of},
};

pub(super) const FULL_YEAR: i32 = 30;
/// A year with up to so many absences earns so many days.
const BY_ABSENCES: [(usize, i32); 4] = [(5, FULL_YEAR), (14, 24), (23, 18), (32, 12)];
/// Time for 30 days of leave, its 30 of notice (art. 135), and a month to plan it.
const WARNING: Days = Days::new(90);
/// Words of a `contrato` that the labour code does not cover. An intern's recess (Lei 11.788) is never paid double.
const NO_EMPLOYEES: [&str; 9] =
    ["estagio", "estagiario", "estagiaria", "intern", "internship", "pj", "autonomo", "autonoma", "contractor"];

/// The days that are earned and taken from a date on.
#[derive(Clone, Copy)]
pub struct LeaveYears<'a> {
    pub(super) since: NaiveDate,
    opening: i32,
    /// With no opening balance, the last whole year counts as not taken, and what is left of earlier ones is unknown.
    pub(super) is_assumed: bool,
    hired: Option<NaiveDate>,
    absences: &'a [NaiveDate],
}

/// A day of a year's leave.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Use {
    /// For one that is sold, the first of the leave that it goes with. Nothing, if it was taken before Ponto's records.
    pub(super) date: Option<NaiveDate>,
    pub(super) is_taken: bool,
}

pub(super) struct Year {
    /// The anniversary that ends it. Nothing, with no date of hiring.
    pub(super) earned_on: Option<NaiveDate>,
    pub(super) days: i32,
    pub(super) uses: Vec<Use>,
}

impl Year {
    /// The last day on which its days can be taken in time (art. 134).
    pub(super) fn deadline(&self) -> Option<NaiveDate> {
        (self.earned_on? + Months::new(12)).pred_opt()
    }
}

/// In order. Leave that is on record twice counts once.
pub(super) fn uses<'a>(leaves: impl IntoIterator<Item = &'a Leave>) -> Vec<Use> {
    let (mut all, leaves) = (BTreeSet::new(), Vec::from_iter(leaves));
    for leave in leaves.iter().filter(|leave| leave.kind == LeaveKind::Ferias) {
        all.extend(dates_of(&leave.days).map(|date| (Use { date: Some(date), is_taken: true }, 0)));
        let sale = Use { date: Some(*leave.days.start()), is_taken: false };
        all.extend((0..leave.newly_sold(leaves.iter().copied())).map(|number| (sale, number)));
    }
    all.into_iter().map(|(day, _)| day).collect()
}

fn anniversaries(hired: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    (1..).map(move |years| hired + Months::new(12 * years))
}

impl<'a> LeaveYears<'a> {
    /// As they stand on a date, before any absence is counted. `history` has their requests. Nothing, if they cannot be known.
    pub fn of(person: &Person, openings: &[LeaveOpening], history: &[Request], by: NaiveDate) -> Option<Self> {
        let opening = |unit| openings.iter().rfind(|opening| opening.unit == unit && opening.date <= by);
        // Years that Ponto has once counted are never dropped, or leave taken of them would be charged to a later one.
        let approved =
            history.iter().filter(|it| (it.details.tipo, it.status) == (RequestKind::Ferias, RequestStatus::Aprovado));
        let (counted_from, hired) = (approved.map(|it| it.opened_on).fold(by, NaiveDate::min), person.on(by).hired);
        let (since, opening, is_assumed) = match opening(LeaveUnit::Dias) {
            Some(it) => (it.date, it.amount, false),
            // A balance in hours, from before these rules, shows that a full year's days cannot be assumed.
            None if opening(LeaveUnit::Horas).is_some() => return None,
            None => match anniversaries(hired?).take_while(|it| *it <= counted_from).last() {
                Some(since) => (since, 0, true),
                None => (hired?, 0, false),
            },
        };
        Some(Self { since, opening, is_assumed, hired, absences: &[] })
    }

    /// With no opening balance, from the last whole year before an earlier date. What was still to take on it is then never lost from
    /// sight, though it may have been taken before there were records.
    pub fn back_to(self, date: NaiveDate) -> Self {
        let Some(hired) = self.hired.filter(|_| self.is_assumed && date < self.since) else { return self };
        Self { since: anniversaries(hired).take_while(|it| *it <= date).last().unwrap_or(hired), ..self }
    }

    /// For someone of whose leave nothing is known.
    pub(super) fn unknown(since: NaiveDate) -> Self {
        Self { since, opening: 0, is_assumed: true, hired: None, absences: &[] }
    }

    /// Whether the person earns leave in this way on a date.
    pub fn hold_for(person: &Person, date: NaiveDate) -> bool {
        let contract = fold(person.on(date).contract.as_deref().unwrap_or_default());
        let is_no_employee = contract.split(|it: char| !it.is_alphabetic()).any(|word| NO_EMPLOYEES.contains(&word));
        person.is_employed(date) && person.terms_on(date).rules == RuleSet::Clt && !is_no_employee
    }

    /// `absences` are in order.
    pub fn with(self, absences: &'a [NaiveDate]) -> Self {
        Self { absences, ..self }
    }

    /// The anniversaries whose days the opening balance does not have.
    fn earning(&self) -> impl Iterator<Item = NaiveDate> {
        self.hired
            .into_iter()
            .flat_map(anniversaries)
            .skip_while(|it| *it < self.since || (*it == self.since && !self.is_assumed))
    }

    fn absences_before(&self, anniversary: NaiveDate) -> usize {
        let year = anniversary - Months::new(12)..anniversary;
        self.absences.iter().filter(|date| year.contains(date)).count()
    }

    fn earned_on(&self, anniversary: NaiveDate) -> i32 {
        let absences = self.absences_before(anniversary);
        BY_ABSENCES.into_iter().find(|(most, _)| absences <= *most).map_or(0, |(_, days)| days)
    }

    pub(super) fn earned_by(&self, date: NaiveDate) -> i32 {
        self.opening + self.earning().take_while(|it| *it <= date).map(|it| self.earned_on(it)).sum::<i32>()
    }

    /// The years up to a date that absences have cut: each one's anniversary, absences and days.
    pub(super) fn cuts(&self, date: NaiveDate) -> impl Iterator<Item = (NaiveDate, usize, i32)> {
        let years = self.earning().take_while(move |it| *it <= date);
        years.map(|it| (it, self.absences_before(it), self.earned_on(it))).filter(|(.., days)| *days < FULL_YEAR)
    }

    /// The dates of work that earned the days which can be taken by a date.
    pub fn worked_for(&self, date: NaiveDate) -> Option<Period> {
        Some(
            self.earning().next()? - Months::new(12)
                ..=self.earning().take_while(|it| *it <= date).last()?.pred_opt()?,
        )
    }

    /// Those of `uses` that the opening balance does not have.
    pub(super) fn counted<'u>(&self, uses: &'u [Use]) -> &'u [Use] {
        &uses[uses.partition_point(|it| it.date < Some(self.since))..]
    }

    /// Days must have been earned by the time that they are taken, those of later leave too.
    pub(super) fn available(&self, from: NaiveDate, uses: &[Use]) -> i32 {
        let uses = self.counted(uses);
        let left_on = |day: NaiveDate| self.earned_by(day) - uses.partition_point(|it| it.date <= Some(day)) as i32;
        uses.iter().filter_map(|it| it.date).filter(|day| *day >= from).map(left_on).fold(left_on(from), i32::min)
    }

    /// Oldest first, as their days are taken in that order: each that is earned by a date, and any more that `uses` reach.
    pub(super) fn years(&self, uses: &[Use], until: NaiveDate) -> Vec<Year> {
        // What was taken of a year before its opening balance is the last leave on record; any more counts as one part.
        let (counted, spent) = (self.counted(uses), (-self.opening).rem_euclid(FULL_YEAR) as usize);
        let on_record = &uses[..uses.len() - counted.len()];
        let on_record = &on_record[on_record.len().saturating_sub(spent)..];
        let unknown = std::iter::repeat_n(Use { date: None, is_taken: true }, spent - on_record.len());
        let mut left = unknown.chain(on_record.iter().chain(counted).copied()).peekable();

        let (opened, next) = ((self.opening + spent as i32).max(0) / FULL_YEAR, self.earning().next());
        let earlier = (1..=opened as u32).rev().map(|back| (next.map(|it| it - Months::new(12 * back)), FULL_YEAR));
        let later = self.earning().map(|it| (Some(it), self.earned_on(it))).chain(std::iter::repeat((None, FULL_YEAR)));
        let mut years = Vec::new();
        for (earned_on, days) in earlier.chain(later) {
            if left.peek().is_none() && earned_on.is_none_or(|earned_on| earned_on > until) {
                break;
            }
            years.push(Year { earned_on, days, uses: left.by_ref().take(days as usize).collect() });
        }
        years
    }

    /// The days that are soon to be paid double, or already are, as no leave on record takes them within twelve months of being
    /// earned (arts. 134 and 137). Each comes with the last day on which it can be taken in time.
    pub fn falling_due(&self, person: &Person, date: NaiveDate) -> Vec<(NaiveDate, i32)> {
        let at_risk = |year: Year| {
            let deadline = year.deadline().filter(|it| *it <= date + WARNING)?;
            let settled = year.uses.iter().filter(|it| it.date <= Some(deadline.max(date))).count() as i32;
            Some((deadline, year.days - settled)).filter(|(_, days)| *days > 0)
        };
        self.years(&uses(&person.leaves), date).into_iter().filter_map(at_risk).collect()
    }
}
