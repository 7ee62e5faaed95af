//! `[company]` and `[schedules]`.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ponto_attendance::{Rules, Schedule};
use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// Each of `[[company.changes]]` is laid over the terms before it, so it names only what changes.
pub(super) fn read(mut company: Table, schedules: BTreeMap<String, Schedule>) -> Result<Rules, String> {
    let mut rules = Rules::default();
    if let Some(zone) = take::<String>(&mut company, "timezone")? {
        rules.set_timezone(&zone)?;
    }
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
    rules.schedules = schedules;
    rules.check().map(|()| rules)
}

fn take<T: DeserializeOwned>(table: &mut Table, key: &str) -> Result<Option<T>, String> {
    table.remove(key).map(|value| convert(value, key)).transpose()
}

fn convert<T: DeserializeOwned>(value: Value, place: &str) -> Result<T, String> {
    value.try_into().map_err(|cause| format!("in {place}, {}", cause.to_string().trim().replace('\n', " ")))
}
