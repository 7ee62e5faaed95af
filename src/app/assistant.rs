//! What the assistant needs beside its tools. Its model reaches none of this.

use std::{fs, path::Path, sync::Arc};

use chrono::Utc;
use ponto_error::{Code, Error, Result};

use super::{App, Caller, digest};
use crate::settings::{AgentLimits, Mode, Settings};

impl App {
    pub(crate) fn count_model_call(&self, caller: &Caller) -> Result<()> {
        let AgentLimits { calls_per_hour, calls_per_day, .. } = self.settings.agent;
        let reached = |message: String, setting: &str| {
            Err(Error::new(
                Code::LimitReached,
                message,
                format!("Try later, or raise {setting} under [agent] in ponto.toml."),
            ))
        };
        let allow = |own, all| match (own >= calls_per_hour, all >= calls_per_day) {
            (_, true) => {
                reached(format!("The assistant has made its {calls_per_day} model calls for a day."), "calls_per_day")
            }
            (true, _) => {
                reached(format!("You have used your {calls_per_hour} model calls for an hour."), "calls_per_hour")
            }
            _ => Ok(()),
        };
        self.with_query_log(|log| log.count_model_call(caller.person.as_deref(), Utc::now(), allow))?
    }

    /// Differs after any write by any process, since each is audited; after an edit of ponto.toml; and on another day.
    pub(crate) fn version(&self) -> Result<String> {
        let config = fs::read_to_string(self.settings.file()).unwrap_or_default();
        self.read_if_stored(|reader| {
            Ok(digest(&format!(
                "{} {} {} {config}",
                reader.store_id()?,
                reader.last_audit_number()?,
                self.today(reader)?
            )))
        })
    }

    /// On a copy of the store and of its settings, in an empty folder.
    pub(crate) fn copy_to(&self, folder: &Path, today: Option<chrono::NaiveDate>) -> Result<Self> {
        self.copy_store_to(folder)?;
        let mut copy = Self::scratch(folder, today.or(self.settings.today))?;
        copy.settings.search = self.settings.search.clone();
        copy.model = Arc::clone(&self.model);
        Ok(copy)
    }

    /// It never reaches BigQuery.
    pub(crate) fn scratch(folder: &Path, today: Option<chrono::NaiveDate>) -> Result<Self> {
        let mut settings = Settings::read(Some(folder.to_owned()), None)?;
        (settings.warehouse.mode, settings.today) = (Mode::Duckdb, today);
        Ok(Self::new(settings))
    }
}
