//! SQLite's failures, each with its next step.

use ponto_error::{Code, Error};
use rusqlite::ErrorCode;

/// Never the file alone: SQLite would replay the old store's log onto it.
pub(super) const RESTORE: &str =
    "Move the whole data folder away, and put a copy of a backup in its place; or load your files into a new one.";

/// An [`Error`] that `?` can make from SQLite's own.
#[derive(Debug)]
pub struct StoreError(Error);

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
