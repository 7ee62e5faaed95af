//! Keeps the store's figures in step with the rules in ponto.toml.

use std::sync::Arc;

use ponto_attendance::{
    ALL_DATES, DAY_OFF, DAY_OFF_FOR_A_HOLIDAY, Person, RULES_VERSION, Rules, StaffRow, touched_dates,
};
use ponto_governance::role_holder;
use ponto_seed::Company;
use ponto_sql::{Reader, StoredRules, Writer};
use ponto_text::{Error, Result, fail, quoted};
use serde::Serialize;
use serde_json::{Value, json};

use super::{moves::Moves, privacy::keep_to_its_owner};
use crate::{
    caller::{Caller, Via},
    events::{Author, BeforeAndAfter, EventKind},
    settings::{ReadRules, Settings},
};

#[derive(Serialize)]
struct RulesChanged {
    #[serde(flatten)]
    moves: Moves,
    #[serde(flatten)]
    rules: BeforeAndAfter<Value>,
    versao: BeforeAndAfter<u32>,
}

pub(crate) fn stored_company(reader: &Reader) -> Result<Option<Company>> {
    reader.synthetic()?.map(|options| serde_json::from_str(&options).map_err(Error::internal)).transpose()
}

fn as_stored(read: &ReadRules) -> StoredRules {
    StoredRules { json: json!(read.rules).to_string(), version: RULES_VERSION, had_settings: read.has_settings }
}

/// Settings that were lost must not pass for a choice of the defaults.
pub(crate) fn check_not_lost(settings: &Settings, has_settings: bool, reader: &Reader) -> Result<()> {
    if !has_settings && reader.rules()?.is_some_and(|stored| stored.had_settings) && !reader.is_empty()? {
        let file = settings.file();
        return Err(fail!(InvalidConfig, settings_lost, is_there = file.exists(), file = &file));
    }
    Ok(())
}

/// Unless the store follows those of the settings, the file is read again: a long command that kept old ones would undo a change.
fn read_rules(settings: &Settings, reader: &Reader) -> Result<ReadRules> {
    let defaults = stored_company(reader)?.map_or("", |company| company.settings());
    let read = match settings.rules(defaults) {
        Ok(own) if reader.rules()? == Some(as_stored(&own)) => return Ok(own),
        own => settings.changed_text()?.map_or(own, |text| settings.rules_in(&text, defaults))?,
    };
    check_not_lost(settings, read.has_settings, reader).map(|()| read)
}

/// Whether the store could follow them.
pub(crate) fn check_settings(settings: &Settings, reader: &Reader) -> Result<()> {
    let rules = rules_in_force(settings, reader)?;
    let people = reader.people(&rules)?;
    settings.hr.iter().try_for_each(|entry| role_holder(&people, entry).map(drop))?;
    let followed = reader.rules()?.and_then(|stored| serde_json::from_str(&stored.json).ok());
    check_names(&people, &rules, &followed.unwrap_or_default())
}

pub(crate) fn rules_in_force(settings: &Settings, reader: &Reader) -> Result<Arc<Rules>> {
    Ok(Arc::new(read_rules(settings, reader)?.rules))
}

pub(super) fn has_old_rules(settings: &Settings, reader: &Reader) -> Result<bool> {
    Ok(!reader.is_empty()? && reader.rules()? != Some(as_stored(&read_rules(settings, reader)?)))
}

/// Measures again the open days that a change of the rules, or of their version, can touch; and gives the rules.
pub(crate) fn follow_rules(settings: &Settings, writer: &mut Writer) -> Result<Arc<Rules>> {
    follow_rules_by(&Author::from(&Caller::operator(Via::Config)), settings, writer)
}

/// For a change whose author is known.
pub(crate) fn follow_rules_by(author: &Author, settings: &Settings, writer: &mut Writer) -> Result<Arc<Rules>> {
    let (read, before) = (read_rules(settings, writer)?, writer.rules()?);
    let (now, rules) = (as_stored(&read), Arc::new(read.rules));
    if before.as_ref() == Some(&now) {
        return Ok(rules);
    }
    if let Some(before) = before.filter(|before| (&before.json, before.version) != (&now.json, now.version)) {
        // An older Ponto that shares the store must not work its figures back.
        if before.version > RULES_VERSION {
            return Err(fail!(StoreFailed, rules_are_newer, stored = before.version, own = RULES_VERSION));
        }
        if before.version == 1 {
            keep_to_its_owner(settings);
        }
        let people = writer.people(&rules)?;
        let antes: Value = serde_json::from_str(&before.json).unwrap_or_default();
        check_names(&people, &rules, &antes)?;
        let touched = touched_dates(&antes, &json!(*rules)).filter(|_| before.version == now.version);
        let event = RulesChanged {
            moves: Moves::of_measuring_again(writer, &rules, &people, &touched.unwrap_or(ALL_DATES))?,
            rules: BeforeAndAfter { antes, depois: json!(*rules) },
            versao: BeforeAndAfter { antes: before.version, depois: now.version },
        };
        author.record(writer, EventKind::Regras, None, &event)?;
    }
    writer.set_rules(&now)?;
    Ok(rules)
}

/// Measuring someone by other hours or rules, because theirs were renamed or removed, would be silently wrong. A company that has
/// never defined a site, or an agreement, does not go by those of its staff file. `before` are the rules that the store follows.
pub(crate) fn check_names(people: &[Person], rules: &Rules, before: &Value) -> Result<()> {
    let (rows, mut schedules) = (|| people.iter().flat_map(Person::staff_rows), rules.schedule_names());
    schedules.extend([DAY_OFF, DAY_OFF_FOR_A_HOLIDAY]);
    let rostered = people.iter().flat_map(|person| person.roster.names());
    if let Some(name) = rows().map(|row| row.schedule.as_str()).chain(rostered).find(|name| !schedules.contains(name)) {
        return Err(fail!(InvalidConfig, settings_lack_a_schedule, schedule = quoted(name)));
    }
    let check = |table: &str, defined: Vec<&str>, of_row: fn(&StaffRow) -> Option<&str>| {
        let is_used = !defined.is_empty() || before[table].as_object().is_some_and(|all| !all.is_empty());
        match rows().filter_map(of_row).find(|name| is_used && !defined.contains(name)) {
            Some(name) => Err(fail!(InvalidConfig, settings_lack_a_name, table, name = quoted(name))),
            None => Ok(()),
        }
    };
    check("sites", rules.site_names().collect(), |row| row.site.as_deref())?;
    check("agreements", rules.agreement_names().collect(), |row| row.agreement.as_deref())
}
