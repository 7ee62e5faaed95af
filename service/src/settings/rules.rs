//! `[company]` and `[schedules]`.

use chrono::NaiveDate;
use ponto_attendance::Rules;
use ponto_text::{Language, Text, of_serde, text};
use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// Each of `[[company.changes]]` is laid over the terms before it, so it names only what changes.
pub(super) fn read(mut company: Table, schedules: Table) -> Result<Rules, Text> {
    let mut rules = Rules::default();
    take_profile(&mut company)?;
    rules.timezone = take(&mut company, "timezone")?;
    rules.holidays = take(&mut company, "holidays")?.unwrap_or_default();
    let mut changes = Vec::new();
    for mut change in take::<Vec<Table>>(&mut company, "changes")?.unwrap_or_default() {
        changes
            .push((take::<NaiveDate>(&mut change, "from")?.ok_or_else(|| text!(settings_change_needs_from))?, change));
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

/// The keys of `[company]` that change no figure.
pub(super) struct Profile {
    pub(super) name: Option<String>,
    pub(super) period_starts: u32,
    pub(super) language: Language,
}

pub(super) fn take_profile(company: &mut Table) -> Result<Profile, Text> {
    let period_starts = take(company, "period_starts")?.unwrap_or(1);
    if !(1..=28).contains(&period_starts) {
        return Err(text!(settings_period_starts));
    }
    let tag = take::<String>(company, "language")?;
    let language = tag.map_or(Some(Language::default()), |tag| Language::of_tag(&tag));
    let language = language.ok_or_else(|| text!(settings_in, table = "language", fault = text!(settings_language)))?;
    Ok(Profile { name: take(company, "name")?, period_starts, language })
}

fn take<T: DeserializeOwned>(table: &mut Table, key: &str) -> Result<Option<T>, Text> {
    table.remove(key).map(|value| convert(value, key)).transpose()
}

pub(super) fn convert<T: DeserializeOwned>(mut value: Value, table: &str) -> Result<T, Text> {
    quote_dates(&mut value);
    value.try_into().map_err(|cause| text!(settings_in, table, fault = of_serde(&cause.to_string())))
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
