//! Keeps the store's figures in step with the rules in ponto.toml.

use std::sync::Arc;

use ponto_attendance::{Person, RULES_VERSION, Rules};
use ponto_error::{Code, Error, Result, quoted};
use ponto_sql::{People, Reader, StoredRules, Writer};
use serde_json::{Value, json};

use super::{
    App,
    audit::{Kind, unattended_event},
    load::stored_company,
    moves::Moves,
    privacy::keep_to_its_owner,
};
use crate::settings::ReadRules;

fn as_stored(read: &ReadRules) -> StoredRules {
    StoredRules { json: json!(read.rules).to_string(), version: RULES_VERSION, had_settings: read.has_settings }
}

impl App {
    /// Settings that were lost must not pass for a choice of the defaults.
    fn read_rules(&self, reader: &Reader) -> Result<ReadRules> {
        let read = self.settings.rules(stored_company(reader)?.map_or("", |company| company.settings()))?;
        if !read.has_settings && reader.rules()?.is_some_and(|it| it.had_settings) && !reader.is_empty()? {
            let file = self.settings.file();
            let state = if file.exists() { "empty" } else { "gone" };
            let message = format!("{} is {state}, and the store follows the settings that it had.", file.display());
            let hint = "Put them back, from a backup if need be. To go by the defaults instead, write [company] in it.";
            return Err(Error::new(Code::InvalidConfig, message, hint));
        }
        Ok(read)
    }

    pub(super) fn rules(&self, reader: &Reader) -> Result<Rules> {
        Ok(self.read_rules(reader)?.rules)
    }

    pub(super) fn people(&self, reader: &Reader) -> Result<People> {
        Ok(reader.people(&Arc::new(self.rules(reader)?))?)
    }

    pub(super) fn has_old_rules(&self, reader: &Reader) -> Result<bool> {
        Ok(!reader.is_empty()? && reader.rules()? != Some(as_stored(&self.read_rules(reader)?)))
    }

    /// Measures every open day again if the rules, or their version, have changed; and gives them.
    pub(super) fn follow_rules(&self, writer: &mut Writer) -> Result<Arc<Rules>> {
        let (read, before) = (self.read_rules(writer)?, writer.rules()?);
        let (now, rules) = (as_stored(&read), Arc::new(read.rules));
        if before.as_ref() == Some(&now) {
            return Ok(rules);
        }
        if let Some(before) = before.filter(|before| (&before.json, before.version) != (&now.json, now.version)) {
            check_version(before.version)?;
            if before.version == 1 {
                keep_to_its_owner(&self.settings.data);
            }
            let people = writer.people(&rules)?;
            check_schedules(&people, &rules)?;
            let mut detail = json!(Moves::of_measuring_again(writer, &people)?);
            detail["antes"] = serde_json::from_str::<Value>(&before.json).unwrap_or_default();
            detail["depois"] = json!(*rules);
            detail["versao"] = json!({ "antes": before.version, "depois": now.version });
            writer.audit(&unattended_event(Kind::Regras, &detail))?;
        }
        writer.set_rules(&now)?;
        Ok(rules)
    }
}

/// An older Ponto that shares the store must not work its figures back.
fn check_version(stored: u32) -> Result<()> {
    if stored <= RULES_VERSION {
        return Ok(());
    }
    let message =
        format!("The store follows version {stored} of the rules, and this Ponto has version {RULES_VERSION}.");
    Err(Error::new(Code::StoreFailed, message, "Upgrade Ponto."))
}

/// Measuring someone against other hours, because theirs were renamed or removed, would be silently wrong.
fn check_schedules(people: &[Person], rules: &Rules) -> Result<()> {
    let known = rules.schedule_names();
    people.iter().flat_map(Person::postings).find(|posting| !known.contains(posting.schedule.as_str())).map_or(
        Ok(()),
        |posting| {
            let message = format!(
                "ponto.toml no longer has the schedule {}, which people are or were on.",
                quoted(&posting.schedule)
            );
            Err(Error::new(
                Code::InvalidConfig,
                message,
                "Put it back under [schedules]. A staff file moves people to another.",
            ))
        },
    )
}
