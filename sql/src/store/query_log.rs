//! What is recorded though it changes nothing. SQLite has one writer, so in a file of its own it never waits for a load.

use std::{
    error::Error as _,
    path::{Path, PathBuf},
};

use chrono::{DateTime, Utc};
use ponto_text::{Error, text};
use rusqlite::{TransactionBehavior, params};
use rusqlite_migration::M;

use super::{AuditRow, Database, Reader, Result, StoreError, error::is_damage};

const LOG_NAME: &str = "queries.sqlite";
const LOG_MIGRATIONS: &[M] =
    &[M::up(concat!(include_str!("../../migrations/1_audit.sql"), include_str!("../../migrations/1_model_calls.sql")))];

/// The audit trail of queries and sign-ins, and the count of calls to a language model.
pub struct QueryLog {
    database: Database,
}

impl QueryLog {
    pub fn path(folder: &Path) -> PathBuf {
        folder.join(LOG_NAME)
    }

    pub fn exists(folder: &Path) -> bool {
        Self::path(folder).exists()
    }

    pub fn open_or_create(folder: &Path) -> Result<Self> {
        let path = Self::path(folder);
        Database::create_if_absent(&path, LOG_MIGRATIONS, |_| Ok(()))?;
        let database = Database::open(&path, LOG_MIGRATIONS)?;
        // Not synced on each entry: a power cut can lose the last few, but cannot break the chain.
        database.connection.execute_batch("PRAGMA synchronous = NORMAL")?;
        Ok(Self { database })
    }

    /// For a failure of the log. The usual hint for damage is about the store, and would send the user to the wrong file.
    pub fn blame(folder: &Path, cause: StoreError) -> Error {
        let error = Error::from(cause).reworded(|cause| text!(store_log_unusable, path = &Self::path(folder), cause));
        let is_damaged = error.source().and_then(|cause| cause.downcast_ref()).is_some_and(is_damage);
        if is_damaged { error.with_hint(text!(store_log_start_anew)) } else { error }
    }

    /// Whether it may be used again, or must be opened anew.
    pub fn is_current(&self) -> bool {
        self.database.is_current()
    }

    pub fn copy_to(&self, folder: &Path) -> Result<()> {
        self.database.copy_to(folder, |copy| Reader::new(copy).check_integrity())
    }

    pub fn record(&mut self, event: &AuditRow) -> Result<()> {
        let transaction = self.database.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        Reader::new(&transaction).append_to_audit(std::slice::from_ref(event))?;
        Ok(transaction.commit()?)
    }

    /// `allow` is told how many calls this person made in the last hour, and everyone in the last day. If it passes, one more is counted.
    pub fn count_model_call<E>(
        &mut self,
        person: Option<&str>,
        now: DateTime<Utc>,
        allow: impl FnOnce(u32, u32) -> Result<(), E>,
    ) -> Result<Result<(), E>> {
        let transaction = self.database.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let call = params![now.timestamp(), person];
        transaction.execute("DELETE FROM model_calls WHERE at <= ? - 86400", [now.timestamp()])?;
        let counts = "SELECT count(*) FILTER (WHERE at > ? - 3600 AND person IS ?), count(*) FROM model_calls";
        let verdict = transaction.query_row(counts, call, |row| Ok(allow(row.get(0)?, row.get(1)?)))?;
        if verdict.is_ok() {
            transaction.execute("INSERT INTO model_calls VALUES (?, ?)", call)?;
        }
        Ok(transaction.commit().map(|()| verdict)?)
    }

    /// Of a reader's methods, only those on the audit trail have a table here.
    pub fn read<T>(&mut self, read: impl FnOnce(&Reader) -> Result<T>) -> Result<T> {
        read(&Reader::new(&*self.database.connection.transaction()?))
    }
}
