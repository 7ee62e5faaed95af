//! Answers that only read, kept in memory for ten minutes.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use super::{History, Turn};
use crate::app::Caller;

const LIFETIME: Duration = Duration::from_secs(600);

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key {
    person: Option<String>,
    /// Of the store, so that any write leaves every entry behind.
    version: String,
    question: String,
    /// "And in July?" means what the conversation makes it mean.
    context: String,
}

impl Key {
    /// To repeat a conversation's only question is to ask it anew.
    pub(super) fn new(caller: &Caller, version: String, question: &str, history: &History) -> Self {
        let plain = |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let question = plain(question);
        let context = match history.questions().all(|earlier| plain(earlier) == question) {
            true => String::new(),
            false => crate::app::digest(&serde_json::json!(history).to_string()),
        };
        Self { person: caller.person.clone(), version, question, context }
    }
}

#[derive(Clone)]
pub(super) struct Kept {
    pub(super) answer: String,
    pub(super) turn: Turn,
    pub(super) messages: History,
    pub(super) at: Instant,
}

#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<Key, Kept>>);

impl Cache {
    pub(super) fn get(&self, key: &Key) -> Option<Kept> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, kept| kept.at.elapsed() < LIFETIME);
        all.get(key).cloned()
    }

    pub(super) fn put(&self, key: Key, kept: Kept) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(key, kept);
    }
}
