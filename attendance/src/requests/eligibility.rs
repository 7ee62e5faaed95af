//! Who qualifies, by tenure, contract and weekly hours.

use chrono::{Months, NaiveDate};
use ponto_text::{Text, quoted, text};

use super::{
    Case, Checked, Details, Finding, RequestKind, Verdict, calendar::overlap, finding::hours, limits::Eligibility,
};
use crate::{fold::fold, people::Person};

pub(super) fn check(case: &Case, rule: &Eligibility, details: &Details) -> Checked {
    let (person, date) = (case.person, details.data_inicio.unwrap_or(case.today));
    let conditions = |date| {
        let all =
            [tenure(person, rule.tenure_months, date), contract(person, rule, date), weekly_hours(person, rule, date)];
        all.into_iter().flatten().collect::<Vec<_>>()
    };
    let qualifies = |date| person.is_employed(date) && conditions(date).iter().all(|it| it.status == Verdict::Pass);
    // Only on these dates can the answer change.
    let changes = person.staff_rows().flat_map(|it| [it.since, it.hired.map(|hired| after(hired, rule.tenure_months))]);
    let mut dates: Vec<NaiveDate> = changes.flatten().collect();
    dates.sort_unstable();
    let (past, future) = dates.split_at(dates.partition_point(|it| *it <= date));
    let elegivel_em = match qualifies(date) {
        true => past.iter().rev().take_while(|it| qualifies(**it)).last().copied(),
        false => future.iter().copied().find(|it| qualifies(*it)),
    };
    // The company's conditions can refuse only what it gives beyond the law.
    let is_a_right = details.tipo == RequestKind::Parental && case.is_under_clt(date);
    let softened = |finding: Finding| match finding.status {
        Verdict::Fail if is_a_right => {
            let detail = Text::join(" ", [finding.detail, text!(finding_parental_is_a_right)]);
            Finding { status: Verdict::Review, detail, earliest_start: None, ..finding }
        }
        _ => finding,
    };
    let overlap = details.leave().and_then(|leave| overlap(case, &leave));
    let findings = conditions(date).into_iter().map(softened).chain(overlap).collect();
    Checked { findings, elegivel_em, ..Checked::default() }
}

fn after(hired: NaiveDate, months: u16) -> NaiveDate {
    hired + Months::new(months.into())
}

fn unknown(check: &'static str, setting: &'static str, column: &str) -> Finding {
    Finding::new(check, setting, Verdict::Review, text!(finding_column_is_empty, column))
}

pub(super) fn tenure(person: &Person, months: u16, date: NaiveDate) -> Option<Finding> {
    let known = |hired| {
        let from = after(hired, months);
        let detail = text!(finding_tenure, months, date, hired, from);
        let finding = Finding::new("tenure", "tenure_months", (from <= date).into(), detail);
        Finding { earliest_start: (from > date).then_some(from), ..finding.with([("required_months", months.into())]) }
    };
    (months > 0).then(|| person.on(date).hired.map_or_else(|| unknown("tenure", "tenure_months", "admissao"), known))
}

fn contract(person: &Person, Eligibility { contracts, .. }: &Eligibility, date: NaiveDate) -> Option<Finding> {
    let known = |own: &str| {
        let detail = text!(finding_contract, own = quoted(own), known = contracts.join(", "));
        Finding::new("contract", "contracts", contracts.iter().any(|it| fold(it) == fold(own)).into(), detail)
    };
    let own = person.on(date).contract.as_deref();
    (!contracts.is_empty()).then(|| own.map_or_else(|| unknown("contract", "contracts", "contrato"), known))
}

fn weekly_hours(person: &Person, rule: &Eligibility, date: NaiveDate) -> Option<Finding> {
    let known = |minutes: i32| {
        let (own, needed) = (hours(minutes), hours(rule.weekly_hours.0));
        let detail = text!(finding_weekly_hours, own, needed);
        Finding::new("weekly_hours", "weekly_hours", (minutes >= rule.weekly_hours.0).into(), detail)
            .with([("weekly_hours", own), ("required_hours", needed)])
    };
    let own = person.weekly_minutes(date);
    (rule.weekly_hours.0 > 0)
        .then(|| own.map_or_else(|| unknown("weekly_hours", "weekly_hours", "horas_semanais"), known))
}
