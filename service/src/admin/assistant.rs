//! What the assistant needs beside its tools. Its model reaches none of this.

use std::fs;

use chrono::Utc;
use ponto_text::{Result, fail};

use super::secrets::digest;
use crate::{
    caller::Caller,
    folder::{DataFolder, rules_in_force, today},
    settings::AgentLimits,
};

pub fn count_model_call(folder: &DataFolder, caller: &Caller) -> Result<()> {
    let AgentLimits { calls_per_hour, calls_per_day, .. } = folder.settings.agent;
    let allow = |own, all| match (own >= calls_per_hour, all >= calls_per_day) {
        (_, true) => Err(fail!(LimitReached, assistant_daily_limit, calls = calls_per_day)),
        (true, _) => Err(fail!(LimitReached, assistant_hourly_limit, calls = calls_per_hour)),
        _ => Ok(()),
    };
    folder.with_query_log(|log| log.count_model_call(caller.person.as_deref(), Utc::now(), allow))?
}

/// Differs after any write by any process, since each is audited; after an edit of ponto.toml; and on another day.
pub fn version_of_the_data(folder: &DataFolder) -> Result<String> {
    let config = fs::read_to_string(folder.settings.file()).unwrap_or_default();
    folder.read_if_stored(|reader| {
        let (store, last_entry) = (reader.store_id()?, reader.last_audit_number()?);
        let today = today(&folder.settings, reader, &*rules_in_force(&folder.settings, reader)?)?;
        Ok(digest(&format!("{store} {last_entry} {today} {config}")))
    })
}
