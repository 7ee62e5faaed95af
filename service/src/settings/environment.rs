//! The process's variables, over those of `.env` in the working folder. An empty value is an unset one.

use std::{collections::HashMap, env, fs};

#[derive(Clone)]
pub(super) struct Environment {
    dotenv: HashMap<String, String>,
    /// The first entry of `.env` that cannot be read, from 1. The library's own message quotes it, and it may hold a key.
    pub(super) unreadable_entry: Option<usize>,
}

impl Environment {
    pub(super) fn read() -> Self {
        let text = fs::read_to_string(".env").unwrap_or_default();
        let entries: Vec<_> = dotenvy::from_read_iter(text.trim_start_matches('\u{feff}').as_bytes()).collect();
        let unreadable_entry = entries.iter().position(Result::is_err).map(|index| index + 1);
        Self { dotenv: entries.into_iter().flatten().collect(), unreadable_entry }
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        let values = [env::var(name).ok(), self.dotenv.get(name).cloned()];
        values.into_iter().flatten().map(|value| value.trim().to_owned()).find(|value| !value.is_empty())
    }
}
