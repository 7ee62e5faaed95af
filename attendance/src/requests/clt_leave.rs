//! A request for leave under the labour code: its days (art. 130), its parts and its start (art. 134), and those sold (art. 143).

use chrono::{Days, NaiveDate};
use ponto_text::{Text, text};

use super::{
    Case, Finding, LeaveBalance, LeaveUnit, LeaveYears, Verdict, days,
    leave_years::{Use, Year, uses},
    length,
};
use crate::people::{Leave, LeaveKind};

const MOST_PARTS: usize = 3;
const LONG_PART: i32 = 14;
const SHORTEST_PART: i32 = 5;
/// A sale is their right if it is asked for this long before the year that earns it ends.
const NOTICE_OF_SALE: Days = Days::new(15);
/// More days than these in a year take its leave away, or move its anniversary (art. 133).
const LONG_LEAVE: [(LeaveKind, usize); 3] =
    [(LeaveKind::Inss, 180), (LeaveKind::Licenca, 30), (LeaveKind::LicencaNaoRemunerada, 0)];

fn known_years<'a>(case: &Case<'a>, by: NaiveDate) -> Option<LeaveYears<'a>> {
    Some(LeaveYears::of(case.person, case.openings, case.history, by.min(case.today))?.with(case.absences))
}

fn finding(check: &'static str, status: Verdict, detail: Text) -> Finding {
    Finding::new(check, "company.rules", status, detail)
}

pub(super) fn summary(case: &Case) -> Option<LeaveBalance> {
    let years = known_years(case, case.today)?;
    let (recorded, all) = (uses(&case.person.leaves), uses(case.leaves_of(case.person)));
    let (earned, disponivel) = (f64::from(years.earned_by(case.today)), years.available(case.today, &all).into());
    let past = years.counted(&recorded).partition_point(|it| it.date <= Some(case.today)) as f64;
    let [recorded, all] = [recorded, all].map(|uses| years.counted(&uses).len() as f64);
    let (saldo, aprovado, pendente) = (earned - past, recorded - past, all - recorded);
    Some(LeaveBalance {
        unidade: LeaveUnit::Dias,
        saldo,
        aprovado,
        pendente,
        disponivel,
        counted_from: years.is_assumed.then_some(years.since),
    })
}

pub(super) fn balance(case: &Case, leave: &Leave) -> Option<Finding> {
    let (first, needed) = (*leave.days.start(), length(&leave.days) + i32::from(leave.sold));
    let Some(years) = known_years(case, first) else {
        let detail = text!(finding_days_unknown, needed);
        return Some(finding("balance", Verdict::Review, detail).with([("needed_days", needed.into())]));
    };
    let available = years.available(first, &uses(case.leaves_of(case.person)));
    let mut detail = vec![match years.is_assumed {
        true => text!(finding_days_since, needed, available, since = years.since),
        false => text!(finding_days, needed, available),
    }];
    detail.extend(years.cuts(first).map(|(date, absences, days)| text!(finding_days_cut, date, absences, days)));
    let is_late = |(year, day): (&Year, &Use)| {
        day.date
            .filter(|date| day.is_taken && leave.days.contains(date))
            .zip(year.deadline())
            .is_some_and(|(date, last)| date > last)
    };
    let drawn_on = years_with(case, leave).0;
    let late =
        drawn_on.iter().flat_map(|year| year.uses.iter().map(move |day| (year, day))).filter(|it| is_late(*it)).count();
    detail.extend((late > 0).then(|| text!(finding_days_are_late, days = late)));
    let long_leave = years.worked_for(first).and_then(|worked| {
        let count = |kind| days(&worked).filter(|day| case.person.leave_on(*day) == Some(kind)).count();
        LONG_LEAVE.into_iter().map(|(kind, most)| (kind, count(kind), most)).find(|(_, days, most)| days > most)
    });
    detail.extend(long_leave.map(|(kind, days, _)| text!(finding_long_leave, kind, days)));
    let status =
        if needed <= available && long_leave.is_some() { Verdict::Review } else { (needed <= available).into() };
    let numbers = [("needed_days", needed.into()), ("available_days", available.into())];
    Some(finding("balance", status, Text::join(" ", detail)).with(numbers))
}

/// Each year, with the leave taken in too; and whether they are known.
fn years_with(case: &Case, leave: &Leave) -> (Vec<Year>, bool) {
    let (first, known) = (*leave.days.start(), known_years(case, *leave.days.start()));
    let all = uses(case.leaves_of(case.person).chain([leave]));
    (known.unwrap_or(LeaveYears::unknown(first)).years(&all, first), known.is_some())
}

/// A part must also leave a remainder that can be taken lawfully. A year of under 14 days is taken whole.
pub(super) fn parts(case: &Case, leave: &Leave) -> Option<Finding> {
    let (years, is_known) = years_with(case, leave);
    let judged = years.iter().filter_map(|year| {
        let taken: Vec<Option<NaiveDate>> = year.uses.iter().filter(|it| it.is_taken).map(|it| it.date).collect();
        let own =
            Some(taken.iter().flatten().filter(|day| leave.days.contains(day)).count() as i32).filter(|it| *it > 0)?;
        let runs = taken.chunk_by(|a, b| a.and_then(|day| day.succ_opt()) == *b && a.is_some() == b.is_some());
        let (parts, left): (Vec<i32>, _) =
            (runs.map(|run| run.len() as i32).collect(), year.days - year.uses.len() as i32);
        let whole: Vec<i32> = parts.iter().copied().chain((left > 0).then_some(left)).collect();
        let is_lawful = whole.len() == 1
            || (whole.len() <= MOST_PARTS
                && whole.iter().all(|it| *it >= SHORTEST_PART)
                && whole.iter().any(|it| *it >= LONG_PART));
        Some((is_lawful, parts, left, own, taken.len() as i32 + left))
    });
    let (is_lawful, parts, left, own, year) = judged.min_by_key(|(is_lawful, ..)| *is_lawful)?;
    let mut detail = text!(
        finding_parts,
        year,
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
        Some(day) if person.is_holiday(day) => text!(finding_start_near_holiday, first, day),
        Some(day) => text!(finding_start_near_rest, first, day),
        None => text!(finding_start_is_clear, first),
    };
    Some(finding("start", rest.is_none().into(), detail))
}

/// Up to a third of a year's days may be sold.
pub(super) fn sale(case: &Case, leave: &Leave) -> Option<Finding> {
    let first = Some(*leave.days.start()).filter(|_| leave.sold > 0)?;
    if !case.is_under_clt(first) {
        return Some(finding("sale", Verdict::Fail, text!(finding_sale_needs_clt)));
    }
    let (years, is_known) = years_with(case, leave);
    let own = Use { date: Some(first), is_taken: false };
    let sold = |year: &Year| year.uses.iter().filter(|it| !it.is_taken).count() as i32;
    let year = years.iter().filter(|year| year.uses.contains(&own)).max_by_key(|year| 3 * sold(year) - year.days)?;
    let (sold, most) = (sold(year), year.days / 3);
    let deadline = year.earned_on.map(|date| date - Days::new(1) - NOTICE_OF_SALE).filter(|date| *date < case.asked_on);
    let status =
        if sold <= most && (deadline.is_some() || !is_known) { Verdict::Review } else { (sold <= most).into() };
    let late = deadline.filter(|_| sold <= most).map(|date| text!(finding_sale_is_late, date));
    let detail = Text::join(" ", [Some(text!(finding_sale, sold, most, year = year.days)), late]);
    Some(finding("sale", status, detail).with([("sold_days", sold.into()), ("most_sold", most.into())]))
}
