//! Something that costs more to open than to use.

use std::sync::{Mutex, PoisonError};

use ponto_text::Result;

/// Holds one between uses. A use that overlaps another opens its own, and so never waits.
pub(super) struct Pool<T> {
    idle: Mutex<Option<T>>,
    is_current: fn(&T) -> bool,
}

impl<T> Pool<T> {
    pub(super) fn new(is_current: fn(&T) -> bool) -> Self {
        Self { idle: Mutex::new(None), is_current }
    }

    pub(super) fn with<R>(
        &self,
        open: impl FnOnce() -> Result<T>,
        work: impl FnOnce(&mut T) -> Result<R>,
    ) -> Result<R> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let idle_one = idle().take();
        let mut it = idle_one.filter(self.is_current).map_or_else(open, Ok)?;
        let outcome = work(&mut it);
        *idle() = Some(it);
        outcome
    }
}
