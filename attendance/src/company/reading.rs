//! The rules, from the tables of ponto.toml. Each fault names its table.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use chrono::NaiveDate;
use ponto_text::{Text, of_serde, text};
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{
    employer::Employer,
    rules::{Rules, named},
    schedule::{DAY_OFF, DEFAULT_SCHEDULE, Schedule},
    site::{Site, SpecialDay},
    terms::{Agreement, Terms},
};
use crate::fold::fold;

const COMPANY: &str = "[company]";

fn within(table: &str) -> impl Fn(Text) -> Text {
    move |fault| text!(settings_in, table, fault)
}

/// `table` says where the value is, for the fault.
pub fn from_setting<T: DeserializeOwned>(mut value: Value, table: &str) -> Result<T, Text> {
    quote_dates(&mut value);
    value.try_into().map_err(|cause| within(table)(of_serde(&cause.to_string())))
}

pub fn take_setting<T: DeserializeOwned>(table: &mut Table, key: &str) -> Result<Option<T>, Text> {
    table.remove(key).map(|value| from_setting(value, key)).transpose()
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

impl Rules {
    /// From `company`, `schedules`, `sites` and `agreements`.
    pub fn read(mut file: Table) -> Result<Self, Text> {
        let mut company: Table = take_setting(&mut file, "company")?.unwrap_or_default();
        let own_site: Table = site_keys().filter_map(|key| company.remove_entry(key)).collect();
        let mut rules = Self::default();

        let own_terms = DatedKeys::of(company, COMPANY, "company.changes")?;
        rules.own_agreement = agreement(&[&own_terms])?;
        for (name, table, keys) in tables_of(&mut file, "agreements")? {
            let keys = DatedKeys::of(keys, &table, &format!("{table}.changes"))?;
            rules.agreements.insert(name, agreement(&[&own_terms, &keys])?);
        }

        let mut schedules = BTreeMap::new();
        for (name, table, keys) in tables_of(&mut file, "schedules")? {
            let schedule: Schedule = from_setting(keys.into(), &table)?;
            schedule.check(&name)?;
            schedules.insert(name, schedule);
        }
        rules.schedules.clone_from(&schedules);
        for (name, schedule) in &mut schedules {
            rules.name_its_schedules(schedule).map_err(within(&format!("schedules.{name}")))?;
            schedule.check(name)?;
        }
        rules.schedules = schedules;

        rules.own_site = rules.read_site(&own_site, Table::new(), COMPANY)?;
        for (name, table, keys) in tables_of(&mut file, "sites")? {
            rules.sites.insert(name, rules.read_site(&own_site, keys, &table)?);
        }
        Ok(rules)
    }

    fn read_site(&self, company: &Table, own: Table, table: &str) -> Result<Site, Text> {
        if let Some(key) = own.keys().find(|key| site_keys().all(|known| known != *key)) {
            return Err(within(table)(text!(setting_not_of_a_site, key, known = Text::join(", ", site_keys()))));
        }
        let mut keys = company.clone();
        // A site's own number of either kind takes the place of the company's.
        if own.contains_key("cnpj") || own.contains_key("cpf") {
            keys.retain(|key, _| !["cnpj", "cpf"].contains(&key));
        }
        keys.extend(own);
        let mut site: Site = from_setting(keys.clone().into(), table)?;
        site.employer = from_setting::<Employer>(keys.into(), table)?.checked().map_err(within(table))?;
        if let Some(name) = &mut site.agreement {
            let fault = |fault| within(table)(text!(setting_no_such_agreement, fault));
            *name = self.agreement_named(name).map_err(fault)?.to_owned();
        }
        self.name_special_days(&mut site.special_days).map_err(within(table))?;
        Ok(site)
    }

    /// Checks the names that a schedule has, and spells each as it is defined.
    fn name_its_schedules(&self, schedule: &mut Schedule) -> Result<(), Text> {
        schedule.pattern_mut().iter_mut().try_for_each(|turn| self.name_a_day(turn, "pattern"))?;
        self.name_special_days(&mut schedule.special_days)
    }

    fn name_special_days(&self, days: &mut [SpecialDay]) -> Result<(), Text> {
        let mut dates = HashSet::new();
        days.iter_mut().try_for_each(|day| match dates.insert(day.date) {
            true => self.name_a_day(&mut day.schedule, "special_days"),
            false => Err(text!(setting_special_day_twice, date = day.date)),
        })
    }

    fn name_a_day(&self, name: &mut String, key: &str) -> Result<(), Text> {
        let with_times = self.schedules.iter().filter(|(_, it)| it.pattern().is_empty()).map(|(name, _)| name.as_str());
        let built_in = [DEFAULT_SCHEDULE, DAY_OFF].into_iter().filter(|name| !self.schedules.contains_key(*name));
        let found =
            named(name, with_times.chain(built_in)).map_err(|fault| text!(setting_no_such_schedule, key, fault))?;
        *name = found.to_owned();
        Ok(())
    }
}

fn site_keys() -> impl Iterator<Item = &'static str> {
    Employer::KEYS.into_iter().chain(Site::KEYS)
}

/// Each table under a key: its name, its place, and its keys. Files find a name whatever its case or punctuation, and are named
/// after a site, so two may not differ only in those.
fn tables_of(file: &mut Table, key: &str) -> Result<Vec<(String, String, Table)>, Text> {
    let mut seen = HashSet::new();
    let read = |(name, keys): (String, Value)| {
        let table = format!("{key}.{name}");
        if key != "schedules"
            && (name.trim().is_empty() || !seen.insert(fold(&name).replace(|c: char| !c.is_alphanumeric(), "")))
        {
            return Err(text!(setting_name_twice, table));
        }
        from_setting(keys, &table).map(|keys| (name, table, keys))
    };
    take_setting::<Table>(file, key)?.unwrap_or_default().into_iter().map(read).collect()
}

/// The terms that one table names, and those of its `changes`, in order of date. Each has its place.
struct DatedKeys(Vec<(Option<NaiveDate>, String, Table)>);

impl DatedKeys {
    fn of(mut keys: Table, table: &str, changes_table: &str) -> Result<Self, Text> {
        let changes = keys.remove("changes").map(|it| from_setting::<Vec<Table>>(it, changes_table)).transpose()?;
        let mut all = vec![(None, table.to_owned(), keys)];
        for mut change in changes.unwrap_or_default() {
            let from = change.remove("from").ok_or_else(|| text!(settings_change_needs_from, table = changes_table))?;
            all.push((Some(from_setting(from, changes_table)?), changes_table.to_owned(), change));
        }
        all.sort_by_key(|(from, ..)| *from);
        Ok(Self(all))
    }
}

/// Each layer is laid over those before it, and each change over the terms before it, so either names only what differs.
fn agreement(layers: &[&DatedKeys]) -> Result<Agreement, Text> {
    let on = |date: Option<NaiveDate>| {
        let (mut keys, mut place) = (Table::new(), "");
        for (_, table, own) in layers.iter().flat_map(|layer| &layer.0).filter(|(from, ..)| *from <= date) {
            keys.extend(own.clone());
            place = table;
        }
        let terms: Terms = from_setting(keys.into(), place)?;
        terms.check().map(|()| terms).map_err(within(place))
    };
    let dates: BTreeSet<NaiveDate> = layers.iter().flat_map(|layer| &layer.0).filter_map(|(from, ..)| *from).collect();
    let terms = on(None)?;
    Ok(Agreement {
        terms,
        changes: dates.into_iter().map(|date| Ok((date, on(Some(date))?))).collect::<Result<_, Text>>()?,
    })
}
