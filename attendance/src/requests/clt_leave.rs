//! Leave under the labour code: 30 calendar days after each 12 months (art. 130), in up to three parts (art. 134).

use std::collections::BTreeSet;

use chrono::{Months, NaiveDate};

use super::{Case, Finding, LeaveBalance, LeaveUnit, Verdict, days, length};
use crate::{Leave, LeaveKind};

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
        Some(match case.opening(LeaveUnit::Dias, by) {
            Some(it) => Self { since: it.date, opening: it.amount, is_assumed: false, hired },
            None => match anniversaries(hired?).take_while(|it| *it <= by).last() {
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
        let holidays = leaves.into_iter().filter(|leave| leave.kind == LeaveKind::Ferias);
        holidays.flat_map(|leave| days(&leave.days)).filter(|day| *day >= self.since).collect()
    }
}

fn anniversaries(hired: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    (1..).map(move |years| hired + Months::new(12 * years))
}

fn finding(check: &'static str, status: Verdict, detail: String) -> Finding {
    Finding::new(
        check,
        "company.rules",
        status,
        format!("{detail} (CLT art. {}).", if check == "balance" { 130 } else { 134 }),
    )
}

pub(super) fn summary(case: &Case) -> Option<LeaveBalance> {
    let account = Account::of(case, case.today)?;
    let (recorded, all) = (account.taken(&case.person.leaves), account.taken(case.leaves_of(case.person)));
    let (earned, past) = (f64::from(account.earned_by(case.today)), recorded.range(..=case.today).count() as f64);
    let (recorded, all) = (recorded.len() as f64, all.len() as f64);
    let (saldo, aprovado, pendente, disponivel) = (earned - past, recorded - past, all - recorded, earned - all);
    Some(LeaveBalance { unidade: LeaveUnit::Dias, saldo, aprovado, pendente, disponivel })
}

/// Days must have been earned by the time that they are taken, those of later leave too.
pub(super) fn balance(case: &Case, leave: &Leave) -> Option<Finding> {
    let (first, needed) = (*leave.days.start(), length(&leave.days));
    let Some(account) = Account::of(case, first.min(case.today)) else {
        let detail =
            format!("{needed} days are needed, and there is no admissao or saldos_ferias row to tell their balance by");
        return Some(finding("balance", Verdict::Review, detail).with([("needed_days", needed.into())]));
    };
    let others = account.taken(case.leaves_of(case.person));
    let left_on = |day: &NaiveDate| account.earned_by(*day) - others.range(..=day).count() as i32;
    let available = others.range(first..).chain([&first]).map(left_on).min()?;
    let basis = if account.is_assumed {
        format!(", counting only what was earned from {} on", account.since)
    } else {
        String::new()
    };
    let detail = format!("{needed} calendar days are needed, and {available} are available{basis}");
    let numbers = [("needed_days", needed.into()), ("available_days", available.into())];
    Some(finding("balance", (needed <= available).into(), detail).with(numbers))
}

/// The oldest year's days are taken first. A part must also leave a remainder that can be taken lawfully.
pub(super) fn parts(case: &Case, leave: &Leave) -> Option<Finding> {
    let first = *leave.days.start();
    let known = Account::of(case, first.min(case.today));
    let (is_known, fresh) = (known.is_some(), Account { since: first, opening: 0, is_assumed: true, hired: None });
    let account = known.unwrap_or(fresh);
    // What was taken of a year before its opening balance counts as one part.
    let before = (-account.opening).rem_euclid(ENTITLEMENT);
    let taken: Vec<NaiveDate> = account.taken(case.leaves_of(case.person).chain([leave])).into_iter().collect();
    let all: Vec<Option<NaiveDate>> = (0..before).map(|_| None).chain(taken.into_iter().map(Some)).collect();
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
        (is_lawful, parts, left)
    });
    let (is_lawful, parts, left) = judged.min_by_key(|(is_lawful, ..)| *is_lawful)?;
    let detail = format!(
        "The year's {ENTITLEMENT} days would be taken as {}, leaving {left}. There may be {MOST_PARTS} parts, one of at least \
        {LONG_PART} days and none under {SHORTEST_PART}",
        parts.iter().map(i32::to_string).collect::<Vec<_>>().join(" + ")
    );
    let status = if is_lawful && !is_known { Verdict::Review } else { is_lawful.into() };
    Some(finding("parts", status, detail).with([("parts", parts.len() as f64), ("days_left", left.into())]))
}

pub(super) fn start(case: &Case, leave: &Leave) -> Option<Finding> {
    let (person, first) = (case.person, *leave.days.start());
    let rest = first.iter_days().take(3).find(|day| person.rules.is_holiday(*day) || person.is_weekly_rest(*day));
    let detail = match rest {
        Some(day) if person.rules.is_holiday(day) => {
            format!("It may not start on {day}, a holiday, or in the two days before")
        }
        Some(day) => format!("It may not start on {day}, their weekly rest, or in the two days before"),
        None => format!("No holiday or weekly rest follows within two days of {first}"),
    };
    Some(finding("start", rest.is_none().into(), detail))
}
