//! Who is signed in. Sessions are in memory, so a restart signs everyone out.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use ponto_service::admin::secret;

pub(super) const LIFETIME: Duration = Duration::from_secs(12 * 3600);
const FREE_FAILURES: u32 = 5;
const LONGEST_PAUSE: u64 = 60;

#[derive(Default)]
pub(super) struct Sessions {
    open: Mutex<HashMap<String, (Credential, Instant)>>,
    /// How many sign-ins in a row have failed, and when the last did. Behind a proxy all come from one address, so they count together.
    failures: Mutex<Option<(u32, Instant)>>,
}

#[derive(Clone)]
pub(super) enum Credential {
    Password,
    /// Its digest.
    Token(String),
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sessions {
    /// Gives its id.
    pub(super) fn start(&self, credential: Credential) -> String {
        let (id, mut open) = (secret(), locked(&self.open));
        open.retain(|_, (_, started)| started.elapsed() < LIFETIME);
        open.insert(id.clone(), (credential, Instant::now()));
        id
    }

    pub(super) fn find(&self, id: &str) -> Option<Credential> {
        locked(&self.open)
            .get(id)
            .filter(|(_, started)| started.elapsed() < LIFETIME)
            .map(|(credential, _)| credential.clone())
    }

    pub(super) fn end(&self, id: &str) {
        locked(&self.open).remove(id);
    }

    /// Counts a try of the password. After too many failures it is not counted, and the error is the seconds to wait.
    pub(super) fn count_try(&self, is_right: bool) -> Result<(), u64> {
        let mut failures = locked(&self.failures);
        let recent = failures.filter(|(_, last)| last.elapsed().as_secs() < 15 * LONGEST_PAUSE);
        let pause = |count: u32| count.checked_sub(FREE_FAILURES).map_or(0, |over| LONGEST_PAUSE.min(2 << over.min(5)));
        if let Some(seconds @ 1..) = recent.map(|(count, last)| pause(count).saturating_sub(last.elapsed().as_secs())) {
            return Err(seconds);
        }
        *failures = (!is_right).then(|| (recent.map_or(1, |(count, _)| count + 1), Instant::now()));
        Ok(())
    }
}
