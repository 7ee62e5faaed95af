//! One person's payroll period: its days, and what they did to the hour bank.

use ponto_attendance::{Bank, Day, Detail, Month, Movements, Period, Person, Situation, fold};
use ponto_payroll::Statement;
use ponto_sql::Reader;
use ponto_text::Result;

/// In order of name, for those of whom the period says anything.
pub(super) fn statements<'a>(
    reader: &Reader,
    people: &[&'a Person],
    month: Month,
    period: &Period,
    detail: Detail,
) -> impl Iterator<Item = Result<Statement<'a>>> {
    let mut people = people.to_vec();
    people.sort_by_cached_key(|person| (fold(&person.latest().name), &person.id));
    let statement = move |person: &'a Person| {
        let days = reader.days(person, period, detail)?;
        if days.iter().all(|day| day.situation == Situation::SemDados)
            && !has_a_bank_to_settle(reader, person, month, &days)?
        {
            return Ok(None);
        }
        let mut bank = None;
        if days.iter().any(|day| day.bank.is_some()) {
            bank = run_month(&mut reader.bank_before(person, *period.start())?, reader, person, month, &days)?;
        }
        Ok(Some(Statement { person, days, bank }))
    };
    people.into_iter().filter_map(move |person| statement(person).transpose())
}

/// Someone who left in a closed period that did not pay out their bank is paid in the first open one.
fn has_a_bank_to_settle(reader: &Reader, person: &Person, month: Month, days: &[Day]) -> Result<bool> {
    let pays_out = days.iter().any(|day| day.bank.is_some_and(|terms| terms.pays_out));
    Ok(pays_out && reader.closed_balance_before(month, person.key)?.is_some_and(|balance| balance > 0))
}

/// Takes the bank through a payroll period's days. A closed period's account stands, so any change before it shows in the
/// opening of the next.
pub(super) fn run_month(
    bank: &mut Bank,
    reader: &Reader,
    person: &Person,
    month: Month,
    days: &[Day],
) -> Result<Option<Movements>> {
    let Some(moved) = bank.run(&person.openings, days) else { return Ok(None) };
    let is_whole =
        reader.closings()?.get(&month).zip(days.last()).is_some_and(|(period, last)| last.date == *period.end());
    let start = reader.closed_balance_before(month, person.key)?.unwrap_or(moved.start);
    let carried_on = Movements { start, reset: moved.reset + moved.start - start, ..moved };
    Ok(reader.closed_bank(month, person.key)?.filter(|_| is_whole).or(Some(carried_on)))
}
