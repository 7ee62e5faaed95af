//! The search model: downloaded when asked for, and loaded when first used.

use std::{
    path::PathBuf,
    sync::{Arc, PoisonError},
};

use ponto_error::{Code, Error, Result};
use ponto_search::Model;
use ponto_sql::Store;
use serde::Serialize;

use crate::{
    app::{Answer, App, OnProgress},
    settings::SearchSettings,
};

#[derive(Serialize)]
pub(crate) struct Pulled {
    model: String,
    folder: PathBuf,
    downloaded_bytes: u64,
}

impl App {
    pub(crate) fn pull_model(&self, on_progress: OnProgress) -> Result<Answer<Pulled>> {
        let SearchSettings { model, folder, hub, .. } = &self.settings.search;
        let folder = folder.clone().ok_or_else(|| {
            Error::new(
                Code::InvalidConfig,
                "There is no cache folder to keep the model in.",
                "Set HOME or XDG_CACHE_HOME.",
            )
        })?;
        let downloaded_bytes =
            hub.as_ref().map_or(Ok(0), |hub| ponto_search::pull(hub, model, &folder, on_progress))?;
        match Store::open(&self.settings.data)? {
            Some(mut store) => self.ready_model(&mut store, on_progress)?,
            None => self.model()?,
        };
        let done = match downloaded_bytes {
            0 => format!("{model} is already in"),
            bytes => format!("Downloaded {model} ({} MB) to", bytes.div_ceil(1_000_000)),
        };
        let result = format!("{done} {}. Policy search is hybrid.", folder.display());
        Ok(Answer { result, fields: Pulled { model: model.clone(), folder, downloaded_bytes } })
    }

    /// With vectors made for each passage that lacked them.
    pub(in crate::app) fn ready_model(&self, store: &mut Store, on_progress: OnProgress) -> Result<Option<Arc<Model>>> {
        let Some(model) = self.model()? else { return Ok(None) };
        ponto_search::embed_missing(store, &model, |done, all| on_progress("Indexing", done, all)).map(|()| Some(model))
    }

    /// Nothing, until it has been downloaded. A running server notices when it has.
    fn model(&self) -> Result<Option<Arc<Model>>> {
        let SearchSettings { model: name, folder, hub, .. } = &self.settings.search;
        let mut loaded = self.model.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(folder) = folder.as_ref().filter(|it| loaded.is_none() && (hub.is_none() || Model::is_in(it))) {
            *loaded = Some(Arc::new(Model::open(name, folder)?));
        }
        Ok(loaded.clone())
    }
}
