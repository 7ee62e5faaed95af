//! SQLite's failures, each with its next step.

use ponto_text::{Code, Error, text};
use rusqlite::ErrorCode;

/// An [`Error`] that `?` can make from SQLite's own.
#[derive(Debug)]
pub struct StoreError(Error);

pub(super) fn is_damage(cause: &rusqlite::Error) -> bool {
    matches!(cause.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

impl From<rusqlite::Error> for StoreError {
    fn from(cause: rusqlite::Error) -> Self {
        let hint = match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                text!(store_busy)
            }
            Some(ErrorCode::DiskFull) => text!(store_disk_full),
            _ if is_damage(&cause) => text!(store_restore),
            _ => text!(store_check_folder),
        };
        let kind = cause.sqlite_error_code().map(|code| format!("{code:?}"));
        let message = text!(store_failed, kind, english = cause.to_string());
        Self(Error::new(Code::StoreFailed, message, hint).caused_by(cause))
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
