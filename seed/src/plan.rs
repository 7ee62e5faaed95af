//! When each synthetic person is due at work: by their schedule, the rotation, or the shop's roster.

use std::{io, path::Path};

use chrono::{Datelike, NaiveDate, Weekday};
use ponto_attendance::{Month, dates_of, is_national_holiday};

use crate::{
    Company,
    employee::{Employee, Team},
};

const MONTHS: [&str; 12] = [
    "janeiro",
    "fevereiro",
    "março",
    "abril",
    "maio",
    "junho",
    "julho",
    "agosto",
    "setembro",
    "outubro",
    "novembro",
    "dezembro",
];

/// The month in the middle of the period.
pub(crate) fn crunch_month(company: &Company) -> Month {
    Month((Month::of(company.from).0 + Month::of(company.to).0) / 2)
}

/// A day of that month's third week.
pub(crate) fn in_third_week(company: &Company, weekday: Weekday) -> Option<NaiveDate> {
    let month = crunch_month(company).day(1)?;
    let monday = NaiveDate::from_weekday_of_month_opt(month.year(), month.month(), Weekday::Mon, 3)?;
    Some(monday + chrono::Days::new(weekday.num_days_from_monday().into()))
}

/// The hours at which they start, take their break, and end, as in the company's settings. Nothing, on a day off.
pub(crate) fn hours(person: &Employee, company: &Company, date: NaiveDate) -> Option<[i32; 3]> {
    let cycle_day = |length| Some((date - NaiveDate::from_ymd_opt(2026, 6, 1)?).num_days().rem_euclid(length));
    match person.team {
        Team::Plantao => ((cycle_day(2)? + i64::from(person.id)) % 2 == 1).then_some([19, 24, 31]),
        _ if is_holiday(person, company, date) => None,
        Team::Operacao => [[6, 10, 15], [14, 18, 23]].get(cycle_day(6)? as usize / 2).copied(),
        Team::Loja => {
            rostered(person, company, date).map(|name| if name == "abre" { [8, 12, 17] } else { [13, 17, 22] })
        }
        _ => (date.weekday().number_from_monday() <= 5).then_some([9, 12, 18]),
    }
}

fn is_holiday(person: &Employee, company: &Company, date: NaiveDate) -> bool {
    let of_the_state = if person.team == Team::Loja { (9, 5) } else { (7, 9) };
    is_national_holiday(date) || (company.sites && (date.month(), date.day()) == of_the_state)
}

/// Each has two days off in a row. Once, someone who closes the shop is put down to open it, with too little rest between.
fn rostered(person: &Employee, company: &Company, date: NaiveDate) -> Option<&'static str> {
    let is_off = (date.weekday().num_days_from_monday() + 2 * (person.id % 4)) % 7 >= 5;
    let is_the_slip = person.number() == 2 && Some(date) == in_third_week(company, Weekday::Fri);
    (!is_off).then_some(if person.id % 2 == 1 || is_the_slip { "abre" } else { "fecha" })
}

/// As a shop keeps it: a grid for each month. It is closed on holidays, which are left empty.
pub(crate) fn write_roster(company: &Company, path: &Path) -> io::Result<()> {
    let mut file = csv::WriterBuilder::new().flexible(true).from_path(path)?;
    let people: Vec<Employee> = company.people().filter(|person| person.team == Team::Loja).collect();
    for days in Month::of(company.from).through(Month::of(company.to)).map(|month| month.period(1)) {
        file.write_record([format!(
            "Escala da loja: {} de {}",
            MONTHS[days.start().month0() as usize],
            days.start().year()
        )])?;
        file.serialize(("Matrícula", "Nome", Vec::from_iter(dates_of(&days).map(|date| date.day()))))?;
        for person in &people {
            let cell = |date| {
                if is_holiday(person, company, date) { "" } else { rostered(person, company, date).unwrap_or("F") }
            };
            file.serialize((person.id, &person.name, Vec::from_iter(dates_of(&days).map(cell))))?;
        }
    }
    file.flush()
}
