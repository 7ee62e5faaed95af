//! Each person's days, as the company's format has them: tidy in a table, and untidy on a clock.

use chrono::NaiveDate;

use crate::{
    Company,
    employee::Employee,
    untidy,
    workday::{self, Workday},
};

pub(crate) fn of<'a>(person: &'a Employee, company: &'a Company) -> impl Iterator<Item = Workday> + 'a {
    company.from.iter_days().take_while(|date| *date <= company.to).filter_map(|date| on(person, company, date))
}

/// Nothing, on a day off or of absence.
pub(crate) fn on(person: &Employee, company: &Company, date: NaiveDate) -> Option<Workday> {
    let day = workday::tidy(person, company, date);
    if company.format.is_csv() { day } else { untidy::day(day, person, company, date) }
}
