//! What nearly every call needs, and takes longer to read than the rest of the call: one copy serves the whole process.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use super::{Reader, Result, Writer};

/// That of the readers, and that of a write or a rehearsal which is under way.
const MOST_COPIES: usize = 2;
const KEPT_UNUSED: Duration = Duration::from_secs(5);

/// The latest copies of some tables.
pub(super) struct Shared<T> {
    /// Of `store`.
    column: &'static str,
    /// Each with its edition and its last use. The latest used is first.
    copies: Mutex<Vec<(i64, Instant, Arc<T>)>>,
    reading: Mutex<()>,
}

impl<T> Shared<T> {
    pub(super) const fn new(column: &'static str) -> Self {
        Self { column, copies: Mutex::new(Vec::new()), reading: Mutex::new(()) }
    }

    /// Readers that come together wait for the first one's copy. Those whose copy is there wait for nobody.
    pub(super) fn get(
        &self,
        reader: &Reader,
        fits: impl Fn(&T) -> bool,
        read: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let edition: i64 = reader.value(&format!("SELECT {} FROM store", self.column), [])?;
        let copies = || self.copies.lock().unwrap_or_else(PoisonError::into_inner);
        let find = || copies().iter().find(|(its, _, copy)| *its == edition && fits(copy)).map(|it| Arc::clone(&it.2));
        let used = |copy: Arc<T>| {
            let mut copies = copies();
            copies.retain(|(_, used, other)| !Arc::ptr_eq(other, &copy) && used.elapsed() < KEPT_UNUSED);
            copies.insert(0, (edition, Instant::now(), Arc::clone(&copy)));
            copies.truncate(MOST_COPIES);
            copy
        };
        if let Some(copy) = find() {
            return Ok(used(copy));
        }
        let _turn = self.reading.lock().unwrap_or_else(PoisonError::into_inner);
        find().map_or_else(|| read().map(Arc::new), Ok).map(used)
    }

    /// After a change to its tables. The number is random, so that one which is rolled back never comes again.
    pub(super) fn outdate(&self, writer: &mut Writer) -> Result<()> {
        writer.reader = Reader::new(writer.connection);
        writer.execute(&format!("UPDATE store SET {} = random()", self.column), []).map(drop)
    }
}
