//! Which model searches the policies, and where it is kept.

use std::path::{Path, PathBuf};

use ponto_text::{Result, quoted, text};
use serde::Deserialize;

use super::{Environment, invalid};

const DEFAULT_MODEL: &str = "ibm-granite/granite-embedding-107m-multilingual";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Section {
    model: Option<String>,
    min_score: Option<f64>,
}

#[derive(Clone)]
pub struct SearchSettings {
    pub model: String,
    /// Nothing, for a user with no home folder.
    pub folder: Option<PathBuf>,
    /// Nothing, if the model is a folder of the company's own.
    pub hub: Option<String>,
    pub min_score: Option<f64>,
}

impl SearchSettings {
    pub(super) fn read(environment: &Environment, section: Section, data: &Path) -> Result<Self> {
        let (model, min_score) = (section.model.unwrap_or_else(|| DEFAULT_MODEL.to_owned()), section.min_score);
        if min_score.is_some_and(|score| !(0.0..=1.0).contains(&score)) {
            return Err(invalid("[search] min_score", text!(settings_min_score)));
        }
        if model.starts_with(['.', '/']) || data.join(&model).is_dir() {
            return Ok(Self { folder: Some(data.join(&model)), hub: None, model, min_score });
        }
        let is_name = |part: &str| {
            !part.is_empty()
                && !part.starts_with('.')
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        };
        if !model.splitn(2, '/').all(is_name) {
            return Err(invalid("[search] model", text!(settings_model_name, model = quoted(&model))));
        }
        let home = environment.get("HOME").map(|home| Path::new(&home).join(".cache"));
        let cache = environment.get("XDG_CACHE_HOME").map(PathBuf::from).or(home);
        let folder = cache.map(|cache| cache.join("ponto/models").join(model.replace('/', "--")));
        let hub = environment.get("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".to_owned());
        Ok(Self { model, folder, hub: Some(hub), min_score })
    }
}
