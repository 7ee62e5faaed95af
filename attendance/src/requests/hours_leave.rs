//! The leave balance in hours: it accrues on the first of each month, up to a cap, and is cut at the new year.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use ponto_text::text;

use super::{Case, Finding, LeaveBalance, LeaveUnit, Verdict, days, finding::hours};
use crate::{
    company::Half,
    people::{Leave, LeaveKind},
};

/// The minutes that leave takes on each date.
type Charges = BTreeMap<NaiveDate, i32>;

/// Leave that is on record twice, from a request and from a file, is charged once.
fn charges<'a>(case: &Case, leaves: impl IntoIterator<Item = &'a Leave>) -> Charges {
    let mut halves = BTreeMap::<NaiveDate, [bool; 2]>::new();
    for leave in leaves.into_iter().filter(|leave| leave.kind == LeaveKind::Ferias) {
        for day in days(&leave.days) {
            let [morning, afternoon] = halves.entry(day).or_default();
            *morning |= leave.half != Some(Half::Tarde);
            *afternoon |= leave.half != Some(Half::Manha);
        }
    }
    let charge = |(day, [morning, afternoon]): (_, [bool; 2])| {
        (day, case.person.working_minutes(day) * (i32::from(morning) + i32::from(afternoon)) / 2)
    };
    halves.into_iter().map(charge).filter(|(_, minutes)| *minutes > 0).collect()
}

/// The balance at the end of each date, from the last opening on or before today.
fn ledger(case: &Case, charges: &Charges, until: NaiveDate) -> Option<BTreeMap<NaiveDate, i32>> {
    let (limits, first, mut balance) = (&case.limits.ferias, case.opening(LeaveUnit::Horas, case.today)?.date, 0);
    let ends = days(&(first..=until.max(case.today))).map(|day| {
        if let Some(opening) = case.opening(LeaveUnit::Horas, day).filter(|it| it.date == day) {
            balance = opening.amount;
        } else if day.day() == 1 && case.person.is_employed(day) {
            balance = if day.month() == 1 { balance.min(limits.carry_over_hours.0) } else { balance };
            balance = (balance + limits.monthly_hours.0).min(limits.cap_hours.0).max(balance);
        }
        balance -= charges.get(&day).unwrap_or(&0);
        (day, balance)
    });
    Some(ends.collect())
}

/// Today's balance, what is approved and still to be taken, and what is pending.
fn standing(case: &Case) -> Option<[i32; 3]> {
    let (recorded, all) = (charges(case, &case.person.leaves), charges(case, case.leaves_of(case.person)));
    let approved = recorded.iter().filter(|(day, _)| **day > case.today).map(|(_, minutes)| minutes).sum();
    let pending = all.values().sum::<i32>() - recorded.values().sum::<i32>();
    Some([ledger(case, &recorded, case.today)?[&case.today], approved, pending])
}

pub(super) fn summary(case: &Case) -> Option<LeaveBalance> {
    let [balance, approved, pending] = standing(case)?;
    let [saldo, aprovado, pendente, disponivel] = [balance, approved, pending, balance - approved - pending].map(hours);
    Some(LeaveBalance { unidade: LeaveUnit::Horas, counted_from: None, saldo, aprovado, pendente, disponivel })
}

/// Hours must have been earned by today, and must still be there when they are taken.
pub(super) fn balance(case: &Case, leave: &Leave) -> Option<Finding> {
    let finding = |status, detail| Finding::new("balance", "monthly_hours", status, detail);
    let needed: i32 = charges(case, [leave]).values().sum();
    if needed == 0 {
        return Some(finding(Verdict::Fail, text!(finding_no_working_day)));
    }
    let Some([today, approved, pending]) = standing(case) else {
        let detail = text!(finding_hours_unknown, needed = hours(needed));
        return Some(finding(Verdict::Review, detail).with([("needed_hours", hours(needed))]));
    };
    let all = charges(case, case.leaves_of(case.person).chain([leave]));
    let ends = ledger(case, &all, *all.last_key_value()?.0)?;
    let lowest = all.range(leave.days.start()..).filter_map(|(day, _)| ends.get(day)).min();
    let earned = today - approved - pending;
    let available = lowest.map_or(earned, |lowest| earned.min(needed + lowest));

    let passes = needed <= available;
    let (needed, is_cut, available) = (hours(needed), available < earned, hours(available));
    let detail = if is_cut {
        text!(finding_hours_carried, needed, available, most = hours(case.limits.ferias.carry_over_hours.0))
    } else if approved + pending != 0 {
        let [balance, approved, pending] = [today, approved, pending].map(hours);
        text!(finding_hours_less_booked, needed, available, balance, approved, pending)
    } else {
        text!(finding_hours, needed, available)
    };
    Some(finding(passes.into(), detail).with([("needed_hours", needed), ("available_hours", available)]))
}
