//! Work abroad: a limit on calendar days in any rolling window.

use std::collections::BTreeSet;

use chrono::{NaiveDate, TimeDelta};
use ponto_text::{Text, text};

use super::{Case, Checked, Country, Finding, Verdict, calendar::overlap, days, eligibility::tenure, length};
use crate::{
    people::{Leave, LeaveKind},
    time::Period,
};

/// How far ahead a start that passes is looked for.
const HORIZON_DAYS: usize = 731;

/// The fullest window that holds a requested day.
struct Window {
    total: i32,
    requested: i32,
    first: NaiveDate,
}

pub(super) fn check(case: &Case, stay: &Leave) -> Checked {
    let limits = &case.limits.exterior;
    let (limit, width, first) = (i32::from(limits.max_days), i32::from(limits.window_days.get()), *stay.days.start());
    let trips = case.person.leaves.iter().filter(|leave| leave.kind == LeaveKind::Exterior);
    let abroad: Vec<NaiveDate> = trips.flat_map(|trip| days(&trip.days)).collect::<BTreeSet<_>>().into_iter().collect();
    let fullest = |start: NaiveDate, count: i32| fullest_window(&abroad, &(start..=later(start, count - 1)), width);

    let asked = length(&stay.days);
    let Window { total, requested, first: from } = fullest(first, asked);
    let (used, over) = (total - requested, (total - limit).max(0));
    let detail = if over > 0 {
        text!(finding_abroad_over, used, requested, total, width, from, over, limit)
    } else {
        text!(finding_abroad_within, used, requested, total, width, from, limit)
    };
    let numbers = [("used_days", used), ("requested_days", asked), ("limit_days", limit), ("excess_days", over)];
    let mut finding =
        Finding::new("limit", "max_days", (over == 0).into(), detail).with(numbers.map(|(name, it)| (name, it.into())));
    if over > 0 {
        finding.most_days = (1..asked).take_while(|count| fullest(first, *count).total <= limit).last();
        let mut starts = first.iter_days().take(if asked <= limit { HORIZON_DAYS } else { 0 });
        let is_free = |start: &NaiveDate| {
            overlap(case, &Leave { days: *start..=later(*start, asked - 1), ..stay.clone() }).is_none()
        };
        finding.earliest_start = starts.find(|start| fullest(*start, asked).total <= limit && is_free(start));
    }
    let others = [
        overlap(case, stay),
        country(&limits.countries, stay.country.clone()),
        tenure(case.person, limits.tenure_months, first),
    ];
    let findings = [finding].into_iter().chain(others.into_iter().flatten()).collect();
    Checked {
        findings,
        dias_usados: Some(used),
        dias_pedidos: Some(asked),
        dias_excedentes: Some(over),
        ..Checked::default()
    }
}

fn later(date: NaiveDate, days: i32) -> NaiveDate {
    date + TimeDelta::days(days.into())
}

/// `abroad` is in order. A day that is both on record and requested counts once, as requested.
fn fullest_window(abroad: &[NaiveDate], stay: &Period, width: i32) -> Window {
    let on_record = |from: NaiveDate, to: NaiveDate| {
        (abroad.partition_point(|day| *day <= to) - abroad.partition_point(|day| *day < from)) as i32
    };
    let window = |first: NaiveDate| {
        let last = later(first, width - 1);
        let (from, to) = (first.max(*stay.start()), last.min(*stay.end()));
        let requested = length(&(from..=to));
        Window { total: on_record(first, last) - on_record(from, to) + requested, requested, first }
    };
    let windows = days(&(later(*stay.start(), 1 - width)..=*stay.end())).map(window);
    windows.fold(
        window(*stay.start()),
        |best, it| if (it.total, it.requested) > (best.total, best.requested) { it } else { best },
    )
}

fn country(allowed: &[Country], code: Option<String>) -> Option<Finding> {
    if allowed.is_empty() {
        return None;
    }
    let list = Text::join(", ", allowed);
    let (status, detail) = match &code.and_then(|code| Country::try_from(code).ok()) {
        None => (Verdict::Review, text!(finding_no_country, list)),
        Some(country) if allowed.contains(country) => (Verdict::Pass, text!(finding_country_allowed, country, list)),
        Some(country) => (Verdict::Fail, text!(finding_country_not_allowed, country, list)),
    };
    Some(Finding::new("country", "countries", status, detail))
}
