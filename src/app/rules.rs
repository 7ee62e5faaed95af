//! Keeps the store's figures in step with the rules in ponto.toml.

use std::sync::Arc;

use ponto_attendance::{Person, Rules};
use ponto_error::{Code, Error, Result, quoted};
use ponto_sql::{People, Reader, Writer};
use serde_json::{Value, json};

use super::{
    App,
    audit::{Kind, unattended_event},
    load::stored_company,
};

pub(super) fn as_stored(rules: &Rules) -> String {
    json!(rules).to_string()
}

impl App {
    pub(super) fn rules(&self, reader: &Reader) -> Result<Rules> {
        self.settings.rules(stored_company(reader)?.map_or("", |company| company.settings()))
    }

    pub(super) fn people(&self, reader: &Reader) -> Result<People> {
        Ok(reader.people(&Arc::new(self.rules(reader)?))?)
    }

    /// Measures every open day again if the rules have changed, and gives them.
    pub(super) fn follow_rules(&self, writer: &mut Writer) -> Result<Arc<Rules>> {
        let (rules, before) = (Arc::new(self.rules(writer)?), writer.rules()?);
        if before.as_ref() == Some(&as_stored(&rules)) {
            return Ok(rules);
        }
        let file = self.settings.file();
        if !file.exists() && writer.had_settings()? && !writer.is_empty()? {
            let message = format!("{} is gone, and the store's figures follow the rules that it set.", file.display());
            let hint = "Put it back. To work them out again under the default rules, leave an empty one.";
            return Err(Error::new(Code::InvalidConfig, message, hint));
        }
        let people = writer.people(&rules)?;
        check_schedules(&people, &rules)?;
        writer.measure_again(people.iter())?;
        writer.set_rules(&as_stored(&rules), file.exists())?;
        if let Some(before) = before.and_then(|before| serde_json::from_str::<Value>(&before).ok()) {
            writer.audit(&unattended_event(Kind::Regras, &json!({ "antes": before, "depois": *rules })))?;
        }
        Ok(rules)
    }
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
