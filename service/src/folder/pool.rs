//! Something that costs more to open than to use.

use std::sync::{Mutex, PoisonError};

use ponto_text::Result;

/// Each keeps the pages that it has read.
const MOST_IDLE: usize = 4;

/// Holds a few between uses. A use that finds none opens its own, and so never waits.
pub(super) struct Pool<T> {
    idle: Mutex<Vec<T>>,
    is_current: fn(&T) -> bool,
}

impl<T> Pool<T> {
    pub(super) fn new(is_current: fn(&T) -> bool) -> Self {
        Self { idle: Mutex::new(Vec::new()), is_current }
    }

    pub(super) fn with<R>(
        &self,
        open: impl FnOnce() -> Result<T>,
        work: impl FnOnce(&mut T) -> Result<R>,
    ) -> Result<R> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        // All that are out of date close before another opens: a file that replaced theirs must not meet their log.
        idle().retain(self.is_current);
        let idle_one = idle().pop();
        let mut it = idle_one.map_or_else(open, Ok)?;
        let outcome = work(&mut it);
        if idle().len() < MOST_IDLE {
            idle().push(it);
        }
        outcome
    }
}
