//! One person's payroll period: its days, and what they did to the hour bank.

use chrono::Days;
use ponto_attendance::{Bank, Day, Detail, Month, Movements, Person, Situation, fold, lose_rest_days, monday_of};
use ponto_payroll::{PayPeriod, Statement};
use ponto_sql::Reader;
use ponto_text::Result;

/// In order of name, for those of whom the period says anything.
pub(super) fn statements<'a>(
    reader: &Reader,
    people: &[&'a Person],
    period: &PayPeriod,
    detail: Detail,
) -> impl Iterator<Item = Result<Statement<'a>>> {
    let mut people = people.to_vec();
    people.sort_by_cached_key(|person| (fold(&person.latest().name), &person.id));
    people.into_iter().filter_map(move |person| statement(reader, person, period, detail).transpose())
}

fn statement<'a>(
    reader: &Reader,
    person: &'a Person,
    period: &PayPeriod,
    detail: Detail,
) -> Result<Option<Statement<'a>>> {
    let (month, first, mut days) = (period.month, *period.days.start(), reader.days(person, &period.days, detail)?);
    if days.iter().all(|day| day.situation == Situation::SemDados)
        && !has_a_bank_to_settle(reader, person, month, &days)?
    {
        return Ok(None);
    }
    let earlier = monday_of(first)..=first - Days::new(1);
    let earlier = if earlier.is_empty() { Vec::new() } else { reader.days(person, &earlier, Detail::Figures)? };
    lose_rest_days(person, &earlier, &mut days);

    let (mut bank, mut bank_days) = (None, Vec::new());
    if days.iter().any(|day| day.bank.is_some()) {
        let mut running = reader.bank_before(person, first)?;
        bank = run_month(&mut running.clone(), reader, person, month, &days)?;
        bank_days.extend(days.chunks(1).map(|day| running.run(&person.openings, day).unwrap_or_default()));
    }
    let ids = days.iter().flat_map(|day| &day.adjustments);
    let corrections = ids.filter_map(|id| reader.adjustment(*id).transpose()).collect::<Result<_, _>>()?;
    let (site, is_closed) = (reader.paying_site(person, month, &period.days)?, days.iter().all(|day| day.is_closed));
    Ok(Some(Statement { person, site, is_closed, days, bank, bank_days, corrections }))
}

/// Someone who left in a closed period that did not pay out their bank is paid in the first open one.
fn has_a_bank_to_settle(reader: &Reader, person: &Person, month: Month, days: &[Day]) -> Result<bool> {
    let pays_out = days.iter().any(|day| day.bank.is_some_and(|terms| terms.pays_out));
    Ok(pays_out && reader.closed_balance_before(month, person)?.is_some_and(|balance| balance > 0))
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
        reader.closings()?.get(&month).zip(days.last()).is_some_and(|(it, last)| last.date == *it.days.end());
    let start = reader.closed_balance_before(month, person)?.unwrap_or(moved.start);
    let carried_on = Movements { start, reset: moved.reset + moved.start - start, ..moved };
    Ok(reader.closed_bank(month, person.key)?.filter(|_| is_whole).or(Some(carried_on)))
}
