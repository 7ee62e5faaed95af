//! Leave under the labour code: 30 calendar days after each 12 months (art. 130), in up to three parts (art. 134).

use std::collections::BTreeSet;

use chrono::{Months, NaiveDate};
use ponto_text::{Text, text};

use super::{Case, Finding, LeaveBalance, LeaveUnit, RequestKind, RequestStatus, Verdict, days, length};
use crate::people::{Leave, LeaveKind};

const ENTITLEMENT: i32 = 30;
const MOST_PARTS: usize = 3;
const LONG_PART: i32 = 14;
const SHORTEST_PART: i32 = 5;

/// The days that are earned and taken from a date on.
struct Account {
    since: NaiveDate,
    opening: i32,
    /// With no opening balance, what is left of earlier years is unknown.
    is_assumed: bool,
    hired: Option<NaiveDate>,
}

impl Account {
    fn of(case: &Case, by: NaiveDate) -> Option<Self> {
        let hired = case.person.on(by).hired;
        // Years that Ponto has once counted are never dropped, or leave taken of them would be charged to a later one.
        let approved = case
            .history
            .iter()
            .filter(|it| (it.details.tipo, it.status) == (RequestKind::Ferias, RequestStatus::Aprovado));
        let counted_from = approved.map(|it| it.opened_on).fold(by, NaiveDate::min);
        Some(match case.opening(LeaveUnit::Dias, by) {
            Some(it) => Self { since: it.date, opening: it.amount, is_assumed: false, hired },
            // A balance in hours, from before these rules, shows that a full year's days cannot be assumed.
            None if case.opening(LeaveUnit::Horas, by).is_some() => return None,
            None => match anniversaries(hired?).take_while(|it| *it <= counted_from).last() {
                Some(since) => Self { since, opening: ENTITLEMENT, is_assumed: true, hired },
                None => Self { since: hired?, opening: 0, is_assumed: false, hired },
            },
        })
    }

    fn earned_by(&self, date: NaiveDate) -> i32 {
        let years =
            self.hired.into_iter().flat_map(anniversaries).take_while(|it| *it <= date).filter(|it| *it > self.since);
        self.opening + ENTITLEMENT * years.count() as i32
    }

    fn taken<'a>(&self, leaves: impl IntoIterator<Item = &'a Leave>) -> BTreeSet<NaiveDate> {
        days_of(leaves).split_off(&self.since)
    }

    /// Days must have been earned by the time that they are taken, those of later leave too.
    fn available(&self, from: NaiveDate, taken: &BTreeSet<NaiveDate>) -> i32 {
        let left_on = |day: &NaiveDate| self.earned_by(*day) - taken.range(..=day).count() as i32;
        taken.range(from..).map(left_on).fold(left_on(&from), i32::min)
    }
}

fn days_of<'a>(leaves: impl IntoIterator<Item = &'a Leave>) -> BTreeSet<NaiveDate> {
    leaves.into_iter().filter(|leave| leave.kind == LeaveKind::Ferias).flat_map(|leave| days(&leave.days)).collect()
}

fn anniversaries(hired: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    (1..).map(move |years| hired + Months::new(12 * years))
}

fn finding(check: &'static str, status: Verdict, detail: Text) -> Finding {
    Finding::new(check, "company.rules", status, detail)
}

pub(super) fn summary(case: &Case) -> Option<LeaveBalance> {
    let account = Account::of(case, case.today)?;
    let (recorded, all) = (account.taken(&case.person.leaves), account.taken(case.leaves_of(case.person)));
    let (earned, past) = (f64::from(account.earned_by(case.today)), recorded.range(..=case.today).count() as f64);
    let (disponivel, recorded, all) =
        (account.available(case.today, &all).into(), recorded.len() as f64, all.len() as f64);
    let (saldo, aprovado, pendente) = (earned - past, recorded - past, all - recorded);
    Some(LeaveBalance { unidade: LeaveUnit::Dias, saldo, aprovado, pendente, disponivel })
}

pub(super) fn balance(case: &Case, leave: &Leave) -> Option<Finding> {
    let (first, needed) = (*leave.days.start(), length(&leave.days));
    let Some(account) = Account::of(case, first.min(case.today)) else {
        let detail = text!(finding_days_unknown, needed);
        return Some(finding("balance", Verdict::Review, detail).with([("needed_days", needed.into())]));
    };
    let available = account.available(first, &account.taken(case.leaves_of(case.person)));
    let detail = if account.is_assumed {
        text!(finding_days_since, needed, available, since = account.since)
    } else {
        text!(finding_days, needed, available)
    };
    let numbers = [("needed_days", needed.into()), ("available_days", available.into())];
    Some(finding("balance", (needed <= available).into(), detail).with(numbers))
}

/// The oldest year's days are taken first. A part must also leave a remainder that can be taken lawfully.
pub(super) fn parts(case: &Case, leave: &Leave) -> Option<Finding> {
    let first = *leave.days.start();
    let known = Account::of(case, first.min(case.today));
    let (is_known, fresh) = (known.is_some(), Account { since: first, opening: 0, is_assumed: true, hired: None });
    let account = known.unwrap_or(fresh);
    // What was taken of a year before its opening balance is the last leave on record; any more counts as one part.
    let mut earlier = days_of(case.leaves_of(case.person).chain([leave]));
    let taken = earlier.split_off(&account.since);
    let before = earlier.into_iter().rev().map(Some).chain(std::iter::repeat(None));
    let mut all: Vec<Option<NaiveDate>> = before.take((-account.opening).rem_euclid(ENTITLEMENT) as usize).collect();
    all.reverse();
    all.extend(taken.into_iter().map(Some));
    let years =
        all.chunks(ENTITLEMENT as usize).filter(|year| year.iter().flatten().any(|day| leave.days.contains(day)));
    let judged = years.map(|year| {
        let runs = year.chunk_by(|a, b| a.and_then(|day| day.succ_opt()) == *b && a.is_some() == b.is_some());
        let parts: Vec<i32> = runs.map(|run| run.len() as i32).collect();
        let left = ENTITLEMENT - year.len() as i32;
        let whole: Vec<i32> = parts.iter().copied().chain((left > 0).then_some(left)).collect();
        let is_lawful = whole.len() <= MOST_PARTS
            && whole.iter().all(|it| *it >= SHORTEST_PART)
            && whole.iter().any(|it| *it >= LONG_PART);
        (is_lawful, parts, left, year.iter().flatten().filter(|day| leave.days.contains(day)).count() as i32)
    });
    let (is_lawful, parts, left, own) = judged.min_by_key(|(is_lawful, ..)| *is_lawful)?;
    let mut detail = text!(
        finding_parts,
        year = ENTITLEMENT,
        parts = Text::join(" + ", parts.iter().copied()),
        left,
        most = MOST_PARTS,
        long = LONG_PART,
        shortest = SHORTEST_PART
    );
    if own < length(&leave.days) {
        detail = Text::join(" ", [text!(finding_several_years, own), detail]);
    }
    let status = if is_lawful && !is_known { Verdict::Review } else { is_lawful.into() };
    Some(finding("parts", status, detail).with([("parts", parts.len() as f64), ("days_left", left.into())]))
}

pub(super) fn start(case: &Case, leave: &Leave) -> Option<Finding> {
    let (person, first) = (case.person, *leave.days.start());
    let rest = person.rest_in_the_way_of_leave(first);
    let detail = match rest {
        Some(day) if person.rules.is_holiday(day) => text!(finding_start_near_holiday, first, day),
        Some(day) => text!(finding_start_near_rest, first, day),
        None => text!(finding_start_is_clear, first),
    };
    Some(finding("start", rest.is_none().into(), detail))
}
