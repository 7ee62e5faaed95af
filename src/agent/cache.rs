//! Answers that only read, cached in memory for ten minutes.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use ponto_service::{Caller, admin::digest};
use ponto_text::Language;

use super::{audience::Turn, history::History};

const LIFETIME: Duration = Duration::from_secs(600);

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key {
    person: Option<String>,
    language: Language,
    /// Of the store, so that any write leaves every entry behind.
    version: String,
    question: String,
    /// "And in July?" means what the conversation makes it mean.
    context: String,
}

impl Key {
    /// To repeat a conversation's only question is to ask it anew.
    pub(super) fn new(caller: &Caller, language: Language, version: String, question: &str, history: &History) -> Self {
        let plain = |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let question = plain(question);
        let context = match history.questions().all(|earlier| plain(earlier) == question) {
            true => String::new(),
            false => digest(&serde_json::json!(history).to_string()),
        };
        Self { person: caller.person.clone(), language, version, question, context }
    }
}

#[derive(Clone)]
pub(super) struct CachedTurn {
    pub(super) answer: String,
    pub(super) turn: Turn,
    pub(super) messages: History,
    pub(super) at: Instant,
}

#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<Key, CachedTurn>>);

impl Cache {
    pub(super) fn get(&self, key: &Key) -> Option<CachedTurn> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, cached| cached.at.elapsed() < LIFETIME);
        all.get(key).cloned()
    }

    pub(super) fn put(&self, key: Key, cached: CachedTurn) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(key, cached);
    }
}
