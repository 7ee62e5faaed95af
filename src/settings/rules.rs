//! `[company]` and `[schedules]`.

use chrono::NaiveDate;
use ponto_attendance::Rules;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// Each of `[[company.changes]]` is laid over the terms before it, so it names only what changes.
pub(super) fn read(mut company: Table, schedules: Table) -> Result<Rules, String> {
    let mut rules = Rules::default();
    take_profile(&mut company)?;
    rules.timezone = take(&mut company, "timezone")?;
    rules.holidays = take(&mut company, "holidays")?.unwrap_or_default();
    let mut changes = Vec::new();
    for mut change in take::<Vec<Table>>(&mut company, "changes")?.unwrap_or_default() {
        changes.push((
            take::<NaiveDate>(&mut change, "from")?.ok_or("each of company.changes needs a from date")?,
            change,
        ));
    }
    changes.sort_by_key(|(from, _)| *from);
    rules.terms = convert(Value::Table(company.clone()), "[company]")?;
    for (from, change) in changes {
        company.extend(change);
        rules.changes.insert(from, convert(Value::Table(company.clone()), "company.changes")?);
    }
    for (name, schedule) in schedules {
        let schedule = convert(schedule, &format!("schedules.{name}"))?;
        rules.schedules.insert(name, schedule);
    }
    rules.check().map(|()| rules)
}

/// The keys that change no figure: the company's name, and the day on which a payroll period starts.
pub(super) fn take_profile(company: &mut Table) -> Result<(Option<String>, u32), String> {
    match take(company, "period_starts")?.unwrap_or(1) {
        day @ 1..=28 => Ok((take(company, "name")?, day)),
        _ => Err("period_starts is a day from 1 to 28".to_owned()),
    }
}

fn take<T: DeserializeOwned>(table: &mut Table, key: &str) -> Result<Option<T>, String> {
    table.remove(key).map(|value| convert(value, key)).transpose()
}

pub(super) fn convert<T: DeserializeOwned>(mut value: Value, place: &str) -> Result<T, String> {
    quote_dates(&mut value);
    value.try_into().map_err(|cause| format!("in {place}, {}", cause.to_string().trim().replace('\n', " ")))
}

/// So that a date means the same with and without quotes.
fn quote_dates(value: &mut Value) {
    match value {
        Value::Datetime(date) => *value = Value::String(date.to_string()),
        Value::Array(values) => values.iter_mut().for_each(quote_dates),
        Value::Table(table) => table.iter_mut().for_each(|(_, value)| quote_dates(value)),
        _ => {}
    }
}
