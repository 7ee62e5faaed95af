//! The search model: downloaded when asked for, and loaded when first used.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use ponto_search::Model;
use ponto_sql::Store;
use ponto_text::{Result, fail, text};
use serde::Serialize;

use crate::{
    answer::{Answer, OnProgress},
    folder::DataFolder,
    settings::SearchSettings,
};

#[derive(Clone)]
pub struct SearchModel {
    pub(super) settings: SearchSettings,
    loaded: Arc<Mutex<Option<Arc<Model>>>>,
}

#[derive(Serialize)]
pub struct Pulled {
    model: String,
    folder: PathBuf,
    downloaded_bytes: u64,
}

impl SearchModel {
    pub(crate) fn new(settings: SearchSettings) -> Self {
        Self { settings, loaded: Arc::default() }
    }

    /// It takes seconds to load, so new settings keep it if they name the same one.
    pub(crate) fn under(&self, settings: SearchSettings) -> Self {
        if settings.folder == self.settings.folder {
            Self { settings, loaded: Arc::clone(&self.loaded) }
        } else {
            Self::new(settings)
        }
    }

    /// Whether only `model pull` stands between a search by keyword and a hybrid one.
    pub fn can_be_pulled(&self) -> bool {
        self.settings.hub.is_some() && self.settings.folder.as_ref().is_some_and(|folder| !Model::is_in(folder))
    }

    /// With vectors made for each passage that lacked them.
    pub(crate) fn ready(&self, store: &mut Store, on_progress: OnProgress) -> Result<Option<Arc<Model>>> {
        let Some(model) = self.load()? else { return Ok(None) };
        ponto_search::embed_missing(store, &model, |done, all| on_progress(text!(progress_indexing), done, all))?;
        Ok(Some(model))
    }

    /// Nothing, until it has been downloaded. A running server notices when it has.
    fn load(&self) -> Result<Option<Arc<Model>>> {
        let SearchSettings { model: name, folder, hub, .. } = &self.settings;
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(folder) = folder.as_ref().filter(|it| loaded.is_none() && (hub.is_none() || Model::is_in(it))) {
            *loaded = Some(Arc::new(Model::open(name, folder)?));
        }
        Ok(loaded.clone())
    }
}

pub fn pull_model(data: &DataFolder, search: &SearchModel, on_progress: OnProgress) -> Result<Answer<Pulled>> {
    let SearchSettings { model, folder, hub, .. } = &search.settings;
    let folder = folder.clone().ok_or_else(|| fail!(InvalidConfig, policy_model_has_no_folder))?;
    let downloaded_bytes = hub.as_ref().map_or(Ok(0), |hub| ponto_search::pull(hub, model, &folder, on_progress))?;
    match Store::open(data.path())? {
        Some(mut store) => search.ready(&mut store, on_progress)?,
        None => search.load()?,
    };
    let result = text!(policy_model_pulled, model, megabytes = downloaded_bytes.div_ceil(1_000_000), folder = &folder);
    Ok(Answer { result, fields: Pulled { model: model.clone(), folder, downloaded_bytes } })
}
