//! What nearly every call needs, and takes longer to read than the rest of the call: one copy serves the whole process.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Reader, Result, Writer};

/// The latest copy of some tables, with their edition.
pub(super) struct Shared<T> {
    /// Of `store`.
    column: &'static str,
    latest: Mutex<Option<(i64, Arc<T>)>>,
}

impl<T> Shared<T> {
    pub(super) const fn new(column: &'static str) -> Self {
        Self { column, latest: Mutex::new(None) }
    }

    /// Readers that come together wait for the first one's copy.
    pub(super) fn get(
        &self,
        reader: &Reader,
        fits: impl Fn(&T) -> bool,
        read: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let edition: i64 = reader.value(&format!("SELECT {} FROM store", self.column), [])?;
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        match latest.take().filter(|(held, copy)| *held == edition && fits(copy)) {
            Some(held) => Ok(Arc::clone(&latest.insert(held).1)),
            None => Ok(Arc::clone(&latest.insert((edition, Arc::new(read()?))).1)),
        }
    }

    /// After a change to its tables. The number is random, so that one which is rolled back never comes again.
    pub(super) fn outdate(&self, writer: &mut Writer) -> Result<()> {
        writer.reader = Reader::new(writer.connection);
        writer.execute(&format!("UPDATE store SET {} = random()", self.column), []).map(drop)
    }
}
