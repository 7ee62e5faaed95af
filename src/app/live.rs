//! A server's settings follow ponto.toml.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ponto_error::Result;

use super::App;

/// A call keeps the app that it began with, so it sees one set of settings from start to end.
pub(crate) struct LiveApp(Mutex<Arc<App>>);

impl LiveApp {
    pub(crate) fn new(app: App) -> Self {
        Self(Mutex::new(Arc::new(app)))
    }

    /// Under the settings that ponto.toml has now.
    pub(crate) fn current(&self) -> Result<Arc<App>> {
        let mut app = self.locked();
        if let Some(settings) = app.settings.read_again()? {
            let mut new = App::new(settings);
            // The search model takes seconds to load.
            if new.settings.search.folder == app.settings.search.folder {
                new.model = Arc::clone(&app.model);
            }
            *app = Arc::new(new);
        }
        Ok(Arc::clone(&app))
    }

    /// Under those that the latest call found.
    pub(crate) fn latest(&self) -> Arc<App> {
        Arc::clone(&self.locked())
    }

    fn locked(&self) -> MutexGuard<'_, Arc<App>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
