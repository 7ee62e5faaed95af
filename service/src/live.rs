//! What a process keeps open, and how a server's follows ponto.toml.

use std::{
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use chrono::NaiveDate;
use ponto_text::Result;

use crate::{
    analytics::Warehouses,
    folder::DataFolder,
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
pub struct LiveService(Mutex<Arc<Service>>);

impl LiveService {
    pub fn new(service: Service) -> Self {
        Self(Mutex::new(Arc::new(service)))
    }

    /// Under the settings that ponto.toml has now.
    pub fn current(&self) -> Result<Arc<Service>> {
        let mut service = self.locked();
        if let Some(settings) = service.settings().read_again()? {
            let model = service.model.under(settings.search.clone());
            *service = Arc::new(Service { model, ..Service::new(settings) });
            tracing::info!("settings changed");
        }
        Ok(Arc::clone(&service))
    }

    /// Under those that the latest call found.
    pub fn latest(&self) -> Arc<Service> {
        Arc::clone(&self.locked())
    }

    fn locked(&self) -> MutexGuard<'_, Arc<Service>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
