//! What waits for one person's answer, under a token that they must bring back.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use chrono::{DateTime, Utc};
use ponto_service::{Caller, admin::secret};
use ponto_text::{Result, fail};

pub(super) struct Waiting<T>(Mutex<HashMap<String, Entry<T>>>);

struct Entry<T> {
    owner: Caller,
    expires: DateTime<Utc>,
    item: T,
}

impl<T> Default for Waiting<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Waiting<T> {
    pub(super) fn put(&self, owner: &Caller, expires: DateTime<Utc>, item: T) -> String {
        let token = secret();
        self.put_under(token.clone(), owner, expires, item);
        token
    }

    pub(super) fn put_under(&self, token: String, owner: &Caller, expires: DateTime<Utc>, item: T) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, earlier| earlier.expires > Utc::now());
        all.insert(token, Entry { owner: owner.clone(), expires, item });
    }

    /// Whatever the answer, a token serves once, and only its owner.
    pub(super) fn take(&self, caller: &Caller, token: &str) -> Result<T> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = all.get(token).is_some_and(|entry| entry.owner == *caller).then(|| all.remove(token)).flatten();
        match entry.ok_or_else(|| fail!(ConfirmationVoid, action_unknown))? {
            Entry { expires, .. } if expires <= Utc::now() => Err(fail!(ConfirmationVoid, action_expired)),
            Entry { item, .. } => Ok(item),
        }
    }
}
