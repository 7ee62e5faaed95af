//! SQLite's failures, each with its next step.

use ponto_text::{Code, Error, text};
use rusqlite::ErrorCode;

use super::packing::month_of_number;

/// An [`Error`] that `?` can make from SQLite's own.
#[derive(Debug)]
pub struct StoreError(Error);

/// A packed row whose checksum does not hold.
pub(super) struct Damage {
    pub(super) table: &'static str,
    pub(super) key: i64,
}

impl From<Damage> for StoreError {
    fn from(Damage { table, key }: Damage) -> Self {
        let message =
            text!(store_row_damaged, table, month = month_of_number(key >> 32).to_string(), number = key as u32);
        Self(Error::new(Code::StoreFailed, message, text!(store_restore)))
    }
}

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

impl StoreError {
    /// So that a migration's failure keeps its code, and with it its next step.
    pub(super) fn into_hook_error(self) -> rusqlite_migration::HookError {
        let cause = std::error::Error::source(&self.0).and_then(|cause| cause.downcast_ref::<rusqlite::Error>());
        let code = cause.and_then(rusqlite::Error::sqlite_error).copied();
        rusqlite::Error::SqliteFailure(code.unwrap_or(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT)), None)
            .into()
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
