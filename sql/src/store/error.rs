//! SQLite's failures, each with its next step.

use ponto_error::{Code, Error};
use rusqlite::ErrorCode;

const RESTORE: &str = "Restore ponto.sqlite from a backup, or load the files into another --data.";

/// An [`Error`] that `?` can make from SQLite's own.
#[derive(Debug)]
pub struct StoreError(Error);

impl StoreError {
    /// The usual hint for damage is about the store, and would send the user to the wrong file.
    pub(super) fn in_query_log(self, path: &std::path::Path) -> Self {
        let message = format!("The log of queries, {}, cannot be used. {}", path.display(), self.0.message);
        let hint = if self.0.hint == RESTORE { "Move it away to start a new one." } else { &self.0.hint };
        Self(Error::new(Code::StoreFailed, message, hint))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(cause: rusqlite::Error) -> Self {
        let hint = match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                "A load is running. Try again when it has ended."
            }
            Some(ErrorCode::DiskFull) => "Free some disk space and try again.",
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => RESTORE,
            _ => "Check the data folder's permissions and free space.",
        };
        Self(Error::new(Code::StoreFailed, format!("The SQLite store failed: {cause}."), hint))
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(cause: rusqlite_migration::Error) -> Self {
        match cause {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self(Error::internal(other)),
        }
    }
}

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        error.0
    }
}
