//! What a process keeps open, and how a server's follows ponto.toml.

use std::{
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use chrono::NaiveDate;
use ponto_text::{Code, Error, Result, Text, text};

use crate::{
    analytics::Warehouses,
    folder::{DataFolder, check_settings, stored_company},
    policies::SearchModel,
    settings::{Flags, Mode, Settings},
};

/// Under one set of settings. Each part opens at its first use.
pub struct Service {
    pub folder: DataFolder,
    pub warehouses: Warehouses,
    pub model: SearchModel,
}

impl Service {
    pub fn new(settings: Settings) -> Self {
        let model = SearchModel::new(settings.search.clone());
        Self { folder: DataFolder::new(settings), warehouses: Warehouses::default(), model }
    }

    pub fn settings(&self) -> &Settings {
        &self.folder.settings
    }

    /// As it would be if ponto.toml had this text, once that has passed every check.
    fn under(&self, text: String) -> Result<Self> {
        let settings = self.settings().with_text(text)?;
        let company = self.folder.read_if_stored(stored_company).unwrap_or_default();
        let defaults = company.map_or("", |company| company.settings());
        settings.layouts(&settings.rules(defaults)?.rules)?;
        settings.requests("")?;
        match self.folder.read_if_stored(|reader| check_settings(&settings, reader)) {
            Err(fault) if fault.code == Code::InvalidConfig => Err(fault),
            // A fault of the store's is for the call to report.
            _ => Ok(Self { model: self.model.under(settings.search.clone()), ..Self::new(settings) }),
        }
    }

    /// For an evaluation. It never reaches BigQuery.
    pub fn scratch(folder: &Path, today: Option<NaiveDate>) -> Result<Self> {
        let mut settings = Settings::read(Flags { data: Some(folder.to_owned()), ..Flags::default() })?;
        (settings.warehouse.mode, settings.today) = (Mode::Duckdb, today);
        Ok(Self::new(settings))
    }

    /// The same, on a copy of this store and of its settings, in an empty folder.
    pub fn scratch_copy(&self, folder: &Path, today: Option<NaiveDate>) -> Result<Self> {
        self.folder.copy_store_to(folder)?;
        Ok(Self { model: self.model.clone(), ..Self::scratch(folder, today.or(self.settings().today))? })
    }
}

/// A call keeps the service that it began with, so it sees one set of settings from start to end.
pub struct LiveService {
    state: Mutex<State>,
    /// Held while new settings are checked, which `latest` does not wait for.
    checking: Mutex<()>,
}

struct State {
    service: Arc<Service>,
    /// Why ponto.toml is not in use, and what it had if it could be read.
    fault: Option<(Error, Option<String>)>,
}

impl LiveService {
    pub fn new(service: Service) -> Self {
        Self { state: Mutex::new(State { service: Arc::new(service), fault: None }), checking: Mutex::new(()) }
    }

    /// Under the settings that ponto.toml has now; or, while that has a fault, under the last good ones.
    pub fn current(&self) -> Arc<Service> {
        let _turn = self.checking.lock().unwrap_or_else(PoisonError::into_inner);
        let service = self.latest();
        let Some(read) = service.settings().changed_text().transpose() else {
            self.locked().fault = None;
            return service;
        };
        let text = read.as_ref().ok().cloned();
        if self.locked().fault.as_ref().is_some_and(|(_, known)| *known == text) {
            return service;
        }
        match read.and_then(|text| service.under(text)) {
            Ok(changed) => {
                *self.locked() = State { service: Arc::new(changed), fault: None };
                tracing::info!("settings changed");
            }
            Err(fault) => {
                service.settings().warn(Text::join(" ", [text!(server_settings_kept), fault.text()]));
                self.locked().fault = Some((fault, text));
            }
        }
        self.latest()
    }

    /// Under those that the latest call found.
    pub fn latest(&self) -> Arc<Service> {
        Arc::clone(&self.locked().service)
    }

    /// What the latest call found wrong with ponto.toml.
    pub fn fault(&self) -> Option<Error> {
        self.locked().fault.as_ref().map(|(fault, _)| fault.clone())
    }

    fn locked(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
