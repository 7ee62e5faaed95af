//! Which language model the assistant talks to, and how much.

use std::num::NonZeroU32;

use ponto_text::{Result, fail, text};
use serde::Deserialize;
use serde_json::{Map, Value};
use url::Url;

use super::{Environment, invalid};

const DEFAULT_MODEL: &str = "gpt-6-luna";

#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AgentLimits {
    /// Calls to the model for one question.
    pub max_steps: NonZeroU32,
    /// For each person.
    pub calls_per_hour: u32,
    /// For everyone together.
    pub calls_per_day: u32,
    /// How long the model may be silent.
    pub timeout_seconds: NonZeroU32,
}

impl Default for AgentLimits {
    fn default() -> Self {
        let positive = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        Self { max_steps: positive(10), calls_per_hour: 120, calls_per_day: 2000, timeout_seconds: positive(120) }
    }
}

#[derive(Clone)]
pub struct Provider {
    pub url: Url,
    pub key: Option<String>,
    /// Each stands in for the one before. There is at least one.
    pub models: Vec<String>,
    /// For every request; or, under a model's name, for that model's.
    pub fields: Map<String, Value>,
}

impl Provider {
    pub(super) fn read(environment: &Environment) -> Result<Self> {
        match environment.get("LLM_ENABLED").map(|word| word.to_lowercase()).as_deref() {
            None | Some("true" | "1" | "yes" | "on") => {}
            Some("false" | "0" | "no" | "off") => {
                return Err(fail!(ModelUnavailable, assistant_switched_off));
            }
            Some(_) => return Err(invalid("LLM_ENABLED", text!(settings_true_or_false))),
        }
        let (url, key) = (environment.get("OPENAI_BASE_URL"), environment.get("OPENAI_API_KEY"));
        if url.is_none() && key.is_none() {
            return Err(fail!(ModelUnavailable, assistant_has_no_model));
        }
        if key.as_ref().is_some_and(|key| !key.bytes().all(|byte| byte.is_ascii_graphic())) {
            return Err(invalid("OPENAI_API_KEY", text!(settings_key_form)));
        }
        let url = Url::parse(url.as_deref().unwrap_or("https://api.openai.com/v1")).ok();
        let url = url
            .filter(|url| ["http", "https"].contains(&url.scheme()))
            .ok_or_else(|| invalid("OPENAI_BASE_URL", text!(settings_url_form)))?;
        let listed = environment.get("PONTO_MODEL").unwrap_or_default();
        let mut models: Vec<String> =
            listed.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect();
        models.extend(models.is_empty().then(|| DEFAULT_MODEL.to_owned()));
        let fields = serde_json::from_str(environment.get("PONTO_MODEL_FIELDS").as_deref().unwrap_or("{}"))
            .map_err(|_| invalid("PONTO_MODEL_FIELDS", text!(settings_fields_form)))?;
        Ok(Self { url, key, models, fields })
    }

    /// What a request to this model has besides Ponto's own fields.
    pub fn fields_for(&self, model: &str) -> Map<String, Value> {
        let mut fields = Map::new();
        // It takes tools on this API only so, and other models refuse the field.
        if model.contains(DEFAULT_MODEL) {
            fields.insert("reasoning_effort".to_owned(), "none".into());
        }
        let for_all = self.fields.iter().filter(|(name, _)| *name != model && !self.models.contains(name));
        let own = self.fields.get(model).and_then(Value::as_object).into_iter().flatten();
        fields.extend(for_all.chain(own).map(|(name, value)| (name.clone(), value.clone())));
        fields.retain(|_, value| !value.is_null());
        fields
    }
}
