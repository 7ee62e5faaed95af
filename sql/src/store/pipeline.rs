//! SQLite takes one thread, so the others work on each batch while that one writes the last and reads the next.

use super::Result;

/// `work` has one batch at a time, in order, and shares it out among the cores as it sees fit.
pub(super) fn in_turns<Batch: Send, Done: Send>(
    mut batches: impl Iterator<Item = Result<Batch>>,
    mut work: impl FnMut(Batch) -> Done + Send,
    mut write: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let (mut next, mut done) = (batches.next().transpose()?, None);
    while let Some(batch) = next {
        let last = done.take();
        next = rayon::in_place_scope(|scope| {
            scope.spawn(|_| done = Some(work(batch)));
            last.map_or(Ok(()), &mut write)?;
            batches.next().transpose()
        })?;
    }
    done.map_or(Ok(()), write)
}
